"""A family's phone."""

from kiosk.web.screens import ScreenSet
from mobile.family.page import family
from mobile.family.routes import routes

SCREENS = ScreenSet(
    __name__,
    pages={("follower", ""): family, ("pass", ""): family},
    routes=(routes,),
)
