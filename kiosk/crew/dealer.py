"""Deals once every table is ready, and stops waiting for a table whose screen has died."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from kiosk.background import Timer
from kiosk.games.mana.commands import Deal, ManaCommand, Ready
from kiosk.games.mana.readiness import COUNTDOWN_SECONDS, readiness
from kiosk.games.mana.state import ManaState
from kiosk.games.people import HOST
from kiosk.party.game import Game
from kiosk.party.news import News
from kiosk.party.party import Party
from kiosk.party.presence import main_games
from kiosk.party.referee import take
from kiosk.party.rows import Key, new_id
from kiosk.party.venue import Venue
from kiosk.refusals import Refusal

PATIENCE_SECONDS = 30  # with a table that has no screen, while all the others are ready

Step = Callable[[ManaState], list[ManaCommand]]


class Dealer:
    def __init__(self, venue: Venue, is_attended: Callable[[Key], bool]) -> None:
        self.countdown_seconds: float = COUNTDOWN_SECONDS
        self.patience_seconds: float = PATIENCE_SECONDS
        self._venue = venue
        self._is_attended = is_attended
        self._planned: dict[str, tuple[Step, Timer]] = {}  # by game
        venue.publisher.listeners.append(self._hear)
        venue.on_opening.append(self._look_at)

    def _hear(self, news: News) -> None:
        """News without a party comes every two seconds, and so tells of screens that have gone."""
        for party in self._venue.open_parties():
            if news.party_id in (None, party.id):
                self._look_at(party)

    def _look_at(self, party: Party) -> None:
        for game in main_games(party):
            step = self._next_step(party, game)
            planned = self._planned.get(game.id)
            if planned and planned[0] != step:
                self._planned.pop(game.id)[1].cancel()
            if step and game.id not in self._planned:
                seconds = self.countdown_seconds if step is _deal else self.patience_seconds
                self._planned[game.id] = step, Timer(seconds, partial(self._ring, party, game))

    def _next_step(self, party: Party, game: Game) -> Step | None:
        state = game.state_as(ManaState)
        if not state.readied or party.settings.paused or party.closed or not state.may_deal:
            return None
        tables = readiness(state)
        if tables.counts_down:
            return _deal
        # The first deal waits for the host instead: no single table starts the hall's game.
        if tables.held or not tables.ready or not state.round:
            return None
        area = party.games[game.id].area_id
        keys = (party.key("table", faction, area) for faction in tables.missing)
        return None if any(key and self._is_attended(key) for key in keys) else _pass_over

    def _ring(self, party: Party, game: Game) -> None:
        step, _timer = self._planned.pop(game.id)
        if game.id in party.games and step is self._next_step(party, game):
            with suppress(Refusal):  # the disk is full, and the host is told so
                for command in step(game.state_as(ManaState)):
                    take(party, game, HOST, command, f"dealer-{new_id()}")


def _deal(state: ManaState) -> list[ManaCommand]:
    return [Deal(at=state.deal_stamp)]


def _pass_over(state: ManaState) -> list[ManaCommand]:
    return [Ready(table, at=state.tables[table].move_stamp) for table in readiness(state).missing]
