"""Something to do for the kids of a table that waits for the others. Each can be done seated."""

import zlib
from typing import Literal, NamedTuple

from kiosk.games.mana.views.tables import TablesView
from kiosk.web.render.language import N_, gettext
from kiosk.web.render.parts import Part, part
from kiosk.web.render.words import FACTIONS
from kiosk.web.visit import Visit


class Challenge(NamedTuple):
    animal: str
    sign: Literal["sound", "mute", "repeat"]  # an icon: make a noise, keep still, or move
    wording: str


# Other tables are still listening for their cards, so few of these are loud.
CHALLENGES = (
    Challenge("lion", "sound", N_("Roar like a lion!")),
    Challenge("rabbit", "repeat", N_("Wiggle your nose like a rabbit!")),
    Challenge("mouse", "mute", N_("Be as quiet as a mouse!")),
    Challenge("elephant", "repeat", N_("Swing your arm like an elephant’s trunk!")),
    Challenge("owl", "sound", N_("Hoot like an owl!")),
    Challenge("frog", "repeat", N_("Puff up your cheeks like a frog!")),
    Challenge("fox", "mute", N_("Listen like a fox!")),
    Challenge("penguin", "repeat", N_("Flap your wings like a penguin!")),
    Challenge("bear", "sound", N_("Snore like a bear!")),
    Challenge("cat", "repeat", N_("Stretch like a cat!")),
    Challenge("dog", "repeat", N_("Sniff the air like a dog!")),
    Challenge("pig", "sound", N_("Oink a song like a pig!")),
    Challenge("panda", "repeat", N_("Munch like a panda!")),
)


def challenge(visit: Visit, view: TablesView) -> Part | None:
    """A table gets a new one each round, and no two tables of a game get the same at once."""
    panel = next(iter(view.panels.values()))
    if not (visit.settings.challenges and panel.phase == "closed" and panel.waiting_for):
        return None
    first = zlib.crc32(view.id.encode()) + 3 * FACTIONS.index(panel.faction)
    animal, sign, wording = CHALLENGES[(first + view.round) % len(CHALLENGES)]
    return part("table/between/challenge.html", kind=animal, sign=sign, wording=gettext(wording))
