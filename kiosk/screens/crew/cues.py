"""What the host has put on the board from Play: the lesson, or one kid's award."""

from typing import NamedTuple

from kiosk.games.mana.cards import Faction
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.story.awards import awards
from kiosk.games.mana.views.pieces import ManaView
from kiosk.games.people import Face
from kiosk.main_game.finished import is_at_the_cake
from kiosk.party.party import Party
from kiosk.party.rows import BoardCue
from kiosk.screens.show import wording


class Honour(NamedTuple):
    face: Face
    faction: Faction
    title: str
    proof: str


def cue_for(party: Party, view: ManaView) -> BoardCue:
    """Nobody stands at a TV, so what is put on it gives way to the next deal by itself."""
    cue = party.areas[party.games[view.id].area_id].cue
    moment = f"{view.id}.{view.round}.{view.status}"
    return cue if cue and cue.moment == moment else BoardCue(moment=moment)


def honours(party: Party, view: ManaView) -> list[Honour]:
    """Team by team, with the winners last. Empty until the game is over."""
    if view.status != "over" or view.practice or is_at_the_cake(party, view):
        return []
    game = party.game(view.id).state_as(ManaState)
    players = game.players
    found = [
        Honour(
            party.faces[kid], players[kid], wording.award_title(award), wording.award_proof(award)
        )
        for kid, award in awards(game).items()
        if party.guests[kid].kind != "forgotten"
    ]
    return sorted(found, key=lambda honour: (honour.faction in view.winners, honour.faction))


def cued_honour(cue: BoardCue, everyone: list[Honour]) -> Honour | None:
    return everyone[cue.award] if cue.award is not None and cue.award < len(everyone) else None
