import re
from collections import Counter

from PIL import Image
from playwright.sync_api import expect

from tests.rig.api import HOST_KEY, NAMES
from tests.rig.browser import PHONE, scrolls, settled

# All that a sighted reader can see or scroll to.
SHOWN = """(root) => {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), shown = [];
    while (texts.nextNode()) {
        const { parentElement: holder, data } = texts.currentNode;
        const isSeen = holder.checkVisibility({ visibilityProperty: true, opacityProperty: true });
        if (isSeen && !holder.closest(".visually-hidden, textarea")) shown.push(data);
    }
    return shown.join(" ");
}"""
# Notes each line that is written on a canvas, and where it begins and ends.
WATCH_THE_PEN = """
    window.written = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (line, x, y) {
        const half = this.measureText(line).width / 2;
        written.push({ line, left: x - half, right: x + half });
        fillText.call(this, line, x, y);
    };
"""


class Parent:
    """Counts their clicks, and the words on each screen that they click on."""

    def __init__(self, page, names):
        self.page, self.names = page, set(names)
        self.screens = []
        self._strip = Counter()

    def clicks(self, label):
        button = self.page.get_by_role("button", name=label, exact=True)
        expect(button).to_be_visible()
        settled(self.page)
        strip = self._words("header.desk")
        # The strip stays from page to page, so only what is new in it is read again.
        self.screens.append(self._words("body") - (strip & self._strip))
        self._strip = strip
        button.click()

    def _words(self, where):
        text = " ".join(each.evaluate(SHOWN) for each in self.page.locator(where).all())
        found = re.findall(r"[^\W\d][\w'’-]*", text)
        return Counter(word for word in found if word not in self.names)


def test_a_birthday_is_a_paste_four_clicks_and_under_200_words(own_server, room):
    page = room.open(own_server.page_of(HOST_KEY))
    parent = Parent(page, NAMES[:12])
    page.locator("#guests-text").fill("\n".join(NAMES[:12]))
    for label in ("Check the names", "They are all here", "Play!", "Call the first card"):
        parent.clicks(label)
    expect(page.locator("[data-move=place]:visible").first).to_be_visible()
    words = [screen.total() for screen in parent.screens]
    assert min(words) > 5, parent.screens
    assert sum(words) < 200, parent.screens


def test_a_phone_on_plain_http_saves_a_picture_with_the_whole_name(server, room):
    name = "Maximiliana-Josephine Wolfeschlegelsteinhausenbergerdorff von Łódź"
    party = server.api.party([name, "Ben", "Chloé", "Dario"])
    party.game(starting_cones=4).play()
    phone = room.open(server.page_of(party.kids[0]["key"]), PHONE, has_touch=True)
    assert (phone.evaluate("isSecureContext"), scrolls(phone)) == (False, "")
    phone.add_init_script(WATCH_THE_PEN)
    phone.get_by_role("link", name="Picture to take home").tap()
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Save the picture").tap()
    picture = Image.open(download.value.path())
    assert (picture.format, picture.size) == ("PNG", (1080, 1350))
    foxs_fur = (0xF5, 0x82, 0x2E)
    assert {rgb: dots for dots, rgb in picture.convert("RGB").getcolors(1 << 21)}[foxs_fur] > 30_000
    written = phone.evaluate("written")
    assert name.replace(" ", "") in "".join(each["line"] for each in written).replace(" ", "")
    assert all(0 < each["left"] < each["right"] < 1080 for each in written)


def test_on_a_phone_the_dragon_is_large_and_whole_from_its_cave_to_the_cake(server, room):
    party = server.api.party(4)
    game = party.game(tie="shared", dragon=4)
    phone = room.open(server.page_of(HOST_KEY, f"laptop?party={party.id}"), PHONE)
    for steps in ("3 steps", "2 steps", "1 step"):
        game.do("deal")
        while moves := game.moves(type="discard") + game.moves(type="call"):
            game.do(**moves[0])
        for move in game.moves(type="close_round"):
            game.do(**move)
        expect(phone.locator(".chase-distance")).to_have_text(f"{steps} to the cake")
        dragon = phone.locator(".chase-dragon").bounding_box()
        assert dragon["width"] > PHONE[0] / 2
        assert 0 <= dragon["x"] <= PHONE[0] - dragon["width"]
