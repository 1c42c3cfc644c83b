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
    [
        "none",
        "no",
        "n/a",
        "na",
        "nil",
        "nope",
        "nothing",
        "none known",
        "no allergies",
        "no known allergies",
        "nka",
        "nkda",
        "not applicable",
        "false",
        "0",
        "keine",
        "kein",
        "nein",
        "nichts",
        "keine allergien",
        "keine bekannt",
        "ninguna",
        "ninguno",
        "nada",
        "sin alergias",
        "aucune",
        "aucun",
        "non",
        "rien",
        "neant",
        "ras",
        "nessuna",
        "nessuno",
        "niente",
        "nulla",
        "nessuna allergia",
    ]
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


NO_DETAILS = Details()


def is_no_alert(text: str) -> bool:
    """True for "None", "no" and "-". "No nuts" is an alert, and so is "?"."""
    bare = fold(text).strip(_FILLERS)
    return not bare or bare.rstrip("!") in _NOTHING


def checked_details(details: Details) -> Details:
    """Tidied, with None for whatever is blank."""
    texts = {name: _text(text) for name, text in asdict(details).items() if isinstance(text, str)}
    if is_no_alert(texts.get("alert") or ""):
        texts["alert"] = None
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


def filled_in(details: Details, newer: Details) -> Details:
    """With all that `newer` has. A blank in a later list erases nothing."""
    given = {name: value for name, value in asdict(newer).items() if value is not None}
    return checked_details(replace(details, **given))


def _text(text: str) -> str | None:
    if len(text := tidy(text)) > LONGEST_DETAIL:
        raise Malformed(
            "detail_too_long", "A detail has %(most)s characters at most.", most=LONGEST_DETAIL
        )
    return text or None
