"""Which language is being spoken, and the catalogues that translate into it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from kiosk.refusals import Malformed

CATALOGUES = Path(__file__).with_name("translations")
# Each language by its own name. Every one but English has a catalogue.
LANGUAGES = {"en": "English", "it": "Italiano", "es": "Español", "fr": "Français", "de": "Deutsch"}

_spoken = ContextVar("language", default="en")


def known_language(code: str) -> str:
    if code not in LANGUAGES:
        raise Malformed(
            "unknown_language",
            "There is no language “%(code)s”. Choose one of: %(choices)s.",
            code=code[:20],
            choices=", ".join(LANGUAGES),
        )
    return code


def language() -> str:
    return _spoken.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


@cache
def _catalogue(code: str) -> NullTranslations:
    """Compiled on first use, so that no compiled copy can fall behind its source."""
    if (built := CATALOGUES / f"{code}.mo").exists():  # only the pocket edition's build has these
        return GNUTranslations(BytesIO(built.read_bytes()))
    source = CATALOGUES / f"{code}.po"
    if not source.exists():
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with source.open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return GNUTranslations(compiled)


def catalogue() -> NullTranslations:
    return _catalogue(_spoken.get())


def gettext(wording: str, /, **values: object) -> str:
    return catalogue().gettext(wording) % values


def ngettext(one: str, many: str, num: int, /, **values: object) -> str:
    return catalogue().ngettext(one, many, num) % {"num": num, **values}


def pgettext(context: str, wording: str, /, **values: object) -> str:
    return catalogue().pgettext(context, wording) % values


def N_(wording: str) -> str:  # noqa: N802 - the name that Babel looks for
    """Marks wording that is translated later."""
    return wording
