"""Games that fit what the host has, drawn before anyone has come."""

import re
from statistics import mean

import pytest

from kiosk.camp.fitting import Means, fit_crowd
from kiosk.games.mana.settings import ManaSettings
from kiosk.party.rows import Plan
from tests.camp.week import camp, crowd, finish, plans, present, running, teams_in
from tests.rig.api import HOST_KEY
from tests.rig.host import factions_of
from tests.rig.reading import reads, refusal, words_in
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


@pytest.mark.parametrize(
    ("kids", "has", "tables", "mages", "lacks"),
    [
        (12, {"adults": 1, "tablets": 0}, 2, 0, Means()),
        (12, {"adults": 7}, 2, 5, Means()),
        (40, {"adults": 1}, 4, 0, Means(adults=1)),
        (90, {"adults": 8, "tablets": 8, "rooms": 2}, 8, 0, Means()),
        (90, {"adults": 18}, 8, 10, Means()),
        (90, {"adults": 5, "tablets": 6, "rooms": 1}, 8, 0, Means(3, 2)),
        (130, {}, 10, 15, Means()),
    ],
)
def test_tables_and_mages_fit_what_the_host_has(kids, has, tables, mages, lacks):
    fit = fit_crowd(kids, Plan(**has), ManaSettings())
    assert (fit.tables, fit.mages, fit.lacks) == (tables, mages, lacks)
    sizes = [size for game in fit.layout for size in game]
    assert (sum(sizes), max(sizes) - min(sizes) <= 1) == (kids, True)


def test_few_minutes_are_met_by_more_tables_before_starting_cones():
    def fit(**has):
        return fit_crowd(26, Plan(**has), ManaSettings())

    assert fit(minutes=60).rules.starting_cones == 0
    few, many = fit(adults=2, minutes=15), fit(adults=4, minutes=15)
    assert (few.tables, many.tables) == (2, 4)
    assert many.rules.starting_cones < few.rules.starting_cones
    assert max(few.needs.minutes, many.needs.minutes) <= 15
    assert fit(minutes=2).lacks.minutes == fit(minutes=2).needs.minutes - 2 > 0


def test_a_plan_that_cannot_work_says_what_it_lacks_and_starts_nothing(host, api):
    crowd(api, 60)
    host.asks("PATCH", "plan", adults=4, tablets=5, rooms=1)
    lacks = "This plan lacks 2 adults, 1 tablet."
    assert lacks in host.reads("game?plan")
    refused = host.asks("POST", "plan/draw")
    assert (refused.status_code, refused.json()["error"]["message"]) == (409, lacks)
    host.asks("PATCH", "plan", teams="group")
    assert "too few teams or groups" in host.reads("game?plan")
    for bad in ({"adults": -1}, {"rooms": "two"}, {"minutes": 10**9}, {"teams": "height"}):
        assert host.asks("PATCH", "plan", **bad).status_code == 400
    assert host.games() == []


def test_a_draw_ahead_needs_no_check_in_and_the_door_and_the_paper_know_the_tables(host, api):
    party = camp(api, [14, 14, 5, 5])
    plans(host, ["Gym", "Barn"], teams="group", adults=6)
    assert {kid["presence"] for kid in party.now()["kids"]} == {"expected"}
    assert not host.party.register

    [game] = [each for each in running(host) if "Crows" in teams_in(host, each).values()]
    crow = next(kid for kid in party.kids if kid["name"] == "Crow 1")
    area = host.party.areas[game.area].name
    table = f"{area}, {game.view()['kids'][crow['id']]['faction'].title()} table (Crows)"
    assert f"{table} Say hello at the door" in reads(host.laptop, crow["key"])
    party.change(crow["id"], presence="here")
    card = api.ok("GET", f"{party.path}/kids/{crow['id']}/card", key=party.keys["door"])
    assert table in words_in(card["html"])
    assert table in host.reads(f"paper/badges?only={crow['id']}")
    assert "Crows Crow 1 Crow 2 Crow 3 Crow 4 Crow 5" in host.reads("paper/teams")
    assert f"{table} Name Crow 1 Crow 2" in host.reads("paper/rules")


