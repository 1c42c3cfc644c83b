"""What browsers do to an app that keeps its own data."""

import gzip
import json

from playwright.sync_api import expect

from pocket.build.site import write_site
from tests.rig.api import sensible_move
from tests.rig.browser import accessibility_faults
from tests.rig.pocket import StaticHost
from tests.rig.server import HOST_NAME, eventually

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") {
        await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
}"""
ALL_THAT_IS_KEPT = """async () => {
    let text = "";
    for await (const folder of (await navigator.storage.getDirectory()).values()) {
        for await (const file of folder.values()) text += await (await file.getFile()).text();
    }
    return text;
}"""


def publish(site, folder, name, old, new):
    """Writes a version of `site` in which one file says `new` for `old`."""
    listing = (site / "service.js").read_text("utf-8").removeprefix("const BUILD = ")
    parcels = json.JSONDecoder().raw_decode(listing)[0]["files"]
    files = {
        each: gzip.decompress((site / parcels[each]["parcel"]).read_bytes()) for each in parcels
    }
    assert old in files[name]
    files[name] = files[name].replace(old, new)
    shell = {each: files.pop(each) for each in parcels if not each.startswith("python/")}
    write_site(folder, shell, files)
    return folder


def test_an_update_waits_for_the_next_start_and_keeps_the_party(tablet, host, site, tmp_path):
    game = tablet.open().api.party().game()
    game.do("deal")
    newer = publish(site, tmp_path / "new", "python/product.files", b"Up next", b"Go here")
    [changed] = [
        file for file in newer.glob("parcels/*") if not (site / "parcels" / file.name).exists()
    ]
    whole = changed.read_bytes()
    host.folder = newer

    changed.write_bytes(whole[:-1000])
    assert tablet.shell.evaluate(UPDATE) == "redundant"
    changed.write_bytes(whole)
    host.asked.clear()
    assert tablet.shell.evaluate(UPDATE) == "installed"
    assert {path.rpartition("/")[2] for path in host.asked} == {"service.js", changed.name}

    expect(tablet.visit("guests").get_by_text("Up next")).to_be_attached()
    seen = game.do(**sensible_move(game.view()))
    host.stop()
    tablet.open()
    expect(tablet.page.get_by_text("Go here")).to_be_attached()
    assert game.view() == seen
    assert len(tablet.shell.evaluate("caches.keys()")) == 1


def test_a_second_tab_is_offered_to_take_over(tablet):
    party = tablet.open().api.party()
    link, first = tablet.visit("settings").url, tablet.shell
    tablet.shell = tablet.browser.new_page()
    tablet.shell.goto(link)
    expect(tablet.shell.get_by_role("status")).to_contain_text("open in another tab")
    assert accessibility_faults(tablet.shell) == []
    tablet.shell.get_by_role("button", name="Use it here").click()
    assert tablet.ready().page.url == link
    assert len(party.now()["kids"]) == 4
    expect(first.get_by_role("button", name="Use it here")).to_be_visible()


def test_a_full_disk_refuses_a_tap_and_a_forgotten_party_leaves_no_trace(tablet):
    party = tablet.open().api.party(["Ada", "Ben", "Quirinius", "Dario"])
    game = party.game()
    tablet.worker.evaluate(
        """() => { self.write = FileSystemSyncAccessHandle.prototype.write;
            FileSystemSyncAccessHandle.prototype.write = () => {
                throw new DOMException("", "QuotaExceededError"); }; }"""
    )
    assert game.send({"type": "deal"}).json()["error"]["code"] == "not_saved"
    tablet.worker.evaluate("() => { FileSystemSyncAccessHandle.prototype.write = self.write; }")
    for _ in range(5):  # more backups than are kept, and than there were slots for
        game.play()
        game = party.game()
    assert "Quirinius" in tablet.shell.evaluate(ALL_THAT_IS_KEPT)
    seen = game.do("deal")
    tablet.kill()
    tablet.switch_on().open()
    assert game.view() == seen

    tablet.visit("guests")
    tablet.api.ok("DELETE", party.path)
    eventually(lambda: "Quirinius" not in tablet.shell.evaluate(ALL_THAT_IS_KEPT))
    expect(tablet.open().page.get_by_label("Who is coming?")).to_be_visible()


def test_a_tap_counts_though_the_browser_has_closed_the_files(tablet):
    game = tablet.open().api.party().game()
    game.do("deal")
    table = tablet.visit("laptop")
    tablet.worker.evaluate(
        """() => { const { prototype } = FileSystemSyncAccessHandle, { write } = prototype;
            prototype.write = function (...given) { this.close(); write.apply(this, given); }; }"""
    )
    with tablet.shell.expect_event("load"):
        table.locator("[data-move=call]").click(no_wait_after=True)
    tablet.ready().page.locator("[data-move=place]").first.wait_for()
    eventually(lambda: game.view()["tables"]["hearts"]["called"])


def test_a_browser_that_keeps_nothing_says_so_and_plays_on(tablet, site, tmp_path):
    """As in a private tab of Safari's. This site lies at its host's root."""
    refusal = b'await Promise.reject(new DOMException("", "UnknownError"))'
    asking = b"await navigator.storage.getDirectory()"
    host = StaticHost(publish(site, tmp_path / "new", "shell/disk.js", asking, refusal), path="")
    tablet.url = host.url
    tablet.shell.goto(host.url)
    tablet.shell.get_by_role("button", name="Go on without saving").click()
    host.stop()
    assert tablet.ready().api.party().game().play_round()["round"] == 1
    expect(tablet.shell.get_by_role("complementary")).to_contain_text("keeps nothing")


def test_a_first_visit_shows_its_progress_and_survives_a_broken_download(tablet, host):
    host.lacking = "parcels/"
    tablet.shell.goto(host.url)
    expect(tablet.shell.get_by_role("status")).to_contain_text("could not be fetched")
    host.lacking = None
    tablet.shell.get_by_role("button", name="Try again").click()
    tablet.shell.locator("progress[value^='0.']").wait_for()
    tablet.ready()


def test_an_old_browser_and_plain_http_are_told_why_not(tablet, host):
    tablet.shell.goto(host.url.replace("127.0.0.1", HOST_NAME))
    expect(tablet.shell.get_by_role("status")).to_contain_text("begins with https")
    tablet.browser.add_init_script("delete window.DecompressionStream")
    tablet.shell.goto(host.url)
    expect(tablet.shell.get_by_role("status")).to_contain_text("too old")
    assert not any("parcels" in path for path in host.asked)
