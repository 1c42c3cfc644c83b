"""A host with one tablet, from the first visit to the certificates."""

import html
import re
from io import BytesIO

from openpyxl import load_workbook
from playwright.sync_api import expect

from kiosk.web.render.assets import STATIC
from tests.rig.api import HOST_KEY, NAMES
from tests.rig.browser import accessibility_faults, settled
from tests.rig.game_masters import BUTTONS
from tests.rig.pocket import PATH
from tests.rig.server import eventually
from tests.roster.lists import docx, pdf, xls, xlsx

# Notes what the worker writes, flushes and tells the pages, in its order.
SPY = """() => {
    self.deeds = [];
    const spy = (owner, name) => {
        const real = owner.prototype[name];
        owner.prototype[name] = function (...given) {
            deeds.push(name === "postMessage" ? "tell" : `${name} ${this.number ??= deeds.length}`);
            return real.apply(this, given);
        };
    };
    spy(FileSystemSyncAccessHandle, "write");
    spy(FileSystemSyncAccessHandle, "flush");
    spy(MessagePort, "postMessage");
}"""
LENGTH_OF_SOUND = """(name) => new Promise((loaded, failed) => {
    const sound = new Audio(document.documentElement.dataset.assets + name);
    Object.assign(sound, { oncanplaythrough: () => loaded(sound.duration), onerror: failed });
})"""


def taps(table):
    table.locator(", ".join(BUTTONS)).first.click()
    settled(table)


def unflushed_when_told(deeds):
    written, faults = set(), []
    for deed, _, file in (each.partition(" ") for each in deeds):
        if deed == "write":
            written.add(file)
        elif deed == "flush":
            written.discard(file)
        else:
            faults += written
    return faults


def test_a_birthday_is_played_offline_through_a_flat_battery(tablet, host):
    tablet.open()
    assert [path for path in host.asked if not path.startswith(f"{PATH}/")] == []
    expect(tablet.shell.get_by_text("This browser may erase your parties")).to_be_visible()
    assert accessibility_faults(tablet.shell) == []
    host.stop()
    tablet.browser.set_offline(True)

    tablet.page.get_by_label("Who is coming?").fill("\n".join(NAMES[:12]))
    for name in ("Check the names", "They are all here"):
        tablet.press(name)
    tablet.goes("Play!", "/laptop")
    expect(tablet.shell.get_by_text("This browser may erase your parties")).to_be_hidden()
    taps(tablet.page)

    tablet.worker.evaluate(SPY)
    for _ in range(4):
        taps(tablet.page)
    deeds = tablet.worker.evaluate("deeds")
    assert sum(deed.startswith("flush") for deed in deeds) >= 4
    assert "tell" in deeds
    assert unflushed_when_told(deeds) == []

    game = tablet.game()
    seen = game.view()
    tablet.kill()
    tablet.switch_on().open()
    assert game.view() == seen
    # A browser saves which page was open only now and then.
    taps(tablet.visit("laptop"))
    while game.play()["at_the_cake"]:
        tablet.press("One more step!")
        expect(tablet.page.locator("#one-more-step")).to_be_hidden()
    tablet.goes("Pictures to take home", "/picture")
    name, picture = tablet.saves("Save the picture")
    assert (name[-4:], picture[:4]) == (".png", b"\x89PNG")
    tablet.goes("Back", "/laptop")
    tablet.goes("See the winners", "/results")
    name, results = tablet.saves("Results as a spreadsheet")
    assert name.endswith(".xlsx")
    assert any("Chloé" in row for row in load_workbook(BytesIO(results)).active.values)
    expect(tablet.visit("paper/certificates").get_by_text("Łucja").first).to_be_attached()


