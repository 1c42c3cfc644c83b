"""Finds the columns that hold the kids' names, and asks unless that is certain."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from kiosk.names.whole_names import last_and_first
from kiosk.roster.choices import FIRST, LAST, NAME, NAMING, REPLY
from kiosk.roster.details import is_nothing
from kiosk.roster.files.document import quoted
from kiosk.roster.guest_list import Column, GuestList
from kiosk.roster.items import is_plain_name, undecorated
from kiosk.roster.problems import Note, Unreadable
from kiosk.roster.questions import is_sorted, share_of_first_names
from kiosk.roster.tables.headings import (
    UNKNOWN,
    are_groups,
    heads_a_list,
    nearness_to_the_kid,
    which_child,
)
from kiosk.roster.tables.layout import Block
from kiosk.roster.vocabulary import Words

_MOST_OFFERED = 8


class Names(NamedTuple):
    """Where one kid of each row is named."""

    first: Column
    last: Column | None = None


class _Guess(NamedTuple):
    names: list[Names]
    is_sure: bool = False


def find_names(guests: GuestList, table: Block, columns: list[Column]) -> list[Names]:
    """Also gives each column the meaning that the host has chosen for it."""
    picked = guests.choices.picked
    if picked is None:
        found, is_sure = _by_headings(table, columns) or _by_cells(columns)
        if not is_sure:
            is_told = any(guests.choices.columns.get(each.key) in (NAME, FIRST) for each in columns)
            found = [] if is_told else _ask(guests, table, columns, found)
    elif not (found := _with_last_names([c for c in columns if c.index == picked], columns)):
        raise Unreadable("no_such_column", "This list has no column %(number)s.", number=picked + 1)
    for first, last in found:
        first.meaning = FIRST if last else NAME
        if last:
            last.meaning = LAST
    for column in columns:
        guests.column(column)
    firsts = [column for column in columns if column.meaning in (NAME, FIRST)]
    return _paired(firsts, [column for column in columns if column.meaning == LAST])


def _by_headings(table: Block, columns: list[Column]) -> _Guess | None:
    if are_groups(table.headings):
        lists = [each for each in columns if heads_a_list(each.heading) and _has_names(each)]
        return _Guess([*map(Names, lists)], is_sure=bool(lists))
    _find_last_name_beside_first(columns)
    headed = [column for column in columns if column.topic in (NAME, FIRST)]
    if not headed:
        return None
    more = [c for c in headed if nearness_to_the_kid(c.heading) == 3 and which_child(c.heading) > 1]
    ranks = {c: (nearness_to_the_kid(c.heading), c.topic == FIRST) for c in headed if c not in more}
    best = max(ranks.values(), default=(3, False))
    main = [column for column, rank in ranks.items() if rank == best]
    firsts = sorted(main + more, key=lambda column: column.index)
    if not any(column.sample for column in firsts) or (
        main[1:] and not _are_all_kids(main, columns)
    ):
        return _Guess([])
    return _Guess(_with_last_names(firsts, columns), is_sure=best[0] > 0)


def _find_last_name_beside_first(columns: list[Column]) -> None:
    """Beside "Prénom" or "Vorname", a plain "Nom" or "Name" is the last name."""
    if any(column.topic == LAST for column in columns):
        return
    for pair in pairwise(columns):
        for name, first in (pair, pair[::-1]):
            if (name.topic, first.topic) == (NAME, FIRST) and Words.of(name.heading).have("name"):
                name.topic = LAST


def _are_all_kids(rivals: list[Column], columns: list[Column]) -> bool:
    """True for "Name, Age, Name, Age", and for "Name 1, Name 2" beside a parent's."""
    others = Counter(each.heading for each in columns if each.heading and each.topic not in NAMING)
    are_numbered = len({which_child(column.heading) for column in rivals}) == len(rivals)
    return len(rivals) in others.values() or (
        are_numbered and any(c.topic == "adult" for c in columns)
    )


def _with_last_names(firsts: list[Column], columns: list[Column]) -> list[Names]:
    lasts = [column for column in columns if column.topic == LAST and column not in firsts]
    if len(firsts) == 1 < len(lasts):
        [first] = firsts
        rivals = [column for column in columns if column.topic == first.topic]
        if len(rivals) == len(lasts):
            return [names for names in _paired(rivals, lasts) if names.first is first]
        lasts = [last for last in lasts if not Words.of(last.heading).have("family")] or lasts
        lasts = [max(lasts, key=lambda last: (len(last.sample), -abs(last.index - first.index)))]
    return _paired(firsts, lasts)


