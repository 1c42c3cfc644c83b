import pytest

from tests.rig.browser import TABLET, settled
from tests.rig.scene import scene_of
from tests.rig.server import eventually


class Table:
    """The hearts' table, with the round's first card called."""

    def __init__(self, server):
        self.party = server.api.party(12)
        self.game = self.party.game()
        self.key = self.game.keys["tables"]["hearts"]
        self.address = server.page_of(self.key)
        self.game.do("deal")
        self.game.do("call", table="hearts")

    def cards_placed(self):
        return sum(map(len, self.game.view()["tables"]["hearts"]["piles"].values()))

    def is_current_on(self, page):
        """Whether the page offers just what the server would take now."""
        called = self.game.view()["tables"]["hearts"]["called"]
        cards = [
            each["saw"]["card"] for each in scene_of(page)["commands"] if each["type"] == "discard"
        ]
        return cards == [called["rank"]]


@pytest.fixture
def table(server):
    return Table(server)


@pytest.fixture
def tablet(room, wifi, table):
    """The table's page across the Wi-Fi, on a WebSocket, with a clock that a test can stop."""
    page = room.device(TABLET)
    page.clock.install()
    upgrades = []
    page.on(
        "websocket", lambda socket: socket.on("framesent", lambda frame: upgrades.append(frame))
    )
    page.goto(f"{wifi.url}/k/{table.key}")
    settled(page)
    eventually(lambda: page.evaluate("true") and "5" in upgrades)  # Engine.IO's word for it
    return page
