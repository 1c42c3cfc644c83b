"""An award for every kid who played, for something that they really did."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, get_args

from msgspec import Struct

from kiosk.games.mana.play import Play
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.story.rounds import filled_in, first_full_hand, gifts_in, rounds_of
from kiosk.games.people import KidId
from kiosk.games.rules import FinalScore

# The rarest first.
Feat = Literal[
    "gifts",  # given
    "snug",  # cards played, where stars are shown
    "first_to_five",  # no teammate had five cones in an earlier round
    "streak",  # rounds in a row with a new cone
    "starts",  # of piles
    "five",  # won a fifth cone
    "builds",  # cards added to piles
    "cones",  # won
    "rounds",  # dealt in, which is true of all who played
]
FEATS: tuple[Feat, ...] = get_args(Feat)
SHORTEST_STREAK = 3

Tally = Mapping[Feat, Counter[KidId]]


class Award(Struct, frozen=True):
    feat: Feat
    count: int


def awards(game: ManaState) -> dict[KidId, Award]:
    """By faction, and in each the rarest first. A practice has none."""
    if game.settings.practice:
        return {}
    tally, players = tally_of(game), game.players
    teams = ([kid for kid in players if players[kid] == faction] for faction in game.tables)
    return {kid: award for team in teams for kid, award in share_out(team, tally).items()}


def tally_over(scores: Iterable[FinalScore]) -> Tally:
    """From what was scored in one game, or in a whole week."""
    tally: Tally = {feat: Counter() for feat in FEATS}
    for score in scores:
        for feat, total in tally.items():
            for kid, count in score.feats.get(feat, {}).items():
                so_far = total.get(kid, 0)
                total[kid] = max(so_far, count) if feat == "streak" else so_far + count
    return tally


def tally_of(game: ManaState) -> Tally:
    tally: Tally = {feat: Counter() for feat in FEATS}
    for table in game.tables.values():
        _count(rounds_of(table), tally)
    if not game.settings.shows_stars:
        tally["snug"].clear()
    return tally


def _count(rounds: list[Play], tally: Tally) -> None:
    streaks: dict[KidId, int] = {}
    for play in rounds:
        tally["rounds"].update(play.dealt)
        tally["cones"].update(list(play.winnings))
        tally["gifts"].update(gift.giver for gift in gifts_in(play))
        tally["five"].update(filled_in(play))
        _count_cards(play, tally)
        streaks = {kid: streaks.get(kid, 0) + 1 for kid in play.winnings}
        for kid, streak in streaks.items():
            if streak >= max(SHORTEST_STREAK, tally["streak"][kid]):
                tally["streak"][kid] = streak
    # It means nothing if most of the team came first together.
    if (first := first_full_hand(rounds)) and len(filled_in(first)) <= len(first.dealt) / 2:
        tally["first_to_five"].update(filled_in(first))


def _count_cards(play: Play, tally: Tally) -> None:
    started = set()
    for turn in play.turns:
        if turn.mana and turn.kid:
            tally["builds" if turn.mana in started else "starts"][turn.kid] += 1
            tally["snug"][turn.kid] += turn.snug
        started.add(turn.mana)


def share_out(team: Sequence[KidId], tally: Tally) -> dict[KidId, Award]:
    """Each feat in turn goes to its best kid who has none yet, so that a team's awards differ."""
    given: dict[KidId, Award] = {}
    waiting = list(team)
    for feat in FEATS[:-1] * len(team):
        if waiting and tally[feat][best := max(waiting, key=tally[feat].__getitem__)]:
            given[best] = Award(feat, tally[feat][best])
            waiting.remove(best)
    return given | {kid: Award("rounds", tally["rounds"][kid]) for kid in waiting}
