"""Kids who come and go, and how that reaches the running games."""

from collections.abc import Mapping

from msgspec.structs import replace

from kiosk.games.people import KidId, Presence
from kiosk.games.rules import State
from kiosk.party.arrivals import settle_requests_for
from kiosk.party.draft import Draft
from kiosk.party.game import Game
from kiosk.party.membership import team_of
from kiosk.party.party import Party
from kiosk.party.register import HOST, IN_CARE, Marker, is_before_today, mark
from kiosk.party.rows import Arrival, Guest
from kiosk.refusals import Illegal


def main_games(party: Party) -> list[Game]:
    """The running games in which a kid holds their one seat, oldest first."""
    return [game for game in party.running_games() if not game.rules.side_table]


def seats(party: Party) -> dict[KidId, Game]:
    return {kid: game for game in main_games(party) for kid in game.rules.seated(game.state)}


def unseated(party: Party) -> list[Guest]:
    """The kids who are here, yet in no running game."""
    taken = seats(party)
    return [kid for kid in party.kids if kid.presence == "here" and kid.id not in taken]


def set_presence(
    party: Party, draft: Draft, guest: Guest, presence: Presence, *, by: Marker = HOST
) -> Guest:
    """Saying `here` again is how a kid who found no room tries once more."""
    if guest.kind == "kid" and draft.party.settings.safe_pick_up:
        _check_is_safe(guest, presence, by)
    if guest.presence == "expected" and presence in IN_CARE and is_before_today(draft.party, by):
        # The check-in counts for the day of its tap, and the door is asked about today.
        mark(draft, replace(guest, presence=presence), by, day=draft.party.day - 1)
        draft.put(Arrival(kid=guest.id))
        return guest
    moved = set_presence_unmarked(party, draft, guest, presence)
    if guest.presence != presence:
        last = party.last_marks.get(guest.id)
        came_today = last is not None and last.day == draft.party.day
        mark(draft, moved, by, undo=presence == "expected" and came_today)
    return moved


def check_stays_in_care(party: Party, guest: Guest) -> None:
    """For whatever else would take a kid out of the room, such as Forget."""
    if guest.kind == "kid" and party.settings.safe_pick_up:
        _check_is_safe(guest, "gone", HOST)


def _check_is_safe(kid: Guest, presence: Presence, by: Marker) -> None:
    if kid.presence in IN_CARE and presence not in IN_CARE:
        raise Illegal(
            "needs_pick_up",
            "Safe pick-up is on, so %(name)s goes home only by a hand-over at the door.",
            name=kid.name,
        )
    if by.role == "table" and kid.presence == "gone" and presence != "gone":
        raise Illegal(
            "needs_check_in",
            "%(name)s has gone home. Only the door can check them in again.",
            name=kid.name,
        )


def call_back(party: Party, draft: Draft, game: Game, guest: Guest, by: Marker) -> None:
    """An undo in this game has given a kid their card again, so they are here."""
    has_left = guest.presence not in IN_CARE and draft.party.settings.safe_pick_up
    if has_left or guest.kind != "kid" or seats(party).get(guest.id, game) is not game:
        raise Illegal("moved_on", "That cannot be undone: someone has changed it since.")
    if guest.presence != "here":
        set_presence(party, draft, guest, "here", by=by)


def set_presence_unmarked(
    party: Party, draft: Draft, guest: Guest, presence: Presence, *, for_good: bool = False
) -> Guest:
    """For a caller that writes the register itself."""
    for_good = for_good or draft.party.settings.safe_pick_up
    if guest.presence != presence:
        guest = draft.put(replace(guest, presence=presence))
    if presence == "here":
        settle_requests_for(party, draft, guest)
    if guest.kind != "kid":
        return guest
    games = [game for game in main_games(party) if not game.rules.is_over(draft.state(game))]
    for game in games:
        if guest.id in game.rules.seated(draft.state(game)):
            before = draft.state(game)
            events = game.rules.follow_presence(before, guest.id, presence, for_good=for_good)
            draft.record(game, events)
            offer_freed_seats(party, draft, game, before)
            return guest
    if presence == "here":
        _seat(party, draft, games, guest.id)
    return guest


