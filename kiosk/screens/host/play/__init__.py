"""The host's remote control: every game and the whole crew at a glance."""

from kiosk.screens.host.play.page import play_page
from kiosk.screens.host.play.roster import crew_page
from kiosk.screens.host.play.routes import routes
from kiosk.web.kiosk import MenuItem
from kiosk.web.render.language import pgettext
from kiosk.web.screens import ScreenSet

SCREENS = ScreenSet(
    __name__,
    pages={("host", "play"): play_page, ("host", "crew"): crew_page},
    menu=[MenuItem("play", "play", lambda: pgettext("step", "Play"), is_step=True)],
    routes=[routes],
)
