"""The sheets as they come out of a printer: with backgrounds off, and headers and footers on."""

from math import atan2, pi

import pypdfium2
import pytest
import zxingcpp
from PIL import ImageChops, ImageDraw
from playwright.sync_api import expect

from kiosk.paper.shapes import CONE_PLACES
from kiosk.web.render.language import LANGUAGES
from tests.rig.api import HOST_KEY
from tests.rig.browser import PHONE, accessibility_faults, scrolls, settled
from tests.rig.server import eventually

PAPER_MM = {"A4": (210, 297), "Letter": (215.9, 279.4)}
COLOURS = ["#AA1100", "#EEDD00", "#00AA55", "#0044BB", "#882299"]
DOTS_PER_MM = 4
LINE_MM = 0.3
HARD_NAMES = [
    "Maximiliane Wolkenstein-Hohenzollern III",
    "W" * 80,
    "Wolfgang Emmanuel Mohammed Maximilian " * 2 + "Mamm",
    "عبد الرحمن بن محمد بن عبد العزيز الهاشمي",
    "欧阳小明" * 20,
    "Александра Щербакова",
]
# Whatever sticks out of its page, card or box, and any lettering that sticks out of a box for it.
OVERFLOWING = """() => [...document.querySelectorAll(".paper-page, .paper-card, .paper-box")]
    .filter((box) => {
        const room = box.getBoundingClientRect();
        return box.scrollWidth > box.clientWidth + 1 || [...box.children].some((child) => {
            const { top, bottom, height } = child.getBoundingClientRect();
            return height && (top < room.top - 1 || bottom > room.bottom + 1);
        });
    })
    .map((box) => `${box.className}: ${box.innerText.slice(0, 40)}`)"""
# As German would. Fitted lettering is left alone, since the server sizes it for its real text.
LENGTHEN_BY_A_THIRD = """() => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode, text = node.data.trim();
        if (text.length > 3 && !node.parentElement.closest(".paper-fitted, .logo, svg"))
            node.data += " " + text.slice(0, Math.ceil(text.length / 3));
    }
}"""


def open_sheet(page, server, party, name, query=""):
    page.goto(server.page_of(HOST_KEY, f"paper/{name}?party={party.id}&{query}"))
    page.evaluate("document.fonts.ready")


def print_out(page, paper):
    return pypdfium2.PdfDocument(page.pdf(format=paper, display_header_footer=True))


def picture(side, dots_per_mm=DOTS_PER_MM):
    return side.render(scale=dots_per_mm * 25.4 / 72).to_pil().convert("RGB")


def ink(side, dots_per_mm=DOTS_PER_MM):
    return picture(side, dots_per_mm).convert("L").point(lambda shade: 255 * (shade < 220))


def text_of(side):
    return side.get_textpage().get_text_range()


def ruler_mm(side):
    """The longest level line at the foot of the page, between the middles of its end ticks."""
    dots = ink(side)
    foot = [
        dots.crop((0, y, dots.width, y + 1)).tobytes()
        for y in range(250 * DOTS_PER_MM, dots.height)
    ]
    return max(len(run) for row in foot for run in row.split(b"\0")) / DOTS_PER_MM - LINE_MM


def piece_around(dots, x_mm, y_mm):
    """What scissors would cut out around a point: its width, its height, and how far it
    reaches to the right of its highest point, in mm."""
    filled = dots.copy()
    ImageDraw.floodfill(filled, (round(x_mm * DOTS_PER_MM), round(y_mm * DOTS_PER_MM)), 128)
    piece = ImageChops.difference(filled, dots)
    left, top, right, bottom = piece.getbbox()
    tip = piece.crop((0, top, piece.width, top + 1)).getbbox()[0]
    return [length / DOTS_PER_MM for length in (right - left, bottom - top, right - tip)]


@pytest.mark.parametrize("paper", PAPER_MM)
def test_the_kit_prints_page_for_page_in_the_partys_colours_and_every_code_scans(
    server, room, paper
):
    party = server.api.party(["Ada", "Ben", "Cy", "Łucja"], colours=COLOURS)
    party.set(wifi_name="Fair; hall", wifi_password='cones"4:all')
    game = party.game()
    page = room.device()
    open_sheet(page, server, party, "kit")
    sides = list(print_out(page, paper))

    # The list, hats, mats, signs, both badges, Hands Up!, three kinds of code, the team list,
    # each table's rules, the host's page, certificates.
    assert len(sides) == 1 + 6 + 6 + 2 + 1 + 1 + 3 + 1 + 2 + 1 + 1 + 2 + 1 + 4
    margin = (PAPER_MM[paper][0] - 185) / 2
    codes = []
    for side in sides:
        left, top, right, bottom = ink(side, 1).getbbox()
        assert margin - 2 <= left < right <= margin + 187
        assert 9 <= top < bottom <= 261
        text = text_of(side)
        assert "/k/" not in text
        has_address = "party.test" in text
        found = zxingcpp.read_barcodes(
            picture(side, DOTS_PER_MM if has_address else 2), zxingcpp.BarcodeFormat.QRCode
        )
        assert bool(found) == has_address == ("Fair; hall" in text)
        codes += [code.text for code in found]

    keys = [party.keys["join"], *(kid["key"] for kid in party.kids), game.keys["board"]]
    keys += [*game.keys["tables"].values(), *game.keys["mages"].values()]
    wifi = r"WIFI:T:WPA;S:Fair\; hall;P:cones\"4\:all;;"
    assert sorted(codes) == sorted([wifi, *map(server.page_of, keys)])
    rulers = [ruler_mm(side) for side in sides if "This ruler" in text_of(side)]
    assert rulers == pytest.approx([100] * 10, abs=0.6)
    # The list's only colours are in art from the sprite.
    seen = {"#" + bytes(rgb).hex().upper() for _, rgb in picture(sides[0], 2).getcolors(1 << 20)}
    assert set(COLOURS) <= seen


