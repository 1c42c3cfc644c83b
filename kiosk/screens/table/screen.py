"""Puts a table's screen together, for one faction or for all of a game's in one queue."""

from typing import NamedTuple

from kiosk.games.mana.state import ManaState
from kiosk.games.mana.views.tables import TablesView
from kiosk.screens import show
from kiosk.screens.crew.connections import is_alone
from kiosk.screens.show import tablet
from kiosk.screens.show.ending import ending
from kiosk.screens.table import between, strip, voice
from kiosk.screens.table.challenges import challenge
from kiosk.screens.table.cone_time import cone_time
from kiosk.screens.table.pictures import folder_of_pictures
from kiosk.screens.table.scene import cast_of, open_panels, rank_pad, scene
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit

SHEETS = "frame strip menu call piles tally stars crowd banners cone-time challenge phone"
STYLES = (*(f"table/{sheet}.css" for sheet in SHEETS.split()), *show.STYLES, tablet.STYLE)
SCRIPTS = ("table/table.js", show.SCRIPT)
# Of several tables, a page shows the phase that comes first here.
PHASES = ("claiming", "choosing", "drawing", "dealt", "cones", "check", "closed", "sitting_out")


class Extras(NamedTuple):
    """What another screen adds to the table's. None of it should change with a tap."""

    in_strip: Part | None = None
    in_menu: Part | None = None  # called "links"
    at_the_end: Part | None = None  # called "links", in the place of the strip's headline


def table(visit: Visit) -> Screen:
    view = visit.view(TablesView)
    [faction] = view.panels
    bell = None if is_alone(visit) else part("table/strip/call_host.html")
    body = tables(visit, view, Extras(in_strip=bell))
    return Screen(visit.names.table(faction), body, STYLES, SCRIPTS)


def tables(visit: Visit, view: TablesView, extras: Extras) -> Part:
    game = visit.party.game(view.id).state_as(ManaState)
    phases = [panel.phase for panel in view.panels.values()]
    phase = next((each for each in PHASES if each in phases), phases[0])
    in_round, moves = round_in_play(visit, game, view)
    links = extras.at_the_end if phase == "over" else None
    moves = moves or strip.moves_between_rounds(visit, view, phase, links)
    reveal = tablet.reveal(visit, view) if phase == "closed" else None
    return part(
        "table/table.html",
        strip.strip(visit, view, moves, strip.menu(visit, view, extras.in_menu), extras.in_strip),
        strip.marks(visit, view),
        in_round,
        part("table/cover.html", _cover(visit, view, phase)),
        part("table/slot.html", reveal, called="reveal"),
        part("table/news.html", news=voice.news(visit, game, view)),
        factions=tuple(view.panels),
        game=view.id,
    )


def round_in_play(visit: Visit, game: ManaState, view: TablesView) -> tuple[Part, Part | None]:
    """The stage's part and the strip's, which are empty between rounds."""
    if (cast := cast_of(game, view, cheers=True)) is None:
        return part("table/slot.html", called="round"), None
    pictures = folder_of_pictures(visit)
    ranks = rank_pad(game, cast, "first-rank") if cast.settings.table_cards == "real" else None
    stage = part(
        "table/slot.html",
        scene(game, view, cast, pictures),
        between.dealt(view, open_panels(view), ranks),
        part("table/between/earned.html", cast=cast),
        called="round",
    )
    return stage, strip.moves_in_round(cast, pictures)


def _cover(visit: Visit, view: TablesView, phase: str) -> Part | None:
    match phase:
        case "ready":
            return between.ready(visit, view)
        case "cones" | "closed":
            practised = part("table/between/practised.html") if view.practised else None
            deal = between.deal_button(visit, view)
            return cone_time(view, practised or challenge(visit, view), deal)
        case "check":
            return between.finger_check(visit, view)
        case "sitting_out":
            return between.sitting_out(visit, view)
        case "over":
            return ending(visit, view)
    return None
