"""Every side game's screens, in the order in which they are offered."""

from typing import Any

from kiosk.screens.side_games.hands_up import HANDS_UP
from kiosk.screens.side_games.mandala import MANDALA
from kiosk.screens.side_games.side_game import SideGame

_ALL: list[SideGame[Any]] = [HANDS_UP, MANDALA]
SCREENS_OF = {side.box.kind: side for side in _ALL}
BOXES = tuple(side.box for side in _ALL)
