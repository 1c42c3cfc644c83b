"""The screens of Hands Up!"""

from kiosk.games.hands_up.cards import ACTIONS, CARDS
from kiosk.games.hands_up.goals import progress
from kiosk.games.hands_up.rules import HandsUpRules
from kiosk.games.hands_up.view import HandsUpView
from kiosk.screens.side_games.hands_up.trials import TRIALS
from kiosk.screens.side_games.side_game import Box, SideGame
from kiosk.web.render.language import N_
from kiosk.web.render.parts import Part, part

LESSON_VICTORY_CARD = CARDS["green-circle-1"]
LESSON_HAND = (
    *("red-circle-1", "red-triangle-2", "blue-circle-1"),
    *("blue-triangle-1", "green-square-2", "blue-square-1"),
)


def lesson(view: HandsUpView | None) -> Part:
    return part(
        "hands_up/lesson.html",
        is_long=view is None or view.settings.win == "start",
        victory_card=LESSON_VICTORY_CARD,
        hand=[CARDS[card] for card in LESSON_HAND],
        drawn=CARDS["green-triangle-1"],
        pairs=progress(LESSON_HAND, LESSON_VICTORY_CARD.goal).pairs,
        actions=ACTIONS,
        trials=TRIALS,
    )


def table(view: HandsUpView) -> Part:
    return part("hands_up/table.html", last_move(view), view=view)


def last_move(view: HandsUpView) -> Part:
    return part("hands_up/last_move.html", view=view)


def peeked(view: HandsUpView, spell: str) -> Part | None:
    """A peek ends its turn, so the cover would close over what it shows."""
    if view.glance is None or str(view.glance.turn_number) != spell:
        return None
    seat = next(seat for seat in view.seats if seat.face.id == view.glance.player)
    return part("hands_up/peeked.html", face=seat.face, card=seat.peeked) if seat.peeked else None


HANDS_UP = SideGame(
    package=__name__,
    box=Box(
        HandsUpRules.kind,
        N_("Hands Up!"),
        N_("One hand of cards goes round. Shape it to your secret goal!"),
        N_("2 to 6 players, a few minutes"),
        cover="hands_up/cover.html",
    ),
    view=HandsUpView,
    ways_to_play=part("hands_up/ways_to_play.html"),
    lesson=lesson,
    table=table,
    last_move=last_move,
    spell=lambda view: str(view.turn_number),
    parting=peeked,
    piece_styles=("hands_up/pieces.css",),
    table_styles=("hands_up/table.css",),
)
