"""The results as a spreadsheet: a row for each kid in each finished game."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from kiosk.background import on_thread
from kiosk.games.people import Faces
from kiosk.party.rows import GameRow
from kiosk.party.time_zones import local
from kiosk.screens.host.results.outcomes import Outcome, every_outcome
from kiosk.screens.show import wording
from kiosk.web.render import words
from kiosk.web.render.area_names import area_name
from kiosk.web.render.language import gettext, pgettext
from kiosk.web.render.spreadsheets import Cells, spreadsheet
from kiosk.web.render.table_names import TableNames
from kiosk.web.visit import Visit


def results_sheet(visit: Visit) -> bytes:
    party = visit.party
    games = every_outcome(party)
    areas = {area.id: area_name(party, area) for area in party.areas.values()}
    return on_thread(partial(spreadsheet, _rows(visit, games, areas, party.faces)))


def _rows(
    visit: Visit, games: Sequence[tuple[GameRow, Outcome]], areas: Mapping[str, str], faces: Faces
) -> Iterator[Cells]:
    yield [
        *(gettext("Number"), gettext("Game"), gettext("Area"), gettext("Finished")),
        *(gettext("Name"), gettext("Faction"), gettext("Cones"), gettext("Result")),
        *(gettext("Day"), gettext("How it ended")),
    ]
    won, played = pgettext("a kid's result", "Won"), pgettext("a kid's result", "Played")
    for number, (row, outcome) in enumerate(games, start=1):
        ended = local(visit.party, row.ended_at or row.created_at).strftime("%Y-%m-%d %H:%M")
        names = TableNames(teams=tuple(row.teams.items()))
        reason = wording.reason(outcome.ending, names) if outcome.ending else ""
        for player in outcome.players:
            yield [
                *(number, visit.kiosk.title_of(row.kind), areas[row.area_id], ended),
                words.name(faces[player.kid].name),
                _faction(row, player.faction) if player.faction else "",
                len(player.cones) if player.faction else "",
                won if player.won else played,
                row.day,
                reason,
            ]


def _faction(game: GameRow, faction: str) -> str:
    suit = words.faction(faction)
    return f"{suit} ({game.teams[faction]})" if faction in game.teams else suit
