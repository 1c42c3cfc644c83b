"""Teams, standings, the final and the report."""

from io import BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook

from kiosk.party.party import Party
from tests.camp.week import CABINS, camp, finish, plans, running, standings, teams_in
from tests.rig.api import HOST_KEY
from tests.rig.host import factions_of
from tests.rig.moments import close_round, plays
from tests.rig.reading import reads, refusal

ODD_NAME = "=1+1 <b>The Über-Otters of Lake 'No' & Co"


def between(party, hearts, spades, **settings):
    return party.start(game="mana", teams={"hearts": hearts, "spades": spades}, settings=settings)


def test_teams_rank_by_points_a_game_and_equals_share_a_place(api):
    party = api.party(4)
    finish(between(party, "A", "B"), "hearts")
    finish(between(party, "C", "b"), "hearts", "spades")
    finish(between(party, "D", "d"), "spades")
    for settings in ({"practice": True}, {"dragon": 3}):
        finish(between(party, "A", "E", **settings))
    between(party, "A", "F").do("end_game")
    unplayed = between(party, "A", "G")
    unplayed.do("deal")
    close_round(unplayed, "hearts")
    unplayed.do("end_game")
    between(party, "A", "H").do("deal")
    assert standings(party) == [(1, "A", 1, 3), (1, "C", 1, 3), (1, "D", 1, 3), (4, "B", 2, 4)]
    assert api.call("GET", f"{party.path}/standings", key=party.keys["door"]).status_code == 403


def test_stars_are_those_of_the_game_and_part_equals(api):
    party = api.party(12)
    game = between(party, "hearts", "spades")
    view = game.play()
    teams = api.ok("GET", f"{party.path}/standings")["teams"]
    assert {team["name"]: team["stars"] for team in teams} == view["stars"]
    merits = [(team["points"], team["stars"]) for team in teams]
    assert merits == sorted(merits, reverse=True)
    assert teams[1]["place"] == 1 + (merits[0] != merits[1])


def test_standings_follow_an_undo_and_need_no_replay(host, api, laptop, monkeypatch):
    party = api.party(4)
    finish(game := between(party, "A", "B"), "spades")
    game.do("undo_end")
    assert standings(party) == []
    game.do("end_game")
    laptop.restart()
    monkeypatch.delattr(Party, "game")
    assert standings(party) == [(1, "B", 1, 3), (2, "A", 1, 1)]
    assert api.call("GET", f"/k/{HOST_KEY}/report.xlsx").ok


def test_a_big_group_plays_at_two_tables_and_scores_as_one(host, api):
    party = camp(api, [15, 6, 5], "here")
    party.add("No cabin")
    [game] = plans(host, teams="group", adults=4)
    assert list(teams_in(host, game).values()) == ["Ants", "Ants", "Bees", "Crows"]
    assert [len(kids) for kids in factions_of(game).values()] == [8, 7, 6, 6]
    finish(game, "diamonds")
    assert standings(party)[0] == (1, "Ants", 1, 3)


def test_a_team_whose_two_tables_both_win_shares_with_nobody(host, api, laptop):
    camp(api, [4, 2, 2], "here")
    [game] = plans(host, teams="group")
    finish(game, "hearts", "diamonds")
    assert "Ants win!" in reads(laptop, host.party.key("board", None, game.area).secret)
    assert "shared" not in host.reads("results")


def test_a_kid_who_was_not_in_the_draw_plays_for_their_own_group(host, api):
    party = camp(api, [3, 3, 3, 2, 2, 2], "here")
    games = plans(host, teams="group")
    games[0].do("deal")
    for cabin in CABINS:
        new = {"name": cabin, "presence": "here", "details": {"group": cabin}}
        kid = api.ok("POST", f"{party.path}/kids", new)["id"]
        seats = [(game, game.view()["kids"].get(kid)) for game in games]
        assert [teams_in(host, game)[seat["faction"]] for game, seat in seats if seat] == [cabin]


def test_against_the_dragon_teams_keep_their_names_and_can_get_one_more_step(host, api, laptop):
    game = between(api.party(4), "Ants", "Bees", dragon=1)
    game.do("deal")
    assert "Ants · 10 cones to go" in reads(laptop, game.keys["board"])
    for faction in ("hearts", "spades"):
        close_round(game, faction)
    assert "The dragon is at the cake!" in host.reads("results")
    assert host.presses("results", "One more step!").ok
    assert game.view()["dragon"]["steps"] == 1


def test_a_team_keeps_its_kids_and_results_through_a_new_name_a_move_and_a_rematch(host, api):
    party = api.party(8)
    area = host.draws().area

    def name(faction, name):
        return host.asks("PATCH", "lineup/team", area=area, faction=faction, name=name)

    assert name("hearts", "Ants").ok
    assert name("spades", "Bees").ok
    mover = min(factions_of(running(host)[0])["spades"])
    host.presses("game", "Move here", kids=[mover])
    finish(first := running(host)[0], "hearts")
    host.asks("POST", f"areas/{area}/rematch")
    assert refusal(name("hearts", "bees")) == (400, "same_team_name")
    assert name("hearts", ODD_NAME).ok
    assert standings(party) == [(1, ODD_NAME, 1, 3), (2, "Bees", 1, 1)]
    [game] = plans(host)
    assert teams_in(host, game) == {"hearts": ODD_NAME, "spades": "Bees"}
    assert factions_of(game) == factions_of(first)
    for page in ("game", "week", "devices", "paper/signs", "paper/report", "podium", "results"):
        assert ODD_NAME in host.reads(page)
    assert host.downloads("results.xlsx")[0]["Faction"] == f"Hearts ({ODD_NAME})"


