"""The table's screen under fingers and keys."""

import pytest
from playwright.sync_api import expect

from tests.rig.api import MANAS
from tests.rig.browser import (
    LAPTOP,
    PHONE,
    TABLET,
    TABLET_UPRIGHT,
    accessibility_faults,
    scrolls,
    settled,
    tap,
)
from tests.rig.scene import waiting_taps
from tests.rig.server import eventually

SIZES = (TABLET, TABLET_UPRIGHT, LAPTOP, PHONE, (667, 331), (680, 700), (680, 350))
LONG_NAMES = [f"Maximiliane Alexandrina Wolkensteinerin{n}" for n in "ABCDEFGHIJKLM"]
REAL = {"kid_cards": "real", "table_cards": "real"}
# Notes each clip and sentence. Of the three voices, only Anna speaks German with no internet.
DEVICE_VOICE = """
window.clips = [];
window.spoken = [];
HTMLMediaElement.prototype.play = async function () {
  const source = this.src;
  clips.push(this.dataset.clip || "silence");
  setTimeout(() => this.src === source && this.onended && this.onended());
};
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.speak = ({ text, voice }) => text && spoken.push([voice.name, text]);
speechSynthesis.getVoices = () => [
  { name: "Online", lang: "de-DE", localService: false },
  { name: "Daniel", lang: "en-GB", localService: true },
  { name: "Anna", lang: "de_DE", localService: true },
];
"""


@pytest.fixture
def hearts(server, room):
    """Opens the hearts table of a game that has two more kids at spades."""

    def open_table(names, **settings):
        party = server.api.party([*names, "Yan", "Zoë"])
        kids = party.ids(-2)
        factions = {"hearts": kids, "spades": party.ids(-2, None)}
        game = party.start(game="mana", factions=factions, settings=settings)
        page = room.open(server.page_of(game.keys["tables"]["hearts"]), TABLET, has_touch=True)
        return game, kids, page

    return open_table


def call(game, rank, kid):
    game.do("call", table="hearts", rank=rank)
    game.do("claim", table="hearts", kid=kid)


def buttons_at_each_size(page):
    """Where the buttons of a round lie. Each is on the screen, and big enough for a finger."""
    places = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.evaluate(
            """[...document.querySelectorAll(".table-moves button, #sound, .table-play button")]
                .filter((button) => button.checkVisibility())
                .map((button) => button.getBoundingClientRect().toJSON())"""
        )
        assert scrolls(page) == ""
        for box in boxes:
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height
            assert min(box["width"], box["height"]) >= (64 if height >= 768 else 44)
        places[width, height] = boxes
    return places


def test_no_button_moves_from_card_to_card_or_when_a_second_device_comes(hearts, room):
    game, kids, page = hearts(LONG_NAMES, **REAL)
    game.do("deal")
    call(game, 2, kids[0])
    expect(page.locator("#pile-fire[data-move]")).to_be_visible()
    at_first = buttons_at_each_size(page)

    for rank in range(3, 12):
        game.do("place", table="hearts", mana="fire", end="new" if rank == 3 else "high")
        call(game, rank, kids[rank])
    room.open(page.url, PHONE)
    expect(page.get_by_text("Another device runs this table too")).to_be_visible()
    assert buttons_at_each_size(page) == at_first
    assert accessibility_faults(page) == []


def test_a_round_is_played_by_keyboard_and_a_screen_reader_hears_each_call(hearts):
    game, _, page = hearts(["Ada", "Ben"])
    voice = page.locator("#table-voice").element_handle()
    assert accessibility_faults(page) == []

    def press_enter_on(button):
        expect(page.locator(button)).to_be_focused()
        page.keyboard.press("Enter")
        settled(page)

    with page.expect_request("**/sounds/chime-hearts.mp3"):
        page.get_by_role("button", name="Test the sound").click()
    page.focus("#deal")
    press_enter_on("#deal")
    game.do("deal")
    assert accessibility_faults(page) == []
    press_enter_on("#first-call")
    press_enter_on("#pile-fire")
    view = game.view()
    name = view["kids"][view["tables"]["hearts"]["called"]["kid"]]["name"]
    heard = " ".join(voice.text_content().split())
    assert heard.startswith("Go to the fire mage!")
    assert name in heard
    press_enter_on("#pile-fire")
    press_enter_on("#close-round")
    expect(page.locator("#deal")).to_be_focused()
    expect(page.locator("#deal")).to_contain_text("Ready")
    assert accessibility_faults(page) == []


