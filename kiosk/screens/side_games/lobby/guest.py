"""A guest's own pages: the choice of games, their lobby, and the invite that others scan."""

from msgspec.structs import replace

from kiosk.party.rows import Lobby
from kiosk.screens.side_games.players.company import calls, in_main_games
from kiosk.screens.side_games.registry import BOXES, SCREENS_OF
from kiosk.side_games.lobbies import free_seats, leader_of, lobby_of
from kiosk.side_games.seating import SIDE_GAMES, pin, unfinished, wanted_in
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.screens import follows
from kiosk.web.visit import Visit

STYLES = ("lobby/lobby.css", "players/calls.css")


@follows(in_main_games)
def side_games(visit: Visit) -> Screen:
    party, kid = visit.party, str(visit.key.seat)
    allowed = party.settings.guests_start_games
    if allowed and (lobby := lobby_of(party, kid)):
        content = _lobby(visit, lobby)
    else:
        content = part("lobby/choose_game.html", boxes=BOXES, allowed=allowed)
    body = part(
        "lobby/guest.html",
        replace(content, name="content"),
        calls(visit) if party.guests[kid].same_as else None,  # any other is taken to their card
        me=party.faces[kid],
        party=party.id,
        on_the_list=party.guests[kid].kind == "kid",
        last_game=visit.game.id if visit.game else None,
        wanted=wanted_in(party, kid) is not None,
        games=[(visit.link(**pin(party, kid, row)), row.kind) for row in unfinished(party, kid)],
    )
    return Screen(gettext("Side games"), body, STYLES, ("onward.js", "lobby/own-key.js"))


def invite(visit: Visit) -> Screen:
    """Anyone may have scanned this, so it names nobody."""
    party, seat = visit.party, str(visit.key.seat)
    lobby, game = party.lobbies.get(seat), party.games.get(seat)
    body = part(
        "lobby/invite.html",
        party=party.id,
        lobby=seat,
        box=SCREENS_OF[either.kind].box if (either := lobby or game) else None,
        is_dealt=game is not None,
        full=lobby is not None and free_seats(lobby) < 1,
        allowed=visit.settings.guests_start_games,
    )
    return Screen(gettext("Come and play!"), body, STYLES, ("lobby/own-key.js",))


def _lobby(visit: Visit, lobby: Lobby) -> Part:
    party = visit.party
    key = party.key("invite", lobby.id)
    return part(
        "lobby/lobby.html",
        SCREENS_OF[lobby.kind].ways_to_play,
        lobby=lobby.id,
        kind=lobby.kind,
        me=visit.key.seat,
        leader=party.faces[str(leader_of(party, lobby))],
        players=[party.faces[kid] for kid in lobby.players],
        short=len(lobby.players) < SIDE_GAMES[lobby.kind].players[0],
        address=visit.kiosk.address_of(key) if key and free_seats(lobby) else None,
    )
