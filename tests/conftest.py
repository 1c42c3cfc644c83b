import os

import pytest
from playwright.sync_api import sync_playwright

from tests.rig.browser import Room, launch
from tests.rig.chromium import installs, launch_or_install
from tests.rig.laptop import Laptop
from tests.rig.proxy import Proxy
from tests.rig.server import Server
from tests.rig.sockets import Listener

# The tests start Python hundreds of times, and each would otherwise compile the product anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


def pytest_collection_modifyitems(items):
    """The longest first, or one worker would still be in a browser when the rest are done."""
    items.sort(key=lambda item: "browser" not in item.fixturenames)


@pytest.fixture
def laptop(tmp_path):
    laptop = Laptop(tmp_path)
    yield laptop
    laptop.store.close()


@pytest.fixture
def api(laptop):
    return laptop.api


@pytest.fixture(scope="session")
def _shared_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server")).start()
    yield server
    server.stop()


@pytest.fixture
def server(_shared_server):
    """A process that other tests use too, each with a party of its own."""
    earlier = len(_shared_server.output)
    yield _shared_server
    assert "Traceback" not in _shared_server.output[earlier:]


@pytest.fixture
def own_server(tmp_path):
    """A process with no party yet, which the test may kill and start again."""
    server = Server(tmp_path).start()
    yield server
    server.stop()
    assert "Traceback" not in server.output


@pytest.fixture
def wifi(server):
    wifi = Proxy(server)
    yield wifi
    wifi.close()


@pytest.fixture
def listen():
    listeners = []

    def listen(server, key, **auth):
        listeners.append(Listener(server.url, {"key": key, **auth}))
        return listeners[-1]

    yield listen
    for listener in listeners:
        listener.client.eio.disconnect()


@pytest.fixture(scope="session")
def browser(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    of_the_run = own if worker_id == "master" else own.parent
    with sync_playwright() as playwright:
        yield launch_or_install(lambda: launch(playwright), installs(), of_the_run)


@pytest.fixture
def room(browser):
    room = Room(browser)
    yield room
    room.close()
    assert room.problems == []
