"""The reveal's one piece of good news."""

from kiosk.games.mana.state import ManaState
from kiosk.games.mana.story.good_news import GoodNews
from kiosk.screens.show import wording
from kiosk.web.render.parts import Part, part
from kiosk.web.visit import Visit


def news(visit: Visit, game: ManaState, told: GoodNews) -> Part:
    faces = tuple(visit.party.faces[kid] for kid in told.kids)
    return part(
        "show/news.html",
        round=game.round,
        news=told,
        beside_a_dragon=bool(game.settings.dragon),
        faces=faces,
        title=visit.names.faction(told.faction),
        line=wording.good_news(told, faces),
        earns_star=game.settings.shows_stars and told.kind in ("gift", "snug"),
    )
