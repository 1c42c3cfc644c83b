"""The party's name, theme, language, paper colours and sound."""

from kiosk.screens.host.settings.page import settings_page
from kiosk.web.kiosk import MenuItem
from kiosk.web.render.language import gettext
from kiosk.web.screens import ScreenSet

SCREENS = ScreenSet(
    __name__,
    pages={("host", "settings"): settings_page},
    menu=[MenuItem("settings", "settings", lambda: gettext("Settings"))],
)
