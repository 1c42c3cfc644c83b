"""Saves a party as one file, and opens one with the same keys, as on a spare laptop."""

from functools import partial
from itertools import chain

from msgspec.structs import replace

from kiosk.background import Limits, TookTooLong, TookTooMuch, in_child
from kiosk.party.files.checks import Flawed, PartyFile, read_party_file
from kiosk.party.files.replacing import replace_party, without_void_links
from kiosk.party.party import Party
from kiosk.party.rows import (
    PARTY_RECORDS,
    Entry,
    GameRow,
    Key,
    PartyRecord,
    PartyRow,
    Receipt,
    VoidKey,
)
from kiosk.party.venue import Venue
from kiosk.refusals import Illegal, Malformed
from kiosk.store.party_file import pack
from kiosk.store.problems import Damaged, TooNew
from kiosk.store.rows import Row, Select

LARGEST_FILE_BYTES = 50_000_000
READING = Limits(seconds=55, megabytes=600)  # enough for the largest file, within a request's time


def save_party(party: Party) -> bytes:
    return party.storage.from_snapshot(partial(_packed, party.id))


def _packed(party_id: str, select: Select) -> bytes:
    shapes: list[type[Row]] = [*PARTY_RECORDS, VoidKey, Receipt]
    rows = [row for shape in shapes for row in select(shape, party_id=party_id)]
    games = select(GameRow, party_id=party_id)
    journal = (entry for game in games for entry in select(Entry, game_id=game.id))
    return pack(chain(select(PartyRow, id=party_id), rows, journal))


def checked_file(content: bytes) -> PartyFile:
    try:
        return in_child(partial(read_party_file, content), READING)
    except TooNew:
        raise Malformed(
            "file_too_new",
            "That file is from a newer Mana-a-Mana. Update this one, then open it again.",
        ) from None
    except Flawed as flaw:
        raise Malformed(
            "not_a_party_file",
            "That party file has been changed or damaged, in its part “%(part)s”.",
            part=str(flaw),
        ) from None
    except (Damaged, TookTooLong, TookTooMuch):
        raise Malformed("not_a_party_file", "That is no party file, or it is damaged.") from None


def store_party(venue: Venue, file: PartyFile, *, overwrite: bool) -> Party:
    with venue.one_file_at_a_time:
        _check_is_nobody_elses(venue, file)
        file = file._replace(party=replace(file.party, number=venue.next_number()))
        if not is_here(venue, file):
            venue.storage.save(without_void_links(venue, file, {}).rows())
        elif overwrite:
            replace_party(venue, venue.party(file.party.id), file)
        else:
            raise Illegal("party_is_here", "That party is here already. Choose to replace it.")
        return venue.welcome(file.party.id)


def is_here(venue: Venue, file: PartyFile) -> bool:
    return bool(venue.storage.select(PartyRow, id=file.party.id))


def _check_is_nobody_elses(venue: Venue, file: PartyFile) -> None:
    """Saving overwrites any row with the same id, whichever party it belongs to."""
    party_id, secrets = file.party.id, [key.secret for key in file.all(Key)]
    with_ids: list[PartyRecord | Receipt] = [*file.records, *file.receipts]

    def is_taken(select: Select) -> bool:
        same_id = (row for each in with_ids for row in select(type(each), id=each.id))
        same_secret = (key for secret in secrets for key in select(Key, secret=secret))
        return any(row.party_id != party_id for row in chain(same_id, same_secret))

    if venue.host_key.secret in secrets or venue.storage.from_snapshot(is_taken):
        raise Malformed(
            "file_of_another_party",
            "That file holds guests or links of another party that is kept here.",
        )
