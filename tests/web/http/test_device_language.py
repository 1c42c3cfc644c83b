"""Which language each device is spoken to in."""

import html
import re

import pytest

from tests.rig.api import HOST_KEY
from tests.rig.moments import family_link

GERMAN = "de-AT,en;q=0.5"


def opened(laptop, path, browser=GERMAN):
    return laptop.client.get(path, headers={"Accept-Language": browser}).text


def language_at(laptop, path, browser=GERMAN):
    return re.search(r'<html lang="(\w+)"', opened(laptop, path, browser))[1]


def test_a_german_browser_that_makes_an_italian_party_plays_it_in_italian(laptop, api):
    assert language_at(laptop, f"/k/{HOST_KEY}") == "de"
    opened(laptop, f"/k/{HOST_KEY}/help?lang=de")  # as the first page links to it
    game = api.party(language="it").game()

    def tables(query=""):
        page = opened(laptop, f"/k/{HOST_KEY}/laptop?tables=side-by-side{query}")
        frames = re.findall(r'<iframe [^>]*src="([^"]*)"', page)
        return [language_at(laptop, html.unescape(frame)) for frame in frames]

    assert tables() == ["it", "it"]
    assert tables("&lang=fr") == ["fr", "fr"]
    assert tables() == ["it", "it"]
    stations = (game.keys["board"], game.keys["tables"]["hearts"], game.keys["mages"]["sun"])
    assert {language_at(laptop, f"/k/{key}") for key in stations} == {"it"}


@pytest.mark.parametrize(
    ("browser", "spoken"), [(GERMAN, "de"), ("nl,fr;q=0.7", "fr"), ("nl", "it"), ("*", "it")]
)
def test_a_guests_phone_opens_in_its_own_language_where_we_have_it(laptop, api, browser, spoken):
    party = api.party(language="it")
    for key in (party.keys["join"], party.kids[0]["key"], family_link(party, party.kids[1])):
        assert language_at(laptop, f"/k/{key}", browser) == spoken


def test_a_choice_holds_for_its_own_link_alone(laptop, api):
    party = api.party(language="it")
    kid, door = f"/k/{party.kids[0]['key']}", f"/k/{party.keys['door']}"
    opened(laptop, f"{kid}?lang=it")
    assert language_at(laptop, f"{kid}/rules") == "it"
    opened(laptop, f"{kid}?lang=es")
    assert (language_at(laptop, kid), language_at(laptop, door)) == ("es", "it")
