"""The volunteers' own pages, and what the crew adds to the stations' and the host's."""

from kiosk.screens.crew import picker
from kiosk.screens.crew.pretend import pretend
from kiosk.screens.crew.routes import CHOOSERS, routes
from kiosk.screens.crew.station import with_crew
from kiosk.web.screens import ScreenSet

SCREENS = ScreenSet(
    __name__,
    pages={
        ("crew", ""): picker.pick_a_job,
        ("crew", "door"): picker.ask_for_door,
        ("volunteer", ""): picker.wait,
        **{(role, "jobs"): picker.pick_a_job for role in CHOOSERS},
        **{(role, "door"): picker.ask_for_door for role in CHOOSERS},
        ("volunteer", "pretend"): pretend,
        ("mage", "pretend"): pretend,
        ("door", "pretend"): pretend,
    },
    overlays={"table": with_crew, "mage": with_crew, "door": with_crew},
    routes=[routes],
)
