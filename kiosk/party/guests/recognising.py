"""Which guests a typed name may mean."""

from collections import defaultdict
from functools import lru_cache

from kiosk.names import answers, asks_for, fingerprint, fold, unnumbered
from kiosk.names.whole_names import first_and_last, is_partial
from kiosk.party.party import Party
from kiosk.party.rows import Guest

# As they are typed on a keyboard that lacks them.
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


def name_print(party: Party, name: str) -> str:
    return fingerprint(unnumbered(name), party.row.salt.encode())


class NameIndex:
    """The guest list as it is now. One index serves all the requests that wait at the door."""

    def __init__(self, party: Party) -> None:
        self._party = party
        self._kids: dict[str, list[Guest]] = defaultdict(list)
        for kid in party.kids:
            # All that a party of format 1 has kept of a last name is in the fingerprint.
            for key in (*_answers(kid.name, kid.details.full_name), kid.fingerprint or ""):
                self._kids[key].append(kid)

    def named(self, typed: str) -> list[Guest]:
        """The kids whose first name or whole name this is. A start of one finds nobody."""
        keys = {
            key
            for spelling in _spellings(typed)
            for key in (*asks_for(spelling), name_print(self._party, spelling))
        }
        found = {kid.number: kid for key in keys for kid in self._kids.get(key, ())}
        return [found[number] for number in sorted(found)]

    def look_alikes(self, typed: str) -> list[Guest]:
        """Whom to ask about before adding a kid: "Noah Smith" may be the listed Noah."""
        if sure := self.named(typed):
            return sure
        first, last = first_and_last(typed)
        if not last and is_partial(typed):
            first, _, last = typed.rpartition(" ")
        return [kid for kid in self.named(first) if _may_be_called(kid, last)]


@lru_cache(maxsize=4096)  # the door's page makes an index at each check-in, while anyone waits
def _answers(*names: str | None) -> frozenset[str]:
    spellings = (spelling for name in names if name for spelling in _spellings(name))
    return frozenset().union(*map(answers, spellings))


def _may_be_called(kid: Guest, last: str) -> bool:
    known = first_and_last(kid.details.full_name or kid.name)[1]
    own, typed = (fold(name).rstrip(".") for name in (known or _initials(kid.name), last))
    return own.startswith(typed) or typed.startswith(own)


def _initials(name: str) -> str:
    return name.rpartition(" ")[2] if name.endswith(".") else ""


def _spellings(name: str) -> set[str]:
    return {name} if name.isascii() else {name, name.translate(_UMLAUTS)}
