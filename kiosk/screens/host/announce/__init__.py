"""The host's part in the show: announcements, the guest of honour and the music."""

from kiosk.screens.host.announce.page import announce_page
from kiosk.web.kiosk import MenuItem
from kiosk.web.render.language import gettext
from kiosk.web.screens import ScreenSet

SCREENS = ScreenSet(
    __name__,
    pages={("host", "show"): announce_page},
    menu=[MenuItem("show", "sound", lambda: gettext("Announcements and party hats"))],
)
