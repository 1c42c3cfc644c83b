"""The words that every screen shares."""

import pytest

from kiosk.games.characters import CASTS, CHARACTERS, THEMES, in_turn
from kiosk.games.registry import GAMES
from kiosk.web.render import words
from kiosk.web.render.language import LANGUAGES, gettext, speaking
from tests.rig.api import HOST_KEY
from tests.rig.host import Host
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


@pytest.mark.parametrize("theme", THEMES)
def test_52_kids_share_no_character_and_the_first_13_are_the_themes(theme):
    assert len(set(in_turn(theme))) == 52
    assert in_turn(theme)[:13] == CASTS[theme]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_character_is_called_like_another_or_like_a_mana_or_a_faction(language):
    with speaking(language):
        names = [words.character(each) for each in (*CHARACTERS, "robot", "grown-up")]
        names += [*map(words.mana, words.MANAS), *map(words.faction, words.FACTIONS)]
    assert len(set(names)) == len(names)


def test_every_game_has_a_title(laptop):
    assert [kind for kind in GAMES if laptop.kiosk.title_of(kind) == kind] == []


def test_a_forgotten_kid_is_a_guest_in_the_partys_language(laptop, api):
    with speaking("de"):
        a_guest = gettext("A guest")
    party = api.party(4, language="de")
    game = party.game()
    game.do("deal")
    game.do("end_game")
    api.ok("DELETE", f"{party.path}/kids/{party.ids()[0]}")
    assert a_guest in laptop.page(HOST_KEY, "results")
    assert a_guest in str(Host(laptop).downloads("results.xlsx"))
