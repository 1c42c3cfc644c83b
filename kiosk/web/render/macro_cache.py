"""Draws each picture once. A screen is mostly the same few macros with the same few arguments.

An imported macro sees only its arguments, the globals, the language and the theme,
so what it drew can be used again.
One that is given a body, or anything that could change, is drawn every time.
"""

from collections.abc import Mapping
from functools import lru_cache
from types import NoneType
from typing import Any

from jinja2 import Template
from jinja2.environment import TemplateModule
from jinja2.runtime import Macro
from markupsafe import Markup

from kiosk.games.people import Face
from kiosk.web.render.language import language
from kiosk.web.render.table_names import TableNames
from kiosk.web.render.theme import drawn_theme

DRAWINGS_KEPT = 1024
PLAIN = frozenset((str, Markup, int, bool, NoneType, Face, TableNames))


class RememberedMacro:
    def __init__(self, macro: Macro) -> None:
        self._macro = macro

    def __call__(self, *arguments: Any, **named: Any) -> str:
        for value in (*arguments, *named.values()):
            if type(value) not in PLAIN and not _is_words(value):
                return self._macro(*arguments, **named)
        return _drawn(self._macro, language(), drawn_theme.get(), *arguments, **named)


def _is_words(value: object) -> bool:
    """Such as a kid's cones. Inside a tuple, markup would pass for the text that equals it."""
    return type(value) is tuple and all(type(each) is str for each in value)


@lru_cache(DRAWINGS_KEPT, typed=True)
def _drawn(macro: Macro, _language: str, _theme: str, /, *arguments: Any, **named: Any) -> str:
    return macro(*arguments, **named)


class RememberingTemplate(Template):
    def make_module(
        self,
        vars: dict[str, Any] | None = None,
        shared: bool = False,
        locals: Mapping[str, Any] | None = None,
    ) -> TemplateModule:
        module = super().make_module(vars, shared, locals)
        if vars is None:  # else it is imported "with context", and may read anything
            for name, value in list(module.__dict__.items()):
                if isinstance(value, Macro):
                    setattr(module, name, RememberedMacro(value))
        return module
