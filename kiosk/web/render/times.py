"""Times, as the language that is being spoken writes them."""

from babel.dates import format_time

from kiosk.party.party import Party
from kiosk.party.time_zones import local
from kiosk.web.render.language import language


def local_time(party: Party, moment: float) -> str:
    """Such as "4:30 PM", or "16:30"."""
    return format_time(local(party, moment).time(), "short", locale=language())
