import re
import time
from random import Random

import pytest

from kiosk.games.people import Viewer
from kiosk.party.referee import take
from kiosk.party.rows import new_id
from tests.rig.api import HOST_KEY
from tests.rig.host import Host, factions_of
from tests.rig.reading import refusal
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


@pytest.fixture
def host(laptop):
    return Host(laptop)


def give_a_cone(game, faction):
    kid = min(factions_of(game)[faction])
    game.do("set_cones", table=faction, kid=kid, cones=["fire"])


def test_the_deal_says_which_tables_it_waits_for(host, api):
    game = api.party().game()
    host.presses("play", "Deal round 1")
    assert "Waiting for: Hearts, Spades" in host.reads("play")
    game.play(until=lambda view: view["host"]["waiting_for"] == ["spades"])
    assert "Waiting for: Spades" in host.reads("play")


def test_the_deal_the_last_round_and_the_end_can_each_be_taken_back(host, api):
    game = api.party().game()
    for label, field, value in [
        ("Deal round 1", "round", 1),
        ("Undo the deal", "round", 0),
        ("Deal round 1", "round", 1),
        ("Last round", "last_round", True),
        ("Last round", "last_round", False),
        ("End the game", "status", "over"),
        ("Undo the end", "status", "playing"),
    ]:
        host.presses("play", label)
        assert game.view()[field] == value


def test_the_host_is_told_what_an_end_would_bring_and_then_why(host, api):
    game = api.party().game()
    game.do("deal")
    give_a_cone(game, "spades")
    assert "this round will count for no faction" in host.reads("play")
    game.play(until=lambda view: view["host"]["waiting_for"] == ["spades"])
    game.play(until=lambda view: view["panels"]["spades"]["phase"] == "cones")
    told = host.reads("play")
    assert "will close with the proposed gifts: Spades." in told
    assert "the win goes to: Spades. They have the most cones per kid." in told
    host.presses("play", "End the game")
    assert game.view()["winners"] == ["spades"]
    assert "The most cones per kid!" in host.reads("play")


def test_the_last_round_is_named_by_its_number(host, api):
    game = api.party().game()
    game.play_round()
    host.presses("play", "Last round")
    game.do("undo", table="hearts")
    assert "Round 1 Round 2 is the last" in host.reads("play")


def test_the_host_gives_the_kids_another_step_against_the_dragon(host, api):
    game = api.party(4).game(dragon=1)
    while game.view()["status"] == "playing":
        game.send(next(m for m in game.moves() if m["type"] not in ("place", "undo", "no_show")))
    assert "The dragon is at the cake!" in host.reads("play")
    host.presses("play", "One more step for the kids")
    assert "1 step from the cake" in host.reads("play")
    assert game.view()["status"] == "playing"


def test_each_of_two_games_gets_its_own_commands(host, api):
    party = api.party(8)
    first, second = (party.start(game="mana", kids=party.ids(at, at + 4)) for at in (0, 4))
    for label in ("Deal round 1", "Undo the deal", "Deal round 1"):
        assert host.presses("play", label, nth=0).ok
    assert (first.view()["round"], second.view()["round"]) == (1, 0)


def test_a_kid_with_no_seat_is_seated_once_someone_goes_home(host, api):
    party = api.party(26)
    game = party.game()
    game.do("deal")
    late, later = party.add("Late"), party.add("Later")
    assert "2 kids have no seat" in host.reads("settings")
    assert "Every faction is full" in host.reads("play")
    host.presses("play", "Gone home", nth=0)
    assert {late["id"], later["id"]} & {*game.view()["kids"]} == {late["id"]}
    assert game.do("undo_deal")["round"] == 0
    party.change(party.ids()[5], presence="expected")
    game.do("deal")  # which gives up the seat of a kid who has not come
    assert later["id"] in game.view()["kids"]
    assert "no seat" not in host.reads("play")


def test_a_late_kid_is_seated_away_from_their_character(api):
    party = api.party(52)
    game = party.start(game="mana", factions={"hearts": party.ids(0, 2), "spades": party.ids(2, 4)})
    late = party.add("Late")
    assert late["character"] == party.kids[0]["character"]
    assert game.view()["kids"][late["id"]]["faction"] == "spades"


def test_a_game_that_will_run_late_says_what_to_do(host, api):
    party = api.party(26)
    game = party.game()
    assert "About 24 minutes to go" in host.reads("play")
    party.set(finish_by=time.time() + 3600)
    assert "You will finish in time." in host.reads("play")
    party.set(finish_by=time.time() + 14 * 60)
    assert "Choose a shorter game." in host.reads("play")
    game.do("deal")
    assert "announce round 3 as the last" in host.reads("play")
    party.set(finish_by=time.time() + 5 * 60)
    assert "Announce the last round now." in host.reads("play")
    game.do("last_round", on=True)
    assert "About 4 minutes to go" in host.reads("play")


def test_finish_by_is_set_by_the_laptops_clock_and_cleared(host, api):
    api.party().game()
    soon = time.time() + 600
    host.asks("PUT", "finish-by", time=time.strftime("%H:%M", time.localtime(soon)))
    assert host.party.settings.finish_by == soon // 60 * 60
    assert refusal(host.asks("PUT", "finish-by", time="teatime")) == (400, "bad_time")
    host.asks("PUT", "finish-by", time="")
    assert host.party.settings.finish_by is None


