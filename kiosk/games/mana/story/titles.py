"""A true title for every faction, so that a podium needs no places."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Literal

from kiosk.games.mana.cards import Faction
from kiosk.games.mana.play import Play
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.story.rounds import first_full_hand, gifts_in, rounds_of

Title = Literal[
    "finished",  # it passed its finger check, and another won
    "most_stars",
    "most_gifts",
    "comeback",  # it was last after some round, and is not at the end
    "first_to_five",  # no kid of another faction had five cones sooner
    "tallest_pile",
    "flying_start",  # the most cones per kid in round 1
    "gifts",  # it gave some
    "stars",  # it earned some
    "piles",  # it built some
    "cones",  # it won some
    "sports",  # good ones, who turned up
]
Rounds = Mapping[Faction, list[Play]]


def titles(game: ManaState, factions: Collection[Faction]) -> dict[Faction, Title]:
    """For these factions, and a different one for each where the facts allow it."""
    counted = game.rounds_counted
    rounds = {faction: rounds_of(table)[:counted] for faction, table in game.tables.items()}
    holders = dict(_holders(game, rounds)) if counted > 0 else {}
    if (verdict := game.verdict) and verdict.why in ("stars", "cones_and_stars"):
        holders.pop("most_stars", None)  # beside "the stars decide", it would read as a win
    finishers = () if game.settings.dragon else game.passed
    given: dict[Faction, Title] = {f: "finished" for f in factions if f in finishers}
    for title, holding in holders.items():
        if faction := next((f for f in factions if f in holding and f not in given), None):
            given[faction] = title
    for faction in factions:
        given.setdefault(faction, next((t for t in holders if faction in holders[t]), "sports"))
    return given


def _holders(game: ManaState, rounds: Rounds) -> Iterator[tuple[Title, Collection[Faction]]]:
    shows_stars = game.settings.shows_stars
    if shows_stars:
        yield "most_stars", _best(rounds, lambda plays: plays[-1].stars)
    yield "most_gifts", _best(rounds, _gifts)
    lasts = [_last_after(rounds, index) for index in range(len(next(iter(rounds.values()))))]
    yield "comeback", set().union(*lasts).intersection(_ahead_of_the_last(game))
    yield "first_to_five", _best(rounds, _soonness_of_five)
    yield "tallest_pile", _best(rounds, _tallest_pile)
    yield "flying_start", _best(rounds, lambda ps: len(ps[0].winnings) / (len(ps[0].dealt) or 1))
    yield "gifts", [faction for faction, plays in rounds.items() if _gifts(plays)]
    if shows_stars:
        yield "stars", [faction for faction, plays in rounds.items() if plays[-1].stars]
    yield "piles", [faction for faction, plays in rounds.items() if _tallest_pile(plays)]
    yield "cones", [faction for faction, plays in rounds.items() if any(p.winnings for p in plays)]


def _best(rounds: Rounds, measure: Callable[[list[Play]], float]) -> list[Faction]:
    """Nobody, if all are equal."""
    scores = {faction: measure(plays) for faction, plays in rounds.items()}
    least, most = min(scores.values()), max(scores.values())
    return [faction for faction, score in scores.items() if score == most > least]


def _last_after(rounds: Rounds, index: int) -> list[Faction]:
    playing = {faction: plays for faction, plays in rounds.items() if plays[index].dealt}
    return _best(playing, lambda plays: -_cones_per_kid(plays[index])) if playing else []


def _ahead_of_the_last(game: ManaState) -> list[Faction]:
    """By the tally that the screens show."""
    shares = {name: each.cones / each.kids for name, each in game.scores.items() if each.kids}
    return [faction for faction, share in shares.items() if share > min(shares.values())]


def _cones_per_kid(play: Play) -> float:
    return sum(len(play.cones_of(kid)) for kid in play.dealt) / len(play.dealt)


def _gifts(plays: list[Play]) -> int:
    return sum(len(gifts_in(play)) for play in plays)


def _tallest_pile(plays: list[Play]) -> int:
    return max(len(pile) for play in plays for pile in play.piles.values())


def _soonness_of_five(plays: list[Play]) -> float:
    first = first_full_hand(plays)
    return 1 / first.round if first else 0
