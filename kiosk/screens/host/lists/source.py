"""The source's side of the preview: the text or the grid, cut into pieces that can be tapped."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kiosk.names import tidy
from kiosk.roster.files.document import Row, quoted
from kiosk.roster.guest_list import ColumnUse, Source
from kiosk.roster.preview import PreviewRow
from kiosk.roster.wording.lines import CHAT_STAMP
from kiosk.roster.wording.looks import looks_like_name
from kiosk.roster.wording.replies import reply_in_cell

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
    struck: bool = False


class Shown(NamedTuple):
    name: str
    is_table: bool
    columns: list[ColumnUse]
    lines: list[Line]
    more: int  # rows that are not shown


Marks = dict[tuple[str, int], list[tuple[str, int]]]


def shown_sources(sources: Sequence[Source], kids: Sequence[PreviewRow]) -> list[Shown]:
    marks: Marks = defaultdict(list)
    for at, kid in enumerate(kids):
        for place in kid.entry.places:
            marks[place.row, place.column].append((place.text, at))
    read = [source for source in sources if source.is_read]
    return [_shown(source, marks, len(read)) for source in read]


def _shown(source: Source, marks: Marks, sharing: int) -> Shown:
    rows = [row for row in source.rows if row.label != source.header]
    if source.is_table:
        most = max(MOST_CELLS // sharing // max(len(source.columns), 1), 5)
        lines = [_of_a_table(row, source.columns, marks) for row in rows[:most]]
    else:
        lines = [*_of_a_message(rows, marks, MOST_WORDS // sharing)]
    return Shown(source.name, source.is_table, source.columns, lines, len(rows) - len(lines))


def _of_a_table(row: Row, columns: list[ColumnUse], marks: Marks) -> Line:
    cells = []
    for use in columns:
        text = row.cell(use.index)
        if named := marks.get((row.label, use.index or 0)):
            cells.append(_pieces(text[:500], named))
        else:
            is_name = use.meaning != "last" and looks_like_name(text) and not reply_in_cell(text)
            cells.append([Piece(quoted(text), is_word=is_name and len(text) <= 60)])
    return Line(row.label, cells, struck=bool(row.struck))


def _of_a_message(rows: list[Row], marks: Marks, words: int) -> Iterator[Line]:
    for row in rows:
        text = tidy("; ".join(row.filled))[: MOST_WORDS * 8]
        found = CHAT_STAMP.match(text)
        stamp = text[: found.start("sender")] if found and found["sender"] else ""
        skip = found.end() - len(stamp) if found else 0
        pieces = _pieces(text[len(stamp) :], marks.get((row.label, 0), []), skip)
        yield Line(row.label, [pieces], bool(row.struck))
        words -= sum(piece.is_word or piece.kid is not None for piece in pieces) or 1
        if words <= 0:
            return


def _pieces(text: str, names: list[tuple[str, int]], skip: int = 0) -> list[Piece]:
    """Names are looked for in their order, after the first `skip` signs, which are the sender's."""
    skip = skip or _after_the_label(text, names)
    spans: dict[int, tuple[int, int]] = {}
    at = skip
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


def _after_the_label(text: str, names: list[tuple[str, int]]) -> int:
    colon = text.find(": ") + 1
    return colon if names and names[0][0] in text[colon:] else 0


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
