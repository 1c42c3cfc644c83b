"""What a side game gives the screens that all side games share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from kiosk.games.side_table import SideView
from kiosk.web.render.parts import Part

V = TypeVar("V", bound=SideView)


class Box(NamedTuple):
    """What is shown of a game wherever one can be started. Its words are marked with `N_`."""

    kind: str
    title: str
    blurb: str
    facts: str
    cover: str  # a template, which is given no values


@dataclass(frozen=True, kw_only=True)
class SideGame(Generic[V]):
    """Its package's templates/ are known by the package's last word, as `mandala/…`."""

    package: str
    box: Box
    view: type[V]
    ways_to_play: Part | None = None  # form fields named `settings.…`
    lesson: Callable[[V | None], Part]  # for a game under way, or by the default settings
    table: Callable[[V], Part]  # for a player, or for one who watches
    last_move: Callable[[V], Part]  # for the cover of a passed tablet
    # Names a player's spell with that tablet. It must differ whenever the tablet comes back.
    spell: Callable[[V], str]
    # What a player has yet to see of the spell named, before the cover closes.
    parting: Callable[[V, str], Part | None] = lambda _view, _spell: None
    piece_styles: tuple[str, ...] = ()  # for its lesson too
    table_styles: tuple[str, ...] = ()
