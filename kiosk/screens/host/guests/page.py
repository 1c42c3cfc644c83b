"""The host's first step: the guest list."""

from kiosk.care.privacy import has_details, has_idle_details, shows_last_name
from kiosk.care.undo import checked_in_with_everyone
from kiosk.party.arrivals import vets_phones
from kiosk.party.guests.families import likely_families
from kiosk.party.party import Party
from kiosk.party.register import in_care
from kiosk.screens.door.crowd import arrivals, counts, crowd, families, under_way
from kiosk.screens.host.desk.frame import host_screen
from kiosk.screens.host.lists.page import paste_page
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit


def guests(visit: Visit) -> Screen:
    party = None if "new" in visit.query else visit.party_if_any
    title = gettext("Guests")
    if party is None or "more" in visit.query:
        return paste_page(visit, party)
    listed = part(
        "guests/guests.html",
        _next_step(party),
        counts(party),
        arrivals(party),
        crowd(party, at_door=False),
        _ways_in(visit, party),
        under_way(party),
        _safety(party),
        _siblings(party),
        _erasing(party),
        _doubts(party),
        families(party),
        party=party.id,
        safe_pick_up=party.settings.safe_pick_up,
    )
    return host_screen(
        visit,
        "guests",
        title,
        listed,
        styles=("door/crowd.css", "door/facts.css", "guests/guests.css"),
        scripts=("door/crowd.js",),
    )


def _next_step(party: Party) -> Part:
    is_safe = party.settings.safe_pick_up
    presences = {kid.presence for kid in party.kids}
    return part(
        "guests/next_step.html",
        party=party.id,
        anyone_here="here" in presences,
        anyone_expected="expected" in presences,
        everyone=tuple(entry.id for entry in checked_in_with_everyone(party)) if is_safe else (),
        safe_pick_up=is_safe,
    )


def _safety(party: Party) -> Part:
    kids = party.kids
    return part(
        "guests/safety.html",
        party=party.id,
        safe_pick_up=party.settings.safe_pick_up,
        alert_marks=party.settings.alert_marks,
        any_alert=any(kid.details.alert for kid in kids),
        any_pick_up_note=any(kid.details.on_pick_up for kid in kids),
        shows_last_names=any(map(shows_last_name, kids)),
        has_whole_names=any(kid.details.full_name not in (None, kid.name) for kid in kids),
        has_details=has_details(party),
    )


def _siblings(party: Party) -> Part:
    likely = likely_families(party) if party.settings.safe_pick_up else []
    families = tuple(
        (
            " ".join(kid.id for kid in kids),
            ", ".join(kid.details.full_name or kid.name for kid in kids),
        )
        for kids in likely
    )
    return part("guests/siblings.html", party=party.id, families=families)


def _erasing(party: Party) -> Part:
    has_gone = not in_care(party) and any(kid.presence == "gone" for kid in party.kids)
    is_idle = has_idle_details(party)
    offered = is_idle or (has_gone and vets_phones(party) and has_details(party))
    return part("guests/erasing.html", party=party.id, offered=offered, is_idle=is_idle)


def _doubts(party: Party) -> Part:
    return part("guests/doubts.html", kids=tuple(kid for kid in party.kids if kid.note_in_doubt))


def _ways_in(visit: Visit, party: Party) -> Part:
    door, join = party.key("door"), party.key("join")
    return part(
        "guests/ways_in.html",
        door=door and visit.kiosk.address_of(door),
        join=join and visit.kiosk.address_of(join),
    )