def test_the_final_decides_the_champions_and_the_boards_end_on_the_podium(host, api, laptop):
    party = camp(api, [2, 2, 2, 2], "here")
    finish(plans(host, teams="group")[0], "hearts", "spades")
    finish(plans(host)[0], "hearts")
    board = host.party.key("board", None, host.games()[0].area).secret
    host.presses("week", "Standings")
    assert "1 Ants" in reads(laptop, board)

    assert refusal(host.asks("POST", "plan/final", teams=["Ants"])) == (400, "too_few_teams")
    assert refusal(host.asks("POST", "plan/final", teams=["Ants", "Yaks"]))[1] == "team_not_free"
    host.asks("POST", "plan/final", teams=["Ants", "Bees"])
    host.asks("PATCH", "lineup", settings={"mages": False})
    [final] = running(host)
    party.change(party.ids()[-1], presence="here")
    assert set(final.view()["kids"]) == set(party.ids(4))
    assert "no seat" not in host.reads("game")
    assert "dragon" not in host.reads("game")
    assert "Here is the final!" in reads(laptop, board)
    assert "Champions" not in reads(laptop, board)

    finish(final, "spades")
    assert standings(party)[:3] == [(1, "Bees", 2, 2), (2, "Ants", 2, 6), (3, "Crows", 2, 4)]
    assert "Champions: Bees" in host.reads("week")
    podium = reads(laptop, board)
    assert "Bees Champions!" in podium
    assert all(team in podium for team in ("Ants", "Crows", "Ducks"))


def test_a_final_that_is_played_again_has_new_champions_and_certificates_say_so(host, api):
    camp(api, [2, 2, 2, 2], "here")
    finish(plans(host, teams="group")[0], "hearts")
    for winner in ("hearts", "spades"):
        host.asks("POST", "plan/final", teams=["Ants", "Bees"])
        finish(running(host)[0], winner)
    assert "Champions: Bees" in host.reads("week")
    certificates = host.reads("paper/certificates")
    assert [certificates.count(line) for line in ("Champions: Bees", "Team: Ants")] == [2, 2]


def test_the_weeks_awards_add_up_its_games_and_need_no_replay(host, api, laptop, monkeypatch):
    party = api.party(4)
    ada, ben, chloe, _dario = party.ids()
    factions = {"hearts": party.ids(2), "spades": party.ids(2, None)}
    for settings in ({}, {"dragon": 3}, {}, {}):
        teams = {"hearts": "A", "spades": "B"}
        game = party.start(game="mana", factions=factions, teams=teams, settings=settings)
        game.do("deal")
        plays(game, ada, "sun")
        plays(game, chloe, "sun")
        for faction in factions:
            close_round(game, faction)
        game.do("end_game")
    api.ok("DELETE", f"{party.path}/kids/{ben}")
    laptop.restart()
    opens = Party.game

    def only_the_last(self, game_id):
        assert game_id == game.id
        return opens(self, game_id)

    monkeypatch.setattr(Party, "game", only_the_last)
    book = load_workbook(BytesIO(api.call("GET", f"/k/{HOST_KEY}/report.xlsx").content))
    assert {row[2]: row[3:] for row in list(book["Awards"].values)[1:]} == {
        "Ada": ("Trailblazer", "Started 3 piles."),
        "Chloé": ("Trailblazer", "Started 3 piles."),
        "Dario": ("Team player", "Joined in for 3 rounds."),
    }
    assert "Ada: Trailblazer" in host.reads("paper/report")
    assert "Ada Started 1 pile." in host.reads("paper/certificates")
    assert "No winner" in host.reads("results")
    assert len(host.downloads("results.xlsx")) == 4 * 4


def test_the_report_has_attendance_standings_awards_and_a_chart_but_no_secrets(host, api):
    party = camp(api, [2, 3], "here", alert="Peanuts", contact="555 0199", pick_up="Only Gran")
    [game] = plans(host, teams="group")
    host.asks("PATCH", "lineup/team", area=game.area, faction="hearts", name=ODD_NAME)
    game.play()
    api.ok("PATCH", party.path, {"safe_pick_up": False})
    api.ok("POST", f"{party.path}/days", {})
    party.change(party.ids()[-1], presence="here")

    page = host.reads("paper/report")
    assert "Ants 2 2 0 Bees 3 3 1 Everyone 5 5 1" in page
    file = api.call("GET", f"/k/{HOST_KEY}/report.xlsx").content
    book = load_workbook(BytesIO(file))
    rows = {sheet.title: list(sheet.values)[1:] for sheet in book}
    assert rows["Attendance"] == [("Ants", 2, 2, 0), ("Bees", 3, 3, 1), ("Everyone", 5, 5, 1)]
    assert [row[:4] for row in rows["Standings"]] == standings(party)
    assert rows["Kids"][-1] == ("Bee 3", "Bees", 2, 1, 1)
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}
    with ZipFile(BytesIO(file)) as parts:
        assert "xl/charts/chart1.xml" in parts.namelist()
        everything = page + "".join(parts.read(name).decode() for name in parts.namelist())
    assert not [secret for secret in ("Peanuts", "555 0199", "Gran") if secret in everything]
    assert api.call("GET", f"/k/{party.keys['door']}/report.xlsx").status_code == 403
