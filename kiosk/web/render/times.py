"""Times, as the language that is being spoken writes them."""

import time

from babel.dates import format_time

from kiosk.party.party import Party
from kiosk.party.rows import Role
from kiosk.party.time_zones import local
from kiosk.web.render.language import language
from kiosk.web.render.parts import Part, part


def local_time(party: Party, moment: float) -> str:
    """Such as "4:30 PM", or "16:30"."""
    return format_time(local(party, moment).time(), "short", locale=language())


def time_zone_question(party: Party | None, role: Role) -> Part | None:
    """A borrowed tablet may be set wrongly, so the door's is believed only by a server in UTC."""
    if party is None or party.settings.time_zone or role not in ("host", "door"):
        return None
    own = time.localtime()
    if role == "door" and own.tm_zone != "UTC":
        return None
    return part("time_zone.html", party=party.id, minutes=own.tm_gmtoff // 60)
