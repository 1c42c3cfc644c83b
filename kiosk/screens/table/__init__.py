"""The table's kiosk."""

from kiosk.screens.table import pictures, presence
from kiosk.screens.table.pretend import pretend_table
from kiosk.screens.table.screen import table
from kiosk.web.screens import ScreenSet

SCREENS = ScreenSet(
    __name__,
    pages={("table", "pretend"): pretend_table},
    games={("mana", "table"): table},
    routes=(pictures.routes, presence.routes),
)
