"""A party file may have been edited, so none of it is stored until it has passed these checks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from msgspec import to_builtins

from kiosk.games.characters import CHARACTERS
from kiosk.games.people import HOST, Face
from kiosk.games.registry import rules_of
from kiosk.names import MOST_GUESTS
from kiosk.party.colours import read_colours
from kiosk.party.game import Game
from kiosk.party.guests.guest_list import LOOKS
from kiosk.party.rows import (
    PARTY_RECORDS,
    Area,
    Entry,
    GameRow,
    Guest,
    Key,
    Lobby,
    PartyRecord,
    PartyRow,
    Receipt,
    VoidKey,
)
from kiosk.store.party_file import unpack
from kiosk.store.problems import Damaged
from kiosk.store.rows import Row

ID = re.compile(r"[0-9a-f]{10}")
SECRET = re.compile(r"[A-Za-z0-9_-]{20}")
LONGEST_TEXT = 2000
LARGEST_NUMBER = 2**33  # as a time, it is in the year 2242: one in milliseconds is far beyond
# Wherever a row has one of these, it names guests.
NAMING_GUESTS = (
    "kid",
    "kids",
    "let_in",
    "together",
    "apart",
    "players",
    "ticked",
    "same_as",
    "stand_ins",
)
STATIONS = ("table", "mage", "board", "tablet")

B = TypeVar("B", bound=Row)


class Flawed(Damaged):
    """A sound file, with something in it that this product never stores."""


class PartyFile(NamedTuple):
    party: PartyRow
    records: list[PartyRecord]
    journal: list[Entry]
    void_keys: list[VoidKey]
    receipts: list[Receipt]  # so that a retry that reaches the spare laptop counts once too

    def all(self, shape: type[B]) -> list[B]:
        return _of(shape, self.records)

    def rows(self) -> list[Row]:
        return [self.party, *self.records, *self.journal, *self.void_keys, *self.receipts]


def read_party_file(content: bytes) -> PartyFile:
    """Raises `TooNew`, `Damaged`, or `Flawed` with the name of the table that is to blame."""
    rows = unpack(content, [PartyRow, *PARTY_RECORDS, Entry, VoidKey, Receipt])
    parties = _of(PartyRow, rows)
    _require(len(parties) == 1, PartyRow)
    records = sorted(_of(PartyRecord, rows), key=lambda row: row.number)
    file = PartyFile(parties[0], records, _of(Entry, rows), _of(VoidKey, rows), _of(Receipt, rows))
    _check_rows(file)
    _check_guests(file)
    _check_keys(file)
    try:
        _check_games(file)
    except Flawed:
        raise
    except Exception as error:  # rules trust their journal, so a bad one can fail in any way
        raise Flawed(Entry.table) from error
    return file


def _check_rows(file: PartyFile) -> None:
    party, guests = file.party, {guest.id for guest in file.all(Guest)}
    _require(ID.fullmatch(party.id) and party.day >= 1 and _is_plain(party), party)
    try:
        _require(read_colours(party.settings.colours) == party.settings.colours, party)
    except Exception as error:
        raise Flawed(party.table) from error
    ids = Counter(row.id for row in file.records)
    for row in file.records:
        _require(ID.fullmatch(row.id) and ids[row.id] == 1 and row.party_id == party.id, row)
        _require(row.number > 0 and _is_plain(row) and guests.issuperset(_named_in(row)), row)
        _require(1 <= getattr(row, "day", 1) <= party.day, row)
    notes: list[VoidKey | Receipt] = [*file.void_keys, *file.receipts]
    for note in notes:
        _require(note.party_id == party.id and _is_plain(note), note)


def _check_guests(file: PartyFile) -> None:
    listed = [guest for guest in file.all(Guest) if guest.kind != "forgotten"]
    _require(len(listed) <= MOST_GUESTS, Guest)
    _require(all(guest.name or guest.same_as for guest in listed), Guest)
    _require(
        {guest.character for guest in file.all(Guest)} <= {*CHARACTERS, *LOOKS.values()}, Guest
    )
    ids = {guest.id for guest in listed}
    _require(all(ids >= guest.together | guest.apart for guest in listed), Guest)


def _check_keys(file: PartyFile) -> None:
    keys, areas = file.all(Key), {area.id for area in file.all(Area)}
    for key in keys:
        _require(key.role != "host" and SECRET.fullmatch(key.secret), key)
        _require(key.area_id in areas if key.role in STATIONS else key.area_id is None, key)
    _require(len({key.secret for key in keys}) == len(keys), Key)
    wanted: Mapping[str, Sequence[str | None]] = {
        "door": [None],
        "join": [None],
        "crew": [None],
        "kid": [guest.id for guest in file.all(Guest) if guest.kind in ("kid", "grown_up")],
    }
    shared = [key for key in keys if not key.volunteer]
    for role, seats in wanted.items():
        _require(Counter(key.seat for key in shared if key.role == role) == Counter(seats), Key)
    families = {guest.family for guest in file.all(Guest) if guest.kind == "kid"}
    _require(all(key.seat in families for key in keys if key.role == "pass"), Key)


def _check_games(file: PartyFile) -> None:
    """Replays each, so that nothing is stored that would not open."""
    games, areas = file.all(GameRow), {area.id: area for area in file.all(Area)}
    _require(areas.keys() == {row.area_id for row in games}, Area)
    faces = {guest.id: Face(guest.id, guest.name, guest.character) for guest in file.all(Guest)}
    stations = {(key.area_id, key.role, key.seat) for key in file.all(Key) if not key.volunteer}
    journals: dict[str, list[Entry]] = {row.id: [] for row in games}
    for entry in file.journal:
        journals[entry.game_id].append(entry)
    for row in games:
        game = Game(row, journals[row.id])
        rules, state = game.rules, game.state
        _require(game.view(HOST, faces).id == row.id, Entry)
        _require(sorted(e.number for e in journals[row.id]) == [*range(1, game.entries + 1)], Entry)
        _require(row.kids == frozenset(rules.kids(state)) and row.over == rules.is_over(state), row)
        _require(row.stand_ins <= row.kids, row)
        factions = {each.seat for each in rules.stations(state) if each.role == "table"}
        _require(row.teams.keys() <= factions and row.scores.keys() in (set(), factions), row)
        for score in row.scores.values():
            _require(row.kids >= set(score.cones).union(*score.feats.values()), row)
        _require(areas[row.area_id].side_table == rules.side_table, Area)
        _require(stations >= {(row.area_id, s.role, s.seat) for s in rules.stations(state)}, Key)
    for lobby in file.all(Lobby):
        _require(rules_of(lobby.kind).side_table, lobby)


def _named_in(row: PartyRecord) -> Iterator[str]:
    for field in NAMING_GUESTS:
        named = getattr(row, field, None) or ()
        yield from [named] if isinstance(named, str) else named


def _is_plain(row: Row) -> bool:
    """No number, time or text in it is beyond what a party could make."""
    values = [to_builtins(row)]
    for value in values:
        if isinstance(value, dict):
            values += [*value, *value.values()]
        elif isinstance(value, list | tuple):
            values += value
        elif isinstance(value, int | float) and not 0 <= value < LARGEST_NUMBER:
            return False
    return all(len(value) <= LONGEST_TEXT for value in values if isinstance(value, str))


def _of(shape: type[B], rows: Iterable[Row]) -> list[B]:
    return [row for row in rows if isinstance(row, shape)]


def _require(holds: object, of: Row | type[Row]) -> None:
    if not holds:
        raise Flawed(of.table)
