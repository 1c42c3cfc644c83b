import re

import pytest

from kiosk.party.rows import Key
from kiosk.web.http.guards import EVERY_ROLE
from tests.rig.api import HOST_KEY
from tests.rig.reading import words_in

PAGES = ("lesson", "rules", "help")


def pages_linked(html, key):
    return set(re.findall(rf'<a [^>]*href="/k/{re.escape(key)}/?([\w-]*)', html))


def test_every_role_has_each_page_with_a_way_back_and_on_to_the_others(laptop, api):
    party = laptop.venue.party(api.party().id)
    with party.change() as draft:
        keys = [draft.put(Key(role=role)) for role in EVERY_ROLE if role != "host"]

    for key in keys:
        for page in PAGES:
            assert pages_linked(laptop.page(key.secret, page), key.secret) == {"", *PAGES}


@pytest.mark.parametrize("page", PAGES)
def test_the_host_reads_it_at_the_desk_even_with_no_party(laptop, page):
    assert pages_linked(laptop.page(HOST_KEY, page), HOST_KEY) >= {"", "guests", *PAGES}


def test_the_rules_credit_the_author_and_keep_our_rulings_apart(laptop):
    html = laptop.page(HOST_KEY, "rules")
    ours = "".join(re.findall(r'class="help-rulings">.*?</ul>', html, re.DOTALL))

    assert "Claudio Nicoli Pannacci" in html
    assert "Gaps are allowed" in ours
    assert "A passed check stands" in ours
    assert "never between" in html
    assert "never between" not in ours


def test_the_lesson_can_be_shown_while_all_screens_are_paused(laptop, api):
    party = api.party()
    board = party.game().keys["board"]
    playing = laptop.page(board, "lesson")

    party.set(paused=True)

    assert laptop.page(board, "lesson").count("curtain") == playing.count("curtain")
    assert laptop.page(board).count("curtain") > playing.count("curtain")
    assert "data-hush" not in laptop.page(board, "lesson")


def test_a_table_that_the_next_game_leaves_spare_still_has_its_help(laptop, api):
    party = api.party(16)
    game = party.game(factions=4)
    spare = game.keys["tables"]["clubs"]
    game.do("end_game")
    party.game(factions=2)

    for page in PAGES:
        assert pages_linked(laptop.page(spare, page), spare) >= {"", *PAGES}


@pytest.mark.parametrize(
    ("settings", "taught"),
    [
        ({}, set()),
        ({"tie": "stars"}, {"snug", "most stars"}),
        ({"dragon": 5}, {"snug", "the cake"}),
    ],
)
def test_the_lesson_the_rules_and_the_paper_teach_the_chosen_way(laptop, api, settings, taught):
    table = api.party().game(**settings).keys["tables"]["hearts"]
    pages = [laptop.page(key, page) for key in (table, HOST_KEY) for page in ("lesson", "rules")]
    for page in map(words_in, (*pages, laptop.page(HOST_KEY, "paper/rules"))):
        assert {word for word in ("snug", "most stars", "the cake") if word in page} == taught
