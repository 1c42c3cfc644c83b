"""A minute in which to learn a job, with made-up kids. Only its last tap is sent anywhere."""

from kiosk.games.people import Face
from kiosk.screens.crew import picker
from kiosk.web.render import words
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit

STYLES = ("crew/pretend.css",)
SCRIPTS = ("crew/pretend.js", *picker.SCRIPTS)
KIDS = (Face("1", "Mia", "fox"), Face("2", "Leo", "frog"), Face("3", "Noor", "panda"))


def cone_time(visit: Visit) -> Screen:
    mana = str(visit.key.seat)
    scenes = part("crew/pretend_mage.html", called="scenes", mana=mana, kids=KIDS)
    return _screen(visit, words.mage(mana), scenes, "mage/mage.css")


def kid_at_the_door(visit: Visit) -> Screen:
    scenes = part(
        "crew/pretend_door.html",
        called="scenes",
        kids=KIDS,
        safe_pick_up=visit.settings.safe_pick_up,
    )
    return _screen(visit, gettext("Door"), scenes, "door/facts.css")


def learnt(visit: Visit) -> Part:
    """The button that ends it. A table shows it over its own pretend scene."""
    return part("crew/learnt.html", picker.own_page(visit))


def _screen(visit: Visit, title: str, scenes: Part, style: str) -> Screen:
    may_choose = visit.key.volunteer is not None and visit.key.role == "mage"
    body = part("crew/pretend.html", scenes, learnt(visit), title=title, may_choose=may_choose)
    return Screen(title, body, (style, *STYLES), SCRIPTS, pauses=False)
