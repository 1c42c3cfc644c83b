"""The source's side of the preview: the text or the grid, cut into pieces that can be tapped."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kiosk.names import tidy
from kiosk.roster.choices import FIRST, NAME, NOT_KEPT
from kiosk.roster.files.document import Row, quoted
from kiosk.roster.guest_list import Column, GuestList, Source
from kiosk.roster.items import looks_like_name
from kiosk.roster.messages.posts import without_time
from kiosk.roster.preview import PreviewRow

# Past these, a browser would be slow and no host would read on. Every kid is still listed.
MOST_WORDS, MOST_CELLS = 12_000, 2_000
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_POSSESSIVE = re.compile(r"['’](?:s|ll)$")


class Piece(NamedTuple):
    """A kid's name, a word that could become one, or what lies between."""

    text: str
    kid: int | None = None
    is_word: bool = False


class Line(NamedTuple):
    label: str
    cells: list[list[Piece]]
    look: str  # "struck", "asked", "no-kid" or empty


class Shown(NamedTuple):
    sheet: str
    columns: list[Column]  # none for a text
    lines: list[Line]
    more: int  # rows that are not shown


Marks = dict[tuple[str, int], list[tuple[str, int]]]


def shown_sources(guest_list: GuestList, kids: Sequence[PreviewRow]) -> list[Shown]:
    marks: Marks = defaultdict(list)
    for at, kid in enumerate(kids):
        for place in (place for place in kid.entry.places if place.text):
            marks[place.row, place.column].append((place.text, at))
    looks = dict.fromkeys(guest_list.no_kid, "no-kid")
    looks |= {label: "asked" for question in guest_list.open_questions for label in question.rows}
    shown = []
    for source in guest_list.sources:
        cells = _cells(source, marks, len(guest_list.sources))
        lines = [
            Line(row.label, each, "struck" if row.struck else looks.get(row.label, ""))
            for row, each in zip(source.rows, cells, strict=False)
        ]
        shown.append(Shown(source.sheet, source.columns, lines, len(source.rows) - len(lines)))
    return shown


def _cells(source: Source, marks: Marks, sharing: int) -> Iterator[list[list[Piece]]]:
    room = (MOST_CELLS if source.columns else MOST_WORDS) // sharing
    for row in source.rows:
        if source.columns:
            yield [_cell(row, column, marks) for column in source.columns]
            room -= len(source.columns)
        else:
            pieces = _pieces(
                without_time(tidy(row.text))[: MOST_WORDS * 8], marks.get((row.label, 0), [])
            )
            yield [pieces]
            room -= sum(piece.is_word or piece.kid is not None for piece in pieces) or 1
        if room <= 0:
            return


def _cell(row: Row, column: Column, marks: Marks) -> list[Piece]:
    text = row.cell(column.index)
    if named := marks.get((row.label, column.index)):
        return _pieces(text[:500], named)
    is_name = (
        len(text) <= 60 and column.meaning in (NOT_KEPT, NAME, FIRST) and looks_like_name(text)
    )
    return [Piece(quoted(text), is_word=is_name)]


def _pieces(text: str, names: list[tuple[str, int]]) -> list[Piece]:
    """Names are looked for in their order, and after a sender's name before in it."""
    spans: dict[int, tuple[int, int]] = {}
    at = text.find(": ") + 1
    for name, kid in names:
        start = _find(text, name, at, spans)
        start = start if start >= 0 else _find(text, name, 0, spans)
        if start >= 0:
            spans[start] = (at := start + len(name)), kid
    pieces, at = [], 0
    for start, (end, kid) in sorted(spans.items()):
        if start >= at:
            pieces += [*_words(text[at:start]), Piece(text[start:end], kid)]
            at = end
    return [*pieces, *_words(text[at:])]


def _find(text: str, name: str, start: int, spans: dict[int, tuple[int, int]]) -> int:
    """Where the name stands as whole words, and is not taken yet."""
    while name and (start := text.find(name, start)) >= 0:
        around = text[max(start - 1, 0) : start] + text[start + len(name) :][:1]
        if start not in spans and not any(map(str.isalpha, around)):
            return start
        start += 1
    return -1


def _words(text: str) -> Iterator[Piece]:
    at = 0
    for word in _WORD.finditer(text):
        if word.start() > at:
            yield Piece(text[at : word.start()])
        name = _POSSESSIVE.sub("", word[0])
        yield Piece(name, is_word=True)
        at = word.start() + len(name)
    if at < len(text):
        yield Piece(text[at:])
