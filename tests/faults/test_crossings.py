"""A table plays on with no network, while something else changes its game."""

from playwright.sync_api import expect

from tests.rig.browser import settled
from tests.rig.scene import come_back, go_offline, open_table, scene_of, tap_hastily, waiting_taps
from tests.rig.server import eventually

FIRST_THREE = ("fire", "sun", "leaf")
# Notes each clip that could be loaded, and ends it at once.
EARS = """window.heard = [];
HTMLMediaElement.prototype.play = async function () {
  if (this.src.startsWith("blob:")) heard.push(this.dataset.clip);
  const source = this.src;
  setTimeout(() => this.src === source && this.onended && this.onended());
};"""
HAS_LAST_CLIP = """() => {
    const last = document.getElementById("clips-to-keep").dataset.clips.split("/").pop();
    return performance.getEntriesByType("resource").some(({ name }) => name.includes(last));
}"""


def offline_table(room, wifi, table):
    page = open_table(room, f"{wifi.url}/k/{table.key}")
    go_offline(page, wifi)
    return page


def start_three_piles(page):
    """Returns the three kids' names."""
    names = []
    for mana in FIRST_THREE:
        names.append(scene_of(page)["name"])
        tap_hastily(page, f"#pile-{mana}")
    return names


def refusals(page):
    return page.locator(".outbox-refusals .notice")


def test_played_cards_stand_through_a_break_a_pause_and_a_closed_tab(room, wifi, table):
    page = offline_table(room, wifi, table)
    _, second, _ = start_three_piles(page)
    expect(page.locator(".table-status")).to_contain_text("3 taps wait", use_inner_text=True)
    seen, device = scene_of(page), page.context
    page.close()
    [kid] = [kid["id"] for kid in table.party.kids if kid["name"] == second]
    table.party.change(kid, presence="break")
    table.party.set(paused=True)

    wifi.come_back()
    page = device.new_page()
    page.goto(f"{wifi.url}/k/{table.key}")
    eventually(lambda: scene_of(page)["piles"] == seen["piles"] and not waiting_taps(page))
    assert (table.cards_placed(), refusals(page).count()) == (3, 0)
    assert table.is_current_on(page)


def test_taps_that_no_longer_fit_are_listed_by_kid_and_mana_until_they_are_read(room, wifi, table):
    page = offline_table(room, wifi, table)
    first, second, _ = start_three_piles(page)
    for _ in range(2):  # on another device
        table.game.do("discard", table="hearts")

    come_back(page, wifi)
    assert table.cards_placed() == 1
    page.reload()
    settled(page)
    expect(refusals(page)).to_contain_text(
        [f"{first}: Fire · {second}: Sun That tap came too late"]
    )
    assert table.is_current_on(page)
    page.get_by_role("button", name="Got it").click()
    page.reload()
    settled(page)
    assert refusals(page).count() == 0


def test_taps_for_a_game_that_has_ended_are_listed_and_never_reach_the_next(room, wifi, table):
    page = offline_table(room, wifi, table)
    names = start_three_piles(page)
    table.game.do("end_game")
    rematch = table.party.game()
    version = rematch.do("deal")["version"]

    come_back(page, wifi)
    listed = " · ".join(
        f"{name}: {mana.title()}" for name, mana in zip(names, FIRST_THREE, strict=True)
    )
    expect(refusals(page)).to_contain_text([f"{listed} That tap was for the last game."])
    expect(page.locator("#first-call")).to_be_visible()
    assert rematch.view()["version"] == version


def test_offline_a_call_is_spoken_a_break_waits_and_a_correction_says_that_it_cannot(
    room, wifi, table
):
    page = room.device()
    page.add_init_script(EARS)
    page.add_init_script("performance.setResourceTimingBufferSize(1000)")
    page.goto(f"{wifi.url}/k/{table.key}")
    page.wait_for_function(HAS_LAST_CLIP)
    go_offline(page, wifi)
    tap_hastily(page, "#pile-moon")
    card = scene_of(page)["commands"][0]["saw"]["card"]
    page.wait_for_function("(card) => heard.includes(`voice/${card}-hearts`)", arg=card)
    assert "voice/go-moon" in page.evaluate("heard")

    page.locator("#menu").evaluate("menu => { menu.open = true; }")
    page.get_by_text("Correct a kid’s cones").click()
    page.get_by_label("Whose cones?").select_option(index=1)
    page.locator("#save-cones").click()
    expect(page.locator("#toast")).to_contain_text("That needs the laptop.")
    page.get_by_text("A kid steps out or is back").click()
    page.get_by_role("button", name="On a break").first.click()
    expect(page.locator(".outbox-waiting")).to_contain_text("On a break")
    come_back(page, wifi)
    assert [kid["presence"] for kid in table.party.now()["kids"]].count("break") == 1
    assert table.cards_placed() == 1
