"""Starting a game: who may be seated, in which area, and the keys of its stations."""

import time
from collections.abc import Mapping
from random import SystemRandom

from msgspec import Struct
from msgspec.structs import replace

from kiosk.games.people import Candidate, KidId
from kiosk.games.reading import read
from kiosk.games.registry import rules_of
from kiosk.games.rules import AnyRules
from kiosk.party.draft import Draft
from kiosk.party.game import Game
from kiosk.party.guests.guest_list import checked_name
from kiosk.party.membership import spellings
from kiosk.party.party import Party
from kiosk.party.presence import seats
from kiosk.party.rows import Area, GameRow, Key
from kiosk.refusals import Illegal, Malformed


class Order(Struct):
    """What the party reads of a request. The game's rules read the rest."""

    game: str
    area: str | None = None
    area_name: str | None = None
    instead_of: str | None = None  # a game that has not begun, which leaves no trace
    teams: dict[str, str] | None = None  # a name for each faction, or for some
    final: bool = False


def start_game(
    party: Party,
    draft: Draft,
    sent: Mapping[str, object],
    among: Mapping[KidId, Candidate] | None = None,
) -> Game:
    """`among` saves a caller who starts many games, with no kid twice, asking for `candidates`."""
    order = read(sent, Order)
    rules = rules_of(order.game)
    called_off = _call_off(party, draft, order.instead_of) if order.instead_of else None
    area = _area_for(party, draft, rules, order, called_off)
    typed = {faction: checked_name(name) for faction, name in (order.teams or {}).items()}
    spelt = spellings(party)
    teams = {faction: spelt.setdefault(name.casefold(), name) for faction, name in typed.items()}
    row = draft.put(
        GameRow(
            area_id=area.id,
            kind=rules.kind,
            created_at=time.time(),
            teams=teams,
            day=draft.party.day,
            final=order.final,
        )
    )
    game = Game(row, journal=())
    draft.record(
        game, [rules.set_up(row.id, sent, among or candidates(party, rules, draft), SystemRandom())]
    )
    stations = rules.stations(draft.state(game))
    if not teams.keys() <= {station.seat for station in stations if station.role == "table"}:
        raise Malformed("bad_teams", "Only a faction of this game can have a team's name.")
    if not rules.side_table:
        draft.party = replace(draft.party, on_boards="podium" if order.final else "")
    for station in stations:
        if not party.key(station.role, station.seat, area.id):
            draft.put(Key(role=station.role, seat=station.seat, area_id=area.id))
    return game


def candidates(party: Party, rules: AnyRules, draft: Draft) -> dict[KidId, Candidate]:
    """As the draft leaves them, so that one change can check kids in and start several games."""
    called_off = {row.id for row in draft.dropped}
    busy = {kid for kid, game in seats(party).items() if game.id not in called_off}
    for game, _entry, state, _reached in draft.steps:
        if not game.rules.side_table and game.id not in called_off:
            busy.update(game.rules.seated(state))
    guests = party.guests | draft.guests
    return {
        kid: Candidate(
            kid, guest.character, guest.presence, kid in busy, guest.together, guest.apart
        )
        for kid, guest in guests.items()
        if guest.kind == "kid" or (rules.side_table and guest.kind != "forgotten")
    }


def station_keys(party: Party, game: Game) -> list[Key]:
    area_id = party.games[game.id].area_id
    keys = (party.key(each.role, each.seat, area_id) for each in game.rules.stations(game.state))
    return [key for key in keys if key]


def _call_off(party: Party, draft: Draft, game_id: str) -> GameRow:
    game = party.game(game_id)
    if game.rules.has_begun(game.state) or party.is_superseded(game):
        raise begun_already()
    draft.drop(party.games[game_id])
    return party.games[game_id]


def _area_for(
    party: Party, draft: Draft, rules: AnyRules, order: Order, called_off: GameRow | None
) -> Area:
    claimed = {row.area_id for row in draft.rows.values() if isinstance(row, GameRow)}

    def is_free(area: Area) -> bool:
        last = party.game_in(area.id)
        suits = area.side_table == rules.side_table and area.id not in claimed
        return suits and (last.over or last == called_off)

    named = called_off.area_id if called_off else order.area
    if named is not None:
        area = party.area(named)
        if not is_free(area):
            raise Illegal("area_busy", "That area is in use. End its game first, or use another.")
    else:
        # A side table's board and tablet belong to its players, so they are never handed on.
        free = [] if rules.side_table else list(filter(is_free, party.areas.values()))
        area = free[0] if free else draft.put(Area(side_table=rules.side_table))
    if order.area_name:
        area = draft.put(replace(area, name=checked_name(order.area_name)))
    return area


def begun_already() -> Illegal:
    return Illegal("has_begun", "That game has begun. End it first, then start another.")
