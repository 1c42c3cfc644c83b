"""The host's guest list."""

from kiosk.screens.host.guests import bonds, export, new_day, privacy
from kiosk.screens.host.guests.page import guests
from kiosk.web.kiosk import MenuItem
from kiosk.web.render.language import gettext
from kiosk.web.screens import ScreenSet

SCREENS = ScreenSet(
    __name__,
    pages={("host", "guests"): guests, ("host", "new-day"): new_day.page},
    menu=[MenuItem("guests", "kids", lambda: gettext("Guests"), is_step=True)],
    routes=[bonds.routes, privacy.routes, export.routes, new_day.routes],
)