def _seat(party: Party, draft: Draft, games: list[Game], kid: KidId) -> None:
    # One who went home and came back finds their cones where they left them, if there is room.
    for game in games:
        state = draft.state(game)
        if kid in game.rules.kids(state):
            draft.record(game, game.rules.follow_presence(state, kid, "here"))
            if kid in game.rules.seated(draft.state(game)):
                return
    # A final is for its own teams alone.
    any_table = {game: None for game in games if not party.games[game.id].final}
    own = _own_tables(party, games, draft.guests.get(kid) or party.guests[kid])
    if place := _emptiest(draft, own) or _emptiest(draft, any_table):
        game, among = place
        guests = party.guests | draft.guests
        lookalikes = {
            each.id for each in guests.values() if each.character == guests[kid].character
        }
        draft.record(game, game.rules.seat(draft.state(game), kid, lookalikes, among))


def _own_tables(party: Party, games: list[Game], kid: Guest) -> dict[Game, list[str]]:
    """Those of the kid's team, in each game."""
    if (team := team_of(party, kid)) is None:
        return {}
    named = {game: party.games[game.id].teams.items() for game in games}
    return {game: [f for f, name in named[game] if name == team.name] for game in games}


def _emptiest(
    draft: Draft, tables: Mapping[Game, list[str] | None]
) -> tuple[Game, list[str] | None] | None:
    """The game with the smallest table that has room, and of equals the oldest."""
    company = {
        game: kids
        for game, among in tables.items()
        if (kids := game.rules.vacancy(draft.state(game), among)) is not None
    }
    game = min(company, key=company.__getitem__, default=None)
    return (game, tables[game]) if game else None


def offer_freed_seats(party: Party, draft: Draft, game: Game, before: State) -> None:
    """If every table was full until now, those who have waited longest for a seat sit down."""
    rules = game.rules
    if rules.vacancy(before) is not None or rules.vacancy(draft.state(game)) is None:
        return
    games = main_games(party)
    others = (each for each in games if each is not game and not party.games[each.id].final)
    if rules.is_over(before) or any(each.rules.vacancy(each.state) is not None for each in others):
        return  # whoever has no seat was not waiting for one
    _seat_the_seatless(party, draft, game)


def _seat_the_seatless(party: Party, draft: Draft, game: Game, came_after: int = -1) -> None:
    """In the order in which they came. `came_after` is the number of a record."""
    games = {game, *main_games(party)}
    placed = {kid for each in games for kid in each.rules.seated(draft.state(each))}
    placed |= resting(party)
    guests = (party.guests | draft.guests).values()
    here = [kid.id for kid in guests if kid.kind == "kid" and kid.presence == "here"]
    came = {kid: party.last_marks[kid].number if kid in party.last_marks else 0 for kid in here}
    for kid in sorted(came.keys() - placed, key=came.__getitem__):
        if came[kid] > came_after and game.rules.vacancy(draft.state(game)) is not None:
            _seat(party, draft, [game], kid)


def resting(party: Party) -> set[KidId]:
    """Those whose game has ended today, and who await its rematch."""
    latest = (party.game_in(area.id) for area in party.areas.values() if not area.side_table)
    return {kid for game in latest if game.over and game.day == party.row.day for kid in game.kids}


def catch_up(party: Party, draft: Draft, game: Game) -> None:
    """For a game that an undo has brought back: it missed all that happened while it was over."""
    elsewhere = seats(party)
    if any(kid in elsewhere for kid in game.rules.seated(draft.state(game))):
        raise Illegal(
            "kids_moved_on", "That cannot be undone: some of its kids are in another game now."
        )
    seated = game.rules.seated(draft.state(game))
    went_home = [kid for kid in game.rules.kids(draft.state(game)) if kid not in seated]
    back = [kid for kid in went_home if party.guests[kid].presence == "here"]
    for kid in (*seated, *(kid for kid in back if kid not in elsewhere)):
        presence = party.guests[kid].presence
        events = game.rules.follow_presence(draft.state(game), kid, presence, for_good=True)
        draft.record(game, events)
    _seat_the_seatless(party, draft, game, came_after=party.games[game.id].number)