def test_the_kit_has_only_what_the_plan_needs(host, api, laptop):
    api.party(40)
    before = laptop.page(HOST_KEY, "paper/kit")
    plans(host, adults=4)
    kit = laptop.page(HOST_KEY, "paper/kit")
    for sheet in ("paper-mats", "paper-certificate", "paper-hat"):
        assert (sheet in before, sheet in kit) == (True, False)
    assert (kit.count("paper-page paper-rules"), kit.count("paper-page paper-sign")) == (4, 4)
    assert "mage hat" not in host.reads("paper/list")
    host.asks("PATCH", "lineup", settings={"kid_cards": "real"})
    assert "paper-mats" in laptop.page(HOST_KEY, "paper/kit")


def test_teams_balanced_by_age_have_the_same_mean_and_keep_wishes(host, api):
    party = camp(api, [40])
    ada, ben = party.ids(2)
    party.change(ada, together=[ben])
    [game] = plans(host, teams="age", named=True)
    factions = factions_of(game).values()
    ages = [mean(host.party.guests[kid].details.age for kid in kids) for kids in factions]
    assert max(ages) - min(ages) <= 0.31
    assert any({ada, ben} <= kids for kids in factions)
    assert list(teams_in(host, game).values()) == ["Otters", "Breezes", "Pines", "Kites"]


def arrive_but(party, absent):
    for kid in party.ids():
        if kid not in absent:
            party.change(kid, presence="here")


@pytest.mark.parametrize("is_dealt", [False, True])
def test_absentees_drop_out_and_the_fewest_moves_even_the_factions(host, api, is_dealt):
    party = camp(api, [13, 13])
    [game] = plans(host, teams="group")
    assert "even the factions" not in host.reads("game")
    absent = sorted(factions_of(game)["hearts"])[:5]
    teams = dict(host.party.teams)
    arrive_but(party, absent)
    if is_dealt:
        game.do("deal")
    for page in ("game", "play"):
        assert "5 kids have not come. 2 moves even the factions" in host.reads(page)
    assert host.presses("game", "Even them out" + ", and deal again" * is_dealt).ok
    assert (present(host, game), game.view()["round"]) == ([10, 11], is_dealt)
    assert host.party.teams == teams
    assert refusal(host.asks("POST", "plan/even-out", game=game.id, moves=[])) == (409, "stale")

    arrive_but(party, absent=())
    assert present(host, game) == [13, 13]


def test_the_first_deal_frees_an_absentees_seat_and_a_late_one_finds_their_own_table(host, api):
    party = camp(api, [13, 13])
    [game] = plans(host, teams="group")
    late, never = sorted(factions_of(game)["spades"])[:2]
    arrive_but(party, [late, never])
    game.do("deal")
    walk_in = party.add("Walk-in")["id"]
    party.change(late, presence="here")
    assert {walk_in, late} <= factions_of(game)["spades"]
    party.change(never, presence="here")
    assert present(host, game) == [13, 13]
    assert "1 kid has no seat" in host.reads("play")


def test_a_rematch_keeps_a_seat_for_absentees_and_puts_a_newcomer_in_their_groups_team(host, api):
    party = camp(api, [4, 6])
    [game] = plans(host, teams="group")
    late, never = party.ids(-2, None)
    arrive_but(party, [late, never])
    finish(game)
    party.change(late, presence="here")
    new = {"name": "New bee", "presence": "here", "details": {"group": "bees"}}
    bee = api.ok("POST", f"{party.path}/kids", new)["id"]
    assert host.asks("POST", f"areas/{game.area}/rematch").ok
    assert factions_of(running(host)[0])["spades"] == {*party.ids(4, None), bee}


def test_the_plan_and_the_next_page_give_the_same_minutes(host, api):
    camp(api, [13, 4])
    host.asks("PATCH", "plan", teams="group")
    [minutes] = re.findall(r"About (\d+) minutes", host.reads("game?plan"))
    plans(host)
    assert re.search(r"(\d+) min", host.reads("game"))[1] == minutes


def test_sixty_kids_play_in_one_hall(host, api):
    crowd(api, 60)
    host.asks("PATCH", "plan", rooms=1)
    assert "Some games share a room." in host.reads("game?plan")
    assert len(plans(host)) == 2