def _paired(firsts: Sequence[Column], lasts: Sequence[Column]) -> list[Names]:
    """One column of last names may serve all the kids of its row."""
    if len(firsts) == len(lasts):
        return [*map(Names, firsts, lasts)]
    return [
        Names(first, min(lasts, key=lambda last: abs(last.index - first.index), default=None))
        for first in firsts
    ]


def _by_cells(columns: list[Column]) -> _Guess:
    named = _with_names(columns)
    likely = [column for column in named if column.topic not in ("adult", LAST)]
    if len(likely) == 1 == len(named):
        return _Guess([Names(likely[0])], is_sure=likely[0].topic == UNKNOWN)
    shares = {column: share_of_first_names(column.sample) for column in likely}
    for one, other in sorted(_neighbours(likely), key=lambda pair: -sum(map(_variety, pair)))[:1]:
        low, high = sorted((shares[one], shares[other]))
        if low >= 0.3:  # two lists of first names
            return _Guess([])
        # A register is sorted by last names, which siblings share.
        has_repeats = _variety(one) < _variety(other)
        is_register = has_repeats or is_sorted(one.sample) > is_sorted(other.sample)
        is_turned = shares[other] > shares[one] or (low == high and is_register)
        is_sure = len(named) == 2 and low <= 0.2 and high >= 0.5 and len(one.sample) > 2
        return _Guess([Names(other, one) if is_turned else Names(one, other)], is_sure)
    with_first_names = [column for column in likely if shares[column] >= 0.3]
    return _Guess([Names(likely[0])] if likely and with_first_names == likely[:1] else [])


def _with_names(columns: list[Column]) -> list[Column]:
    """A cabin or an activity may look like a name, but comes again and again."""
    fullest = max((len(column.sample) for column in columns), default=0)
    return [
        column
        for column in columns
        if column.topic in (UNKNOWN, "adult", "other", REPLY, *NAMING)
        and _variety(column) * 2 > max(len(column.sample), fullest / 2)
        and _has_names(column)
    ]


def _variety(column: Column) -> int:
    return len(set(column.sample))


def _has_names(column: Column) -> bool:
    cells = [undecorated(cell) for cell in column.sample if not is_nothing(cell)]
    names = sum(
        is_plain_name(cell) or (cell.istitle() and bool(last_and_first(cell))) for cell in cells
    )
    return names > len(cells) * 0.6


def _neighbours(columns: list[Column]) -> list[tuple[Column, Column]]:
    """Those that may be a first name beside a last name, as their cells are mostly one word."""
    short = [c for c in columns if sum(" " in cell for cell in c.sample) * 2 < len(c.sample)]
    return [(one, other) for one, other in pairwise(short) if other.index == one.index + 1]


def _ask(
    guests: GuestList, table: Block, columns: list[Column], likely: list[Names]
) -> list[Names]:
    named = _with_names(columns)
    ways = [likely]
    for one, other in _neighbours([column for column in named if column.topic == UNKNOWN])[:2]:
        ways += [[Names(one, other)], [Names(other, one)]]
    headed = [column for column in columns if column.topic in (NAME, FIRST) and column.sample]
    ways += [_with_last_names([column], columns) for column in (headed + named)[:_MOST_OFFERED]]
    ways.append([*map(Names, named)])
    by_value = {_value(way): way for way in ways if way}
    if not by_value:
        return []
    answer = guests.ask(
        f"names {'|'.join(column.key for column in named)[:100]}",
        Note("Which are the kids' names?"),
        {value: _example(table, way) for value, way in by_value.items()},
        _value(likely),
        table.rows,
    )
    return by_value.get(answer, [])


def _value(way: list[Names]) -> str:
    """Such as "2+3,4+5". It starts with the number that `mana roster --column` takes."""
    return ",".join("+".join(str(each.index + 1) for each in names if each) for names in way)


def _example(table: Block, way: list[Names]) -> Note | str:
    first = way[0].first
    rows = [row for row in table.rows[:50] if row.cell(first.index)][: 1 if way[1:] else 2]
    kids = (
        " ".join(quoted(row.cell(c.index)) for c in names if c) for row in rows for names in way
    )
    names = ", ".join(filter(None, kids))
    if way[1:]:
        return Note("All of them: %(names)s", names=names)
    return f"{first.heading}: {names}" if first.heading else names
