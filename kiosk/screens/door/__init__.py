"""The door volunteer's phone. The host has its pick-up, roll call and register pages too."""

from kiosk.party.rows import Role
from kiosk.screens.door import pick_up, register, roll_call, routes
from kiosk.screens.door.page import door
from kiosk.web.screens import Render, ScreenSet

_ROLES: tuple[Role, ...] = ("door", "host")
_SHARED: dict[str, Render] = {
    "pick-up": pick_up.page,
    "roll-call": roll_call.page,
    "register": register.page,
}

SCREENS = ScreenSet(
    __name__,
    pages={
        ("door", ""): door,
        **{(role, name): page for role in _ROLES for name, page in _SHARED.items()},
    },
    routes=(routes.routes, pick_up.routes, roll_call.routes, register.routes),
)