@pytest.mark.parametrize("paper", PAPER_MM)
def test_cones_print_at_their_true_size_in_black_alone(server, room, paper):
    page = room.device()
    open_sheet(page, server, server.api.party(4), "cones")
    sides = list(print_out(page, paper))
    assert len(sides) == 5
    for side in sides:
        red, green, blue = picture(side, 2).split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()
    assert ruler_mm(sides[0]) == pytest.approx(100, abs=0.6)

    top = page.locator(".paper-page > .paper-drawing").first.evaluate(
        "it => (it.getBoundingClientRect().y - it.parentNode.getBoundingClientRect().y) / 96 * 25.4"
    )
    left, dots = (PAPER_MM[paper][0] - 185) / 2, ink(sides[0])
    # Two rows hold every way in which one cone could overlap another.
    pieces = [
        piece_around(dots, left + x, top + y + (-20 if turn else 20))
        for x, y, turn in CONE_PLACES[:8]
    ]
    assert [size for piece in pieces for size in piece[:2]] == pytest.approx([66, 55] * 8, abs=1.2)
    _, slant, half_chord = pieces[0]
    spread = 2 * atan2(half_chord, (slant**2 - half_chord**2) ** 0.5)
    assert slant * spread / pi == pytest.approx(22, abs=0.7)  # the opening, once it is rolled


def test_nothing_overflows_with_hard_names_in_any_language(server, room):
    party = server.api.party(HARD_NAMES, "M" * 80, wifi_name="W" * 64, wifi_password="M" * 64)
    party.game(piles="consecutive", dragon=12)
    party.set(colours="safe")
    page = room.device()
    page.emulate_media(media="print")
    others = [("kit", f"lang={code}") for code in LANGUAGES if code != "en"]
    for name, query in [("kit", ""), ("cones", ""), ("five-slots", f"only={party.ids()[2]}")]:
        open_sheet(page, server, party, name, query)
        page.evaluate(LENGTHEN_BY_A_THIRD)
        assert page.evaluate(OVERFLOWING) == [], name
    for name, query in [*others, ("cones", "lang=de")]:
        open_sheet(page, server, party, name, query)
        assert page.evaluate(OVERFLOWING) == [], query


def test_a_host_picks_a_sheet_from_the_catalogue_and_prints_it(server, room):
    party = server.api.party(10)
    page = room.open(server.page_of(HOST_KEY, f"paper?party={party.id}"), PHONE)
    assert (accessibility_faults(page), scrolls(page)) == ([], "y")
    page.get_by_label("How many kids?").fill("52")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="5 sheets of each colour").click()
    page.get_by_role("link", name="Water").click()
    expect(page.locator(".paper-page")).to_have_count(1)
    expect(page.locator(".paper-page")).to_contain_text("Print 5 copies")
    page.wait_for_load_state()
    assert accessibility_faults(page) == []
    assert "x" not in scrolls(page)

    address = page.url
    page.evaluate(
        """() => { window.print = () => {
            dispatchEvent(new Event("beforeprint"));
            window.printedAs = location.href;
            dispatchEvent(new Event("afterprint"));
        }; }"""
    )
    page.get_by_role("button", name="Print").click()
    assert (page.evaluate("printedAs"), page.url) == (server.public_url + "/", address)


def test_opening_codes_records_their_address_and_other_sheets_do_not(server, room):
    party = server.api.party(4, printed_for="http://192.168.1.9:7777")
    warning = "The printed codes are out of date"
    catalogue = room.open(server.page_of(HOST_KEY, f"paper?party={party.id}"))
    page = catalogue.context.new_page()
    open_sheet(page, server, party, "stations")  # which has no codes yet
    assert accessibility_faults(page) == []
    open_sheet(page, server, party, "rules")
    assert accessibility_faults(page) == []
    settled(catalogue)
    assert warning in catalogue.content()

    open_sheet(page, server, party, "join")
    assert accessibility_faults(page) == []
    eventually(lambda: warning not in catalogue.content())
