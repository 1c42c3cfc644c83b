"""All the tables of one area on the host's screen: in one queue, or side by side."""

from dataclasses import replace

from kiosk.games.mana.views.tables import TablesView
from kiosk.main_game.finished import is_at_the_cake
from kiosk.party.areas import area_of, todays_games
from kiosk.party.game import Game
from kiosk.party.starting import station_keys
from kiosk.screens.host.desk.frame import not_yet
from kiosk.screens.host.desk.warnings import warnings
from kiosk.screens.host.desk.whereabouts import whereabouts
from kiosk.screens.table import screen as table
from kiosk.web.kiosk import path_of
from kiosk.web.render.area_names import area_name
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.screens import every_area, follows
from kiosk.web.visit import Visit

STYLES = ("desk/desk.css", "laptop/laptop.css")


@follows(every_area)
def laptop_page(visit: Visit) -> Screen:
    party, title = visit.party_if_any, gettext("All tables")
    if party is None or not (games := todays_games(party)):
        return not_yet(visit, "play", title)
    areas = {game: area_of(party, game) for game in games}
    game = next((each for each in games if areas[each].id == visit.query.get("area")), games[0])
    view, place = visit.view(TablesView, game), whereabouts(visit, game)
    is_side_by_side = visit.query.get("tables") == "side-by-side"
    links = part(
        "laptop/links.html",
        place=place,
        areas={area.id: area_name(party, area) for area in areas.values()},
        practice=view.practice,
        is_side_by_side=is_side_by_side,
        has_helper=not party.row.has_one_grown_up,
    )
    has_ended = view.status == "over" and not (view.practice or is_at_the_cake(visit.party, view))
    again = part("laptop/again.html", called="links", place=place) if has_ended else None
    if is_side_by_side:
        bar = part("table/slot.html", again or _deal(visit, game, view), called="next")
        body = part("laptop/side_by_side.html", links, bar, warnings(visit), _frames(visit, game))
        return Screen(title, body, STYLES)
    extras = table.Extras(part("laptop/way_back.html", warnings(visit)), links, again)
    at_this_game = replace(visit, query={**visit.query, "game": game.id})
    body = table.tables(at_this_game, view, extras)
    return Screen(title, body, (*table.STYLES, *STYLES), table.SCRIPTS)


def _deal(visit: Visit, game: Game, view: TablesView) -> Part | None:
    deal = view.host and view.host.deal
    return part("laptop/deal.html", deal=deal, place=whereabouts(visit, game)) if deal else None


def _frames(visit: Visit, game: Game) -> Part:
    """A table's key belongs to its area, so a frame is never redrawn and outlives a rematch."""
    keys = (key for key in station_keys(visit.party, game) if key.role == "table")
    frames = {key.seat: path_of(key, lang=visit.language) for key in keys}
    return part("laptop/frames.html", frames=frames)
