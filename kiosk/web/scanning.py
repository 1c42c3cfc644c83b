"""Where the QR code on a pick-up pass leads."""

from kiosk.party.guests.passes import code_of
from kiosk.party.rows import Key
from kiosk.web.kiosk import Kiosk

SCAN_PATH = "/pick-up"


def scan_address(kiosk: Kiosk, family_pass: Key) -> str:
    """It holds no key, so only a phone that has the door's own can act on it.

    The code follows the "#", which reaches no log. The door's phone keeps its key under https.
    """
    return f"{kiosk.reach.secure_url}{SCAN_PATH}#{code_of(family_pass)}-{family_pass.party_id}"
