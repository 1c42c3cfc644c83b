"""The winners of one game, a rematch, and the party's other games."""

from typing import NamedTuple

from msgspec.structs import replace

from kiosk.games.mana.views.tables import TablesView
from kiosk.games.people import Face
from kiosk.party.areas import area_of, latest_games
from kiosk.party.game import Game
from kiosk.party.party import Party
from kiosk.party.presence import main_games
from kiosk.party.rows import GameRow
from kiosk.party.starting import station_keys
from kiosk.screens.host.desk.frame import not_yet, step_screen
from kiosk.screens.host.desk.whereabouts import whereabouts
from kiosk.screens.host.results.outcomes import Player, finished, outcome_of
from kiosk.screens.show import wording
from kiosk.screens.show.last_step import at_the_cake
from kiosk.web.render.area_names import area_name
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.render.table_names import TableNames, table_names
from kiosk.web.render.times import local_time
from kiosk.web.screens import every_area, follows
from kiosk.web.visit import Visit


class Listed(NamedTuple):
    """A finished game, as the history shows it."""

    id: str
    kind: str
    names: TableNames
    day: int | None  # None at a party of one day
    ended_at: str
    factions: tuple[str, ...]  # that won
    players: tuple[Face, ...]  # who won at a side table


class Honoured(NamedTuple):
    face: Face
    won: bool
    award: str | None


@follows(every_area)
def results_page(visit: Visit) -> Screen:
    party, title = visit.party_if_any, gettext("Winners")
    if party is None:
        return not_yet(visit, "results", title)
    latest = latest_games(party)
    rows = finished(party)
    if not rows and not latest:
        return not_yet(visit, "results", title)
    shown = _shown(visit, rows, latest)
    replayable = next((game for game in latest if shown and game.id == shown.id), None)
    may_undo = replayable and party.takes_commands(replayable)
    view = visit.view(TablesView, replayable) if may_undo else None
    buttons = view and view.host
    again = part(
        "results/again.html",
        place=replayable and whereabouts(visit, replayable),
        undo_end=buttons and buttons.undo_end,
        certificates_of=shown.id
        if shown and len(latest) > 1 and not _is_aside(party, shown)
        else None,
        has_teams=bool(shown and shown.teams),
        is_playing=bool(main_games(party)),
        on_laptop=replayable is not None and _has_no_tablets(visit, replayable),
    )
    if view and view.at_the_cake:
        winners = at_the_cake(visit, view)
    else:
        winners = _winners(party, shown, again) if shown else part("results/playing.html")
    day = shown.day if shown else party.row.day
    same_day = [game for game in latest if party.games[game.id].day == day]
    content = part(
        "results/results.html",
        part(
            "results/areas.html",
            areas={game.id: area_name(party, area_of(party, game)) for game in same_day},
            shown=shown.id if shown else visit.query.get("game"),
        ),
        replace(winners, name="winners"),
        part(
            "results/history.html",
            games=[_listed(party, row) for row in reversed(rows)],
            shown=shown and shown.id,
        ),
    )
    return step_screen(visit, "results", title, content, "show/ending.css", "results/results.css")


def _has_no_tablets(visit: Visit, game: Game) -> bool:
    """A tablet that has dozed off since the game still counts, as a device that was seen."""
    tables = [key for key in station_keys(visit.party, game) if key.role == "table"]
    kiosk = visit.kiosk
    return not kiosk.other_devices.last_seen and not any(
        map(kiosk.connections.is_connected, tables)
    )


def _shown(visit: Visit, rows: list[GameRow], latest: list[Game]) -> GameRow | None:
    """None while the game that was asked for is being played, as it is again after an undo."""
    party = visit.party
    if wished := party.games.get(visit.query.get("game", "")):
        return wished if wished.over else None
    # A game that was ended before its deal has no winners, but it does have a rematch.
    undealt = [row for game in latest if (row := party.games[game.id]).over and not row.begun_at]
    main = [row for row in rows if not _is_aside(party, row)]
    return next(reversed(undealt or main or rows), None)


def _is_aside(party: Party, row: GameRow) -> bool:
    return party.areas[row.area_id].side_table


def _winners(party: Party, row: GameRow, again: Part) -> Part:
    outcome, game = outcome_of(party, row), _listed(party, row)
    ending = outcome.ending
    teams: dict[str | None, list[Honoured]] = {}
    for player in sorted(outcome.players, key=lambda player: not player.won):
        teams.setdefault(player.faction, []).append(_honoured(party, player))
    return part(
        "results/winners.html",
        again,
        game=game,
        sides=len({row.teams.get(faction, faction) for faction in game.factions}),
        ending=ending,
        shows_stars=outcome.shows_stars,
        headline=wording.cake(bool(game.factions)) if outcome.dragon else "",
        why=ending and wording.reason(ending, game.names),
        teams=teams,
    )


def _honoured(party: Party, player: Player) -> Honoured:
    award = wording.award_title(player.award) if player.award else None
    return Honoured(party.faces[player.kid], player.won, award)


def _listed(party: Party, row: GameRow) -> Listed:
    """Stored scores spare a season's games their replay."""
    factions = tuple(faction for faction, score in row.scores.items() if score.won)
    alone: list[Player] = []
    if not row.scores:
        outcome = outcome_of(party, row)
        factions = outcome.ending.winners if outcome.ending else ()
        alone = [player for player in outcome.players if player.won and not player.faction]
    return Listed(
        id=row.id,
        kind=row.kind,
        names=table_names(party, row.id),
        day=row.day if party.row.day > 1 else None,
        ended_at=local_time(party, row.ended_at or row.created_at),
        factions=factions,
        players=tuple(party.faces[player.kid] for player in alone),
    )
