"""The championship's table, from the scores that each finished game has left in its row."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from math import inf
from typing import Literal, NamedTuple

from msgspec import Struct

from kiosk.games.rules import FinalScore
from kiosk.party.membership import loans, naturally, spellings
from kiosk.party.party import Party
from kiosk.party.rows import GameRow

POINTS_FOR_A_WIN = 3
POINTS_FOR_PLAYING = 1

InTheFinal = Literal["won", "played"] | None


class Result(NamedTuple):
    """A team's in one game, over those of its tables that had any of its own kids."""

    tables: list[FinalScore]

    @property
    def won(self) -> bool:
        return any(table.won for table in self.tables)

    @property
    def points(self) -> int:
        return POINTS_FOR_A_WIN if self.won else POINTS_FOR_PLAYING

    @property
    def stars(self) -> int:
        return sum(table.stars for table in self.tables)


class Standing(Struct, frozen=True):
    """No final is among its games, points or stars."""

    name: str
    played: int
    points: int
    stars: int
    final: InTheFinal
    place: int

    @property
    def average(self) -> float:
        return self.points / (self.played or 1)


def counted_games(party: Party) -> list[GameRow]:
    """Oldest first, with the finals."""
    named = (game for game in party.games.values() if game.teams)
    return [game for game in named if any(not score.together for score in game.scores.values())]


def results_by_team(party: Party, games: Sequence[GameRow]) -> dict[str, list[Result]]:
    lent, spelt = loans(party, games), spellings(party)
    results: dict[str, list[Result]] = {}
    for game in games:
        tables: dict[str, list[FinalScore]] = {}
        for faction, team in game.teams.items():
            if game.scores[faction].cones.keys() - lent[game.id].keys():
                tables.setdefault(spelt[team.casefold()], []).append(game.scores[faction])
        for team, scores in tables.items():
            results.setdefault(team, []).append(Result(scores))
    return results


def standings(party: Party) -> list[Standing]:
    """The best first: the final's winners, its other teams, then the rest, each by its averages."""
    league = results_by_team(party, [game for game in counted_games(party) if not game.final])
    finalists: dict[str, InTheFinal] = {
        team: "won" if any(result.won for result in results) else "played"
        for team, results in results_by_team(party, last_final(party)).items()
    }
    totals = {team: _totals(league.get(team, [])) for team in (*league, *finalists)}
    merits = {
        team: (
            finalists.get(team) == "won",
            team in finalists,
            Fraction(points, played or 1),
            Fraction(stars, played or 1),
        )
        for team, (played, points, stars) in totals.items()
    }
    best_first = sorted(sorted(totals, key=naturally), key=merits.__getitem__, reverse=True)
    places: dict[object, int] = {}
    return [
        Standing(team, *totals[team], finalists.get(team), places.setdefault(merits[team], place))
        for place, team in enumerate(best_first, 1)
    ]


def last_final(party: Party) -> list[GameRow]:
    """The games of the newest final that is over. A final of many teams has several at once."""
    waiting = (game.created_at for game in party.games.values() if game.final and not game.over)
    before = min(waiting, default=inf)
    over = [g for g in counted_games(party) if g.final and (g.ended_at or 0) <= before]
    return [game for game in over if game is over[-1] or (game.ended_at or 0) > over[-1].created_at]


def has_ended(party: Party) -> bool:
    """Nobody is called champion before a final is over, or the host has crowned the leaders."""
    return bool(last_final(party)) or is_crowned(party)


def is_crowned(party: Party) -> bool:
    """A crown lasts until a team plays again."""
    crowned = party.row.crowned_at
    if crowned is None or teams_are_playing(party):
        return False
    return all((game.ended_at or 0) <= crowned for game in counted_games(party))


def teams_are_playing(party: Party) -> bool:
    """A game that is drawn and not dealt may never be played, unless it is a final."""
    return any(g.teams and not g.over and (g.begun_at or g.final) for g in party.games.values())


def meetings_of(party: Party, teams: Sequence[str]) -> Counter[tuple[int, int]]:
    """How often each two of these have shared a game, by their places in `teams`."""
    places = {team.casefold(): place for place, team in enumerate(teams)}

    def pairs(game: GameRow) -> Iterator[tuple[int, int]]:
        met = places.keys() & map(str.casefold, game.teams.values())
        return combinations(sorted(places[team] for team in met), 2)

    return Counter(pair for game in counted_games(party) for pair in pairs(game))


def _totals(results: Sequence[Result]) -> tuple[int, int, int]:
    return len(results), sum(each.points for each in results), sum(each.stars for each in results)
