"""Picking a character: for the host and the door, and on a kid's or a family's phone."""

from kiosk.screens.characters.page import characters_page
from kiosk.screens.characters.routes import routes
from kiosk.web.screens import ScreenSet

SCREENS = ScreenSet(
    __name__,
    pages={
        (role, "characters"): characters_page
        for role in ("host", "door", "kid", "follower", "pass")
    },
    routes=[routes],
)
