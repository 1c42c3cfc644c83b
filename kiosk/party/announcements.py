"""A line from the host to the room, such as "Cake in 5 minutes"."""

import time
from collections.abc import Collection, Mapping
from typing import get_args

from msgspec.structs import replace

from kiosk.background import Timer
from kiosk.names import tidy
from kiosk.party.news import News
from kiosk.party.party import Party
from kiosk.party.rows import Announcement, Hearers, PartyRow, Role
from kiosk.refusals import Malformed

LONGEST_TEXT = 80  # what a board can show in letters that the back of the room can read
LONGEST_UNTIDY_TEXT = 1000
SHOWN_SECONDS = 60
HEARERS: tuple[Hearers, ...] = get_args(Hearers)
HEARERS_OF: Mapping[Role, Hearers] = {
    "board": "boards",
    "table": "tables",
    "tablet": "tables",
    "mage": "phones",
    "kid": "phones",
    "follower": "phones",
    "pass": "phones",
}


def checked_line(text: str) -> str:
    """Without control characters, or others that cannot be seen."""
    # Tidying a huge text would hold up every table, and no tidying makes it fit.
    line = tidy(text) if len(text) <= LONGEST_UNTIDY_TEXT else text
    if not 1 <= len(line) <= LONGEST_TEXT:
        raise Malformed(
            "bad_announcement", "An announcement has 1 to %(most)s characters.", most=LONGEST_TEXT
        )
    return line


def announce(party: Party, text: str, to: Collection[Hearers], *, pause: bool) -> None:
    """Takes the place of the last one, and of its pause."""
    text = checked_line(text)
    if not to:
        raise Malformed("no_hearers", "Choose who sees it: the boards, the tables or the phones.")
    hearers = tuple(each for each in HEARERS if each in to)
    new = Announcement(text=text, to=hearers, pauses=pause, sent_at=time.time())
    with party.change() as draft:
        row = _without_announcement(draft.party)
        settings = replace(row.settings, paused=pause or row.settings.paused)
        draft.party = replace(row, announcement=new, settings=settings)
    if not pause:
        Timer(SHOWN_SECONDS + 1, lambda: party.storage.publisher.publish(News(party.id)))


def take_down(party: Party) -> None:
    with party.change() as draft:
        draft.party = _without_announcement(draft.party)


def after_pause(row: PartyRow) -> PartyRow:
    """An announcement ends with its pause, so that the next pause does not bring it back."""
    is_over = row.announcement and row.announcement.pauses and not row.settings.paused
    return replace(row, announcement=None) if is_over else row


def showing(row: PartyRow) -> Announcement | None:
    last = row.announcement
    if last is None:
        return None
    stays = row.settings.paused if last.pauses else 0 <= time.time() - last.sent_at < SHOWN_SECONDS
    return last if stays else None


def showing_to(row: PartyRow, role: Role) -> Announcement | None:
    shown = showing(row)
    return shown if shown and HEARERS_OF.get(role) in shown.to else None


def _without_announcement(row: PartyRow) -> PartyRow:
    if row.announcement and row.announcement.pauses:
        row = replace(row, settings=replace(row.settings, paused=False))
    return replace(row, announcement=None)
