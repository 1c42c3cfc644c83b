"""The play page: every game at a glance. It is redrawn at each tap, so each table is a part."""

import time

from kiosk.games.mana.sizes import FEWEST_IN_GAME
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.views.ending import prospect
from kiosk.games.mana.views.panel import Panel
from kiosk.games.mana.views.tables import TablesView
from kiosk.main_game.clock import time_of_day, todays
from kiosk.main_game.finished import is_at_the_cake
from kiosk.main_game.pace import BETWEEN_ROUNDS, forecast_of
from kiosk.party.areas import has_a_free_seat, left_out, todays_games
from kiosk.party.game import Game
from kiosk.party.party import Party
from kiosk.party.presence import main_games
from kiosk.party.time_zones import zone_of
from kiosk.screens.crew.connections import is_alone
from kiosk.screens.crew.cues import cue_for, cued_honour, honours
from kiosk.screens.host.desk.frame import host_screen, not_yet
from kiosk.screens.host.desk.whereabouts import Whereabouts, whereabouts
from kiosk.screens.host.lineup.evening_out import offers_to_even_out
from kiosk.screens.host.play import roster
from kiosk.screens.show import wording
from kiosk.web.kiosk import path_of
from kiosk.web.render.language import pgettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.render.table_names import TableNames, table_names
from kiosk.web.render.times import local_time
from kiosk.web.screens import every_area, follows
from kiosk.web.visit import Visit

STYLES = ("desk/steps.css", "play/play.css", "play/tables.css", "play/glance.css", *roster.STYLES)


@follows(every_area)
def play_page(visit: Visit) -> Screen:
    party, title = visit.party_if_any, pgettext("step", "Play")
    if party is None or not (games := todays_games(party)):
        return not_yet(visit, "play", title)
    settings, several = party.settings, len(games) > 1
    finish_by = todays(settings.finish_by, time.time())
    side_games = [game.rules.kind for game in party.running_games() if game.rules.side_table]
    everyone = [] if is_alone(visit) else roster.posts(visit)
    has_crew = any(post.is_staffed for post in everyone)
    content = part(
        "play/play.html",
        roster.needs_host(party, everyone) if has_crew else None,
        roster.roster(party, everyone) if has_crew else None,
        part("play/room.html", party=party.id, paused=settings.paused, muted=settings.muted),
        part(
            "play/finish_by.html",
            party=party.id,
            time=finish_by and time_of_day(finish_by, zone_of(party)),
        ),
        part(
            "play/games.html",
            *(_game(visit, game, several=several, has_crew=has_crew) for game in games),
            several=several,
        ),
        _seatless(party),
        offers_to_even_out(party),
        part("play/roll.html", party=party.id, kids=party.kids),
        part("play/side_games.html", titles=list(map(visit.kiosk.title_of, side_games))),
        has_help=not is_alone(visit),
    )
    return host_screen(visit, "play", title, content, styles=STYLES, scripts=("awake.js",))


def _game(visit: Visit, game: Game, *, several: bool, has_crew: bool) -> Part:
    party, place = visit.party, whereabouts(visit, game)
    view = visit.view(TablesView, game)
    names = table_names(party, game.id)
    board = party.key("board", area_id=place.area)
    is_over = view.status == "over"
    between_rounds = all(panel.phase in BETWEEN_ROUNDS for panel in view.panels.values())
    ends_after = view.host.ends_after if view.host else None
    forecast = None if is_over or view.practice else forecast_of(party, view)
    tables = (_table(visit, place, names, view, panel, has_crew) for panel in view.panels.values())
    return part(
        "play/game.html",
        part(
            "play/round.html",
            names=names,
            place=place,
            round=view.round,
            is_over=is_over,
            practice=view.practice,
            practised=view.practised,
            ends_after=ends_after,
            dragon=view.dragon,
            buttons=view.host,
        ),
        part("play/tables.html", *tables),
        _conduct(visit, place, view, has_crew),
        part(
            "play/forecast.html",
            forecast=forecast,
            ends_at=forecast and local_time(visit.party, forecast.ends_at),
            next_round=view.round + between_rounds,
            has_begun=view.round > 0,
            is_announced=ends_after is not None,
            practice=view.practice,
            way=view.way,
            why=wording.why(view, names),
            at_the_cake=is_at_the_cake(party, view),
        ),
        part(
            "play/controls.html",
            part(
                "play/ending.html",
                names=names,
                place=place,
                end_game=view.host and view.host.end_game,
                prospect=None if is_over else prospect(game.state_as(ManaState)),
                practice=view.practice,
            ),
            place=place,
            buttons=view.host,
            round=view.round,
            board=board and path_of(board),
        ),
        called=place.area,
        area=place.area,
        folds=several or has_crew,
    )


def _conduct(visit: Visit, place: Whereabouts, view: TablesView, has_crew: bool) -> Part | None:
    board = visit.party.key("board", area_id=place.area)
    has_board = board is not None and visit.kiosk.connections.is_connected(board)
    if not (has_crew or has_board) or visit.kiosk.one_device:
        return None
    cue, everyone = cue_for(visit.party, view), honours(visit.party, view)
    return part(
        "play/conduct.html",
        place=place,
        hold=view.host and view.host.hold_deal,
        has_crew=has_crew,
        has_board=has_board,
        moment=cue.moment,
        lesson=cue.lesson,
        awards=len(everyone),
        award=cued_honour(cue, everyone),
        place_of_award=cue.award,
    )


def _table(
    visit: Visit,
    place: Whereabouts,
    names: TableNames,
    view: TablesView,
    panel: Panel,
    has_crew: bool,
) -> Part:
    key = visit.party.key("table", panel.faction, place.area)
    return part(
        "play/table.html",
        called=panel.faction,
        faction=panel.faction,
        title=names.faction(panel.faction),
        phase=panel.phase,
        call=panel.call,
        cards_left=panel.cards_left,
        tally=panel.progress,
        stars=panel.stars,
        passed=panel.passed and panel.phase in BETWEEN_ROUNDS,
        won=panel.faction in view.winners and not view.practice,
        path=key and path_of(key),
        is_ready=panel.ready is not None and not panel.ready.on,
        real_kid_cards=view.settings.kid_cards == "real",
        has_no_screen=has_crew and not (key and visit.kiosk.connections.devices(key)),
    )


def _seatless(party: Party) -> Part:
    kids, running = left_out(party), main_games(party)
    return part(
        "play/seatless.html",
        party=party.id,
        kids=kids,
        has_room=bool(kids) and has_a_free_seat(party),
        can_redraw=any(party.games[game.id].begun_at is None for game in running),
        enough_for_game=len(kids) >= FEWEST_IN_GAME,
    )
