"""Reads and taps a table's scene in a browser."""

import json

from tests.rig.browser import TABLET

# What can be seen, and what each button would send. The state of the connection is left out.
READ = """() => {
    const shown = (selector, within = document) =>
        [...within.querySelectorAll(selector)].filter((each) => each.checkVisibility({
            visibilityProperty: true,
        }) && !each.closest(".table-team[aria-hidden]"));
    const words = (selector, within) =>
        shown(selector, within).map((each) => each.innerText.split(/\\s+/).join(" ").trim());
    const labels = (selector, within) => shown(selector, within).map((each) => each.ariaLabel);
    const piles = shown(".table-pile").map((pile) => [pile.className.split("mana-")[1], {
        cards: shown("[data-piece]", pile).map((card) => +card.dataset.piece.split(" ")[1]),
        mood: pile.firstElementChild.className.split("table-mage-")[1],
        keys: shown(".table-key", pile).map((key) => key.className),
        buttons: labels("button", pile),
        hem: words(".table-hem", pile),
    }]);
    return {
        faction: words("h1")[0],
        card: labels(".table-called-card .card[aria-label]")[0] || null,
        name: words(".table-called-words .name")[0] || null,
        hint: words(".table-hint")[0] || null,
        piles: Object.fromEntries(piles),
        stars: words("[data-slot=star-count]")[0] || null,
        left: words("[data-slot=left]")[0] || null,
        strip: words(".table-moves")[0],
        tally: shown(".table-tallied").map((kid) => kid.className),
        commands: shown(".table-stage [data-move], .table-moves [data-move]")
            .flatMap((button) => JSON.parse(button.dataset.command)),
    };
}"""
# A script's click, which the guard against double taps is told to let through.
HASTY_TAP = """(selector) => {
    delete document.documentElement.dataset.busy;
    document.querySelector(selector).click();
}"""


def open_table(room, address, size=TABLET, **options):
    """Returns once its pictures and clips are there, so that the Wi-Fi may go."""
    page = room.open(address, size, has_touch=True, **options)
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    return page


def scene_of(page):
    return page.evaluate(READ)


def tap_hastily(page, selector):
    page.evaluate(HASTY_TAP, selector)


def button_for(command):
    text = json.dumps(command, separators=(",", ":"))
    return f"[data-command*={json.dumps(text)}]"


def waiting_taps(page):
    """The commands that the device has stored, oldest first."""
    stored = page.evaluate("Object.entries(localStorage)")
    letters = [json.loads(text) for name, text in stored if name.startswith("mana-outbox-")]
    return [each["load"] for each in sorted(letters, key=lambda each: each["at"]) if each["load"]]


def go_offline(page, wifi):
    wifi.go_down()
    page.wait_for_selector('html[data-link="offline"]')


def come_back(page, wifi):
    """Returns once the laptop has judged every waiting tap, and the page has its answer."""
    wifi.come_back()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_function("() => document.documentElement.dataset.link === 'saved'")
