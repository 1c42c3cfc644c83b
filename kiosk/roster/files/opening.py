"""Opens a file or a paste. What a library must open could crash it, so that is done in a child."""

from functools import partial

from kiosk.roster.files.decoding import decode
from kiosk.roster.files.document import Document
from kiosk.roster.files.kinds import PARTY_FILE, is_package, party_file
from kiosk.roster.files.packages import unpack
from kiosk.roster.limits import (
    MOST_MEGABYTES_TO_OPEN,
    MOST_SECONDS_TO_OPEN,
    check_bytes,
    too_demanding,
)


def open_list(source: bytes | str, spelling: str = "") -> Document:
    check_bytes(len(source))
    if isinstance(source, str):
        return Document(source)
    if source.startswith(PARTY_FILE):
        raise party_file()
    if not is_package(source):
        return decode(source, spelling)
    # Loaded late: it brings gevent, which `mana roster` seldom needs.
    from kiosk.background import Limits, TookTooLong, TookTooMuch, in_child

    limits = Limits(MOST_SECONDS_TO_OPEN, MOST_MEGABYTES_TO_OPEN)
    try:
        return in_child(partial(unpack, source), limits)
    except (TookTooLong, TookTooMuch):
        raise too_demanding() from None
