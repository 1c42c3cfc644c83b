import re
import time

from tests.camp.week import camp, finish, plans, present, running, standings
from tests.rig.api import HOST_KEY
from tests.rig.host import factions_of
from tests.rig.party_files import open_party
from tests.rig.reading import refusal


def new_day(party, **options):
    return party.api.call("POST", f"{party.path}/days", {}, **options)


def test_a_new_day_keeps_guests_teams_links_and_results_and_expects_everyone(host, api, laptop):
    party = camp(api, [3, 3], "here")
    [monday] = plans(host, teams="group")
    party.change(party.ids()[0], presence="expected")
    finish(monday, "hearts")
    party.change(party.ids()[1], presence="gone")
    keys, results = dict(host.party.keys), standings(party)

    for _retry in range(2):
        answer = new_day(party, headers={"Idempotency-Key": "tuesday"})
        assert (answer.status_code, answer.json()) == (201, {"day": 2})
    file = api.call("GET", f"/k/{HOST_KEY}/party.mana").content
    open_party(laptop.venue, file, overwrite=True)
    laptop.restart()
    assert {kid["presence"] for kid in party.now()["kids"]} == {"expected"}
    assert (host.party.keys, standings(party)) == (keys, results)
    assert "The plan for day 2" in host.reads("")
    plans(host)
    assert factions_of(running(host)[0]) == factions_of(monday)

    host.presses("game", "Everyone is here")
    assert {kid["presence"] for kid in party.now()["kids"]} == {"here"}
    assert "Ants (3 kids) 2 3 Ant 1 Did not come Came Ant 2 Came Came" in host.reads("attendance")


def test_yesterdays_result_stands_and_its_announcement_is_gone(host, api, laptop):
    party = camp(api, [2, 2], "here")
    [game] = plans(host, teams="group")
    game.play()
    table = host.party.key("table", "hearts", game.area).secret
    [undo], version = game.moves(table, type="undo"), game.view()["version"]
    assert 'data-move="undo"' in laptop.page(table)
    api.ok("PUT", f"{party.path}/announcement", {"text": "Home time", "pause": True})
    assert new_day(party).ok
    assert refusal(game.send(undo, table)) == (409, "day_over")
    assert game.moves(table) == []
    assert game.view()["version"] > version
    assert 'data-move="undo"' not in laptop.page(table)
    party.set(paused=True)
    assert "Home time" not in laptop.page(table)


def test_a_deal_to_nobody_earns_no_points(host, api):
    party = camp(api, [2, 2])
    finish(plans(host, teams="group")[0])
    assert standings(party) == []


def test_a_game_that_is_drawn_waits_overnight_with_all_its_seats(host, api):
    party = camp(api, [3, 3], "here")
    [game] = plans(host, teams="group")
    party.change(party.ids()[0], presence="gone")
    assert new_day(party).ok
    assert present(host, game) == [0, 0]
    assert "Ants 3 kids" in host.reads("game")
    assert host.party.games[game.id].day == 2


def test_a_new_day_is_refused_with_the_names_of_what_is_open(host, api):
    party = camp(api, [2, 2], "here")
    game = party.start(game="mana", area_name="Barn")
    assert refusal(new_day(party)) == (409, "day_not_over")
    game.do("deal")

    def why():
        refused = new_day(party)
        assert refusal(refused) == (409, "day_not_over")
        return refused.json()["error"]["message"]

    assert why() == "Still being played: Barn. End that first."
    for kid in party.ids(2):
        party.change(kid, presence="gone")
    api.ok("PATCH", party.path, {"safe_pick_up": True})
    assert why() == "Still being played: Barn. Not collected yet: Bee 1, Bee 2."
    game.do("end_game")
    assert why() == "Not collected yet: Bee 1, Bee 2. Hand them over first."
    api.ok("POST", f"{party.path}/pick-ups", {"kids": party.ids(2, 4), "to": "Gran"})
    assert new_day(party, key=party.keys["door"]).status_code == 403
    assert new_day(party).json() == {"day": 2}


def test_a_new_day_enters_who_stays_and_who_went_and_can_be_undone(host, api):
    party = api.party(3)
    ada, _ben, chloe = party.ids()
    party.change(chloe, presence="gone")

    def now():
        register = api.ok("GET", f"{party.path}/register")
        told = [(each["day"], each["presence"], each["undo"]) for each in register["entries"][4:]]
        return register["day"], [kid["presence"] for kid in party.now()["kids"]], told

    assert "Who is still here?" in host.reads("new-day")
    assert host.asks("POST", "days", staying=[ada]).ok
    assert now() == (2, ["here", "expected", "expected"], [(1, "gone", False), (2, "here", False)])
    assert host.presses("new-day?begun=2", "Undo: back to day 1").ok
    told = [(1, "gone", False), (1, "here", False), (1, "here", True)]
    assert now() == (1, ["here", "here", "gone"], told)
    assert refusal(host.asks("DELETE", "days/newest")) == (409, "day_under_way")


def test_a_new_day_is_not_undone_once_its_games_have_begun(host, api):
    party = api.party(4)
    host.asks("POST", "days", staying=party.ids())
    party.game().do("deal")
    assert refusal(host.asks("DELETE", "days/newest")) == (409, "day_under_way")


def test_a_changed_date_is_noticed_and_an_early_bird_keeps_their_check_in(host, api, monkeypatch):
    yesterday = time.time() - 26 * 3600
    with monkeypatch.context() as then:
        then.setattr(time, "time", lambda: yesterday)
        party = api.party(4)
    early = party.add("Early bird")["id"]
    assert "Is it a new day?" in host.reads("guests")
    assert "The date has changed" in host.laptop.page(party.keys["door"])
    ticked = re.findall(r'value="(\w+)" checked', host.laptop.page(HOST_KEY, "new-day"))
    assert ticked == [early]
    assert host.asks("POST", "days", staying=ticked).ok
    assert [entry.day for entry in host.party.register.values() if entry.kid == early] == [2]
    assert "Is it a new day?" not in host.reads("guests")
