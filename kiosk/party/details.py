"""What the host chooses to keep about a kid. Only the host and the door ever get it."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import asdict, replace

from kiosk.games.reading import read
from kiosk.names import fold, tidy
from kiosk.refusals import Malformed

LONGEST_DETAIL = 500
OLDEST = 120

# What families write on a form when they have nothing to report.
_NOTHING = frozenset(
    phrase
    for of_one_language in (
        "none, no, n/a, na, nil, nope, nothing, nobody, no one, no-one, none known, no allergies",
        "no known allergies, nka, nkda, not applicable, false, 0",
        "keine, kein, keiner, nein, nichts, niemand, keine allergien, keine bekannt",
        "ninguna, ninguno, nada, nadie, sin alergias",
        "aucune, aucun, non, rien, personne, neant, ras",
        "nessuna, nessuno, niente, nulla, nessuna allergia",
    )
    for phrase in of_one_language.split(", ")
)
_FILLERS = " -–—_./\\"


class Details(Struct, frozen=True, kw_only=True):
    """Stored as one JSON value, so a new field needs no migration.

    Give it a heading in `words.detail_headings`, and the API, the card and the export have it.
    """

    full_name: str | None = None
    age: int | float | None = None
    group: str | None = None
    alert: str | None = None  # an allergy, a medicine
    contact: str | None = None
    pick_up: str | None = None  # the family's words on who may collect
    barred: str | None = None  # who must not collect

    @property
    def on_pick_up(self) -> set[str]:
        return {words for words in (self.pick_up, self.barred) if words}


NO_DETAILS = Details()


def is_no_alert(text: str) -> bool:
    """True for "None", "no" and "-". "No nuts" is an alert, and so is "?"."""
    bare = fold(text).strip(_FILLERS)
    return not bare or bare.rstrip("!") in _NOTHING


def checked_details(details: Details) -> Details:
    """Tidied, with None for whatever is blank."""
    texts = {name: _text(text) for name, text in asdict(details).items() if isinstance(text, str)}
    texts |= {name: None for name in ("alert", "barred") if is_no_alert(texts.get(name) or "")}
    if details.age is not None and not 0 <= details.age <= OLDEST:
        raise Malformed("bad_age", "An age is a number from 0 to %(most)s.", most=OLDEST)
    return replace(details, **texts)


def changed_details(details: Details, wishes: Mapping[str, object]) -> Details:
    """Changes only the fields that are named."""
    for name in wishes:
        if name not in Details.__struct_fields__:
            raise Malformed(
                "unknown_detail",
                "There is no detail “%(name)s”. Choose one of: %(choices)s.",
                name=name[:40],
                choices=", ".join(Details.__struct_fields__),
            )
    return checked_details(read({**asdict(details), **wishes}, Details))


def added_to(details: Details, more: Details) -> Details:
    """Replaces none of the words that are there."""
    wishes = {}
    for name, text in asdict(more).items():
        if isinstance(text, str) and text not in (kept := getattr(details, name) or "").split("; "):
            wishes[name] = f"{kept}\n{text}"
    return changed_details(details, wishes)


def _text(text: str) -> str | None:
    # Two phone numbers on two lines must not run into one.
    lines = filter(None, map(tidy, text.splitlines()))
    if len(text := "; ".join(lines)) > LONGEST_DETAIL:
        raise Malformed(
            "detail_too_long", "A detail has %(most)s characters at most.", most=LONGEST_DETAIL
        )
    return text or None
