"""Another game in an area whose game is over."""

from collections.abc import Mapping, Sequence

from kiosk.games.mana.rules import ManaRules
from kiosk.games.mana.sizes import MOST_IN_GAME, possible_factions
from kiosk.games.mana.table import FEWEST_KIDS, MOST_KIDS
from kiosk.games.people import KidId
from kiosk.main_game.waiting import Lineup, lineups_of, rules_in
from kiosk.party.areas import latest_games, seated_in
from kiosk.party.draft import Draft
from kiosk.party.game import Game
from kiosk.party.membership import team_of, teams_by_kid
from kiosk.party.party import Party
from kiosk.party.presence import unseated
from kiosk.party.starting import start_game
from kiosk.refusals import Illegal

Tables = dict[str, list[list[KidId]]]  # by team, the kids at each of its tables


def rematch(party: Party, draft: Draft, area_id: str, *, new_draw: bool) -> None:
    """By the same rules, with the kids who are still here and its share of any who have come."""
    row = party.game_in(party.area(area_id).id)
    last, latest = party.game(row.id), latest_games(party)
    if last not in latest or not row.over:
        raise Illegal("not_over", "A rematch needs a finished game of Mana-a-Mana in that area.")
    # An area that today's games do without takes no share.
    rows = {game: party.games[game.id] for game in latest}
    finished = [game for game, each in rows.items() if each.over and each.day >= row.day]
    lineups, placed = lineups_of(party, finished), set(seated_in(*latest))
    placed.update(kid for each in lineups.values() for kids in each.values() for kid in kids)
    lineup = lineups[last]
    newcomers = [kid.id for kid in unseated(party) if kid.id not in placed and not row.final]
    if not new_draw:
        tables = _tables_by_team(party, lineups, last)
        newcomers = _take_out_the_lent(party, lineups, tables) + newcomers
        newcomers = [kid for kid in newcomers if not _joins_own_team(party, tables, kid)]
    newcomers = _share_of(last, lineups, newcomers, new_draw=new_draw)

    order = {"game": ManaRules.kind, "settings": rules_in(last), "area": area_id}
    if new_draw:
        stayed = [kid for members in lineup.values() for kid in members]
        kids = [kid for kid in stayed + newcomers if party.guests[kid].presence == "here"]
        factions = len(lineup) if len(lineup) in possible_factions(len(kids)) else None
        start_game(party, draft, {**order, "factions": factions, "kids": kids})
        return
    for kid in newcomers:
        min(lineup.values(), key=len).append(kid)
    if min(map(len, lineup.values())) < FEWEST_KIDS:
        raise Illegal("too_few_kids", "Too few kids are left in one faction. Choose a new draw.")
    # A game for fun must not take the title, so only a final that did not count is played again.
    is_final = row.final and not row.scores
    start_game(party, draft, {**order, "factions": lineup, "teams": row.teams, "final": is_final})


def _tables_by_team(party: Party, lineups: Mapping[Game, Lineup], last: Game) -> Tables:
    """Those of the game that is played again, or for a team that is not in it, of the others."""
    here: Tables = {}
    elsewhere: Tables = {}
    for game, lineup in lineups.items():
        for faction, kids in lineup.items():
            if team := party.games[game.id].teams.get(faction):
                (here if game is last else elsewhere).setdefault(team, []).append(kids)
    return elsewhere | here


def _take_out_the_lent(party: Party, lineups: Mapping[Game, Lineup], tables: Tables) -> list[KidId]:
    """A loan lasts for one game, unless the kid's own team has no table to go back to."""
    own = {kid: team for kid, team in teams_by_kid(party).items() if team in tables}
    lent = []
    for game, lineup in lineups.items():
        for faction, kids in lineup.items():
            if team := party.games[game.id].teams.get(faction):
                lent += [kid for kid in kids if own.get(kid, team) != team]
                kids[:] = [kid for kid in kids if own.get(kid, team) == team]
    return [kid for kid in dict.fromkeys(lent) if all(kid not in kids for kids in tables[own[kid]])]


def _joins_own_team(party: Party, tables: Tables, kid: KidId) -> bool:
    team = team_of(party, party.guests[kid])
    own = tables.get(team.name) if team else None
    if not own or len(smallest := min(own, key=len)) >= MOST_KIDS:
        return False
    smallest.append(kid)
    return True


def _share_of(
    game: Game, lineups: Mapping[Game, Lineup], newcomers: Sequence[KidId], *, new_draw: bool
) -> list[KidId]:
    """Each goes where the tables are emptiest, and the other areas' wait for their rematch."""
    sizes = {each: sum(map(len, lineup.values())) for each, lineup in lineups.items()}
    seats = {each: MOST_IN_GAME if new_draw else MOST_KIDS * len(lineups[each]) for each in sizes}
    share = []
    for kid in newcomers:
        if with_room := [each for each in sizes if sizes[each] < seats[each]]:
            to = min(with_room, key=lambda each: (sizes[each] / len(lineups[each]), each != game))
            sizes[to] += 1
            share += [kid] * (to is game)
    return share
