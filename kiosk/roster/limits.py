"""How big a guest list may be. Each limit is well above real use."""

from kiosk.names import MOST_GUESTS
from kiosk.roster.problems import TooBig

MEGABYTE = 1024 * 1024
MOST_BYTES = 5 * MEGABYTE
MOST_UNPACKED_BYTES = 25 * MEGABYTE
MOST_ROWS = 10_000
MOST_CELLS = 500_000
LONGEST_LINE = 200_000
LONGEST_TEXT = 1_000_000
MOST_PAGES = 200
MOST_SECONDS_TO_OPEN = 20
MOST_MEGABYTES_TO_OPEN = 300


def check_bytes(count: int) -> None:
    if count > MOST_BYTES:
        raise TooBig(
            "file_too_big",
            "This is too big for a guest list. The limit is %(limit)s MB.",
            limit=MOST_BYTES // MEGABYTE,
        )


def check_unpacked_bytes(count: int) -> None:
    if count > MOST_UNPACKED_BYTES:
        raise TooBig(
            "workbook_too_big",
            "This file holds more than %(limit)s MB once unpacked. Copy the names into a new one.",
            limit=MOST_UNPACKED_BYTES // MEGABYTE,
        )


def check_guests(count: int) -> None:
    if count > MOST_GUESTS:
        raise TooBig(
            "too_many_guests",
            "This list has more than %(limit)s guests, which is the limit.",
            limit=MOST_GUESTS,
        )


def check_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise TooBig(
            "too_many_rows",
            "This list has more than %(rows)s rows. The limit is %(limit)s guests.",
            rows=MOST_ROWS,
            limit=MOST_GUESTS,
        )


def check_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise TooBig(
            "sheet_too_big",
            "This list is too big: it spreads over more than %(limit)s cells."
            " Copy the names into a new sheet.",
            limit=MOST_CELLS,
        )


def check_line(length: int) -> None:
    if length > LONGEST_LINE:
        raise TooBig(
            "line_too_long",
            "A line of this list is too long. The limit is %(limit)s characters.",
            limit=LONGEST_LINE,
        )


def check_text(length: int) -> None:
    if length > LONGEST_TEXT:
        raise TooBig("text_too_long", "This text is too long. Paste only the part with the names.")


def check_pages(count: int) -> None:
    if count > MOST_PAGES:
        raise TooBig("too_many_pages", "This PDF has more than %(limit)s pages.", limit=MOST_PAGES)


def too_demanding() -> TooBig:
    return TooBig(
        "file_too_demanding",
        "This file takes too much time or memory to open. It may be damaged, or have a stray cell"
        " far from the list. Copy the names into a new file, or paste them.",
    )