def test_every_kind_of_list_is_read_and_every_page_and_file_opens(tablet):
    tablet.open()
    rows = [["Name"], *([name] for name in NAMES[:6])]
    text = "\n".join(NAMES[:6]).encode("cp1252")
    for content in (pdf(rows), docx(rows), xls(Guests=rows), text, xlsx(Guests=rows)):
        page = tablet.visit("guests")
        upload = {"name": "guests", "mimeType": "application/octet-stream", "buffer": content}
        page.locator("input[type=file]").set_input_files(upload)
        expect(page.locator("input[value='Chloé']").first).to_be_attached()
    clip = next(STATIC.glob("sounds/**/*.mp3")).relative_to(STATIC).as_posix()
    assert page.evaluate(LENGTH_OF_SOUND, clip) > 0
    tablet.press("They are all here")
    tablet.goes("Play!", "/laptop")
    tablet.game().play()

    to_open, opened = [f"{PATH}/host", f"{PATH}/host/settings?lang=de"], {}
    while to_open:
        path = to_open.pop()
        kind = re.sub(r"=[^&]*", "", path)
        if kind not in opened:
            opened[kind] = response = tablet.api.call("GET", path, key=None)
            links = re.findall(r'(?:href|src)="(/[^"#]*)', response.text)
            to_open += [html.unescape(link) for link in links if "lang=" not in link]
    assert {kind: got.status_code for kind, got in opened.items() if not got.ok} == {}
    assert [kind for kind in opened if not kind.startswith((PATH, "/static/"))] == []
    assert any(kind.partition("?")[0].endswith("paper/kit") for kind in opened)
    assert "Einstellungen" in opened[f"{PATH}/host/settings?lang"].text


def test_the_door_the_board_and_a_side_game_open_here_and_lead_back(tablet):
    party = tablet.open().api.party(6, safe_pick_up=True)
    late = party.add("Zeno", "expected")
    party.game()
    back = tablet.shell.get_by_role("button", name="Host's page")

    tablet.visit("devices")
    assert accessibility_faults(tablet.page) == []
    expect(back).to_be_hidden()
    tablet.goes("Door", party.keys["door"])
    tablet.press("Zeno")
    eventually(lambda: {kid["presence"] for kid in party.now()["kids"]} == {"here"})
    code = tablet.api.ok("POST", f"{party.path}/kids/{late['id']}/pass", {})["code"]
    tablet.goes("Pick-up", "/pick-up")
    tablet.page.get_by_label("Type the code on the pass").fill(code)
    tablet.press("Hand over")
    expect(tablet.page.get_by_text("Handed over!")).to_be_visible()
    tablet.api.ok("PATCH", party.path, {"safe_pick_up": False})  # test_pin.py has what it locks
    back.click()
    tablet.press("Board")
    expect(tablet.page.get_by_role("heading", name="Find your table!")).to_be_visible()
    back.click()

    tablet.goes("Side games", "/side-games")
    tablet.page.locator("a.box").first.click()
    tablet.press("Ada")
    tablet.press("Play on this tablet")
    expect(back).to_be_visible()
    assert len(tablet.browser.pages) == 1
    # The bot's turn shows that timers ring.
    side = tablet.game()
    key = party.kids[0]["key"]
    while side.view()["turn_number"] < 3:
        assert side.send(eventually(lambda: side.moves(key))[0], key).ok


def test_party_files_go_both_ways(tablet, laptop):
    party = laptop.api.party(8, name="Zoë's day")
    game = party.game()
    game.play_round()
    file = laptop.api.call("GET", f"/k/{HOST_KEY}/party.mana?party={party.id}").content

    page = tablet.open().visit("parties")
    upload = {"name": "party.mana", "mimeType": "application/octet-stream", "buffer": file}
    page.get_by_label("Party file").set_input_files(upload)
    tablet.goes("Open the file", party.id)
    moved = tablet.game()
    assert moved.view() == game.view()
    moved.play_round()

    tablet.visit("parties")
    name, file = tablet.saves("Save to a file")
    assert name == "mana-Zoë-s-day.mana"
    assert "/parties" in tablet.page.url
    laptop.api.ok("DELETE", party.path)
    assert laptop.api.call("POST", "/api/party-files", data={"file": (BytesIO(file), name)}).ok
    assert game.view() == moved.view()
