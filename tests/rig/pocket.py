"""The pocket edition on a static host, and one tablet that uses it."""

import json
import threading
from base64 import b64decode
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psutil

from kiosk.party.rows import GameRow
from kiosk.store.party_file import unpack
from tests.rig.api import HOST_KEY, Api, Game
from tests.rig.browser import TABLET, launch, settled
from tests.rig.laptop import as_requests

PATH = "/school/party"
PATIENCE_MS = 90_000
FETCH = """async ([method, path, headers, body]) => {
    const got = await fetch(path, { method, headers, body });
    return [got.status, new Uint8Array(await got.arrayBuffer()).toBase64()];
}"""


class StaticHost:
    """Serves `folder` under a sub-path, as it is. It compresses nothing and sets no header."""

    def __init__(self, folder, path=PATH):
        self.folder, self.path, self.port = folder, path, 0
        self.asked = []
        self.lacking = None  # a part of the paths that it does not find
        self.sent_bytes = 0
        self.start()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Files, self))
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{self.path}/"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        self.host.asked.append(self.path)
        is_lacking = self.host.lacking and self.host.lacking in self.path
        if is_lacking or not self.path.startswith(f"{self.host.path}/"):
            return self.send_error(404)
        self.path = self.path.removeprefix(self.host.path)
        del self.headers["If-Modified-Since"]  # two builds may fall in the same second
        return super().do_GET()

    def copyfile(self, source, output):
        self.host.sent_bytes += output.write(source.read())

    def log_message(self, *_):
        pass


class Tablet:
    """A browser with a profile on disk. `shell` is its tab, and `page` the frame in it."""

    def __init__(self, playwright, profile, url, **options):
        self._playwright, self._profile, self.url = playwright, profile, url
        viewport = {"width": TABLET[0], "height": TABLET[1]}
        self._options = {"reduced_motion": "reduce", "locale": "en-GB", "viewport": viewport}
        self._options.update(options)
        self.problems = []
        self.browser = None
        self.api = Api(self._request)

    def switch_on(self):
        self.browser = launch(self._playwright, self._profile, **self._options)
        self.browser.set_default_timeout(PATIENCE_MS)
        self.browser.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.browser.on("console", self._note)
        self.shell = self.browser.pages[0]
        return self

    def open(self):
        self.shell.goto(self.url)
        return self.ready()

    def ready(self):
        self.shell.frame_locator("iframe").locator("html[data-place]").wait_for(state="attached")
        settled(self.page)
        return self

    @property
    def page(self):
        return self.shell.query_selector("iframe").content_frame()

    @property
    def worker(self):
        return self.shell.workers[-1]

    def visit(self, page):
        """Goes to a page of the host's."""
        self.page.goto(f"{self.url}host/{page}")
        settled(self.page)
        return self.page

    def game(self):
        """The newest of the party that is open."""
        file = self.api.call("GET", "host/party.mana").content
        row = max(unpack(file, [GameRow]), key=lambda row: row.number)
        return Game(self.api, {"id": row.id, "area": row.area_id, "keys": {}})

    def saves(self, name):
        """Presses a link, and returns the name and the bytes of the file that it saves."""
        with self.shell.expect_download() as saving:
            self.press(name)
        return saving.value.suggested_filename, saving.value.path().read_bytes()

    def _request(self, method, path, headers, **options):
        """For `api`, which knows the host's key only by the rig's stand-in for it."""
        secret = self.shell.evaluate("fetch('host').then((got) => got.url)").rpartition("/")[2]
        headers = {name: value.replace(HOST_KEY, secret) for name, value in headers.items()}
        body = json.dumps(options["json"]) if "json" in options else None
        status, content = self.shell.evaluate(FETCH, [method, path, headers, body])
        return as_requests(status, {}, b64decode(content))

    def press(self, name):
        """Presses a button or a link of the product's page."""
        page = self.page
        button = page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name))
        button.first.click()

    def goes(self, name, to):
        """Presses, and waits for the page whose address holds `to`."""
        self.press(name)
        self.page.wait_for_url(lambda url: to in url)
        settled(self.page)

    def kill(self):
        """As a flat battery does. Only this browser's own processes are ended."""
        own = f"--user-data-dir={self._profile}"
        family = []
        for process in psutil.Process().children(recursive=True):
            if process.status() != psutil.STATUS_ZOMBIE and own in process.cmdline():
                family += [process, *process.children(recursive=True)]
        assert family
        with self.browser.expect_event("close"):
            for process in set(family):
                if process.is_running():
                    process.kill()
        self.browser = None

    def switch_off(self):
        if self.browser:
            self.browser.close()
        self.browser = None

    def _note(self, message):
        if "Content Security Policy" in message.text or "Traceback" in message.text:
            self.problems.append(message.text)
