"""A kid's details and register entries, in words."""

from collections import defaultdict
from typing import Literal, NamedTuple

from kiosk.care.barred import forbidden_in
from kiosk.games.people import KidId
from kiosk.party.guests.families import kin_of
from kiosk.party.party import Party
from kiosk.party.rows import Guest, Mark
from kiosk.web.render.language import gettext
from kiosk.web.render.times import local_time


class PickUpNote(NamedTuple):
    kind: Literal["barred", "words"]
    heading: str  # names the kids whom it was written for
    text: str


def family_notes(party: Party, kid_id: KidId) -> list[PickUpNote]:
    """Who must not collect, then who may. The same words for two siblings are one note."""
    barred, words = defaultdict(list), defaultdict(list)
    for kid in kin_of(party, kid_id):
        if kid.details.barred:
            barred[kid.details.barred].append(kid.name)
        if kid.details.pick_up and kid.family == party.guests[kid_id].family:
            words[kid.details.pick_up, kid.note_in_doubt].append(kid.name)
    notes = [
        PickUpNote("barred", gettext("Must not collect %(name)s", name=", ".join(names)), text)
        for text, names in barred.items()
    ]
    for (text, in_doubt), names in words.items():
        name = ", ".join(names)
        if in_doubt:
            heading = gettext("Ask the host: may this person collect %(name)s, or not?", name=name)
            notes.append(PickUpNote("barred", heading, text))
        else:
            heading = gettext("The family's note on %(name)s", name=name)
            notes.append(PickUpNote("barred" if forbidden_in(text) else "words", heading, text))
    return notes


def whereabouts(party: Party, kid: Guest) -> str:
    """Such as "Here since 9:05". Empty where the register has nothing to add."""
    last = party.last_marks.get(kid.id)
    if last is None or kid.presence == "expected":
        return ""
    time = local_time(party, last.at)
    if kid.presence == "here":
        return gettext("Here since %(time)s", time=time)
    if kid.presence == "break":
        return gettext("On a break since %(time)s", time=time)
    if last.collector:
        return gettext("Collected at %(time)s by %(name)s", time=time, name=last.collector)
    if last.by_code:
        return gettext("Collected at %(time)s with the pass", time=time)
    return gettext("Went home at %(time)s", time=time)


def marked_by(entry: Mark) -> str:
    roles = {"door": gettext("Door"), "table": gettext("Table"), "join": gettext("Join sign")}
    role = roles.get(entry.marked_by) or gettext("Host")
    return f"{entry.by_name} ({role})" if entry.by_name else role


def remark(entry: Mark) -> str:
    if entry.undo:
        return gettext("Undo")
    if entry.with_everyone:
        return gettext("Everyone is here")
    if entry.by_code:
        return gettext("With the pass")
    return gettext("No code") if entry.collector else ""
