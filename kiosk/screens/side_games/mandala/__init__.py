"""The screens of Mandala."""

from kiosk.games.mandala.rules import MandalaRules
from kiosk.games.mandala.scoring import score
from kiosk.games.mandala.view import MandalaView
from kiosk.screens.side_games.side_game import Box, SideGame
from kiosk.web.render.language import N_
from kiosk.web.render.parts import Part, part

LESSON_SCORE = score(
    river=("red", "green", "black", "yellow"),
    cup=("red", "red", "red", "black", "black", "yellow", "yellow", "yellow", "yellow", "purple"),
)


def table(view: MandalaView) -> Part:
    return part("mandala/table.html", last_move(view), view=view)


def last_move(view: MandalaView) -> Part:
    return part("mandala/last_move.html", view=view)


def spell(view: MandalaView) -> str:
    """The tablet goes to and fro within a turn, as the picks alternate."""
    after_a_pick = view.last_move is not None and view.last_move.type == "pick"
    return f"{view.turn_number}-{len(view.picks) if after_a_pick else 0}"


MANDALA = SideGame(
    package=__name__,
    box=Box(
        MandalaRules.kind,
        N_("Mandala"),
        N_("Build mountains of colour, then win them for your cup."),
        N_("2 players from age 10, half an hour"),
        cover="mandala/cover.html",
    ),
    view=MandalaView,
    lesson=lambda _view: part("mandala/lesson.html", score=LESSON_SCORE),
    table=table,
    last_move=last_move,
    spell=spell,
    piece_styles=("mandala/pieces.css",),
    table_styles=("mandala/table.css",),
)
