"""Evens out factions that were drawn ahead, once it is known who has not come."""

from collections.abc import Sequence
from random import SystemRandom
from typing import NamedTuple

from kiosk.games.mana import seats
from kiosk.games.mana.cards import Faction
from kiosk.games.mana.commands import Deal, UndoDeal
from kiosk.games.mana.state import ManaState
from kiosk.games.people import HOST, KidId
from kiosk.party.draft import Draft
from kiosk.party.game import Game
from kiosk.party.party import Party
from kiosk.party.referee import too_late
from kiosk.party.rows import Guest


class Move(NamedTuple):
    kid: KidId
    leaves: Faction
    joins: Faction


def absentees(game: Game) -> list[KidId]:
    tables = game.state_as(ManaState).tables.values()
    return [kid for table in tables for kid, is_ in table.presence.items() if is_ == "expected"]


def moves_to_even_out(party: Party, game: Game) -> list[Move]:
    """The fewest, from when half of the kids have come until the first card is called."""
    state = game.state_as(ManaState)
    if state.is_over or not (state.round == 0 or (state.round == 1 and state.may_undo_deal)):
        return []
    came = {
        faction: [party.guests[kid] for kid in table.seated if table.presence[kid] != "expected"]
        for faction, table in state.tables.items()
    }
    absent = len(absentees(game))
    if not absent or (state.round == 0 and absent > sum(map(len, came.values()))):
        return []
    teams = party.games[game.id].teams
    moves: list[Move] = []
    while True:
        smallest = min(came, key=lambda each: len(came[each]))
        # Of equals, a team's own other table gives a kid first.
        ranks = {f: (len(kids), teams.get(f) == teams.get(smallest)) for f, kids in came.items()}
        largest = max(ranks, key=ranks.__getitem__)
        if len(came[largest]) - len(came[smallest]) <= 1:
            return moves
        kid = _easiest_to_move(came[largest], came[smallest])
        came[largest].remove(kid)
        came[smallest].append(kid)
        moves.append(Move(kid.id, largest, smallest))


def even_out(party: Party, draft: Draft, game: Game, offered: Sequence[Move]) -> None:
    """For this game alone: the kids stay in their teams. Cards that are dealt are dealt again."""
    if not offered or list(offered) != moves_to_even_out(party, game):
        raise too_late()
    was_dealt, rng = game.state_as(ManaState).round > 0, SystemRandom()
    if was_dealt:
        draft.record(game, game.rules.decide(draft.state(game), HOST, UndoDeal(), rng))
    for move in offered:
        state = draft.state(game)
        assert isinstance(state, ManaState)
        draft.record(game, seats.move(state, move.kid, move.joins))
    if was_dealt:
        draft.record(game, game.rules.decide(draft.state(game), HOST, Deal(), rng))


def _easiest_to_move(leaving: Sequence[Guest], joining: Sequence[Guest]) -> Guest:
    here, there = ({kid.id for kid in kids} for kids in (leaving, joining))
    characters = {kid.character for kid in joining}

    def trouble(kid: Guest) -> tuple[bool, bool, bool]:
        breaks_a_wish = bool(kid.together & here or kid.apart & there)
        return kid.presence != "here", breaks_a_wish, kid.character in characters

    return min(leaving, key=trouble)
