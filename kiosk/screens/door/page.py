"""Who has come, and who is still expected?"""

from kiosk.screens.door.crowd import arrivals, counts, crowd, families, under_way
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Screen, part
from kiosk.web.visit import Visit


def door(visit: Visit) -> Screen:
    party = visit.party
    body = part(
        "door/door.html",
        counts(party),
        arrivals(party),
        under_way(party),
        crowd(party, at_door=True),
        families(party),
        party=party.id,
        safe_pick_up=party.settings.safe_pick_up,
    )
    return Screen(
        gettext("Door"),
        body,
        ("door/crowd.css", "door/facts.css", "door/door.css"),
        ("door/crowd.js", "door/door.js", "door/links.js"),
    )
