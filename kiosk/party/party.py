"""One party in memory: its rows, its open games, and the lock that gives it one writer."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakValueDictionary

from msgspec.structs import replace

from kiosk.background import new_lock
from kiosk.games.people import Faces, KidId, Viewer
from kiosk.games.rules import View
from kiosk.party.draft import Draft
from kiosk.party.faces import face_of
from kiosk.party.game import Game
from kiosk.party.news import News
from kiosk.party.rows import (
    PARTY_RECORDS,
    Area,
    Arrival,
    CrewLine,
    Entry,
    FamilyCall,
    GameRow,
    Guest,
    HelpCall,
    Key,
    Lobby,
    Mark,
    PartyRecord,
    PartyRow,
    PartySettings,
    Role,
    RollCall,
    Team,
    VoidKey,
)
from kiosk.party.saving.storage import Storage
from kiosk.refusals import Missing


class Party:
    """Read its rows freely: each dictionary is in the order of adding. Write through `change`."""

    def __init__(self, row: PartyRow, storage: Storage) -> None:
        self.id = row.id
        self.row = row
        self.storage = storage
        self.guests: dict[KidId, Guest] = {}
        self.areas: dict[str, Area] = {}
        self.keys: dict[str, Key] = {}
        self.arrivals: dict[str, Arrival] = {}
        self.lobbies: dict[str, Lobby] = {}
        self.games: dict[str, GameRow] = {}
        self.register: dict[str, Mark] = {}
        self.roll_calls: dict[str, RollCall] = {}
        self.family_calls: dict[str, FamilyCall] = {}
        self.teams: dict[str, Team] = {}
        self.help_calls: dict[str, HelpCall] = {}
        self.crew_lines: dict[str, CrewLine] = {}
        self.last_marks: dict[KidId, Mark] = {}
        self.faces: Faces = {}
        self.revision = 0  # grows with each change but a tap, until a restart
        self.missed_names: list[tuple[float, str]] = []  # at the join sign: when, and from where
        self.lock = new_lock()
        self.closed = False  # forgotten, or replaced by a party file
        self._records: dict[type[PartyRecord], dict[str, Any]] = {
            Guest: self.guests,
            Area: self.areas,
            Key: self.keys,
            Arrival: self.arrivals,
            Lobby: self.lobbies,
            GameRow: self.games,
            Mark: self.register,
            RollCall: self.roll_calls,
            FamilyCall: self.family_calls,
            Team: self.teams,
            HelpCall: self.help_calls,
            CrewLine: self.crew_lines,
        }
        self._newest_in_area: dict[str, str] = {}
        self._key_for: dict[tuple[Role, str | None, str | None], Key] = {}
        # The party holds its running games, and each main area's newest. Any other stays in
        # memory only while something else holds it, such as an open screen.
        self._open: WeakValueDictionary[str, Game] = WeakValueDictionary()
        self._held: dict[str, Game] = {}
        rows = [each for shape in PARTY_RECORDS for each in storage.select(shape, party_id=row.id)]
        self._last_number = max((each.number for each in rows), default=0)
        self._index(sorted(rows, key=lambda each: each.number), dropped=())

    @property
    def settings(self) -> PartySettings:
        return self.row.settings

    @property
    def kids(self) -> list[Guest]:
        """The guest list."""
        return [guest for guest in self.guests.values() if guest.kind == "kid"]

    def guest(self, kid: KidId) -> Guest:
        guest = self.guests.get(kid)
        if guest is None or guest.kind == "forgotten":
            raise Missing("no_such_kid", "That kid is not on the guest list.")
        return guest

    def kid(self, kid: KidId) -> Guest:
        """A guest who is on the list, and so no grown-up or bot."""
        if (guest := self.guest(kid)).kind != "kid":
            raise Missing("no_such_kid", "That kid is not on the guest list.")
        return guest

    def area(self, area_id: str) -> Area:
        if area_id not in self.areas:
            raise Missing("no_such_area", "This party has no such area.")
        return self.areas[area_id]

    def key(self, role: Role, seat: str | None = None, area_id: str | None = None) -> Key | None:
        return self._key_for.get((role, seat, area_id))

    def kid_keys(self) -> dict[str | None, Key]:
        return {key.seat: key for key in self.keys.values() if key.role == "kid"}

    def game(self, game_id: str) -> Game:
        row = self.games.get(game_id)
        if row is None:
            raise no_such_game()
        if (game := self._open.get(game_id)) is None:
            game = Game(row, self.storage.select(Entry, game_id=game_id))
            self._hold(game)
        return game

    def game_in(self, area_id: str) -> GameRow:
        """The area's newest game. An area is never without one."""
        return self.games[self._newest_in_area[area_id]]

    def running_games(self) -> list[Game]:
        """Oldest first."""
        return [self.game(row.id) for row in self.games.values() if not row.over]

    def let_finished_games_go(self) -> None:
        self._held = {game.id: game for game in self._held.values() if not self.games[game.id].over}

    def is_superseded(self, game: Game) -> bool:
        return self._newest_in_area[self.games[game.id].area_id] != game.id

    def is_of_an_earlier_day(self, game: Game) -> bool:
        """Its result stands, though its screens may have stayed on overnight."""
        row = self.games[game.id]
        return row.over and row.day < self.row.day and not game.rules.side_table

    def takes_commands(self, game: Game) -> bool:
        return not (self.is_superseded(game) or self.is_of_an_earlier_day(game))

    def view(self, game: Game, viewer: Viewer) -> View:
        """Without its version, so that it equals the last one if nothing else has changed."""
        view = game.view(viewer, self.faces)
        return replace(view, moves=()) if view.moves and not self.takes_commands(game) else view

    def with_version(self, game: Game, view: View) -> View:
        is_shut = not self.takes_commands(game)
        return replace(view, version=game.entries + self.row.renames + is_shut)

    @contextmanager
    def change(self) -> Iterator[Draft]:
        """Saves the draft, and only then shows it. A refusal inside leaves everything as it was."""
        with self.lock:
            if self.closed:
                raise no_such_party()
            draft = Draft(self.row, self._last_number, self.games)
            yield draft
            own_row = [] if draft.party == self.row else [draft.party]
            only_taps = not (own_row or draft.rows or draft.dropped)
            if only_taps and not draft.steps:
                return
            self.storage.save([*own_row, *draft.to_save(), *self._voided(draft)], draft.dropped)
            self._absorb(draft)
            self.revision += not only_taps
        tapped = frozenset(step.game.id for step in draft.steps)
        self.storage.publisher.publish(News(self.id, tapped, only_taps, keys=draft.shown_to))

    def _voided(self, draft: Draft) -> list[VoidKey]:
        ids = [*draft.rows, *(row.id for row in draft.dropped)]
        touched = filter(None, map(self.keys.get, ids))
        kept = {row.secret for row in draft.rows.values() if isinstance(row, Key)}
        return [VoidKey.of(key) for key in touched if key.secret not in kept]

    def _absorb(self, draft: Draft) -> None:
        games = [row for row in draft.rows.values() if isinstance(row, GameRow)]
        if any(_is_milestone(row, self.games.get(row.id)) for row in games):
            self.storage.store.back_up_soon()
        self.row = draft.party
        self._last_number = draft.last_number
        self._index(draft.rows.values(), draft.dropped)
        for game, entry, state, reached in draft.steps:
            game.advance(entry, state, reached)
            self._hold(game)
        if games or draft.dropped:
            kept = (game for game in self._held.values() if game.id in self.games)
            self._held = {game.id: game for game in kept if self._is_in_use(game)}

    def _index(self, rows: Iterable[PartyRecord], dropped: Iterable[PartyRecord]) -> None:
        touched = set()
        new_faces = {}
        for row in dropped:
            self._records[type(row)].pop(row.id, None)
            touched.add(type(row))
            if isinstance(row, Mark):
                self.last_marks.pop(row.kid, None)
        for row in rows:
            self._records[type(row)][row.id] = row
            touched.add(type(row))
            if isinstance(row, Mark):
                if row.number >= self.last_marks.get(row.kid, row).number:
                    self.last_marks[row.kid] = row
            elif isinstance(row, Guest) and (face := face_of(row)) != self.faces.get(row.id):
                new_faces[row.id] = face
        if Key in touched:
            shared = (key for key in reversed(self.keys.values()) if not key.volunteer)
            self._key_for = {(key.role, key.seat, key.area_id): key for key in shared}
        if GameRow in touched:
            self._newest_in_area = {game.area_id: game.id for game in self.games.values()}
        if new_faces:  # a new mapping, which tells each game that its views are out of date
            faces = {**self.faces, **new_faces}
            doubles = ((guest.id, guest.same_as) for guest in self.guests.values())
            self.faces = faces | {one: replace(faces[kid], id=one) for one, kid in doubles if kid}

    def _hold(self, game: Game) -> None:
        self._open[game.id] = game
        if self._is_in_use(game):
            self._held[game.id] = game

    def _is_in_use(self, game: Game) -> bool:
        stays_up = not game.rules.side_table and not self.is_superseded(game)
        return stays_up or not self.games[game.id].over


def _is_milestone(row: GameRow, before: GameRow | None) -> bool:
    return before is None or row.over or len(row.round_ends) > len(before.round_ends)


def no_such_party() -> Missing:
    return Missing("no_such_party", "There is no such party.")


def no_such_game() -> Missing:
    return Missing("no_such_game", "There is no such game.")
