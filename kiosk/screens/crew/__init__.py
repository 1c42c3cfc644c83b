"""The volunteers' own pages, and what the crew adds to the stations' and the host's."""

from kiosk.screens.crew import picker, pretend
from kiosk.screens.crew.routes import routes
from kiosk.screens.crew.station import with_crew
from kiosk.web.screens import ScreenSet

SCREENS = ScreenSet(
    __name__,
    pages={
        ("crew", ""): picker.pick_a_job,
        ("crew", "door"): picker.ask_for_door,
        ("volunteer", ""): picker.wait,
        ("volunteer", "door"): picker.ask_for_door,
        ("volunteer", "jobs"): picker.pick_a_job,
        ("table", "jobs"): picker.pick_a_job,
        ("table", "door"): picker.ask_for_door,
        ("mage", "door"): picker.ask_for_door,
        ("mage", "jobs"): picker.pick_a_job,
        ("mage", "pretend"): pretend.cone_time,
        ("door", "pretend"): pretend.kid_at_the_door,
        ("volunteer", "pretend"): pretend.kid_at_the_door,
    },
    overlays={"table": with_crew, "mage": with_crew, "door": with_crew},
    routes=[routes],
)
