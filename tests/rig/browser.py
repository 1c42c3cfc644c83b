"""A real browser, and the devices of a party in it."""

import io
import shutil

import zxingcpp
from PIL import Image
from playwright.sync_api import Error, expect

from tests.rig.chromium import NoBrowser
from tests.rig.server import HOST_NAME, PATIENCE_SECONDS, ROOT

TABLET, TABLET_UPRIGHT = (1024, 768), (768, 1024)
PHONE, LAPTOP, TV = (375, 553), (1366, 768), (1920, 1080)
AXE = ROOT / "static/node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
FLAGS = [
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--no-proxy-server",
]

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def launch(playwright, profile=None, **options):
    """With a `profile` folder, it is one device that keeps its storage."""
    # The shell first: it opens a device for a third of the work.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    on_path = filter(None, map(shutil.which, names))
    choices = [{"executable_path": path} for path in on_path]
    for choice in (*choices, {"channel": "chrome"}, {"channel": "msedge"}, {}):
        try:
            if profile:
                start = playwright.chromium.launch_persistent_context
                return start(profile, args=FLAGS, **choice, **options)
            return playwright.chromium.launch(args=FLAGS, **choice)
        except Error:
            continue
    raise NoBrowser


class Room:
    """Opens devices. `problems` gathers their script errors and broken security policies."""

    def __init__(self, browser):
        self._browser = browser
        self._devices = []
        self.problems = []

    def device(self, size=LAPTOP, **options):
        """A blank page on a device of its own. Motion is reduced, so that taps need not wait."""
        options = {"reduced_motion": "reduce", "locale": "en-GB", **options}
        width, height = size
        device = self._browser.new_context(viewport={"width": width, "height": height}, **options)
        device.set_default_timeout(PATIENCE_SECONDS * 1000)
        device.on("weberror", lambda error: self.problems.append(str(error.error)))
        device.on("console", self._note_policy)
        self._devices.append(device)
        return device.new_page()

    def open(self, url, size=LAPTOP, **options):
        page = self.device(size, **options)
        page.goto(url)
        settled(page)
        return page

    def close(self):
        for device in self._devices:
            device.close()

    def _note_policy(self, message):
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)


def settled(page):
    """Waits until the page is connected, if it is live, and ready for a tap."""
    # Polled by the page, since a locator's retries back off by up to half a second.
    page.evaluate(
        """(patience) => new Promise((ready, late) => {
            const giveUp = setTimeout(() => late(new Error("the page never settled")), patience);
            (function look() {
                const { link = "saved", busy } = document.documentElement.dataset;
                if (link !== "saved" || busy !== undefined) return setTimeout(look, 10);
                clearTimeout(giveUp);
                ready();
            })();
        })""",
        PATIENCE_SECONDS * 1000,
    )


def tap(button):
    """Taps a move, and waits until it is answered and the page takes the next."""
    button.click()
    settled(button.page)


def press(page, name):
    """Presses the first button or link of that name."""
    button = page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first
    button.wait_for()
    button.page.wait_for_load_state()  # a button shows before its page's scripts have run
    button.click()


def scan(code):
    """The text of the one QR code in a locator, read from its pixels."""
    [found] = zxingcpp.read_barcodes(Image.open(io.BytesIO(code.screenshot())))
    return found.text


def accessibility_faults(page):
    page.evaluate(AXE.read_text("utf-8"))
    options = {"runOnly": WCAG_22_AA, "iframes": False, "resultTypes": ["violations"]}
    faults = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [(fault["id"], node["html"]) for fault in faults for node in fault["nodes"]]


def scrolls(page):
    """The directions in which the page is larger than its screen, out of "x" and "y"."""
    return page.evaluate(
        """() => { const page = document.documentElement;
            return (page.scrollWidth > innerWidth ? "x" : "")
                + (page.scrollHeight > innerHeight ? "y" : ""); }"""
    )
