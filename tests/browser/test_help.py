from playwright.sync_api import expect

from tests.rig.browser import PHONE, TABLET, TABLET_UPRIGHT, TV, accessibility_faults, scrolls

SPILLING_SCENES = """() => [...document.querySelectorAll(".lesson-scene")].flatMap((scene) => {
    const wasHidden = scene.hidden;
    scene.hidden = false;
    const stage = scene.firstElementChild.getBoundingClientRect();
    const sticksOut = [...scene.firstElementChild.querySelectorAll("svg")].some((picture) => {
        const { left, right, top, bottom } = picture.getBoundingClientRect();
        return left < stage.left || right > stage.right || top < stage.top || bottom > stage.bottom;
    });
    scene.hidden = wasHidden;
    return sticksOut ? [scene.lastElementChild.textContent] : [];
})"""


def test_the_lesson_runs_in_a_minute_obeys_its_buttons_and_fits_every_screen(server, room):
    board = server.api.party().game(dragon=4).keys["board"]
    page = room.device(TABLET)
    page.clock.install(time=0)
    page.goto(server.page_of(board, "lesson"))
    assert accessibility_faults(page) == []
    page.clock.pause_at(3600)
    scene = page.locator(".lesson-scene:visible .badge")
    page.clock.run_for(60_000)
    expect(scene).to_have_text("10")

    page.get_by_role("button", name="Watch again").click()
    page.clock.run_for(41_000)
    expect(scene).to_have_text("7")
    page.get_by_role("button", name="Pause").click()
    page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name="Picture before").click()
    page.clock.run_for(60_000)
    expect(scene).to_have_text("5")
    page.get_by_role("button", name="Play").click()
    page.clock.run_for(6500)
    expect(scene).to_have_text("6")

    for width, height in (TV, TABLET, TABLET_UPRIGHT, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(SPILLING_SCENES) == [], (width, height)
        expect(page.locator("#lesson-more > summary")).to_be_in_viewport(ratio=1)


def test_the_rules_and_the_help_read_on_a_phone(server, room):
    page = room.open(server.page_of(server.api.party().keys["door"], "rules"), PHONE)
    assert (accessibility_faults(page), scrolls(page)) == ([], "y")

    page.get_by_role("link", name="Help").click()
    page.get_by_text("A tablet has died").click()

    expect(page.get_by_text("The game goes on from the last saved card.")).to_be_visible()
    assert (accessibility_faults(page), scrolls(page)) == ([], "y")
