"""The show on a table's own screen."""

from kiosk.games.mana.state import ManaState
from kiosk.games.mana.story.good_news import of_a_table
from kiosk.games.mana.views.tables import TablesView
from kiosk.screens.show import wording
from kiosk.screens.show.course import course
from kiosk.screens.show.news import news
from kiosk.web.render.parts import Part, part
from kiosk.web.visit import Visit

STYLE = "show/tablet.css"


def reveal(visit: Visit, view: TablesView) -> Part | None:
    """Where there is no board, it lies over the round's end for a moment, but not over the deal."""
    if view.race is None or not view.race.revealed or view.status == "over" or view.practice:
        return None
    game = visit.party.game(view.id).state_as(ManaState)
    played = [game.tables[faction] for faction in view.panels if game.tables[faction].play.dealt]
    if not game.is_between_rounds or not played or _has_a_board(visit, view):
        return None
    return part(
        "show/tablet_reveal.html",
        news(visit, game, of_a_table(played[game.round % len(played)])),
        course(visit, game, view.race),
        round=view.round,
        headline=wording.after_round(view.race, visit.names),
    )


def _has_a_board(visit: Visit, view: TablesView) -> bool:
    board = visit.party.key("board", area_id=visit.party.games[view.id].area_id)
    return board is not None and visit.kiosk.connections.is_connected(board)
