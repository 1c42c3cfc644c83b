"""A guest gathers players for a side game. The first person in a lobby leads it."""

from collections.abc import Mapping

from msgspec.structs import replace

from kiosk.games.people import KidId
from kiosk.names import answers_to, fold
from kiosk.party.characters import least_used
from kiosk.party.draft import Draft
from kiosk.party.game import Game
from kiosk.party.guests.guest_list import Newcomer, admit
from kiosk.party.party import Party
from kiosk.party.rows import GameRow, Key, Lobby
from kiosk.refusals import Forbidden, Illegal, Missing
from kiosk.side_games.seating import (
    check_has_time,
    check_room_for_a_game,
    find_bots,
    host_starts_games,
    listed_kid,
    people_among,
    side_rules,
    start_side_game,
)

MOST_LOBBIES = 20
MOST_OLD_INVITES = 60
MOST_OFF_THE_LIST = 100  # an invite admits nobody new once a party has this many


def lobby_of(party: Party, kid: KidId) -> Lobby | None:
    """A guest waits in one lobby at most."""
    return next((lobby for lobby in party.lobbies.values() if kid in lobby.players), None)


def find_lobby(party: Party, lobby_id: str | None) -> Lobby:
    if lobby_id not in party.lobbies:
        raise Missing("no_such_lobby", "That game has started or was closed. Ask for a new code.")
    return party.lobbies[lobby_id]


def leader_of(party: Party, lobby: Lobby) -> KidId | None:
    return next(iter(people_among(party, lobby.players)), None)


def free_seats(lobby: Lobby) -> int:
    return side_rules(lobby.kind).players[-1] - len(lobby.players)


def open_lobby(party: Party, draft: Draft, kid: KidId, kind: str) -> Lobby:
    _check_allowed(party)
    side_rules(kind)
    old = lobby_of(party, kid)
    if old and old.kind == kind:
        return old
    check_has_time(party, kid)
    if old:
        leave(party, draft, old, kid)
    if len(party.lobbies) - (old in draft.dropped) >= MOST_LOBBIES:
        raise Illegal("too_many_lobbies", "Lots of games are waiting for players. Join one!")
    lobby = draft.put(Lobby(kind=kind, players=(kid,)))
    draft.put(Key(role="invite", seat=lobby.id))
    return lobby


def join(party: Party, draft: Draft, lobby: Lobby, kid: KidId) -> None:
    if kid in lobby.players:
        return
    check_has_time(party, kid)
    if old := lobby_of(party, kid):
        leave(party, draft, old, kid)
    _seat(party, draft, lobby, kid)


def join_by_name(party: Party, draft: Draft, lobby: Lobby, name: str) -> Key:
    """Always somebody new, with a new key: a name proves nothing.

    One who gives a listed kid's name looks like that kid, and is told when that kid is called.
    """
    if sum(guest.kind == "grown_up" for guest in party.guests.values()) >= MOST_OFF_THE_LIST:
        raise Illegal("too_many_invited", "This party has no room for more players. Ask the host.")
    [guest] = admit(draft, [Newcomer(name, "here", kind="grown_up")], party.guests.values())
    # Off the guest list like a grown-up, but as likely to be a child.
    guest = replace(guest, character=next(least_used(party.row.theme, party.guests.values())))
    namesake = _listed_as(party, lobby, name)
    draft.put(replace(guest, name="", same_as=namesake) if namesake else guest)
    _seat(party, draft, lobby, guest.id)
    return next(row for row in draft.rows.values() if isinstance(row, Key) and row.seat == guest.id)


def _listed_as(party: Party, lobby: Lobby, name: str) -> KidId | None:
    seated = {listed_kid(party, player).id for player in lobby.players}
    about = (kid for kid in party.kids if kid.presence != "gone" and kid.id not in seated)
    matches = [kid for kid in about if answers_to(kid.name, name)]
    matches = [kid for kid in matches if fold(kid.name) == fold(name)][:1] or matches
    if len(matches) > 1:
        raise Illegal("which_one", "More than one kid has that name. Add your last initial.")
    return matches[0].id if matches else None


def add_bot(party: Party, draft: Draft, lobby: Lobby) -> None:
    [bot] = find_bots(party, draft, 1, beside=lobby.players)
    _seat(party, draft, lobby, bot)


def leave(party: Party, draft: Draft, lobby: Lobby, player: KidId) -> None:
    players = tuple(each for each in lobby.players if each != player)
    if people_among(party, players):
        draft.put(replace(lobby, players=players))
    else:
        close(party, draft, lobby)


def close(party: Party, draft: Draft, lobby: Lobby) -> None:
    """Its invite stays for a while, to tell whoever opens it what became of the game."""
    draft.drop(lobby)
    invites = (key for key in party.keys.values() if key.role == "invite")
    for key in [key for key in invites if key.seat not in party.lobbies][:-MOST_OLD_INVITES]:
        draft.drop(key)


def start(party: Party, draft: Draft, lobby: Lobby, settings: Mapping[str, object]) -> Game:
    _check_allowed(party)
    check_room_for_a_game(party)
    close(party, draft, lobby)
    game = start_side_game(party, draft, lobby.kind, lobby.players, settings)
    if invite := party.key("invite", lobby.id):
        draft.put(replace(invite, seat=game.id))
    return game


def game_of_invite(party: Party, invite: Key, kid: KidId) -> GameRow:
    """After the deal: the newest game at that table, if this kid plays in it."""
    game = party.game_in(party.games[str(invite.seat)].area_id)
    if kid not in game.kids:
        raise Illegal("dealt_already", "That game has started without you. Open one of your own!")
    return game


def check_leads(party: Party, lobby: Lobby, kid: KidId | None) -> None:
    if kid != leader_of(party, lobby):
        raise Forbidden("not_the_leader", "Only the player who opened this game can do that.")


def _seat(party: Party, draft: Draft, lobby: Lobby, player: KidId) -> None:
    _check_allowed(party)
    if free_seats(lobby) < 1:
        raise Illegal("lobby_full", "Every seat of this game is taken.")
    draft.put(replace(lobby, players=(*lobby.players, player)))


def _check_allowed(party: Party) -> None:
    if not party.settings.guests_start_games:
        raise host_starts_games()
