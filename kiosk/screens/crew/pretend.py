"""A minute in which to learn a job, with made-up kids. Only its last tap is sent anywhere."""

from kiosk.crew.jobs import DOOR
from kiosk.games.people import Face
from kiosk.screens.crew import picker
from kiosk.screens.crew.titles import job_title
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit

STYLES = ("mage/mage.css", "door/facts.css", "crew/jobs.css", "crew/pretend.css")
SCRIPTS = ("crew/pretend.js", *picker.SCRIPTS)
KIDS = (Face("1", "Mia", "fox"), Face("2", "Leo", "frog"), Face("3", "Noor", "panda"))


def pretend(visit: Visit) -> Screen:
    """A mage's cone time, or a kid at the door."""
    job = visit.key.job if visit.key.role == "mage" else DOOR
    title = job_title(visit.party, job)
    scenes = part(
        f"crew/pretend_{job.role}.html",
        called="scenes",
        mana=job.seat,
        kids=KIDS,
        safe_pick_up=visit.settings.safe_pick_up,
    )
    may_choose = visit.key.volunteer is not None and job != DOOR
    body = part(
        "crew/pretend.html", scenes, learnt(visit), job=job, title=title, may_choose=may_choose
    )
    return Screen(title, body, STYLES, SCRIPTS, pauses=False)


def learnt(visit: Visit) -> Part:
    """The button that ends it. A table shows it over its own pretend scene."""
    return part("crew/learnt.html", picker.own_page(visit))
