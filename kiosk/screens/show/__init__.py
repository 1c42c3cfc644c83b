"""The show: the race, the dragon, the reveal and the podium, for the board and the tables."""

from kiosk.screens.show import last_step
from kiosk.screens.show.picture import picture_page
from kiosk.web.screens import ScreenSet

SCREENS = ScreenSet(
    __name__,
    pages={
        (role, "picture"): picture_page for role in ("host", "table", "kid", "follower", "pass")
    },
    routes=[last_step.routes],
)
SHEETS = ("numbers", "track", "chase", "news", "podium", "ending")
STYLES = tuple(f"show/{sheet}.css" for sheet in SHEETS)
SCRIPT = "show/show.js"
