"""What happened on an earlier day, or in an earlier game, stays as it was."""

from tests.camp.week import camp, finish, plans, running, standings, teams_in
from tests.rig.host import factions_of
from tests.rig.lists import Preview


def new_day(party):
    party.api.ok("POST", f"{party.path}/days", {})


def kids_by_team(host, game):
    return {teams_in(host, game)[faction]: kids for faction, kids in factions_of(game).items()}


def test_a_kid_who_changes_cabin_or_joins_on_day_2_leaves_day_1_as_it_was(host, api):
    party = camp(api, [3, 2], "here")
    new_day(party)
    party.change(party.ids()[0], details={"group": "Bees"}, presence="here")
    api.ok(
        "POST",
        f"{party.path}/kids",
        {"name": "New", "presence": "expected", "details": {"group": "Ants"}},
    )
    rows = [tuple(row.values()) for row in host.downloads("report.xlsx", "Attendance")]
    assert rows == [("Ants", 3, 3, 0), ("Bees", 3, 2, 1), ("Everyone", 6, 5, 1)]
    week = host.reads("week")
    assert ("5 of 5" in week, "1 of 6" in week) == (True, True)
    assert "Ants (3 kids) 3 0" in host.reads("attendance")
    kids = {row["Name"]: [*row.values()][1:] for row in host.downloads("report.xlsx", "Kids")}
    assert (kids["Ant 1"], kids["New"]) == (["Bees", 2, 1, 1], ["Ants", 0, None, 0])

    api.ok("DELETE", f"{party.path}/details")
    assert "Ants" not in str(host.party.guests)


def test_a_new_cabin_moves_the_kids_team_and_leaves_its_results(host, api):
    party = camp(api, [2, 2], "here")
    finish(plans(host, teams="group")[0], "hearts")
    before, ants, bees = standings(party), party.ids(2), party.ids(2, None)
    for kids, cabin in ((ants[:1], "bees"), (bees, "Ants"), (ants[1:], "bees")):
        for kid in kids:
            party.change(kid, details={"group": cabin})
    assert standings(party) == before
    assert kids_by_team(host, plans(host)[0]) == {"Ants": {*bees}, "Bees": {*ants}}
    awards = [(row["Name"], row["Team"]) for row in host.downloads("report.xlsx", "Awards")]
    assert sorted(awards) == [
        ("Ant 1", "Bees"),
        ("Ant 2", "Bees"),
        ("Bee 1", "Ants"),
        ("Bee 2", "Ants"),
    ]


def test_a_lent_kid_goes_back_at_the_rematch_and_has_one_award_under_their_own_team(host, api):
    party = camp(api, [5, 4])
    [game] = plans(host, teams="group")
    drawn = kids_by_team(host, game)
    for kid in party.ids(7):
        party.change(kid, presence="here")
    assert host.presses("game", "Even them out").ok
    assert kids_by_team(host, game) != drawn
    finish(game, "spades")
    assert "it leaves the championship" in host.reads("results")
    assert host.asks("POST", f"areas/{game.area}/rematch").ok
    [rematch] = running(host)
    assert kids_by_team(host, rematch) == drawn
    finish(rematch, "spades")
    awards = [(row["Name"][:3], row["Team"]) for row in host.downloads("report.xlsx", "Awards")]
    assert sorted(awards) == [("Ant", "Ants")] * 5 + [("Bee", "Bees")] * 2
    host.asks("PUT", "crown")
    certificates = host.reads("paper/certificates")
    assert [certificates.count(line) for line in ("Team: Ants", "Champions: Bees")] == [5, 2]

    assert host.asks("POST", f"areas/{game.area}/rematch", new_draw=True).ok
    assert "does not count for the standings" in host.reads("game")


def test_yesterdays_tables_are_on_no_list_of_today_and_its_games_say_their_day(host, api):
    party = camp(api, [2, 2], "here")
    finish(plans(host, teams="group")[0], "hearts")
    assert "Ant 1" in host.reads("paper/teams")
    new_day(party)
    assert "Ant 1" not in host.reads("paper/teams")
    assert "Hearts" not in host.reads("paper/badges")
    assert "Day 1" in host.reads("results")
    plans(host)
    assert "Day 2" in host.reads("paper/teams")
    assert "Ant 1" in host.reads("paper/teams")


def test_yesterdays_areas_leave_the_hosts_pages_once_todays_games_are_set_up(host, api):
    party = camp(api, [4, 4], "here")
    for area, kids in (("Barn", party.ids(4)), ("Lake", party.ids(4, None))):
        factions, teams = {"hearts": kids[:2], "spades": kids[2:]}, {"hearts": "Old team"}
        party.start(game="mana", factions=factions, teams=teams, area_name=area)
    for game in running(host):
        finish(game)
    new_day(party)
    assert "Lake" in host.reads("devices"), "its tablet can be paired already"
    assert "Old team" not in host.reads("devices") + host.reads("laptop")
    plans(host, teams="group")
    for page in ("devices", "laptop", "play"):
        assert "Lake" not in host.reads(page)
        assert "Old team" not in host.reads(page)


def test_a_cabin_that_joins_on_day_2_is_a_team_of_its_own(host, api):
    party = camp(api, [4, 4], "here")
    finish(plans(host, teams="group")[0], "hearts")
    new_day(party)
    late = [{"name": name, "details": {"group": "Crows"}} for name in ("Cai", "Cleo")]
    crows = {api.ok("POST", f"{party.path}/kids", kid)["id"] for kid in late}
    plans(host)
    teams = {team.name: team.kids for team in host.party.teams.values()}
    assert teams == {"Ants": {*party.ids(4)}, "Bees": {*party.ids(4, None)}, "Crows": crows}


def test_a_newer_list_moves_a_kid_to_their_new_cabins_team_and_table(host, api):
    listed = "Name,Cabin\nAda,Oaks\nBen,Oaks\nCleo,{}\nDev,Elms\nEve,Elms"
    party = Preview(api, listed.format("Oaks"), columns={"cabin#1": "group"}).store("expected")
    plans(host, teams="group")
    Preview(api, listed.format("Elms"), party, columns={"cabin#1": "group"}).store()
    moved = {"Oaks": {*party.ids(2)}, "Elms": {*party.ids(2, None)}}
    assert {team.name: team.kids for team in host.party.teams.values()} == moved
    assert kids_by_team(host, running(host)[0]) == moved


def test_teams_that_play_in_two_areas_keep_their_tables_through_both_rematches(host, api):
    camp(api, [4, 5, 6], "here")
    games = plans(host, teams="group")
    drawn = [kids_by_team(host, game) for game in games]
    for game in games:
        finish(game, "hearts")
    for game in games:
        assert host.asks("POST", f"areas/{game.area}/rematch").ok
    assert [kids_by_team(host, game) for game in running(host)] == drawn
