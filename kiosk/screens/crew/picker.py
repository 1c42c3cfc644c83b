"""What the volunteers' code opens. Anyone may have seen that code, so these pages name no kid."""

from kiosk.crew.jobs import all_jobs, holders, name_of
from kiosk.screens.crew.titles import job_title
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit

STYLES = ("crew/jobs.css", "crew/picker.css")
SCRIPTS = ("crew/own-page.js",)


def pick_a_job(visit: Visit) -> Screen:
    """For a newcomer, or for a volunteer who wants another."""
    party = visit.party
    taken = {
        job: {"id": key.id, "name": name_of(key)}
        for job, key in holders(party).items()
        if key.id != visit.key.id
    }
    offers = [(job, job_title(party, job), taken.get(job)) for job in all_jobs(party) if job.seat]
    return _screen(visit, "crew/picker.html", offers=offers)


def wait(visit: Visit) -> Screen:
    """A volunteer with no job yet, or on their way to the door."""
    person = visit.key.volunteer
    if person is None or person.door is None:
        return pick_a_job(visit)
    return _screen(visit, "crew/wait.html", step=person.door, has_learnt="door" in person.learnt)


def ask_for_door(visit: Visit) -> Screen:
    """Opened over https. It has no socket, which would reload it as its key is replaced."""
    return _screen(visit, "crew/door.html", live=False, typed=visit.query.get("name", ""))


def own_page(visit: Visit) -> Part | None:
    """Has the phone remember a volunteer's key, for when the code is scanned again."""
    return part("crew/own_page.html", party=visit.party.id) if visit.key.volunteer else None


def _screen(visit: Visit, template: str, *, live: bool = True, **values: object) -> Screen:
    content = part(
        template,
        called="content",
        party=visit.party.id,
        own_name=name_of(visit.key),
        to_door=visit.kiosk.secure_path(visit.link("door")),
        lang=f"?lang={visit.language}" if "lang" in visit.query else "",
        **values,
    )
    body = part("crew/page.html", content, own_page(visit), live=live)
    return Screen(gettext("Volunteers"), body, STYLES, SCRIPTS, live=live, pauses=False)