def test_german_is_spoken_by_the_device_once_for_each_move_unless_it_is_muted(server, room):
    game = server.api.party(4).game()
    page = room.device(TABLET, locale="de-DE")
    page.add_init_script(DEVICE_VOICE)
    page.goto(server.page_of(game.keys["tables"]["hearts"]))
    settled(page)
    # The catalogues have tests of their own. This is all that the script knows of a language.
    page.evaluate("document.documentElement.lang = 'de'")

    def hears(words):
        eventually(lambda: page.evaluate("spoken.length"))
        assert page.evaluate("spoken.splice(0)") == [["Anna", words]]

    def cues():
        return page.eval_on_selector_all("[data-cue]", "all => all.map((cue) => cue.dataset.say)")

    test = page.locator("[data-sound=test]")
    test.click()
    hears(test.get_attribute("data-say"))
    game.do("deal")
    tap(page.locator("#first-call"))
    first_call = " ".join(cues())
    hears(first_call)
    for _ in ("at first", "after an undo"):
        tap(page.locator("#pile-fire"))
        go_to_mage, card, character, cheer = cues()
        hears(f"{go_to_mage} {card} {character} {cheer}")
        page.click("#repeat")
        hears(f"{card} {character} {cheer}")
        tap(page.locator("#undo"))
        hears(first_call)
    assert set(page.evaluate("clips")) <= {"silence", "chime-hearts"}

    page.click("#sound")
    page.evaluate("clips.length = 0")
    tap(page.locator("#pile-fire"))
    page.click("#repeat")
    assert page.evaluate("[clips, spoken]") == [[], []]
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-sound-state", "off")


def test_a_table_with_nobody_at_the_deal_sits_out(server, room):
    party = server.api.party(4)
    game = party.start(game="mana", factions={"hearts": party.ids(2), "spades": party.ids(2, None)})
    for kid in party.ids(2):
        party.change(kid, presence="break")
    game.do("deal")
    page = room.open(server.page_of(game.keys["tables"]["hearts"]), TABLET)
    expect(page.get_by_text("This table sits out this round.")).to_be_visible()
    assert accessibility_faults(page) == []


def test_an_ace_has_two_ends_and_gifts_can_be_moved_or_dropped(hearts):
    game, (ada, ben, cy, di), page = hearts(["Ada", "Ben", "Cy", "Di"], tie="stars", **REAL)
    for kid in (ada, ben):
        game.do("set_cones", table="hearts", kid=kid, cones=["fire"])
    game.do("deal")
    tap(page.locator("#first-rank-2"))
    assert accessibility_faults(page) == []
    tap(page.locator(f"#claim-{ada}"))
    tap(page.get_by_role("button", name="Fire: 2 start"))
    call(game, 1, ben)
    expect(page.locator(".mana-fire .table-key:visible [data-slot^=end]")).to_have_text(
        ["over 2", "under 2"]
    )
    tap(page.get_by_role("button", name="Fire: A low"))
    assert game.view()["tables"]["hearts"]["piles"]["fire"] == [1, 2]
    for rank, kid in ((3, cy), (4, di)):
        call(game, rank, kid)
        game.do("discard", table="hearts")

    gloves = page.locator(".table-hands .table-figure:visible")
    expect(gloves).to_have_text(["Ada 1/5", "Ben 1/5", "Cy 1/5", "Di 1/5"])
    stars = page.locator(".table-next .table-stars")
    expect(stars).to_have_text("3")  # the snug ace, and two gifts
    page.get_by_text("Change gifts").first.click()
    spares = page.locator("#gifts select")
    spares.nth(0).select_option(spares.nth(1).input_value())
    expect(spares.nth(1)).to_have_value("")
    lucky, unlucky = (cy, di) if cy in spares.nth(0).input_value() else (di, cy)
    assert accessibility_faults(page) == []
    page.get_by_role("button", name="Done").click()
    expect(gloves.filter(has_text="0/5")).to_contain_text(["Di" if unlucky == di else "Cy"])
    expect(page.locator(".table-next .table-total")).to_have_text("3 of 20 cones")
    expect(stars).to_have_text("2")
    tap(page.locator("#close-round"))
    assert game.view()["stars"]["hearts"] == 2
    kids = game.view()["kids"]
    assert (kids[lucky]["cones"], kids[unlucky]["cones"]) == (["fire"], [])


