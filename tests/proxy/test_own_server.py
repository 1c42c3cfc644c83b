from click.testing import CliRunner
from playwright.sync_api import expect

from kiosk.cli import mana
from tests.rig.api import HOST_KEY
from tests.rig.browser import TABLET, settled, tap
from tests.rig.server import eventually

# A browser with no screen refuses the real lock. On plain http there is nothing to replace.
GRANT_WAKE_LOCK = (
    "if (navigator.wakeLock) navigator.wakeLock.request = async () => new EventTarget()"
)


def test_one_parents_typos_close_the_join_sign_for_that_phone_alone(site):
    sign = site.server.api.party().keys["join"]

    def search(name, device, claimed):
        asked = {"key": sign, "device": device, "headers": {"X-Forwarded-For": claimed}}
        return site.call("POST", "/api/following/search", {"name": name}, **asked)[0]

    for typo in range(10):
        assert search("Adda", "127.0.0.2", f"127.0.1.{typo}") == 200
    assert search("Ada", "127.0.0.2", "127.0.0.3") == 429
    assert search("Ada", "127.0.0.3", "127.0.0.2") == 200


def test_stations_play_over_a_websocket_and_hold_their_screens_awake(site, room):
    game = site.server.api.party(8).game()
    game.do("deal")
    page = room.device(TABLET, ignore_https_errors=True)
    page.add_init_script(GRANT_WAKE_LOCK)
    frames = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: frames.append(frame)))
    for key in (game.keys["board"], game.keys["mages"]["fire"], game.keys["tables"]["hearts"]):
        frames.clear()
        page.goto(f"{site.url}/k/{key}")
        settled(page)
        expect(page.locator("html")).to_have_attribute("data-awake", "")
        expect(page.locator(".awake-hint")).to_have_css("display", "none")
    eventually(lambda: page.evaluate("true") and "5" in frames)  # Engine.IO's word for upgraded
    tap(page.locator("[data-move=call]"))
    assert game.view()["tables"]["hearts"]["called"]
    assert any('"call"' in frame for frame in frames)


def test_an_upload_of_the_largest_size_reaches_the_product(site, room, tmp_path):
    file = tmp_path / "big.mana"
    file.write_bytes(bytes(49_000_000))
    page = room.open(f"{site.url}/k/{HOST_KEY}/parties", ignore_https_errors=True)
    page.locator("[type=file]").set_input_files(file)
    page.locator("form:has([type=file]) button").click()
    expect(page.get_by_text("no party file")).to_be_visible()


def test_no_key_gets_into_the_proxys_log(site):
    key = site.server.api.party().keys["door"]
    assert site.call("GET", f"/k/{key}")[0] == 200
    site.server.stop()
    assert site.call("GET", f"/k/{key}", key=key)[0] == 502
    eventually(lambda: '"status":502' in site.log.read_text())
    assert key not in site.log.read_text()


def test_the_journal_holds_no_key_and_mana_link_prints_the_one_that_works(site):
    printed = CliRunner().invoke(mana, ["link", "--data", str(site.server.data)]).stdout
    assert printed == f"{site.url}/k/{HOST_KEY}\n"
    assert site.call("GET", f"/k/{HOST_KEY}", device="127.0.0.2")[0] == 200
    assert HOST_KEY not in site.server.output
