"""The crew as the host sees it: every job, who has it, and what needs the host."""

from collections import Counter
from typing import NamedTuple

from kiosk.crew.jobs import DOOR, all_jobs, crew_of, job_of
from kiosk.crew.messages import line_for
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.views.mage import cones_owed
from kiosk.party.announcements import LONGEST_TEXT
from kiosk.party.areas import todays_games
from kiosk.party.party import Party
from kiosk.party.rows import DoorStep, Job, Key
from kiosk.screens.crew.connections import has_been_used
from kiosk.screens.crew.titles import job_title
from kiosk.screens.host.desk.frame import host_screen, not_yet
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.screens import every_area, follows
from kiosk.web.visit import Visit

STYLES = ("crew/jobs.css", "play/roster.css")


class Post(NamedTuple):
    """A job with whoever does it, or a volunteer who has none."""

    job: Job | None
    title: str
    volunteer_id: str = ""
    name: str = ""
    door: DoorStep | None = None
    has_learnt: bool = False
    is_staffed: bool = False  # by a volunteer, or by a device with the station's own code
    is_online: bool = False
    seconds_offline: int = 0
    owes: int = 0
    has_unread_line: bool = False

    @property
    def id(self) -> str:
        return self.volunteer_id or (f"{self.job.area}-{self.job.seat}" if self.job else "")

    @property
    def is_lost(self) -> bool:
        return self.is_staffed and not self.is_online and self.job is not None and not self.door


@follows(every_area)
def crew_page(visit: Visit) -> Screen:
    party, title = visit.party_if_any, gettext("Volunteers")
    if party is None:
        return not_yet(visit, "devices", title)
    code, everyone = party.key("crew"), posts(visit)
    assert code
    content = part(
        "play/crew.html",
        needs_host(party, everyone),
        roster(party, everyone),
        address=visit.kiosk.address_of(code),
        secret=code.secret,
        wifi_name=party.settings.wifi_name,
    )
    return host_screen(visit, "devices", title, content, styles=STYLES)


def posts(visit: Visit) -> list[Post]:
    party, owed = visit.party, _owed(visit.party)
    jobs = all_jobs(party)
    people: dict[Job | None, list[Key | None]] = {job: [] for job in (*jobs, None)}
    for key in crew_of(party):
        people[job_of(key) if job_of(key) in people else None].append(key)
    return [
        _post(visit, job, key, owed[job])
        for job, keys in people.items()
        for key in keys or ([None] if job else [])
    ]


def needs_host(party: Party, everyone: list[Post]) -> Part:
    """One line, of a fixed height, so that what comes and goes moves no button."""
    waiting = [
        *(post for post in everyone if post.door == "asked"),
        *(post for post in everyone if post.is_lost),
        *(post for post in everyone if post.job is None),
    ]
    return part(
        "play/needs_host.html",
        party=party.id,
        post=waiting[0] if waiting else None,
        more=len(waiting[1:]),
        ready=sum(post.has_learnt for post in everyone),
        volunteers=sum(bool(post.volunteer_id) for post in everyone),
    )


def roster(party: Party, everyone: list[Post]) -> Part:
    """Each post is a part, and so is its sheet, which a tap at a table leaves as it is."""
    holders = {post.job: (post.title, "" if post.job == DOOR else post.name) for post in everyone}
    choices = tuple((job, *holder) for job, holder in holders.items() if job)
    rows = (
        part(
            "play/post.html",
            part("play/post_state.html", post=post),
            part(
                "play/post_sheet.html",
                party=party.id,
                post=Post(post.job, post.title, post.volunteer_id, post.name, post.door),
                choices=choices,
                longest=LONGEST_TEXT,
            ),
            called=post.id,
            id=post.id,
        )
        for post in everyone
    )
    return part(
        "play/roster.html",
        *rows,
        party=party.id,
        mages=[job for job in holders if job and job.role == "mage"],
        longest=LONGEST_TEXT,
    )


def _post(visit: Visit, job: Job | None, key: Key | None, owes: int) -> Post:
    """A job is online while any of its screens is. The door's volunteers each count alone."""
    party, connections = visit.party, visit.kiosk.connections
    station = party.key(job.role, job.seat, job.area) if job and not (key and job == DOOR) else None
    keys = [each for each in (key, station) if each]
    is_staffed = key is not None or any(has_been_used(visit, each) for each in keys)
    is_online = any(map(connections.is_connected, keys))
    gone = 0 if is_online else min(filter(None, map(connections.seconds_offline, keys)), default=0)
    person = key.volunteer if key else None
    return Post(
        job=job,
        title=job_title(party, job),
        volunteer_id=key.id if key else "",
        name=person.name if person else "",
        door=person.door if person else None,
        has_learnt=bool(person and job and job.role in person.learnt),
        is_staffed=is_staffed,
        is_online=is_online,
        seconds_offline=int(gone // 10 * 10),  # so that the words stand long enough to be read
        owes=owes if is_staffed else 0,  # a mage with no phone ticks nothing off
        has_unread_line=bool(job and line_for(party, job)),
    )


def _owed(party: Party) -> Counter[Job | None]:
    return Counter(
        Job(role="mage", seat=due.mana, area=party.games[game.id].area_id)
        for game in todays_games(party)
        for table in game.state_as(ManaState).tables.values()
        for due in cones_owed(table)
    )