def test_only_a_held_finger_opens_the_menu_which_corrects_cones_and_sends_a_kid_on_a_break(hearts):
    game, (ada, ben), page = hearts(["Ada", "Ben"], starting_cones=1)
    [cone] = game.do("deal")["kids"][ada]["cones"]
    opener, sheet = page.locator("#menu > summary"), page.locator("#menu .popover-sheet")
    opener.tap()
    expect(page.locator("#toast")).to_contain_text("press and hold")
    expect(sheet).to_be_hidden()

    fingers = page.context.new_cdp_session(page)
    finger = {axis: opener.bounding_box()[axis] + 30 for axis in "xy"}
    fingers.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(sheet).to_be_visible()
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.get_by_text("Correct a kid’s cones").click()
    page.get_by_label("Whose cones?").select_option(ada)
    expect(page.locator("#correction input:checked")).to_have_value(cone)
    page.locator("#correction input:checked").click()
    page.check("#correction [value=moon]")
    page.get_by_text("A kid steps out or is back").click()
    on_a_break = page.locator(f"#presence-{ben}").get_by_role("button", name="On a break")
    on_a_break.click()
    expect(on_a_break).to_have_attribute("aria-pressed", "true")
    assert accessibility_faults(page) == []
    tap(page.locator("#save-cones"))
    assert game.view()["kids"][ada]["cones"] == ["moon"]
    expect(sheet).to_be_hidden()

    page.keyboard.press("Enter")
    expect(sheet).to_be_visible()
    page.keyboard.press("Escape")
    expect(sheet).to_be_hidden()
    page.go_back()
    expect(opener).to_be_visible()


def test_a_missing_cone_is_struck_at_the_finger_check_and_a_win_can_be_undone(hearts):
    game, kids, page = hearts(["Ada", "Ben"])
    for kid in kids:
        game.do("set_cones", table="hearts", kid=kid, cones=list(MANAS))
    game.play()
    game.do("undo", table="hearts")
    page.get_by_label("Ada has all five").check()
    assert accessibility_faults(page) == []
    page.get_by_text("A cone is missing").first.click()
    for cone in ("Sun", "Moon"):
        page.get_by_label(f"Strike Ben’s cone: {cone}").check()
    tap(page.get_by_role("button", name="Strike these cones"))
    assert game.view()["kids"][kids[1]]["cones"] == ["fire", "leaf", "water"]
    tap(page.locator("#undo"))
    tap(page.locator("#all-here"))
    expect(page.get_by_text("Hearts win!")).to_be_visible()
    assert accessibility_faults(page) == []
    tap(page.locator("#undo"))
    expect(page.locator("#all-here")).to_be_visible()


def test_undo_names_what_it_takes_back_even_past_a_correction(hearts):
    game, (ada, ben, _), page = hearts(["Ada", "Ben", "Cy"], **REAL)
    game.do("deal")
    undo = page.locator("#undo")
    for button, named in (
        ("#first-rank-1", "the call"),
        (f"#claim-{ada}", "Ada’s card"),
        ("#pile-fire", "Ada’s turn"),
    ):
        tap(page.locator(button))
        expect(undo).to_have_text(f"Undo {named}")
    game.do("set_cones", table="hearts", kid=ben, cones=["sun"])
    expect(undo).to_have_text("Undo Ben’s cones")

    tap(page.get_by_role("button", name="Undo Ada’s turn"))
    view = game.view()
    assert (view["tables"]["hearts"]["piles"]["fire"], view["kids"][ben]["cones"]) == ([], ["sun"])
    tap(undo)
    assert game.view()["kids"][ben]["cones"] == []


def test_no_announcement_covers_a_button_of_the_strip(server, room):
    party = server.api.party(4)
    game = party.game()
    game.do("deal")
    game.do("call", table="hearts")
    server.api.ok("PUT", f"{party.path}/announcement", {"text": "Cake in five minutes! " * 3})
    page = room.open(server.page_of(game.keys["tables"]["hearts"]), TABLET)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".announcement")).to_be_in_viewport(ratio=1)
        for button in ("#undo", "#call-later", "#skip-card", "#sound", "#basket"):
            page.locator(button).click(trial=True)


def test_three_pretend_turns_send_nothing(server, room):
    game = server.api.party(4).game()
    version = game.do("deal")["version"]
    page = room.open(server.page_of(game.keys["tables"]["hearts"], "pretend"), TABLET)
    for button in ("#first-call", "#pile-fire", "#undo", "#pile-sun", "#pile-sun", "#basket"):
        expect(page.locator("#learnt")).to_be_hidden()
        tap(page.locator(button))
    expect(page.locator("#learnt")).to_be_visible()
    assert (game.view()["version"], waiting_taps(page)) == (version, [])
