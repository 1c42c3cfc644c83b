"""What a job is called."""

from kiosk.party.party import Party
from kiosk.party.rows import Job
from kiosk.web.render import words
from kiosk.web.render.language import gettext
from kiosk.web.render.table_names import TableNames, table_names


def job_title(party: Party, job: Job | None) -> str:
    """With its area, where a party has several: "Barn, Fire mage"."""
    if job is None or job.role == "volunteer":
        return gettext("No job yet")
    if job.seat is None:
        return gettext("Door")
    names = (
        table_names(party, party.game_in(job.area).id) if job.area in party.areas else TableNames()
    )
    return names.table(job.seat) if job.role == "table" else names.within(words.mage(job.seat))
