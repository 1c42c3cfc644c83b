"""The board's faces: a welcome or the teams, the calls above the race, and the podium."""

from msgspec.structs import replace

from kiosk.games.mana.state import ManaState
from kiosk.games.mana.story.good_news import of_the_room
from kiosk.games.mana.views.board import BoardView, Standing
from kiosk.main_game.finished import is_at_the_cake
from kiosk.screens import show
from kiosk.screens.board.gathering import banner, gathering
from kiosk.screens.board.sound import sound
from kiosk.screens.championship import faces
from kiosk.screens.crew.cues import cue_for, cued_honour, honours
from kiosk.screens.help.pages import lesson
from kiosk.screens.show import wording
from kiosk.screens.show.course import course
from kiosk.screens.show.ending import wish
from kiosk.screens.show.last_step import at_the_cake
from kiosk.screens.show.news import news
from kiosk.screens.show.podium import podium_of
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit

STYLES = (
    *show.STYLES,
    "board/board.css",
    "board/calls.css",
    "board/gathering.css",
    "board/cues.css",
    *faces.STYLES,
)
SCRIPTS = ("full-screen.js", show.SCRIPT, "board/music.js")


def board(visit: Visit) -> Screen:
    view = visit.view(BoardView)
    cue = cue_for(visit.party, view)
    moment = cue.moment
    if cue.lesson or visit.query.get("lesson") == moment:
        shown = lesson(visit)
        return replace(shown, live=True, styles=shown.styles + ("board/lesson.css",) * cue.lesson)
    game = visit.party.game(view.id).state_as(ManaState)
    if honour := cue.award is not None and cued_honour(cue, honours(visit.party, view)):
        title, face = banner(gettext("The awards")), part("board/award.html", honour=honour)
    elif week := faces.on_the_board(visit.party, visit.party.games[view.id]):
        title, face = banner(week.headline), week.show
    elif view.round == 0:
        title, face = gathering(visit, game, moment)
    elif view.status == "over":
        title, face = _ending(visit, view, game)
    else:
        title, face = _play(visit, view, game)
    body = part(
        "board/board.html",
        title,
        replace(face, name="face"),
        part("board/controls.html", moment=moment, muted=visit.settings.muted),
        _back_to_tables(view),
        sound(visit.party, view, cue),
        area=visit.names.area,
        factions=len(view.factions),
    )
    return Screen(gettext("Board"), body, styles=STYLES, scripts=SCRIPTS)


def _back_to_tables(view: BoardView) -> Part:
    """Once the kids have left their tables for the mages, or a table is waiting for the rest."""
    tables = view.readiness
    is_due = tables and (tables.ready or (view.round and view.mages))
    return part("board/ready.html", tables=tables if is_due else None, round=view.round)


def _play(visit: Visit, view: BoardView, game: ManaState) -> tuple[Part, Part]:
    told = of_the_room(game) if game.is_between_rounds else None
    calls = (_table(visit, view, table) for table in view.factions.values())
    above = news(visit, game, told) if told else part("board/calls.html", *calls)
    title = part(
        "board/round.html",
        called="title",
        round=view.round,
        practice=view.practice,
        last_round=view.last_round,
        dragon=view.way == "dragon",
        headline=told and wording.after_round(view.race, visit.names),
    )
    above = part("board/above.html", above, is_race=view.race.dragon is None)
    return title, part("board/play.html", above, course(visit, game, view.race))


def _table(visit: Visit, view: BoardView, table: Standing) -> Part:
    call = part(
        "board/call.html",
        faction=table.faction,
        phase=table.phase,
        call=table.call,
        passed=table.passed,
        real_kid_cards=view.real_kid_cards,
    )
    return part(
        "board/table.html",
        call,
        called=table.faction,
        faction=table.faction,
        title=visit.names.faction(table.faction),
        team=visit.names.team(table.faction),
        # The dragon has no lanes to tell it.
        to_go=view.race.lanes[table.faction].now.to_go if view.race.dragon else None,
    )


def _ending(visit: Visit, view: BoardView, game: ManaState) -> tuple[Part, Part]:
    if is_at_the_cake(visit.party, view):
        title = banner(gettext("The dragon is at the cake!"), gettext("One more step?"))
        return title, at_the_cake(visit, view, with_buttons=False)
    headline = wording.verdict(view, visit.names, len(view.factions))
    title = banner(headline, wording.why(view, visit.names), waits=True)
    return title, part(
        "board/ending.html", wish(visit.party, game), podium_of(visit, game, with_medals=True)
    )
