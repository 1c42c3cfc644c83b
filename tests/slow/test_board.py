from playwright.sync_api import expect

from tests.rig.browser import (
    LAPTOP,
    TABLET,
    TABLET_UPRIGHT,
    TV,
    accessibility_faults,
    scan,
    scrolls,
)
from tests.rig.moments import close_round, halves
from tests.rig.server import eventually

SPILLING = """() => [...document.querySelectorAll(
        ".board-panel :is(svg, p), .tent li, :is(.drum, .medal, .news) bdi, .drum-prize")]
    .filter((thing) => !thing.closest("[hidden]"))
    .filter((thing) => {
        const own = thing.getBoundingClientRect();
        const box = thing
            .closest(".board-call, .board-panel, .tent, .drum-words, .medal, .news, .podium")
            .getBoundingClientRect();
        return own.top < box.top - 1 || own.bottom > box.bottom + 1
            || own.left < box.left - 1 || own.right > box.right + 1;
    })
    .map((thing) => thing.outerHTML.slice(0, 80))"""
# Notes each clip that is started, and each animation's properties.
WITNESS = """
    window.heard = [];
    window.players = new Set();
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () {
        heard.push(this.src.match(/([\\w-]+)\\.mp3/)[1]);
        players.add(this);
        return play.call(this);
    };
    window.moved = new Set();
    for (const type of ["animationstart", "transitionrun"]) addEventListener(type, () => {
        for (const motion of document.getAnimations())
            for (const frame of motion.effect.getKeyframes())
                for (const name in frame) moved.add(name);
    });"""
NO_PROPERTIES = {"offset", "computedOffset", "easing", "composite"}


def assert_it_fits_every_screen(board):
    for width, height in (TABLET_UPRIGHT, LAPTOP, TV):
        board.set_viewport_size({"width": width, "height": height})
        assert (scrolls(board), board.evaluate(SPILLING)) == ("", [])
    assert accessibility_faults(board) == []


def test_the_board_shows_52_kids_their_tables_the_race_and_the_podium(server, room):
    party = server.api.party(52, wifi_name="Gym", wifi_password="five cones", language="de")
    game = party.game(4, tie="stars", starting_cones=3)
    board = room.open(server.page_of(game.keys["board"]), TV)
    expect(board.locator(".tent .name")).to_have_count(52)
    assert_it_fits_every_screen(board)
    board.locator("a[href*='face=code']").click()
    assert scan(board.locator(".board-join")) == server.page_of(party.keys["join"])
    assert scan(board.locator(".board-wifi")) == "WIFI:T:WPA;S:Gym;P:five cones;;"
    assert_it_fits_every_screen(board)

    game.do("deal")
    view = game.do("call", table="clubs")
    called = view["kids"][view["tables"]["clubs"]["called"]["kid"]]
    expect(board.locator(".board-name")).to_have_text(called["name"])
    assert_it_fits_every_screen(board)

    game.play(until=lambda view: any(move["type"] == "deal" for move in view["moves"]))
    expect(board.locator(".news-line")).to_be_visible()
    assert_it_fits_every_screen(board)

    game.do("end_game")
    expect(board.locator(".drum-crowd .character")).to_have_count(52)
    assert_it_fits_every_screen(board)

    board.locator("[data-full-screen]").click()
    expect(board.locator(":fullscreen")).to_have_count(1)


def test_the_board_sounds_only_while_no_table_calls_and_moves_by_transforms(server, room):
    game = halves(server.api.party(4), tie="stars")
    board = room.device(LAPTOP, reduced_motion="no-preference")
    board.add_init_script(WITNESS)
    board.goto(server.page_of(game.keys["board"]))
    board.locator("h1").click()

    def playing():
        return board.evaluate("[...players].filter((each) => !each.paused).map((each) => each.src)")

    eventually(lambda: "music" in str(playing()))
    game.do("deal")
    eventually(lambda: playing() == [])
    close_round(game, "hearts")
    close_round(game, "spades")
    eventually(lambda: "drum-roll" in board.evaluate("heard"))
    game.do("deal")
    expect(board.locator("h1")).to_have_text("Round 2")
    assert playing() == []
    game.do("end_game")
    board.wait_for_function("document.getAnimations().some((a) => a.animationName == 'drum-win')")
    assert set(board.evaluate("[...moved]")) - NO_PROPERTIES == {"transform", "opacity"}


def test_with_no_board_a_table_shows_the_reveal_for_a_moment_and_can_be_ready_under_it(
    server, room
):
    game = halves(server.api.party(6), dragon=6)
    table = room.device(TABLET)
    table.clock.install()
    table.goto(server.page_of(game.keys["tables"]["hearts"]))
    game.play_round()
    expect(table.locator(".reveal .chase")).to_be_visible()
    assert accessibility_faults(table) == []
    table.clock.run_for(8000)
    expect(table.locator(".reveal")).to_be_hidden()
    game.play_round()
    expect(table.locator(".reveal .news")).to_be_visible()
    table.locator("#deal").click()
    expect(table.locator("#deal")).to_contain_text("We are ready")
    game.do("deal")
    expect(table.locator(".reveal")).to_have_count(0)
    assert game.view()["round"] == 3
