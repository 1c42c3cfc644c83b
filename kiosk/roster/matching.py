"""Finds the guest whom a list's entry is, or may be."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kiosk.names import fingerprint, fold, unnumbered
from kiosk.names.whole_names import first_and_last, is_partial
from kiosk.roster.guest_list import Entry, GuestList
from kiosk.roster.near import NearNames, are_near

_LONGEST_INITIALS = 6
_MOST_OFFERED = 6
# From the surest way to tell two kids of one name apart.
_TELLING = ("contact", "pick_up", "barred", "age", "alert", "group")


@dataclass(frozen=True)
class Known:
    """A guest whom the party has. One who was typed in has no fingerprint."""

    id: str
    name: str
    fingerprint: str | None
    whole_name: str = ""
    renamed: bool = False
    details: Mapping[str, str] = field(default_factory=dict, compare=False)


class Matching:
    """`same` has the guest of each entry that surely is one. Each guest stands for one entry."""

    def __init__(self, guest_list: GuestList, known: Sequence[Known], salt: bytes) -> None:
        self._salt = salt
        # Of two Bens on the list, the party's is the one who is coming.
        entries = sorted(guest_list.listed, key=lambda entry: entry.declined)
        self.fingerprints = {entry: fingerprint(entry.whole_name, salt) for entry in entries}
        self.same: dict[Entry, Known] = {}
        self._namesakes: dict[Entry, list[Known]] = {}  # of whom the host must pick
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
        listed: dict[str | None, list[Entry]] = defaultdict(list)
        known: dict[str | None, list[Known]] = defaultdict(list)
        for entry, name in entries:
            if entry not in self.same and entry not in self._namesakes:
                listed[name].append(entry)
        for guest, key in guests:
            known[key].append(guest)
        for key in listed.keys() & known.keys():
            self._pair_namesakes(listed[key], known[key])
        self.unlisted = _without(self.unlisted, self.same)

    def _pair_namesakes(self, entries: list[Entry], guests: list[Known]) -> None:
        """By their details, and never by their order, unless they have none that differ."""
        for detail in _TELLING if entries[1:] or guests[1:] else ():
            listed: dict[str, list[Entry]] = defaultdict(list)
            known: dict[str, list[Known]] = defaultdict(list)
            for entry in entries:
                listed[_comparable(entry.text_of(detail))].append(entry)
            for guest in guests:
                known[_comparable(guest.details.get(detail, ""))].append(guest)
            for value in listed.keys() & known.keys() - {""}:
                if len(listed[value]) == 1 == len(known[value]) and not _clash(
                    listed[value][0], known[value][0]
                ):
                    self.same[listed[value][0]] = known[value][0]
            entries = [entry for entry in entries if entry not in self.same]
            guests = _without(guests, self.same)
        ours = {tuple(map(entry.text_of, _TELLING)) for entry in entries}
        theirs = {tuple(guest.details.get(detail) for detail in _TELLING) for guest in guests}
        is_plain = len(ours) == 1 and (len(theirs) == 1 or not any(*ours))
        is_one_of_several = len(guests) > len(entries) or (
            guests[1:] and len({e.declined for e in entries}) > 1
        )
        if guests and is_plain and not (is_one_of_several or _clash(entries[0], guests[0])):
            self.same |= zip(entries, guests, strict=False)
        elif guests:
            self._namesakes |= dict.fromkeys(entries, guests)

    def _pair_the_renamed(self, entries: list[Entry]) -> None:
        """The host has corrected a name by hand, and the list has caught up."""
        renamed = {_key(g.name): g for g in self.unlisted if g.renamed and g.fingerprint}
        matched = self.same.keys() | self._namesakes.keys()
        for entry in (each for each in entries if renamed and each not in matched):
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

    def lookalikes(self, entry: Entry) -> list[Known]:
        """Who may be this kid: namesakes, or a guest whose name says less or is respelled."""
        if entry in self._namesakes or not self.unlisted:
            return self._namesakes.get(entry, [])[:_MOST_OFFERED]
        guest = self._with_less_of_the_name(entry) or self._respelled(entry)
        return [guest] if guest else []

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


def _comparable(text: str) -> str:
    return fold(text).replace(" ", "")


def _clash(entry: Entry, guest: Known) -> bool:
    """A kid may get another phone number or another class, but hardly both at once."""
    pairs = ((entry.text_of(each), guest.details.get(each)) for each in ("contact", "group", "age"))
    return sum(_comparable(new) != _comparable(old) for new, old in pairs if new and old) > 1
