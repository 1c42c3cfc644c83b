"""The screens that all side games share, around what each game draws itself."""

from functools import partial

from kiosk.party.rows import Role
from kiosk.screens.side_games.players.company import (
    in_main_games,
    own_game_and_calls,
    seats_and_calls,
)
from kiosk.screens.side_games.players.lesson import lesson
from kiosk.screens.side_games.players.playing import own_view, tablet
from kiosk.screens.side_games.players.routes import routes
from kiosk.screens.side_games.registry import SCREENS_OF
from kiosk.web.screens import ScreenSet, follows

READERS: tuple[Role, ...] = ("host", "kid", "board", "tablet", "invite")

SCREEN_SETS = [
    ScreenSet(__name__, routes=(routes,)),
    *(
        ScreenSet(
            side.package,
            pages={(role, kind): follows(in_main_games)(partial(lesson, side)) for role in READERS},
            games={
                (kind, "kid"): follows(own_game_and_calls)(partial(own_view, side)),
                (kind, "board"): partial(own_view, side),
                (kind, "tablet"): follows(seats_and_calls)(partial(tablet, side)),
            },
            titles={kind: side.box.title},
        )
        for kind, side in SCREENS_OF.items()
    ),
]
