"""Changes to one party that are saved together, or not at all."""

import time
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from kiosk.games.people import Viewer
from kiosk.games.rules import Event, State
from kiosk.party.game import Game
from kiosk.party.rows import Entry, GameRow, Guest, Memo, PartyRecord, PartyRow
from kiosk.store.rows import Row

B = TypeVar("B", bound=PartyRecord)


class Step(NamedTuple):
    game: Game
    entry: Entry
    state: State
    reached: Collection[Viewer] | None


class Draft:
    """Nobody sees a draft until it is on disk. Get one from `Party.change`."""

    def __init__(self, party: PartyRow, last_number: int, games: Mapping[str, GameRow]) -> None:
        self.party = party
        self.last_number = last_number
        self.rows: dict[str, PartyRecord] = {}
        self.dropped: list[PartyRecord] = []
        self.steps: list[Step] = []
        self.memos: list[Memo] = []
        self.shown_to: tuple[str, ...] = ()  # the only keys whose pages it can change, if known
        self._latest: dict[str, Step] = {}
        self._games = games

    def put(self, row: B) -> B:
        """Adds or overwrites a row, and returns it as it will be stored."""
        if not row.number:
            self.last_number += 1
            row = replace(row, party_id=self.party.id, number=self.last_number)
        self.rows[row.id] = row
        return row

    def drop(self, row: PartyRecord) -> None:
        self.rows.pop(row.id, None)
        self.dropped.append(row)

    @property
    def guests(self) -> dict[str, Guest]:
        """Those whom it adds or changes."""
        return {row.id: row for row in self.rows.values() if isinstance(row, Guest)}

    def applied_to(self, stored: Mapping[str, B], shape: type[B]) -> dict[str, B]:
        """The party's rows of one kind, as they will be once this is saved."""
        rows = {**stored, **{row.id: row for row in self.rows.values() if isinstance(row, shape)}}
        for row in self.dropped:
            rows.pop(row.id, None)
        return rows

    def state(self, game: Game) -> State:
        """The game's state with what this draft has recorded."""
        return self._latest[game.id].state if game.id in self._latest else game.state

    def record(self, game: Game, events: Sequence[Event], command_id: str | None = None) -> None:
        if not events and command_id is None:
            return
        before = self._latest[game.id].entry.number if game.id in self._latest else game.entries
        entry = Entry(
            game_id=game.id,
            number=before + 1,
            command_id=command_id,
            events=msgspec.json.encode(events).decode(),
        )
        step = self._latest[game.id] = Step(game, entry, *game.after(self.state(game), events))
        self.steps.append(step)
        drafted = self.rows.get(game.id)
        row = drafted if isinstance(drafted, GameRow) else self._games[game.id]
        if (summed_up := _sum_up(row, step)) != row:
            self.put(summed_up)

    def to_save(self) -> list[Row]:
        return [*self.rows.values(), *(step.entry for step in self.steps), *self.memos]


def _sum_up(row: GameRow, step: Step) -> GameRow:
    rules, state, now = step.game.rules, step.state, time.time()
    rounds, is_over = rules.rounds_done(state), rules.is_over(state)
    return replace(
        row,
        begun_at=(row.begun_at or now) if rules.has_begun(state) else None,
        round_ends=(*row.round_ends, *[now] * rounds)[:rounds],
        ended_at=(row.ended_at or now) if is_over else None,
        kids=frozenset(rules.kids(state)),
        scores=rules.scores(state) if is_over else {},
    )
