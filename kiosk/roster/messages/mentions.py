"""Makes one kid of several mentions: a list that is posted again, or an answer that changes."""

from collections import defaultdict
from dataclasses import dataclass

from kiosk.names import fold
from kiosk.roster.files.document import quoted
from kiosk.roster.guest_list import Entry, GuestList
from kiosk.roster.problems import Harm, Note

_MOST_OWN_KIDS = 4
_MOST_NAMESAKES = 20


@dataclass(frozen=True)
class Mention:
    entry: Entry
    in_prose: bool = False
    is_listed: bool = False  # as a list's item, under no heading that says no or maybe
    is_lone: bool = False  # it is all that a chat's message says
    is_sorry: bool = False


class Mentions:
    """Takes a text's posts in their order, and keeps `guests` up to date."""

    def __init__(self, guests: GuestList) -> None:
        self._guests = guests
        self._by_name: dict[str, list[Entry]] = defaultdict(list)
        self._by_first_word: dict[str, list[Entry]] = defaultdict(list)
        self._sender: dict[Entry, str] = {}
        self._own: dict[str, list[Entry]] = defaultdict(list)
        self._last_list: list[Entry] = []
        self._newest: list[Entry] = []  # those whom the last list added
        self._last_items: list[Mention] = []

    def take(self, sender: str, mentions: list[Mention]) -> None:
        items = [each for each in mentions if not each.in_prose]
        is_repost = self._is_repost(sender, items)
        in_list: dict[Entry, Mention] = {}
        added = []
        for mention in mentions:
            entry = self._earlier(mention, sender, in_list, is_repost=is_repost)
            if entry:
                _amend(entry, mention)
            else:
                entry = self._add(mention, sender)
                added.append(entry)
                if self._may_start_a_copy(mention, items):
                    entry.untick_as_repeated()
            if not mention.in_prose:
                in_list[entry] = mention
        if sum(each.is_listed for each in items) * 2 > len(items):
            copied = sum(each in in_list for each in self._last_list)
            if is_repost and copied * 2 >= len(self._last_list):
                self._miss_the_dropped(in_list, is_racing=bool(added))
            self._last_list, self._newest = [*in_list], added if is_repost else []
        self._last_items = items or self._last_items

    def of(self, sender: str) -> list[Entry]:
        """A parent's own kids. Whoever named many was making the list."""
        return own if len(own := self._own[sender]) <= _MOST_OWN_KIDS else []

    def has_named_anyone(self, sender: str) -> bool:
        return bool(self._own[sender])

    def _is_repost(self, sender: str, items: list[Mention]) -> bool:
        known = sum(bool(self._by_name.get(fold(each.entry.whole_name))) for each in items)
        if sender:
            return known > 1 or (known == 1 and items[0].is_listed and len(self._last_list) == 1)
        starts_alike = items and self._last_list and _is_named(self._last_list[0], items[0].entry)
        return bool(starts_alike) and known * 2 > len(self._last_list)

    def _may_start_a_copy(self, mention: Mention, items: list[Mention]) -> bool:
        """After "Ada", "Ada, Ben" is a list that grows, or another family."""
        is_longer = len(items) > len(self._last_items) == 1 and mention is items[0]
        return is_longer and _is_named(self._last_items[0].entry, mention.entry)

    def _earlier(
        self, mention: Mention, sender: str, in_list: dict[Entry, Mention], *, is_repost: bool
    ) -> Entry | None:
        """The kid whom this mention is of again, if it is not of a namesake."""
        new = mention.entry
        alike = self._namesakes(new, loosely=mention.in_prose or new.declined or is_repost)
        own = [each for each in alike if _are_related(self._sender[each], sender)]
        for old in own + alike:
            is_changed = old.declined != new.declined
            if old in in_list and not mention.in_prose:
                if is_changed and not (mention.is_listed and in_list[old].is_listed):
                    return old
            elif (
                is_repost
                or is_changed
                or old in own
                or old.unsure
                or new.unsure
                or (mention.in_prose and (new.declined or not sender))
            ):
                return old
        if alike and mention.in_prose and not new.declined:
            new.untick_as_repeated()
        return None

    def _namesakes(self, entry: Entry, *, loosely: bool) -> list[Entry]:
        """Loosely, "Leo" is the list's "Leo Marsh"."""
        name = fold(entry.whole_name)
        alike = self._by_name.get(name, [])
        if loosely and not alike:
            first = name.partition(" ")[0]
            alike = (self._by_first_word if name == first else self._by_name).get(first, [])
        if len(alike) > 1 and entry.declined:
            self._guests.notes.append(
                Note(
                    "Row %(row)s: several kids are called %(name)s. Check which one is left out.",
                    Harm.LOST_KID,
                    row=entry.row,
                    name=quoted(entry.first),
                )
            )
        return alike[:_MOST_NAMESAKES]

    def _add(self, mention: Mention, sender: str) -> Entry:
        entry = self._guests.add(mention.entry)
        name = fold(entry.whole_name)
        self._by_name[name].append(entry)
        self._by_first_word[name.partition(" ")[0]].append(entry)
        self._sender[entry] = sender
        if not entry.unsure:
            self._own[sender].append(entry)
        return entry

    def _miss_the_dropped(self, in_list: dict[Entry, Mention], *, is_racing: bool) -> None:
        """Two parents who copy the same list at once each lack the other's kid, who still comes."""
        row = next(iter(in_list.values())).entry.row
        for entry in self._last_list:
            if entry in in_list or not entry.ticked:
                continue
            note = Note(
                "%(name)s is missing from the list as it was posted again in row %(row)s.",
                Harm.LOST_KID,
                name=quoted(entry.first),
                row=row,
            )
            if is_racing and entry in self._newest:
                entry.notes.append(note)
            else:
                entry.untick(note)


def _amend(entry: Entry, mention: Mention) -> None:
    """A bare name on a copied list takes back no "can't come"."""
    new = mention.entry
    entry.places += new.places
    entry.cells |= new.cells
    if new.unsure:
        if mention.is_sorry and entry.ticked:
            entry.row = new.row
            entry.untick()
        return
    if entry.unsure:
        entry.unsure, entry.notes = False, new.notes
    if new.reply or new.struck:
        entry.row, entry.reply, entry.struck = new.row, new.reply, new.struck


def _is_named(one: Entry, other: Entry) -> bool:
    return fold(one.whole_name) == fold(other.whole_name)


def _are_related(sender: str, other: str) -> bool:
    """The same person, or two with one last name."""
    is_whole = " " in sender and " " in other
    return bool(sender) and (
        sender == other or (is_whole and sender.split()[-1] == other.split()[-1])
    )
