"""Game masters, who know of the game only what their table's screen shows."""

from tests.rig.server import eventually

# In the order of preference. A kid who needs none of the open piles discards, and hopes for a gift.
BUTTONS = (
    "[data-move=place][aria-label*='Need it']",
    "[data-move=discard]",
    "[data-move=call]",
    "[data-move=close_round]",
    "[data-move=confirm_hands]",
)
MOST_TAPS = 120
# Once the page takes a tap and, if the laptop is in reach, has its answer to the last.
NEXT_BUTTON = """(buttons) => {
    const { link, busy } = document.documentElement.dataset;
    const all = (selector) => [...document.querySelectorAll(selector)];
    const shown = (selector) => all(selector).find((each) => each.getClientRects().length);
    const isLanding = shown(".table-play h2[data-slot=cones]");
    if (busy !== undefined || isLanding || !["saved", "offline"].includes(link)) return false;
    const button = buttons.map(shown).find(Boolean);
    const box = button && button.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2] : [];
}"""


def taps_once(table):
    """Whether there was anything to tap, short of dealing."""
    middle = table.wait_for_function(NEXT_BUTTON, arg=BUTTONS, polling=10).json_value()
    if middle and table.evaluate("navigator.maxTouchPoints"):
        table.touchscreen.tap(*middle)
    elif middle:
        table.mouse.click(*middle)
    return bool(middle)


def play_the_round_out(*tables):
    for _ in range(MOST_TAPS):
        if not sum(map(taps_once, tables)):
            return
    raise AssertionError("the round never ended")


def deal_unless_over(table, *others):
    """Whether there was another round. Returns once every table shows it."""
    deal, over = table.locator("#deal[data-move]"), table.locator(".finale")
    eventually(lambda: deal.count() or over.count())
    if over.count():
        return False
    for each in (table, *others):
        each.locator("#deal[data-move]").click()
    for each in (table, *others):
        each.locator("[data-move=call]").first.wait_for()
    return True