def test_a_game_ended_before_its_deal_has_no_winner(host, api):
    api.party().game().do("end_game")
    assert "No winner this time" in host.reads("results")


def test_the_page_and_the_sheet_show_the_new_result_after_an_undo(host, api):
    game = api.party().game()
    game.do("deal")
    game.do("end_game")
    assert "A shared win! Hearts Spades" in host.reads("results")
    host.presses("results", "Undo the end")
    assert "No winners yet" in host.reads(f"results?game={game.id}")
    assert host.downloads("results.xlsx") == []
    give_a_cone(game, "spades")
    game.do("end_game")
    page = host.reads(f"results?game={game.id}")
    assert "Hooray for the winners! Spades The most cones per kid!" in page
    assert {row["Faction"] for row in host.downloads("results.xlsx") if row["Result"] == "Won"} == {
        "Spades"
    }


def test_a_past_game_is_reopened_with_todays_names(host, api):
    party = api.party()
    first = party.game()
    first.do("deal")
    give_a_cone(first, "hearts")
    first.do("end_game")
    party.game().do("end_game")
    assert "No winner this time" in host.reads("results")
    api.ok("DELETE", f"{party.path}/kids/{party.ids()[0]}")
    reopened = host.reads(f"results?game={first.id}")
    assert "Hooray for the winners! Hearts" in reopened
    assert "A guest" in reopened
    assert "Ada" not in reopened


def test_a_rematch_keeps_the_area_drops_who_has_gone_and_seats_who_has_come(host, api):
    party = api.party(6)
    game = party.game(mages=False)
    before = factions_of(game)
    game.do("end_game")
    gone = min(before["spades"])
    party.change(gone, presence="gone")
    late = party.add("Late")["id"]
    host.presses("results", "Rematch")
    again = host.games()[-1]
    assert factions_of(again) == {**before, "spades": before["spades"] ^ {gone, late}}
    assert (again.area, again.view()["mages"]) == (game.area, False)
    assert refusal(host.asks("POST", f"areas/{game.area}/rematch")) == (409, "not_over")


def test_a_faction_that_has_gone_home_needs_a_new_draw(host, api):
    party = api.party(8)
    game = party.game()
    game.do("end_game")
    for kid in factions_of(game)["hearts"]:
        party.change(kid, presence="gone")
    assert refusal(host.presses("results", "Rematch")) == (409, "too_few_kids")
    host.presses("results", "Rematch with a new draw")
    assert [len(kids) for kids in factions_of(host.games()[-1]).values()] == [2, 2]


def test_a_rematch_takes_no_kids_from_another_area(host, api):
    party = api.party(8)
    games = [party.start(game="mana", kids=party.ids(at, at + 4)) for at in (0, 4)]
    for game in games:
        game.do("end_game")
    host.asks("POST", f"areas/{games[0].area}/rematch", new_draw=True)
    assert set(host.games()[-1].view()["kids"]) == set(party.ids(4))


def test_the_sheet_keeps_names_as_text_and_leaves_practice_out(host, api):
    party = api.party(["=1+1", "Zoë", "Ben", "Ada"])
    for practice in (True, False):
        game = party.game(practice=practice)
        game.do("deal")
        game.do("end_game")
    rows = sorted((row["Number"], row["Name"]) for row in host.downloads("results.xlsx"))
    assert rows == [(1, name) for name in ("=1+1", "Ada", "Ben", "Zoë")]


def test_side_table_games_are_among_the_results(host, api):
    party = api.party()
    game = party.start(game="hands-up", players=party.ids(2))
    stored, rng = host.party.game(game.id), Random(1)
    while (view := game.view())["status"] != "over":
        player = Viewer("kid", view["turn"])
        move = stored.rules.bot(host.party.view(stored, player), rng)
        take(host.party, stored, player, move, new_id())
    assert "Hands Up!" in host.reads("results")
    results = {row["Name"]: row["Result"] == "Won" for row in host.downloads("results.xlsx")}
    assert results == {kid["name"]: kid["id"] in view["winners"] for kid in party.kids[:2]}


@pytest.mark.parametrize(
    ("language", "clock"), [("en", r"\d\s[AP]M"), ("de", r"\d:\d\d(?!\s[AP]M)")]
)
def test_times_are_written_as_the_language_writes_them(host, api, language, clock):
    game = api.party(language=language).game()
    assert re.search(clock, host.reads("play"))
    game.play_round()
    game.do("end_game")
    assert re.search(clock, host.reads("results"))


def test_a_rematch_leads_back_to_the_laptops_tables_unless_other_devices_have_come(laptop, api):
    game = api.party().game()
    game.play_round()
    game.do("end_game")
    to_the_tables = f'data-then="/k/{HOST_KEY}/laptop?area={game.area}"'
    assert to_the_tables in laptop.page(HOST_KEY, "results")
    laptop.kiosk.other_devices.note("192.168.1.20")
    assert to_the_tables not in laptop.page(HOST_KEY, "results")


def test_the_winners_page_leads_to_every_area(laptop, host, api):
    api.party(8)
    host.draws(areas=["Gym", "Lawn"])
    gym, lawn = host.games()
    gym.play_round()
    gym.do("end_game")
    assert f'game={lawn.id}"><bdi>Lawn' in laptop.page(HOST_KEY, "results")
    assert "No winners yet" in host.reads(f"results?game={lawn.id}")
