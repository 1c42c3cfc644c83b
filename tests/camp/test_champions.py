"""Who is champion, and when anyone is called that."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from kiosk.party.rows import GameRow
from kiosk.store.checking import FILE_NAME
from tests.camp.week import camp, finish, plans, running, standings, teams_in
from tests.rig.api import HOST_KEY
from tests.rig.host import Host
from tests.rig.laptop import Laptop
from tests.rig.reading import reads, refusal

CROWN = "Crown the leaders, with no final"
FORMAT_2 = Path(__file__).parents[1] / "store/released/format-2.mana"


def table_of(host, game, team):
    return next(faction for faction, name in teams_in(host, game).items() if name == team)


def play(party, winner, loser, **order):
    finish(party.start(game="mana", teams={"hearts": winner, "spades": loser}, **order), "hearts")


def test_a_cabin_at_two_tables_that_wins_every_game_is_champion(host, api):
    party = camp(api, [14, 2, 2], "here")
    for _ in range(2):
        [game] = plans(host, teams="group")
        finish(game, table_of(host, game, "Ants"))
    assert standings(party) == [(1, "Ants", 2, 6), (2, "Bees", 2, 2), (2, "Crows", 2, 2)]


def test_a_plan_gives_all_teams_as_many_tables_or_says_what_that_lacks(host, api):
    camp(api, [14, 6, 5], "here")
    games = plans(host, teams="group", adults=6)
    pairs = sorted(sorted(teams_in(host, game).values()) for game in games)
    assert pairs == [["Ants", "Bees"], ["Ants", "Crows"], ["Bees", "Crows"]]
    assert "more chances" not in host.reads("game?plan") + host.reads("game")
    plans(host, adults=5)
    unequal = "More tables than another team, and so more chances to win: Ants."
    assert f"{unequal} To give every team as many, this plan lacks 1 adult." in host.reads(
        "game?plan"
    )
    assert unequal in host.reads("game")


def test_a_final_decides_the_top_places_until_another_final_does(host, api):
    party = api.party(4)
    for winner, loser in ("AB", "AC", "BC", "DC", "CD"):
        play(party, winner, loser)
    play(party, "B", "C", final=True)
    assert standings(party) == [(1, "B", 2, 4), (2, "C", 4, 6), (3, "A", 2, 6), (4, "D", 2, 4)]
    play(party, "A", "B")
    assert [row[:2] for row in standings(party)[:2]] == [(1, "B"), (2, "C")]
    report = host.reads("paper/report")
    assert "Champions: B The final was between B and C, and B won." in report
    finals = [row["Final"] for row in host.downloads("report.xlsx", "Standings")]
    assert finals == ["Won the final", "Played in the final", None, None]
    play(party, "E", "D", final=True)
    assert standings(party)[:3] == [(1, "E", 0, 0), (2, "D", 2, 4), (3, "A", 3, 9)]
    assert "Champions: E" in host.reads("week")


def test_a_final_in_two_areas_counts_once_both_are_over(host, api):
    party = camp(api, [2] * 6, "here")
    for game in plans(host, teams="group"):
        finish(game, "hearts")
    before = standings(party)
    host.asks("POST", "plan/final", teams=[row[1] for row in before])
    first, second = running(host)
    finish(first, "spades")
    assert standings(party) == before
    finish(second, "spades")
    winners = {teams_in(host, game)["spades"] for game in (first, second)}
    assert {row[1] for row in standings(party)[:2]} == winners


def test_a_rematch_after_the_final_leaves_the_title_where_it_is(host, api):
    camp(api, [2, 2], "here")
    host.asks("POST", "plan/final", teams=[*teams_in(host, plans(host, teams="group")[0]).values()])
    [called_off] = running(host)
    called_off.do("end_game")
    for winner in ("hearts", "spades"):  # the first is the final, which has not counted yet
        assert host.asks("POST", f"areas/{called_off.area}/rematch").ok
        finish(running(host)[0], winner)
    assert "The final was between Ants and Bees, and Ants won." in host.reads("week")


def test_with_no_final_nothing_names_a_champion_until_the_host_crowns_one(host, api):
    camp(api, [2, 2], "here")
    finish(plans(host, teams="group")[0], "hearts")
    board = host.party.key("board", None, host.games()[0].area).secret
    pages = ["week", "podium", "paper/report", "paper/certificates"]

    def champions_in():
        found = {page: host.reads(page) for page in pages}
        found["workbook"] = str(host.downloads("report.xlsx", "Awards"))
        found["board"] = reads(host.laptop, board)
        return [page for page, words in found.items() if re.search("Champions[:!]", words)]

    host.presses("week", "The podium")
    assert champions_in() == []
    assert host.reads("paper/certificates").count("Championship leaders: Ants") == 2
    for page in ("week", "podium", "paper/certificates"):
        assert champions_in() == []
        host.presses(page, CROWN)
        assert champions_in() == [*pages, "workbook", "board"]
        host.presses("week", "Take the crown back")
    host.presses("week", CROWN)
    host.asks("POST", "days")
    assert host.reads("paper/certificates").count("Champions: Ants") == 2

    [game] = plans(host)
    for kid in host.party.kids:
        host.asks("PATCH", f"kids/{kid.id}", presence="here")
    game.play_round()
    assert refusal(host.presses("week", CROWN)) == (409, "teams_playing")
    assert champions_in() == []
    game.do("end_game")
    assert champions_in() == []


def test_one_device_gets_one_game_for_three_cabins(host, api, monkeypatch):
    monkeypatch.setattr(type(host.laptop.kiosk), "one_device", property(lambda _: True), False)
    camp(api, [8, 8, 8], "here")
    assert len(plans(host, teams="group")) == 1
    assert "more chances to win" in host.reads("game?plan")


def test_a_table_with_none_of_its_teams_own_kids_does_not_count(host, api):
    party = camp(api, [4, 4, 4, 2])
    [game] = plans(host, teams="group")
    for kid in party.ids(12):
        party.change(kid, presence="here")
    assert host.presses("game", "Even them out").ok
    finish(game, table_of(host, game, "Ducks"))
    assert [row[1:] for row in standings(party)] == [(t, 1, 1) for t in ("Ants", "Bees", "Crows")]


def test_a_round_that_was_cut_short_earns_no_stars(api):
    party = api.party(26)
    game = party.start(game="mana", teams={"hearts": "A", "spades": "B"})
    counted = game.play_round()["stars"]
    game.do("deal")
    game.play(until=lambda view: view["stars"] != counted)
    game.do("end_game")
    teams = api.ok("GET", f"{party.path}/standings")["teams"]
    assert {team["name"]: team["stars"] for team in teams} == {
        "A": counted["hearts"],
        "B": counted["spades"],
    }


def test_cabins_that_stand_level_are_in_the_order_of_their_numbers(api):
    party = api.party(4)
    for number in (11, 2, 10):
        play(party, "Cabin 1", f"Cabin {number}")
    assert [row[1] for row in standings(party)] == ["Cabin 1", "Cabin 2", "Cabin 10", "Cabin 11"]


def test_a_stored_camp_of_format_2_is_scored_by_todays_rules(tmp_path):
    """Its Otters and Comets shared a win. Here their game is also cut short in round 1."""

    def opened(folder, *changes):
        (tmp_path / folder).mkdir()
        file = tmp_path / folder / FILE_NAME
        file.write_bytes(FORMAT_2.read_bytes())
        with closing(sqlite3.connect(file)) as stored, stored:
            for change in changes:
                stored.execute(change)
        laptop = Laptop(file.parent)
        path = f"/api/parties/{laptop.venue.newest_party().id}/standings"
        teams = laptop.api.ok("GET", path)["teams"]
        party = laptop.venue.newest_party()
        assert {game.id: game for game in laptop.store.select(GameRow)} == party.games
        laptop.store.close()
        return [(team["name"], team["played"], team["points"]) for team in teams]

    named = "WHERE teams != '{}'"
    of_it = f"WHERE game_id = (SELECT id FROM games {named})"
    assert opened("whole") == [("Comets", 1, 3), ("Otters", 1, 3)]
    cleared = f"UPDATE games SET scores = '{{}}' {named}"
    assert opened("cleared", cleared) == [("Comets", 1, 3), ("Otters", 1, 3)]
    assert opened(
        "one team", f"UPDATE games SET teams = replace(teams, 'Comets', 'otters') {named}"
    ) == [("Otters", 1, 3)]
    dealt = f"(SELECT min(number) FROM journal {of_it} AND events LIKE '%round_dealt%')"
    ended = '[{"event":"game_ended","closed":[],"drops_round":true}]'
    assert not opened(
        "cut short",
        f"DELETE FROM journal {of_it} AND number > {dealt} + 1",
        f"UPDATE journal SET events = '{ended}' {of_it} AND number > {dealt}",
    )


def test_a_game_from_before_scores_were_stored_gets_them_for_its_certificates(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(FORMAT_2.with_name("format-1.mana").read_bytes())
    host = Host(Laptop(tmp_path))
    assert "paper-trophy" in host.laptop.page(HOST_KEY, "paper/certificates")
    assert any(game.scores for game in host.laptop.store.select(GameRow))
    host.laptop.store.close()
