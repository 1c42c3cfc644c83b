"""A true title for every team of the championship, and one true award for each of its kids."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from kiosk.camp.standings import counted_games, has_ended, results_by_team, standings
from kiosk.games.mana.story.awards import Award, share_out, tally_over
from kiosk.games.people import Face, KidId
from kiosk.party.membership import loans, spellings, teams_by_kid
from kiosk.party.party import Party
from kiosk.party.rows import GameRow

Measure = Literal["stars", "gifts", "cones"]
MEASURES: tuple[Measure, ...] = ("stars", "gifts", "cones")
RAREST_AWARDS = 4


class KidAward(NamedTuple):
    kid: Face
    award: Award


class Honour(NamedTuple):
    team: str
    is_first: bool
    is_champion: bool  # first at the end
    measure: Measure
    total: int
    is_most: bool  # no other team has as many
    kids: tuple[Face, ...]  # who played, and may have joined other teams since it broke up
    awards: tuple[KidAward, ...]  # the first is the one to tell of


def honours(party: Party) -> list[Honour]:
    """By the standings, and then the teams whose kids played only for others."""
    games, table = counted_games(party), standings(party)
    members, latest = _players(party, games)
    teams = list(dict.fromkeys([*(each.name for each in table), *latest.values()]))
    leaders, is_the_end = {each.name for each in table if each.place == 1}, has_ended(party)
    results = results_by_team(party, games)
    scores = {team: [t for each in results.get(team, ()) for t in each.tables] for team in teams}
    totals: dict[Measure, dict[str, int]] = {
        "stars": dict.fromkeys(teams, 0) | {each.name: each.stars for each in table},
        "gifts": {t: sum(sum(s.feats.get("gifts", {}).values()) for s in scores[t]) for t in teams},
        "cones": {t: sum(sum(s.cones.values()) for s in scores[t]) for t in teams},
    }
    tally, faces = tally_over(s for game in games for s in game.scores.values()), party.faces
    found = []
    for place, team in enumerate(teams):
        leads = [m for m in MEASURES if _leads(team, totals[m])]
        # Teams take turns, so that the podium does not say one thing over and over.
        turn = place % len(MEASURES)
        earned = [m for m in MEASURES[turn:] + MEASURES[:turn] if totals[m][team]]
        measure = (leads or earned or MEASURES)[0]
        kids = members.get(team, [])
        given = share_out([kid for kid in kids if latest[kid] == team], tally)
        awards = [KidAward(faces[kid], award) for kid, award in given.items()]
        first = place % RAREST_AWARDS
        found.append(
            Honour(
                team=team,
                is_first=team in leaders,
                is_champion=team in leaders and is_the_end,
                measure=measure,
                total=totals[measure][team],
                is_most=bool(leads),
                kids=tuple(faces[kid] for kid in kids),
                awards=(*awards[first:], *awards[:first]),
            )
        )
    return found


def _players(
    party: Party, games: Sequence[GameRow]
) -> tuple[dict[str, list[KidId]], dict[KidId, str]]:
    """Each team's own kids who played, for whichever table, and the latest team of each."""
    lent, spelt, now = loans(party, games), spellings(party), teams_by_kid(party)
    formed, listed = {team.name for team in party.teams.values()}, {kid.id for kid in party.kids}
    members: dict[str, dict[KidId, None]] = {}
    latest: dict[KidId, str] = {}
    for game in games:
        for faction, played_for in game.teams.items():
            for kid in filter(listed.__contains__, game.scores[faction].cones):
                then = lent[game.id].get(kid) or played_for
                then = spelt.get(then.casefold(), then)
                latest[kid] = now.get(kid, then) if then in formed else then
                members.setdefault(latest[kid], {})[kid] = None
    return {team: list(kids) for team, kids in members.items()}, latest


def _leads(team: str, totals: Mapping[str, int]) -> bool:
    return all(total < totals[team] for other, total in totals.items() if other != team)
