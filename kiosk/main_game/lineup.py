"""Who plays in which faction. Each change sets a waiting game up anew."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from random import SystemRandom

from msgspec.structs import replace

from kiosk.games.mana.cards import Faction
from kiosk.games.mana.lottery import split_crowd
from kiosk.games.mana.rules import ManaRules
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.sizes import FEWEST_IN_GAME
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.table import FEWEST_KIDS, MOST_KIDS
from kiosk.games.people import KidId
from kiosk.main_game.teams import as_spelt, rename_team, transfer
from kiosk.main_game.waiting import (
    Lineup,
    free_kids,
    kids_to_redraw,
    lineups_of,
    next_rules,
    rules_in,
    waiting_games,
)
from kiosk.party.areas import area_of, main_areas, same_area_name
from kiosk.party.draft import Draft
from kiosk.party.game import Game
from kiosk.party.guests.guest_list import checked_name
from kiosk.party.party import Party
from kiosk.party.rows import Area
from kiosk.party.starting import begun_already, candidates, start_game
from kiosk.refusals import Illegal, Malformed


def draw(
    party: Party, draft: Draft, names: Sequence[str], factions: int | None, *, again: bool = False
) -> None:
    """One game for each named area, or a single game. `again` leaves other areas' kids alone."""
    free, rules = kids_to_redraw(party) if again else free_kids(party), next_rules(party)
    if len(names) > 1 and len(names) * FEWEST_IN_GAME > len(free):
        raise Illegal(
            "too_few_kids",
            "%(kids)s kids are too few for %(games)s games. Choose fewer games.",
            kids=len(free),
            games=len(names),
        )
    everyone = candidates(party, ManaRules(), draft)
    crowds = split_crowd([everyone[kid] for kid in free], SystemRandom(), len(names) or 1)
    orders = [{"settings": rules, "factions": factions, "kids": kids} for kids in crowds]
    set_up_games(party, draft, orders, names)
    if not again:
        draft.party = replace(draft.party, plan=replace(party.row.plan, in_use=False))


def set_up_games(
    party: Party, draft: Draft, orders: Sequence[Mapping[str, object]], names: Sequence[str]
) -> None:
    """In place of all that wait. There is an area's name for each order, or for none."""
    waiting = {area_of(party, game).id: game for game in waiting_games(party)}
    areas = _areas_called(party, names) if names else [next(iter(free_areas(party)), None)]
    _call_off(party, draft, waiting.values())
    everyone = candidates(party, ManaRules(), draft)
    places = zip(orders, areas, names or [""], strict=True)
    # A new area is opened only once all that are free have been taken.
    for order, area, name in sorted(places, key=lambda place: place[1] is None):
        replaced = waiting.pop(area.id, None) if area else None
        where = {
            "area": area and area.id,
            "area_name": name,
            "instead_of": replaced and replaced.id,
        }
        start_game(party, draft, {"game": ManaRules.kind, **order, **where}, everyone)
    for game in waiting.values():
        _close_unused_area(party, draft, game)


def free_areas(party: Party) -> list[Area]:
    """Those whose game waits, then those whose game is over."""
    waiting = [area_of(party, game) for game in waiting_games(party)]
    others = (area for area in main_areas(party) if area not in waiting)
    return waiting + [area for area in others if party.game_in(area.id).over]


def name_team(party: Party, draft: Draft, area_id: str, faction: Faction, name: str) -> None:
    """A faction with no name becomes a team, or plays for one. No name makes it none again."""
    game = next((g for g in waiting_games(party) if area_of(party, g).id == area_id), None)
    if game is None or faction not in (lineup := lineups_of(party, [game])[game]):
        raise begun_already()
    row = party.games[game.id]
    if not name.strip():
        draft.put(replace(row, teams={f: team for f, team in row.teams.items() if f != faction}))
    elif faction in row.teams:
        rename_team(party, draft, row.teams[faction], name)
    else:
        name = as_spelt(party, name)
        draft.put(replace(row, teams={**row.teams, faction: name}))
        transfer(party, draft, dict.fromkeys(lineup[faction], name))
        draft.party = replace(draft.party, plan=replace(party.row.plan, teams="kept"))


def move(
    party: Party, draft: Draft, kids: Collection[KidId], area_id: str, faction: Faction
) -> None:
    if not kids:
        raise Malformed("nobody_picked", "First tap the kids who should move.")
    lineups = _waiting_lineups(party, kids)
    target = next((game for game in lineups if area_of(party, game).id == area_id), None)
    if target is None or faction not in lineups[target]:
        raise begun_already()
    for lineup in lineups.values():
        for members in lineup.values():
            members[:] = [kid for kid in members if kid not in kids]
    lineups[target][faction] += kids
    if len(lineups[target][faction]) > MOST_KIDS:
        raise Illegal(
            "faction_full",
            "A faction takes %(most)s kids at most. Swap two kids instead.",
            most=MOST_KIDS,
        )
    _keep_changed(party, draft, lineups)


