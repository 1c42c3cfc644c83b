"""The pass on a parent's phone. Only the door and the host ever give out its link."""

from kiosk.party.guests.passes import code_of
from kiosk.party.party import Party
from kiosk.party.rows import Guest
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Screen, part
from kiosk.web.render.times import local_time
from kiosk.web.scanning import scan_address
from kiosk.web.visit import Visit


def pick_up_pass(visit: Visit) -> Screen:
    party, key = visit.party, visit.key
    family = [kid for kid in party.kids if kid.family == key.seat]
    body = part(
        "family/pass.html",
        kids=tuple((party.faces[kid.id], kid.presence, news_of(party, kid)) for kid in family),
        code=code_of(key),
        address=scan_address(visit.kiosk, key),
    )
    styles = ("door/facts.css", "family/pass.css")
    return Screen(gettext("Pick-up pass"), body, styles, pauses=False)


def news_of(party: Party, kid: Guest) -> str:
    """When the kid came or was collected. Who collected is for the register alone."""
    last = party.last_marks.get(kid.id)
    if last is None or kid.presence in ("expected", "break"):
        return ""
    time = local_time(party, last.at)
    if kid.presence == "here":
        return gettext("Here since %(time)s", time=time)
    if last.by_code or last.collector:
        return gettext("Collected at %(time)s", time=time)
    return gettext("Went home at %(time)s", time=time)
