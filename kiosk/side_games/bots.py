"""Lets the bots in a game take their turns, at a pace that people can follow."""

from contextlib import suppress
from functools import partial
from random import Random

from kiosk.background import Timer
from kiosk.games.people import Viewer
from kiosk.party.game import Game
from kiosk.party.news import News
from kiosk.party.party import Party
from kiosk.party.referee import take
from kiosk.party.rows import new_id
from kiosk.party.venue import Venue
from kiosk.refusals import Refusal

PAUSE_SECONDS = 1.2


def play_one_move(party: Party, game: Game, viewer: Viewer, rng: Random) -> None:
    """A bot sees that viewer's view, and nothing else."""
    if command := game.rules.bot(party.view(game, viewer), rng):
        # As for anyone: the party may be paused, or somebody was quicker.
        with suppress(Refusal):
            take(party, game, viewer, command, f"bot-{new_id()}")


class Bots:
    def __init__(self, venue: Venue, pause_seconds: float = PAUSE_SECONDS) -> None:
        self._venue = venue
        self._pause_seconds = pause_seconds
        self._thinking: set[str] = set()
        self._rng = Random()
        venue.publisher.listeners.append(self._hear)
        venue.on_opening.append(lambda party: self._wake(party, frozenset(party.games)))

    def _hear(self, news: News) -> None:
        for party in self._venue.open_parties():
            if party.id == news.party_id:
                self._wake(party, news.games if news.only_taps else frozenset(party.games))

    def _wake(self, party: Party, games: frozenset[str]) -> None:
        for game_id in games - self._thinking:
            if self._to_move(party, game_id):
                self._thinking.add(game_id)
                Timer(self._pause_seconds, partial(self._play, party, game_id))

    def _play(self, party: Party, game_id: str) -> None:
        self._thinking.discard(game_id)
        if bot := self._to_move(party, game_id):
            play_one_move(party, party.game(game_id), bot, self._rng)
            self._wake(party, frozenset([game_id]))  # a refused move makes no news

    def _to_move(self, party: Party, game_id: str) -> Viewer | None:
        row = party.games.get(game_id)
        if row is None or row.over or party.closed or not party.areas[row.area_id].side_table:
            return None
        # A bot also stands in for a forgotten guest, whom the others would wait for in vain.
        bots = [kid for kid in row.kids if party.guests[kid].kind in ("bot", "forgotten")]
        viewers = (Viewer("kid", kid) for kid in (*bots, *row.stand_ins))
        return next((bot for bot in viewers if party.view(party.game(game_id), bot).moves), None)