def swap(party: Party, draft: Draft, kids: Sequence[KidId]) -> None:
    lineups = _waiting_lineups(party, kids)
    factions = [members for lineup in lineups.values() for members in lineup.values()]
    homes = [members for members in factions if any(kid in members for kid in kids)]
    if not len(kids) == len(homes) == 2:
        raise Malformed("not_a_pair", "First tap two kids, from different factions.")
    other = {kids[0]: kids[1], kids[1]: kids[0]}
    for members in homes:
        members[:] = [other.get(kid, kid) for kid in members]
    _keep_changed(party, draft, lineups)


@contextmanager
def seats_following_teams(party: Party) -> Iterator[None]:
    """Around a change that may move kids to other teams: in games that wait, they change tables."""
    before = {team.id: team.kids for team in party.teams.values()}
    yield
    teams = party.teams.values()
    if moved := {kid: t.name for t in teams for kid in t.kids.difference(before.get(t.id, ()))}:
        with party.change() as draft:
            undealt = (game for game in waiting_games(party) if not game.state_as(ManaState).round)
            lineups = lineups_of(party, undealt)
            for kid, team in moved.items():
                _seat_with_team(party, lineups, kid, team)
            _keep_changed(party, draft, lineups)


def _seat_with_team(party: Party, lineups: Mapping[Game, Lineup], kid: KidId, team: str) -> None:
    """Unless it has no seat, or the kid's table cannot spare them. They are then lent."""
    tables = [
        (party.games[game.id].teams.get(faction), kids)
        for game, lineup in lineups.items()
        for faction, kids in lineup.items()
    ]
    old = next((kids for name, kids in tables if kid in kids and name != team), [])
    new = min((kids for name, kids in tables if name == team), key=len, default=None)
    if len(old) > FEWEST_KIDS and new is not None and len(new) < MOST_KIDS:
        old.remove(kid)
        new.append(kid)


def _areas_called(party: Party, names: Sequence[str]) -> list[Area | None]:
    """An area that has the name already is taken first: its codes hang in that room."""
    free = free_areas(party)
    wanted = [checked_name(name).casefold() for name in names]
    in_use = {area.name.casefold() for area in main_areas(party) if area not in free}
    if len(set(wanted) - in_use) < len(names):
        raise same_area_name()
    named = {area.name.casefold(): area for area in free if area.name.casefold() in wanted}
    spare = (area for area in free if area not in named.values())
    return [named.get(name) or next(spare, None) for name in wanted]


def _waiting_lineups(party: Party, kids: Collection[KidId]) -> dict[Game, Lineup]:
    for kid in kids:
        party.guest(kid)
    return lineups_of(party, waiting_games(party))


def _keep_changed(party: Party, draft: Draft, lineups: Mapping[Game, Lineup]) -> None:
    """A kid who is put in a team's faction joins that team."""
    before = lineups_of(party, lineups)
    changed = {game: new for game, new in lineups.items() if new != before[game]}
    set_up_anew(party, draft, {game: (new, rules_in(game)) for game, new in changed.items()})
    new_teams = {
        kid: team
        for game, lineup in changed.items()
        for faction, kids in lineup.items()
        if (team := party.games[game.id].teams.get(faction))
        for kid in kids
        if kid not in before[game][faction]
    }
    if new_teams and party.teams:
        transfer(party, draft, new_teams)


def set_up_anew(
    party: Party, draft: Draft, games: Mapping[Game, tuple[Lineup, ManaSettings]]
) -> None:
    _call_off(party, draft, games)
    everyone = candidates(party, ManaRules(), draft)
    for game, (lineup, rules) in games.items():
        row = party.games[game.id]
        order = {"game": ManaRules.kind, "settings": rules, "factions": lineup}
        as_before = {"instead_of": game.id, "teams": row.teams, "final": row.final}
        start_game(party, draft, {**order, **as_before}, everyone)


def _call_off(party: Party, draft: Draft, games: Collection[Game]) -> None:
    """All of them before any starts again, so that their kids are free to change games."""
    for game in games:
        draft.drop(party.games[game.id])


def _close_unused_area(party: Party, draft: Draft, called_off: Game) -> None:
    area = area_of(party, called_off)
    if sum(game.area_id == area.id for game in party.games.values()) == 1:
        for key in party.keys.values():
            if key.area_id == area.id and key.volunteer:
                draft.put(replace(key, role="volunteer", seat=None, area_id=None))
            elif key.area_id == area.id:
                draft.drop(key)
        draft.drop(area)
