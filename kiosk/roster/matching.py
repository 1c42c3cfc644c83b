"""Finds the guest whom a list's entry is, or may be."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass

from kiosk.names import fingerprint, fold, unnumbered
from kiosk.names.whole_names import first_and_last, is_partial
from kiosk.roster.guest_list import Entry, GuestList
from kiosk.roster.near import NearNames, are_near

_LONGEST_INITIALS = 6


@dataclass(frozen=True)
class Known:
    """A guest whom the party has. One who was typed in has no fingerprint."""

    id: str
    name: str
    fingerprint: str | None
    whole_name: str = ""
    renamed: bool = False


class Matching:
    """`same` has the guest of each entry that surely is one. Each guest stands for one entry."""

    def __init__(self, guest_list: GuestList, known: Sequence[Known], salt: bytes) -> None:
        self._salt = salt
        # Of two Bens on the list, the party's is the one who is coming.
        entries = sorted(guest_list.listed, key=lambda entry: not entry.ticked)
        self.fingerprints = {entry: fingerprint(entry.whole_name, salt) for entry in entries}
        self.same: dict[Entry, Known] = {}
        self.unlisted = list(known)
        if guest_list.exported:
            self._pair([(each, each.first) for each in entries], [(g, g.name) for g in known])
        self._pair([*self.fingerprints.items()], [(g, g.fingerprint) for g in self.unlisted])
        imported = sum(guest.fingerprint is not None for guest in known)
        self.is_newer_list = 0 < min(len(entries), imported) <= len(self.same) * 2
        if not (self.is_newer_list or guest_list.exported):
            # When two lists share hardly anyone, a bare "Sofia" on both may well be two kids.
            self.same = {e: guest for e, guest in self.same.items() if not is_partial(e.whole_name)}
            self.unlisted = _without(known, self.same)
        whole = [(each, fold(each.whole_name)) for each in entries if self.unlisted]
        wholes = [(g, g.whole_name or (g.name if g.fingerprint else "")) for g in self.unlisted]
        self._pair(whole, [(guest, fold(name)) for guest, name in wholes if not is_partial(name)])
        self._pair_the_renamed(entries)
        self._index_the_unlisted()

    def _pair(
        self, entries: Sequence[tuple[Entry, str]], guests: Sequence[tuple[Known, str | None]]
    ) -> None:
        waiting: dict[str | None, deque[Known]] = defaultdict(deque)
        for guest, key in guests:
            waiting[key].append(guest)
        for entry, key in entries:
            if entry not in self.same and waiting.get(key):
                self.same[entry] = waiting[key].popleft()
        self.unlisted = _without(self.unlisted, self.same)

    def _pair_the_renamed(self, entries: list[Entry]) -> None:
        """The host has corrected a name by hand, and the list has caught up."""
        renamed = {_key(g.name): g for g in self.unlisted if g.renamed and g.fingerprint}
        for entry in (each for each in entries if renamed and each not in self.same):
            name = entry.whole_name
            forms = (_key(form) for form in [name, *_shorter_forms(name), _first(entry)])
            key = next((form for form in forms if form in renamed), "")
            if not key:
                continue
            was = renamed[key].whole_name
            if key == _key(name) or (are_near(was, name) if was else self.is_newer_list):
                self.same[entry] = renamed.pop(key)
        self.unlisted = _without(self.unlisted, self.same)

    def _index_the_unlisted(self) -> None:
        guests = self.unlisted
        self._by_fingerprint = {guest.fingerprint: guest for guest in guests if guest.fingerprint}
        self._by_name = {_key(guest.name): guest for guest in reversed(guests)}
        self._typed = {_key(g.name): g for g in guests if not (g.fingerprint or g.whole_name)}
        self._by_shorter_name = {
            _key(form): guest
            for guest in guests
            for form in _shorter_forms(guest.whole_name or guest.name)
        }
        self._near = NearNames({unnumbered(g.whole_name or g.name): g for g in guests})
        self._near_first = NearNames({g.name.split()[0]: g for g in guests if not g.whole_name})

    def lookalike(self, entry: Entry) -> Known | None:
        """A guest who may be this kid, because one of the two names says less, or is respelled."""
        if not self.unlisted:
            return None
        return self._with_less_of_the_name(entry) or self._respelled(entry)

    def _with_less_of_the_name(self, entry: Entry) -> Known | None:
        whole = _key(entry.whole_name)
        if guest := self._by_name.get(whole):
            return guest
        partial = is_partial(entry.whole_name)
        by_name = self._by_name if partial else self._typed
        for form in [entry.whole_name, *_shorter_forms(entry.whole_name), _first(entry)]:
            listed_so = self._by_fingerprint.get(fingerprint(form, self._salt))
            if guest := by_name.get(_key(form)) or listed_so:
                return guest
        return self._by_shorter_name.get(whole) if partial else None

    def _respelled(self, entry: Entry) -> Known | None:
        """A Mia on another class's list is no respelled Lia, so first names need a newer list."""
        if self.is_newer_list:
            return self._near.find(entry.whole_name) or self._near_first.find(_first(entry))
        return None if is_partial(entry.whole_name) else self._near.find(entry.whole_name)


def _without(guests: Sequence[Known], same: dict[Entry, Known]) -> list[Known]:
    used = {guest.id for guest in same.values()}
    return [guest for guest in guests if guest.id not in used]


def _first(entry: Entry) -> str:
    return entry.first if entry.last else first_and_last(entry.first)[0]


def _key(name: str) -> str:
    return fold(unnumbered(name)).rstrip(".")


def _shorter_forms(name: str) -> list[str]:
    """For "Sofia Marsh": "Sofia Mars.", and so on down to "Sofia M." and "Sofia"."""
    words = unnumbered(name).split()
    forms = []
    for cut in range(1, min(len(words), 3)):
        first, rest = " ".join(words[:cut]), " ".join(words[cut:]).rstrip(".")
        forms.append(first)
        forms += [
            f"{first} {rest[:end]}." for end in range(1, min(len(rest), _LONGEST_INITIALS) + 1)
        ]
    return forms[::-1]
