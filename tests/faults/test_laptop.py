"""The laptop crashes, fills up, loses the time and is upgraded, with pages open."""

import gc
import shutil
import sys
import weakref

import psutil
import pytest
from playwright.sync_api import expect

from kiosk.store.checking import FILE_NAME
from tests.faults.conftest import Table
from tests.rig.api import HOST_KEY, sensible_move
from tests.rig.browser import TABLET, settled, tap
from tests.rig.host import Host
from tests.rig.scene import tap_hastily
from tests.rig.server import ROOT, Server

STATE = ("status", "winners", "round", "tables", "kids")


def started_after(statements):
    return sys.executable, "-c", f"{statements}; from kiosk.cli import main; main()"


def test_pages_come_back_after_a_kill_and_reload_once_after_an_upgrade(own_server, room, tmp_path):
    table = Table(own_server)
    page = room.open(table.address, TABLET)
    loads = []
    page.on("load", lambda _page: loads.append(1))
    tap(page.locator("[data-move=place]").first)

    def crash_and_tap():
        own_server.kill()
        expect(page.locator("html")).to_have_attribute("data-link", "offline")
        for _ in range(2):
            tap_hastily(page, "[data-move=place]")

    crash_and_tap()
    own_server.start()
    settled(page)
    assert (table.cards_placed(), loads) == (3, [])

    crash_and_tap()
    upgrade = tmp_path / "upgrade"
    for folder in ("kiosk", "mobile", "static"):
        shutil.copytree(ROOT / folder, upgrade / folder, ignore=lambda *_: ["node_modules"])
    (upgrade / "static/styles/shared/new.css").write_text("body { --build: new; }")
    own_server.program = started_after(f"import sys; sys.path.insert(0, {str(upgrade)!r})")
    with page.expect_event("load"):
        own_server.start()
    settled(page)
    assert page.evaluate("getComputedStyle(document.body).getPropertyValue('--build')") == "new"
    assert (table.cards_placed(), loads) == (5, [1])
    assert table.is_current_on(page)


def test_the_laptops_clock_may_jump_hours_either_way(room, tmp_path):
    hours = tmp_path / "hours"
    hours.write_text("0")
    wrong_clock = (
        "import pathlib, time; true = time.time; "
        f"time.time = lambda: true() + 3600 * int(pathlib.Path({str(hours)!r}).read_text() or 0)"
    )
    server = Server(tmp_path, program=started_after(wrong_clock)).start()
    try:
        table = Table(server)
        page = room.open(table.address, TABLET)
        before = []
        for jump in ("5", "-7"):
            before.append(table.game.view()["tables"])
            hours.write_text(jump)
            tap(page.locator("[data-move=place]").first)
            assert table.is_current_on(page)
        server.kill()
        server.start()
        for earlier in reversed(before):
            assert table.game.do("undo", table="hearts")["tables"] == earlier
        table.game.do("end_game")
        hours.write_text("-30")
        table.party.game()
        expect(page.locator("#deal")).to_be_visible()
        assert server.api.call("GET", f"/k/{HOST_KEY}/play", key=None).ok
    finally:
        server.stop()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
def test_on_a_full_disk_the_tap_waits_the_host_is_warned_and_play_goes_on(own_server, room):
    table = Table(own_server)
    page, host = room.open(table.address, TABLET), room.open(own_server.page_of(HOST_KEY, "play"))
    process = psutil.Process(own_server.process.pid)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, roomy[1]))

    page.locator("[data-move=place]").first.click()
    expect(page.get_by_text("The laptop cannot save")).to_be_visible()
    warning = host.get_by_text("Saving is not working").first
    expect(warning).to_be_visible()
    assert table.cards_placed() == 0

    process.rlimit(psutil.RLIMIT_FSIZE, roomy)
    settled(page)
    expect(warning).to_be_hidden()
    own_server.kill()
    own_server.start()
    assert table.cards_placed() == 1


def test_a_damaged_file_gives_way_to_the_last_rounds_backup_and_the_host_is_told(own_server, room):
    game = own_server.api.party(6).game()
    after_round = game.play_round()
    game.do("deal")
    host = room.open(own_server.page_of(HOST_KEY, "play"))
    own_server.stop()
    (own_server.data / FILE_NAME).write_bytes(b"nonsense" * 1000)
    own_server.start()
    expect(host.get_by_text("damaged").first).to_be_visible()
    assert game.view()["version"] >= after_round["version"]
    assert (own_server.data / "damaged/1" / FILE_NAME).read_bytes().startswith(b"nonsense")
    assert game.play()["winners"]


def test_undo_gives_back_the_state_before_any_action_also_after_a_restart(laptop, api):
    game = api.party(4).game(starting_cones=4)
    undone = set()
    view = game.do("deal")
    while view["status"] != "over":
        move = sensible_move(view)
        if move["type"] not in (*undone, "deal"):
            game.send(move)
            laptop.restart()
            after = game.do("undo", table=move["table"])
            assert [after[field] for field in STATE] == [view[field] for field in STATE]
            undone.add(move["type"])
        view = game.do(**{**move, "at": None})
    assert undone >= {"call", "place", "close_round", "confirm_hands"}


def test_a_winning_round_that_is_undone_changes_the_board_the_history_and_the_export(laptop, api):
    party = api.party(4)
    game = party.game(starting_cones=4)
    assert game.play()["winners"] == ["hearts", "spades"]

    def results():
        pages = [laptop.page(game.keys["board"]), laptop.page(HOST_KEY, "results")]
        return [*pages, str(Host(laptop).downloads("results.xlsx"))]

    shared = results()
    kid = next(iter(game.view(game.keys["tables"]["spades"])["kids"]))
    game.do("undo", table="spades")
    assert game.do("set_cones", table="spades", kid=kid, cones=[])["winners"] == ["hearts"]
    assert all(new != old for new, old in zip(results(), shared, strict=True))
    assert game.view(game.keys["board"])["winners"] == ["hearts"]


def test_a_finished_game_leaves_memory_once_there_is_another_or_a_new_party(laptop, api):
    party = api.party(4)
    played = []
    for _ in range(3):
        game = party.game(starting_cones=4)
        played.append(weakref.ref(laptop.venue.party(party.id).game(game.id)))
        game.play()
    gc.collect()
    assert [game() is None for game in played] == [True, True, False]
    api.party()
    gc.collect()
    assert played[2]() is None
