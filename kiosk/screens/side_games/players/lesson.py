"""A side game's picture lesson and rules, for whoever asks."""

from kiosk.screens.host.desk.frame import host_screen
from kiosk.screens.side_games.players.company import calls
from kiosk.screens.side_games.side_game import SideGame, V
from kiosk.side_games.seating import pin, unfinished, wanted_in
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Screen, part
from kiosk.web.visit import Visit


def lesson(side: SideGame[V], visit: Visit) -> Screen:
    title = gettext("How to play %(game)s", game=gettext(side.box.title))
    styles = ("players/lesson.css", *side.piece_styles)
    pages = part(
        "players/pages.html",
        side.lesson(_game_in_hand(side, visit)),
        title=title,
        back=_way_back(visit),
    )
    if visit.key.role == "host":
        return host_screen(visit, "side-games", title, pages, styles=styles)
    body = part(
        "players/reading.html", pages, calls(visit), back=_way_back(visit), onward=_ways_on(visit)
    )
    return Screen(title, body, (*styles, "players/calls.css"), ("onward.js",))


def _game_in_hand(side: SideGame[V], visit: Visit) -> V | None:
    """The one that the reader has come from, whose settings the lesson follows."""
    game = visit.game
    if game is None or (game.id, game.rules.kind) != (visit.query.get("game"), side.box.kind):
        return None
    return visit.view(side.view)


def _way_back(visit: Visit) -> str:
    if visit.key.role == "kid" and "game" in visit.query:
        return visit.link(game=visit.query["game"], after=visit.query.get("after"))
    return visit.link("side-games" if visit.key.role in ("host", "kid") else "")


def _ways_on(visit: Visit) -> list[str]:
    """A kid who is reading is still taken to a game that starts."""
    if visit.key.role != "kid":
        return []
    party, kid = visit.party, str(visit.key.seat)
    main = [visit.link()] if wanted_in(party, kid) else []
    return main + [visit.link(**pin(party, kid, row)) for row in unfinished(party, kid)]
