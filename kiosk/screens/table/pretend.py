"""Three pretend turns on the real scene. They stay in the page, and touch no party."""

from kiosk.games.mana import effects, events
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.views.tables import table_view
from kiosk.games.people import Face
from kiosk.screens.crew.pretend import learnt
from kiosk.screens.table import strip
from kiosk.screens.table.screen import SCRIPTS, STYLES, round_in_play
from kiosk.web.render import words
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Screen, part
from kiosk.web.visit import Visit

KIDS = ("fox", "owl", "frog")


def pretend_table(visit: Visit) -> Screen:
    faction = next(each for each in words.FACTIONS if each == visit.key.seat)
    seats = tuple(events.Seat(kid, "here", ()) for kid in KIDS)
    set_up = events.GameSetUp("pretend", ManaSettings(tie="stars"), {faction: seats})
    deal = events.TableDeal(KIDS, cards=(2, 3, 1), deck=(2, 3, 1), top_ups={})
    game = effects.apply(effects.open_game(set_up), events.RoundDealt({faction: deal}))
    faces = {kid: Face(kid, words.character(kid), kid) for kid in KIDS}
    view = table_view(game, game.tables[faction], faces)
    in_round, moves = round_in_play(visit, game, view)
    assert moves is not None
    body = part(
        "table/table.html",
        strip.strip(visit, view, moves, None, part("crew/skip.html")),
        part("table/strip/pretend.html", called="marks"),
        in_round,
        part("table/cover.html", part("table/between/learnt.html", learnt(visit))),
        factions=(faction,),
        game=None,
    )
    scripts = (*SCRIPTS, "crew/own-page.js")
    return Screen(gettext("Pretend turns"), body, STYLES, scripts, pauses=False)
