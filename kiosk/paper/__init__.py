"""Sheets to print."""

from functools import partial

from kiosk.paper.catalogue import KIT, REPORT, SHEETS
from kiosk.paper.screens import catalogue, printable
from kiosk.web.kiosk import MenuItem
from kiosk.web.render.language import gettext
from kiosk.web.screens import ScreenSet

SCREENS = ScreenSet(
    __name__,
    pages={
        ("host", "paper"): catalogue,
        **{
            ("host", f"paper/{sheet.name}"): partial(printable, sheet)
            for sheet in (*SHEETS, KIT, REPORT)
        },
    },
    menu=[MenuItem("paper", "print", lambda: gettext("Things to print"))],
)
