"""Storing a birthday's answers, and going from them to the first deal."""

import re
from collections.abc import Collection
from random import SystemRandom

from msgspec.structs import asdict, replace

from kiosk.games.mana.commands import Deal
from kiosk.games.mana.rules import ManaRules
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.sizes import FEWEST_IN_GAME
from kiosk.games.mana.state import ManaState
from kiosk.games.people import HOST, KidId
from kiosk.main_game.birthday import answers, birthday_rules, players
from kiosk.main_game.house_rules import change_rules
from kiosk.main_game.waiting import next_rules, waiting_games
from kiosk.names import fold
from kiosk.party.draft import Draft
from kiosk.party.guests.guest_list import honour
from kiosk.party.party import Party
from kiosk.party.presence import main_games, set_presence
from kiosk.party.rows import Birthday, Guest
from kiosk.party.starting import begun_already, start_game

WORD = re.compile(r"\w+")


def guests_of_honour(party: Party) -> list[KidId]:
    """Until the host has answered, "Leo's 6th birthday" proposes the only Leo on the list."""
    honoured = [kid.id for kid in party.kids if kid.honoured]
    if honoured or party.row.birthday:
        return honoured
    words = [fold(word) for word in WORD.findall(party.row.name)]
    named = [kid.id for kid in party.kids if words and fold(kid.name) in (words[0], words[-1])]
    return named if len(named) == 1 else []


def rules_for(party: Party) -> ManaSettings:
    """Those of the game that waits, which the host may have changed, else the birthday's."""
    rules = next_rules(party)
    return rules if waiting_games(party) else birthday_rules(answers(party), players(party), rules)


def to_check_in(party: Party) -> list[Guest]:
    """While too few are here, Play stands for "Everyone is here". Not so with safe pick-up."""
    here = sum(kid.presence == "here" for kid in party.kids)
    if here >= FEWEST_IN_GAME or party.settings.safe_pick_up:
        return []
    return [kid for kid in party.kids if kid.presence == "expected"]


def answer(party: Party, draft: Draft, birthday: Birthday, honoured: Collection[KidId]) -> None:
    """A new age or number of grown-ups reaches a game that waits, and keeps its factions."""
    for kid in honoured:
        party.kid(kid)
    for guest in party.kids:
        honour(draft, draft.guests.get(guest.id, guest), guest.id in honoured)
    if birthday != answers(party) and waiting_games(party):
        rules = birthday_rules(birthday, players(party), next_rules(party))
        change_rules(party, draft, asdict(rules), way=None, area_id=None)
    draft.party = replace(draft.party, birthday=birthday)


def play(party: Party, draft: Draft, *, deals: bool) -> None:
    """Draws the factions, unless a game waits."""
    waiting = waiting_games(party)
    if any(game not in waiting for game in main_games(party)):
        raise begun_already()
    answer(party, draft, answers(party), guests_of_honour(party))
    for kid in to_check_in(party):
        set_presence(party, draft, draft.guests.get(kid.id, kid), "here")
    order = {"game": ManaRules.kind, "settings": rules_for(party)}
    for game in waiting or [start_game(party, draft, order)]:
        state = draft.state(game)
        if deals and isinstance(state, ManaState) and not state.round:
            draft.record(game, game.rules.decide(state, HOST, Deal(), SystemRandom()))
