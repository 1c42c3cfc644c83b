"""A birthday on one page: four questions, and Play."""

from kiosk.screens.host.birthday.page import birthday_page
from kiosk.screens.host.birthday.routes import routes
from kiosk.web.kiosk import MenuItem
from kiosk.web.render.language import gettext
from kiosk.web.screens import ScreenSet

SCREENS = ScreenSet(
    __name__,
    pages={("host", "birthday"): birthday_page},
    menu=[MenuItem("birthday", "kid", lambda: gettext("Birthday"))],
    routes=[routes],
)
