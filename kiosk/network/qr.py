"""Draws QR codes for screens, paper and the console."""

import re
import sys
from functools import lru_cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from qrcode.main import QRCode

# Trying all eight masks takes six times as long. Keys are random, so any mask mixes them well.
MASK = 2


@lru_cache(maxsize=512)
def qr_svg(text: str) -> str:
    """An inline `<svg>` that fills the width it is given. It holds nothing of `text` as text."""
    from qrcode.image.svg import SvgPathFillImage

    image = _code(text).make_image(SvgPathFillImage)
    svg = image.get_image()
    svg.attrib = {name: svg.get(name) for name in ("xmlns", "viewBox")}  # without its millimetres
    svg.set("shape-rendering", "crispEdges")
    return str(image.to_string(encoding="unicode"))


def print_qr(text: str) -> None:
    """Inks the light modules, since consoles are dark."""
    _code(text).print_ascii(invert=True, tty=sys.platform != "win32" and sys.stdout.isatty())


def wifi_code(name: str, password: str) -> str:
    """What a phone's camera reads to join a network. No password means an open one."""
    if not password:
        return f"WIFI:T:nopass;S:{_escape(name)};;"
    return f"WIFI:T:WPA;S:{_escape(name)};P:{_escape(password)};;"


def _escape(value: str) -> str:
    return re.sub(r'[\\;,:"]', r"\\\g<0>", value)


def _code(text: str) -> "QRCode[Any]":
    import qrcode  # late, as it loads Pillow where that is installed

    code = qrcode.QRCode(mask_pattern=MASK)
    code.add_data(text)
    return code
