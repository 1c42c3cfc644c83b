"""Every character and theme has its pictures, and a page loads only its own."""

import re
from xml.etree import ElementTree

import pytest

from kiosk.games.characters import CASTS, CHARACTERS, THEMES
from kiosk.web.render.assets import STATIC
from tests.rig.api import HOST_KEY

ART = STATIC / "art"


def test_every_character_has_a_small_square_picture_of_its_own():
    pictures = {file.stem: file.read_bytes() for file in (ART / "characters").iterdir()}
    del pictures["party-hat"]

    assert set(pictures) == {*CHARACTERS, "robot", "grown-up"}
    assert len(set(pictures.values())) == len(pictures)
    for name, picture in pictures.items():
        *_, width, height = ElementTree.fromstring(picture).get("viewBox").split()
        assert width == height, name
        assert len(picture) < 4000, name


def test_every_picture_that_a_style_sheet_names_is_there():
    named = {
        name
        for sheet in (STATIC / "styles").rglob("*.css")
        for name in re.findall(r'url\("[./]*/art/([^"?]+)', sheet.read_text("utf-8"))
    }
    assert {f"themes/{theme}/meadow.svg" for theme in THEMES} <= named
    assert [name for name in named if not (ART / name).is_file()] == []


@pytest.mark.parametrize("theme", THEMES)
def test_the_lesson_has_the_themes_cast_cake_and_dragons_dress_and_no_other(laptop, api, theme):
    party = api.party()
    api.ok("PATCH", party.path, {"theme": theme})
    party.game(dragon=5)

    html = laptop.page(HOST_KEY, "lesson")

    assert set(re.findall(r"characters/([\w-]+)\.svg", html)) == {*CASTS[theme][:3], "grown-up"}
    themed = set(re.findall(r"art/themes/(\w+)/show\.svg#([\w-]+)", html))
    assert themed == {(theme, "cake"), (theme, "dragon-held")}
    sprite = (ART / "themes" / theme / "show.svg").read_text("utf-8")
    assert all(f'id="{symbol}"' in sprite for _, symbol in themed)
