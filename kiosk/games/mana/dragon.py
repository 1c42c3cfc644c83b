"""How far from the cake the dragon should set out, for small kids to beat it."""

from kiosk.games.mana.fair_steps import FAIR_STEPS
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.table import FEWEST_KIDS


def fair_steps(kids: int, factions: int, settings: ManaSettings) -> int:
    """The fewest at which kids who just pick a colour that they need win nine games in ten."""
    row = FAIR_STEPS[settings.piles, factions, settings.starting_cones]
    return int(row[min(max(0, kids - factions * FEWEST_KIDS), len(row) - 1)], 16)
