"""The theme of the party whose page is being drawn, for macros that take no argument for it."""

from contextvars import ContextVar

from kiosk.games.characters import Theme

drawn_theme = ContextVar[Theme]("theme", default="animals")
