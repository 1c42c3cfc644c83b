"""Factions and rules: first the draw, then whatever the host would like to change."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from kiosk.camp.fixtures import favoured
from kiosk.camp.standings import counted_games
from kiosk.games.mana import sizes
from kiosk.games.mana.settings import CHOICES
from kiosk.games.mana.state import ManaState
from kiosk.main_game.house_rules import steps_for
from kiosk.main_game.pace import expected_minutes
from kiosk.main_game.waiting import (
    Lineup,
    free_kids,
    kids_to_redraw,
    lineups_of,
    next_rules,
    rules_in,
    waiting_games,
)
from kiosk.party.areas import area_of, main_areas, seated_in
from kiosk.party.game import Game
from kiosk.party.party import Party
from kiosk.party.presence import main_games
from kiosk.screens.host.desk.frame import not_yet, step_screen
from kiosk.screens.host.lineup.evening_out import offers_to_even_out
from kiosk.screens.host.lineup.plan import area_names, plan_part
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.render.table_names import table_names
from kiosk.web.screens import every_area, follows
from kiosk.web.visit import Visit

SPLITS_ON_OFFER = 4


@follows(every_area)
def lineup_page(visit: Visit) -> Screen:
    party, title = visit.party_if_any, gettext("Factions & rules")
    if party is None or not party.kids:
        return not_yet(visit, "game", title)
    waiting = waiting_games(party)
    if _wants_the_plan(visit, waiting):
        content = plan_part(party, one_device=visit.kiosk.one_device)
    elif waiting and "games" not in visit.query:
        content = _drawn(visit, waiting)
    else:
        content = _draw(visit)
    page = part("lineup/page.html", offers_to_even_out(party), content)
    return step_screen(visit, "game", title, page, "lineup/lineup.css", "lineup/plan.css")


def _wants_the_plan(visit: Visit, waiting: Sequence[Game]) -> bool:
    """A host who has a plan, or teams from another day, comes back to it for the next games."""
    party = visit.party
    if visit.query.keys() & {"plan", "games"} or waiting:
        return "plan" in visit.query
    has_plan = party.row.plan.in_use or (party.row.day > 1 and bool(party.teams))
    return has_plan and not main_games(party)


def _draw(visit: Visit) -> Part:
    party = visit.party
    free, waiting = free_kids(party), waiting_games(party)
    kids = len(free)
    splits = _splits(kids)
    wished = (games for games in splits if str(games) == visit.query.get("games"))
    crowds = sizes.even_sizes(kids, next(wished, sizes.games_needed(kids)))
    rules, usual = next_rules(party), sizes.usual_factions(crowds[0])
    return part(
        "lineup/draw.html",
        _expected(party),
        party=party.id,
        kids=kids,
        characters=tuple(party.guests[kid].character for kid in free[: sizes.MOST_IN_GAME]),
        fewest=sizes.FEWEST_IN_GAME,
        most=sizes.MOST_IN_GAME,
        is_playing=any(game not in waiting for game in main_games(party)),
        anyone_expected=any(kid.presence == "expected" for kid in party.kids),
        splits=splits,
        needs_a_plan=len(party.kids) > sizes.MOST_IN_GAME
        or any(k.details.group for k in party.kids),
        areas=tuple(zip(area_names(party, len(crowds)), crowds, strict=True)),
        shapes={count: sizes.even_sizes(kids, count) for count in sizes.possible_factions(kids)},
        usual=usual,
        minutes=expected_minutes(
            sizes.even_sizes(crowds[0], usual), rules, in_turns=party.row.has_one_grown_up
        ),
        leaves_query="games" in visit.query,
    )


def _splits(kids: int) -> range:
    """The numbers of games that these kids could play."""
    fewest = sizes.games_needed(kids)
    return range(fewest, min(fewest + SPLITS_ON_OFFER, kids // sizes.FEWEST_IN_GAME + 1))


def _expected(party: Party) -> Part:
    count = sum(kid.presence == "expected" for kid in party.kids)
    anyone_here = any(kid.presence == "here" for kid in party.kids)
    is_next = not anyone_here and not party.row.plan.in_use
    return part(
        "lineup/expected.html",
        party=party.id,
        count=count,
        is_next=is_next,
        safe_pick_up=party.settings.safe_pick_up,
    )


def _drawn(visit: Visit, waiting: Sequence[Game]) -> Part:
    party = visit.party
    rows = [party.games[game.id] for game in waiting]
    lineups = lineups_of(party, waiting)
    return part(
        "lineup/drawn.html",
        _expected(party),
        _redraw(party, lineups),
        part(
            "lineup/lineups.html",
            *(_lineup(party, game, lineup) for game, lineup in lineups.items()),
        ),
        _rules(party, lineups),
        area=rows[0].area_id,
        practice=any(rules_in(game).practice for game in waiting),
        final=rows[0].final,
        tablets_first=visit.kiosk.reach.on_a_network,
    )


def _redraw(party: Party, lineups: Mapping[Game, Lineup]) -> Part:
    free, placed = kids_to_redraw(party), set(seated_in(*lineups))
    rows = [party.games[game.id] for game in lineups]
    is_split = len(lineups) > 1
    factions = len(next(iter(lineups.values())))
    possible = () if is_split else sizes.possible_factions(len(free))
    # The plan would draw for the whole party, which is not what one area's rematch wants.
    by_plan = party.row.plan.in_use and len(free) == len(free_kids(party))
    left_out = 0 if rows[0].final else sum(kid not in placed for kid in free)
    has_teams = any(row.teams for row in rows)
    return part(
        "lineup/redraw.html",
        party=party.id,
        names=[table_names(party, row.id).area for row in rows] if is_split else [],
        by_plan=by_plan,
        may_redraw=bool(left_out) or not (has_teams and party.row.plan.in_use),
        has_other_areas=len(main_areas(party)) > len(rows),
        needs_split=sizes.games_needed(len(free)) > len(rows),
        fewest_games=sizes.games_needed(len(free_kids(party))),
        factions=factions if factions in possible else None,
        other_factions=next((count for count in possible if count != factions), None),
        left_out=left_out,
    )


def _lineup(party: Party, game: Game, lineup: Lineup) -> Part:
    area = area_of(party, game).id
    counts = [len(kids) for kids in lineup.values()]
    return part(
        "lineup/lineup.html",
        called=area,
        party=party.id,
        area=area,
        names=table_names(party, game.id),
        factions={faction: [party.guests[kid] for kid in kids] for faction, kids in lineup.items()},
        favoured=favoured(party.games[game.id].teams.values()),
        is_friendly=bool(counted_games(party)) and not party.games[game.id].teams,
        has_dragon=bool(rules_in(game).dragon),
        is_unusual=sizes.is_outside_authors_ranges(counts),
        is_small=min(counts) < sizes.AUTHORS_FEWEST_KIDS,
        authors_fewest=sizes.AUTHORS_FEWEST_KIDS,
    )


def _rules(party: Party, lineups: Mapping[Game, Lineup]) -> Part:
    rules, in_turns = next_rules(party), party.row.has_one_grown_up
    crowds = {tuple(map(len, lineup.values())) for lineup in lineups.values()}
    minutes = {
        cones: max(
            expected_minutes(crowd, replace(rules, starting_cones=cones), in_turns=in_turns)
            for crowd in crowds
        )
        for cones in CHOICES["starting_cones"]
    }
    return part(
        "lineup/rules.html",
        party=party.id,
        rules=rules,
        is_final=any(party.games[game.id].final for game in lineups),
        minutes=minutes,
        steps=CHOICES["dragon"][1:],
        fair=steps_for(next(iter(lineups.values())), rules),
        is_practising=any(game.state_as(ManaState).round for game in lineups),
    )
