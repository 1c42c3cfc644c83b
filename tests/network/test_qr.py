import re
from xml.etree import ElementTree

import pytest
import zxingcpp
from PIL import Image

from kiosk.network.qr import print_qr, qr_svg, wifi_code

LINK = "http://192.168.8.20:7777/k/Zm9vYmFyLWJhei1xdXV4_A"


def scan(picture):
    large = picture.resize((picture.width * 4, picture.height * 4), Image.Resampling.NEAREST)
    return zxingcpp.read_barcode(large).text


def draw_svg(svg):
    root = ElementTree.fromstring(svg)
    size = int(root.get("viewBox").split()[2])
    picture = Image.new("L", (size, size), "white")
    for x, y in re.findall(r"M(\d+),(\d+)", root[1].get("d")):
        picture.putpixel((int(x), int(y)), 0)
    return picture


@pytest.mark.parametrize("text", [LINK, wifi_code("Festa di Zoë", '"><b>;'), "1", LINK * 5])
def test_a_code_scans_as_its_text(text):
    assert scan(draw_svg(qr_svg(text))) == text


def test_a_code_has_a_quiet_zone_and_nothing_that_a_page_must_work_around():
    svg = qr_svg(LINK)
    picture = draw_svg(svg)
    inked = picture.point(lambda shade: 255 - shade).getbbox()
    assert inked == (4, 4, picture.width - 4, picture.height - 4)
    assert not re.search(r" (style|id)=|mm", svg)


def test_the_console_code_scans(capsys):
    shapes = {"█": (1, 1), "▀": (1, 0), "▄": (0, 1), "\N{NO-BREAK SPACE}": (0, 0)}
    print_qr(LINK)
    lines = capsys.readouterr().out.splitlines()
    pixels = bytes(255 * shapes[c][half] for line in lines for half in (0, 1) for c in line)
    assert scan(Image.frombytes("L", (len(lines[0]), 2 * len(lines)), pixels)) == LINK


@pytest.mark.parametrize(
    ("name", "password", "code"),
    [
        ("Party", "12345678", "WIFI:T:WPA;S:Party;P:12345678;;"),
        ("Party", "", "WIFI:T:nopass;S:Party;;"),
        ("a;b,c", 'd:"e\\', r"WIFI:T:WPA;S:a\;b\,c;P:d\:\"e\\;;"),
    ],
)
def test_a_wifi_code_escapes_and_never_quotes(name, password, code):
    assert wifi_code(name, password) == code
