"""What the catalogue and the sheets count, for parties of every size and at every stage."""

import re
from html import unescape

import pytest

from kiosk.paper.catalogue import SHEETS
from kiosk.paper.plan import plan_for
from tests.rig.api import HOST_KEY


def pages(html):
    return html.count('<section class="paper-page')


def sheet(laptop, name):
    return unescape(laptop.page(HOST_KEY, f"paper/{name}"))


@pytest.mark.parametrize(
    ("kids", "games", "tables", "decks", "cones", "copies"),
    [
        (10, 1, 2, 1, 11, 1),
        (26, 1, 2, 1, 29, 3),
        (27, 1, 4, 2, 30, 3),
        (52, 1, 4, 2, 58, 5),
        (53, 2, 6, 3, 59, 5),
        (120, 3, 12, 6, 132, 11),
    ],
)
def test_the_plan_grows_with_the_crowd(kids, games, tables, decks, cones, copies):
    plan = plan_for(kids)
    assert (plan.games, len(plan.tables), plan.decks) == (games, tables, decks)
    assert (plan.cones_per_mana, plan.cone_copies) == (cones, copies)
    assert (plan.hats, plan.stones) == (5 * games, 5 * tables)


def test_a_week_ahead_the_counts_follow_the_guests_who_are_expected(laptop):
    party = laptop.api.party(0)
    for number in range(27):
        party.add(f"Kid {number}", "expected")
    assert "For 27 kids at 4 tables" in sheet(laptop, "list")
    assert "Print 3 copies" in sheet(laptop, "cones")
    counts = {name: pages(sheet(laptop, name)) for name in ("signs", "mats", "badges")}
    assert counts == {"signs": 4, "mats": 12, "badges": 4}
    assert pages(sheet(laptop, "certificates")) == 27


def test_the_catalogue_promises_the_pages_that_each_sheet_has(laptop):
    laptop.api.party(12).game()
    catalogue = laptop.page(HOST_KEY, "paper")
    promised = dict(re.findall(r'/paper/([\w-]+)"(?:(?!</a>).)*?(\d+) pages?<', catalogue, re.S))
    assert promised.keys() == {each.name for each in SHEETS} - {
        "cones",
        "register",
        "alerts",
        "passes",
    } | {"kit"}
    printed = {name: pages(sheet(laptop, name)) for name in promised}
    assert printed == {name: int(count) for name, count in promised.items()}
    assert printed.pop("kit") == sum(printed.values())


def test_the_host_can_count_for_another_number_of_kids(laptop):
    laptop.api.party(4)
    assert "paper/list?kids=60" in laptop.page(HOST_KEY, "paper?kids=60")
    assert "For 60 kids at 8 tables" in sheet(laptop, "list?kids=60")
    assert "Game 2" in sheet(laptop, "signs?kids=60")
    certificates = sheet(laptop, "certificates?kids=6")
    assert (pages(certificates), certificates.count('class="paper-line"')) == (6, 2)


@pytest.mark.parametrize("typed", ["3", "2001", "-5", "7.5", "many", "²", "9" * 5000])
def test_a_bad_number_of_kids_is_refused_with_the_range(laptop, typed):
    laptop.api.party(4)
    why = "a whole number from 4 to 2000"
    assert why in laptop.page(HOST_KEY, f"paper?kids={typed}")
    refused = laptop.api.call("GET", f"/k/{HOST_KEY}/paper/list?kids={typed}")
    assert (refused.status_code, why in refused.text) == (400, True)


def test_every_table_of_a_game_that_is_set_up_gets_a_sign(laptop):
    laptop.api.party(20).game(factions=4)
    assert pages(sheet(laptop, "signs")) == 4


def test_a_small_trial_game_does_not_shrink_the_plan(laptop):
    party = laptop.api.party(4)
    party.game()
    for number in range(26):
        party.add(f"Kid {number}", "expected")
    assert pages(sheet(laptop, "signs")) == 4


def test_with_no_party_the_crafts_print_and_the_codes_say_what_to_do_first(laptop):
    assert "Add your guests" in laptop.page(HOST_KEY, "paper")
    empty = {each.name for each in SHEETS if not pages(sheet(laptop, each.name))}
    assert empty == {"join", "stations", "kid-codes", "register", "alerts", "passes"}
    assert "when you set up a game" in sheet(laptop, "stations")
    assert "codes are not in here yet" in sheet(laptop, "kit")
    assert "Add your guests" in sheet(laptop, "join")


def test_one_mana_or_one_kid_can_be_printed_alone(laptop):
    party = laptop.api.party(["Ada", "Ben", "Cy", "Di"])
    assert (pages(sheet(laptop, "cones")), pages(sheet(laptop, "cones?only=sun"))) == (5, 1)
    for name in ("badges", "five-slots", "kid-codes", "certificates"):
        printed = sheet(laptop, f"{name}?only={party.ids()[1]}").partition("<main")[2]
        assert (pages(printed), ">Ben<" in printed, ">Ada<" in printed) == (1, True, False)


@pytest.mark.parametrize(
    ("page", "status", "why"),
    [
        ("cones?only=ice", 400, "fire, sun, leaf, water, moon"),
        ("badges?only=nobody", 404, "not on the guest list"),
    ],
)
def test_an_unknown_mana_or_kid_is_refused(laptop, page, status, why):
    laptop.api.party(4)
    refused = laptop.api.call("GET", f"/k/{HOST_KEY}/paper/{page}")
    assert (refused.status_code, why in refused.text) == (status, True)
