"""A side game on a player's phone, on the board, and on one tablet that is passed around."""

from msgspec.structs import replace

from kiosk.games.people import BOARD, KidId, Viewer
from kiosk.games.side_table import SideView
from kiosk.party.game import Game
from kiosk.party.presence import seats
from kiosk.refusals import Missing
from kiosk.screens.side_games.players.company import absence, calls, stand_ins
from kiosk.screens.side_games.side_game import SideGame, V
from kiosk.side_games.seating import is_rematch, may_play_again, players_of, unfinished
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit


def own_view(side: SideGame[V], visit: Visit) -> Screen:
    return _table(side, visit, visit.view(side.view))


def tablet(side: SideGame[V], visit: Visit) -> Screen:
    screen = _passed_round(side, visit)
    return replace(screen, scripts=(*screen.scripts, "players/passing.js"))


def _passed_round(side: SideGame[V], visit: Visit) -> Screen:
    """The cover is no lid over the cards: they are not sent until its link names this spell."""
    game = _game(visit)
    # A player for whom a bot stands in may still be holding the tablet.
    people = [kid for kid in players_of(game) if visit.party.guests[kid].kind != "bot"]
    if len(people) == 1:
        return _table(side, visit, visit.view(side.view, game, Viewer("kid", people[0])))
    view = visit.view(side.view, game)
    spell = _spells_of(game, view.me) + side.spell(view)
    if view.status == "over" or visit.query.get("spell") == spell:
        return _table(side, visit, view)
    holder = view.faces[view.me] if view.me else None
    if parting := _parting(side, visit, people):
        return _screen(side, part("players/parting.html", parting, holder=holder))
    if holder is None:
        return _table(side, visit, view)
    cover = part(
        "players/cover.html",
        calls(visit),
        _called("news", side.last_move(visit.view(side.view, game, BOARD))),
        absence(visit, game, holder.id, asked=True),
        holder=holder,
        spell=spell,
    )
    return _screen(side, cover)


def _spells_of(game: Game, player: KidId | None) -> str:
    return f"{game.id}-{player}-"


def _parting(side: SideGame[V], visit: Visit, people: list[KidId]) -> Part | None:
    """For the player whose spell the tablet's link still names."""
    game, named = _game(visit), visit.query.get("spell", "")
    for player in people:
        if named.startswith(start := _spells_of(game, player)):
            view = visit.view(side.view, game, Viewer("kid", player))
            return side.parting(view, named.removeprefix(start))
    return None


def _table(side: SideGame[V], visit: Visit, view: V) -> Screen:
    game, role = _game(visit), visit.key.role
    over = view.status == "over"
    waits = not over and not view.moves and role != "board"
    stood_in = visit.party.games[game.id].stand_ins
    sitting = part(
        "players/sitting.html",
        _heading(view, shared_device=role == "tablet", by_bot=view.turn in stood_in),
        calls(visit),
        stand_ins(visit, game),
        _called("table", side.table(view)),
        absence(visit, game, view.turn) if waits else None,
        _afterwards(visit, game) if over and role != "board" else None,
        title=gettext(side.box.title),
        lesson=visit.link(side.box.kind, game=game.id, after=visit.query.get("after")),
        home=_home(visit, game),
        game=None if over else game.id,
        me=view.me,
        replaced=not over and visit.key.seat in stood_in,
        onward=_ways_on(visit, game),
        mood="over" if over else "go" if view.moves else "wait",
    )
    return _screen(side, sitting)


def _heading(view: SideView, *, shared_device: bool, by_bot: bool) -> Part:
    return part(
        "players/heading.html",
        over=view.status == "over",
        me=view.me,
        to_move=view.faces[view.turn],
        winners=tuple(view.faces[kid] for kid in view.winners),
        shared_device=shared_device,
        by_bot=by_bot,
    )


def _afterwards(visit: Visit, game: Game) -> Part:
    return part(
        "players/afterwards.html",
        game=game.id,
        may_play=may_play_again(visit.party, game),
        rematch=_rematch(visit, game),
        home=_home(visit, game),
    )


def _called(name: str, games_own: Part) -> Part:
    return replace(games_own, name=name)


def _screen(side: SideGame[V], body: Part) -> Screen:
    styles = ("players/playing.css", "players/calls.css", *side.piece_styles, *side.table_styles)
    return Screen(gettext(side.box.title), body, styles, ("onward.js", "awake.js"))


def _game(visit: Visit) -> Game:
    if visit.game is None:
        raise Missing("no_game_yet", "No game has been set up yet.")
    return visit.game


def _rematch(visit: Visit, game: Game) -> str | None:
    newest = visit.party.game_in(visit.party.games[game.id].area_id)
    is_mine = visit.key.role == "tablet" or visit.key.seat in newest.kids
    return newest.id if newest.id != game.id and is_mine else None


def _home(visit: Visit, game: Game) -> str | None:
    if visit.key.role != "kid":
        return None
    on_the_list = visit.party.guests[str(visit.key.seat)].kind == "kid"
    left = _rematch(visit, game) or game.id
    return visit.link(left=left) if on_the_list else visit.link("side-games")


def _ways_on(visit: Visit, game: Game) -> list[str]:
    """A phone goes on to a game that is started for it, but to a rematch only when asked."""
    if visit.key.role != "kid":
        return []
    party, kid = visit.party, str(visit.key.seat)
    main = [visit.link()] if party.games[game.id].over and kid in seats(party) else []
    others = [row for row in unfinished(party, kid) if row.id != game.id]
    return main + [visit.link(game=row.id) for row in others if not is_rematch(party, row)]
