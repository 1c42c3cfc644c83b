"""The way of a tap. Every move takes it: from a socket, from HTTP, from a bot or from a test."""

from random import SystemRandom
from typing import Annotated

from msgspec import Meta, Struct

from kiosk.games.people import Viewer
from kiosk.games.reading import read
from kiosk.games.rules import Command
from kiosk.party.game import Game
from kiosk.party.keys.access import viewer_of
from kiosk.party.party import Party, no_such_game
from kiosk.party.presence import call_back, catch_up, offer_freed_seats
from kiosk.party.register import Marker
from kiosk.party.rows import Key
from kiosk.refusals import Illegal

_rng = SystemRandom()


class Envelope(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    type: str
    before_pause: bool = False  # tapped on a screen that knew of no pause, and maybe held up since


def take_from(party: Party, game: Game, key: Key, sent: object) -> None:
    viewer = viewer_of(party, key, game)
    envelope = read(sent, Envelope)
    # A passed tablet may have changed hands since the tap that it is sending again.
    if key.role != "tablet" or envelope.id not in game.command_ids:
        command = read(sent, game.rules.commands)
        take(party, game, viewer, command, envelope.id, before_pause=envelope.before_pause)


def take(
    party: Party,
    game: Game,
    viewer: Viewer,
    command: Command,
    command_id: str,
    *,
    before_pause: bool = False,
) -> None:
    """Returns once the command is on disk, now or earlier. A refusal changes nothing."""
    rules = game.rules
    with party.change() as draft:
        if game.id not in party.games:
            raise no_such_game()
        rules.permit(game.state, viewer, command)
        if command_id in game.command_ids:
            return
        _require_current(party, game)
        if command.at is not None and command.at != rules.stamp(game.state, command):
            raise too_late()
        was_in_time = before_pause and command.at is not None
        if party.settings.paused and viewer.role != "host" and not was_in_time:
            raise Illegal("paused", "The host has paused the party.")
        events = rules.decide(game.state, viewer, command, _rng)
        draft.record(game, events, command_id)
        if rules.is_over(game.state) and not rules.is_over(draft.state(game)):
            catch_up(party, draft, game)
        offer_freed_seats(party, draft, game, game.state)
        for event in events:
            for kid in rules.called_back(event):
                by = Marker("table" if viewer.role == "table" else "host")
                call_back(party, draft, game, party.guests[kid], by)


def too_late() -> Illegal:
    return Illegal("stale", "That tap came too late: the game has moved on. Look again.")


def _require_current(party: Party, game: Game) -> None:
    if party.is_superseded(game):
        raise Illegal("game_replaced", "That tap was for the last game. A new one has started.")
    if party.is_of_an_earlier_day(game):
        raise Illegal("day_over", "That game was on an earlier day, so its result stands.")
