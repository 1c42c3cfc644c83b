"""The demo's first page, as a visitor sees it."""

from tests.rig.api import HOST_KEY
from tests.rig.browser import LAPTOP
from tests.rig.server import Server


def test_each_screen_s_code_opens_inside_its_own_card(tmp_path, room):
    server = Server(tmp_path, command="demo").start()
    try:
        page = room.open(server.page_of(HOST_KEY, "demo"), LAPTOP)
        card = page.locator("section", has_text="Take over a table")
        card.get_by_text("QR code").first.click()
        code, around = card.locator("details").first.bounding_box(), card.bounding_box()
        assert code["y"] + code["height"] <= around["y"] + around["height"]
    finally:
        server.stop()
