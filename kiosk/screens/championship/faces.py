"""The standings and the podium, for a board that has no game on."""

from collections.abc import Sequence
from itertools import cycle
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from kiosk.camp.honours import Honour, honours
from kiosk.camp.standings import POINTS_FOR_A_WIN, counted_games, has_ended, standings
from kiosk.games.mana.cards import FACTIONS
from kiosk.party.party import Party
from kiosk.party.rows import GameRow
from kiosk.screens import show
from kiosk.screens.championship import wording
from kiosk.screens.show.podium import ROSETTES, Drum, Medal, in_rows, podium
from kiosk.screens.show.wording import award_title
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit

STYLES = ("championship/championship.css",)
MOST_TEAMS = 16
MOST_DRUMS_IN_A_ROW = 8
MOST_KIDS_ON_A_DRUM = 18


class BoardFace(NamedTuple):
    headline: str
    show: Part


def on_the_board(party: Party, game: GameRow) -> BoardFace | None:
    """What the host has chosen, unless the board's own game needs it."""
    wanted = party.row.on_boards
    if not wanted or (not game.over and (game.begun_at or game.final)):
        return None
    final_is_on = any(each.final and not each.over for each in party.games.values())
    return _podium(party) if wanted == "podium" and not final_is_on else _standings(party)


def podium_page(visit: Visit) -> Screen:
    """For a party with no board."""
    party = visit.party_if_any
    face = _podium(party) if party else None
    crown = crown_button(party) if party else None
    body = part(
        "championship/page.html", face and face.show, crown, headline=face and face.headline
    )
    styles = (*show.STYLES, "board/board.css", *STYLES)
    return Screen(gettext("The podium"), body, styles, ("full-screen.js",))


def crown_button(party: Party) -> Part | None:
    """For wherever the host may be looking for the champions before there are any."""
    is_open = counted_games(party) and not has_ended(party)
    return part("championship/crown.html", party=party.id) if is_open else None


def _standings(party: Party) -> BoardFace | None:
    if not (teams := standings(party)):
        return None
    shown = part(
        "championship/lanes.html",
        teams=teams[:MOST_TEAMS],
        best=POINTS_FOR_A_WIN,
        wording=wording,
    )
    return BoardFace(gettext("Standings"), shown)


def _podium(party: Party) -> BoardFace | None:
    if not (teams := honours(party)[:MOST_TEAMS]):
        return None
    rows = in_rows(teams, ceil(len(teams) / MOST_DRUMS_IN_A_ROW))
    podiums = [replace(podium(_drums(row)), name=f"row-{n}") for n, row in enumerate(rows)]
    winners = sum(team.is_champion for team in teams)
    shown = part("championship/podium.html", *podiums, drums=max(map(len, rows)), winners=winners)
    return BoardFace(wording.headline(standings(party), has_champions=has_ended(party)), shown)


def _drums(teams: Sequence[Honour]) -> list[Drum]:
    """The best stands in the middle, and the others to its left and right in turn."""
    return [
        Drum(
            faction=faction,  # for its colour alone: a team has had every suit
            name=team.team,
            title=wording.team_title(team),
            won=team.is_champion,
            looks=tuple(kid.look for kid in team.kids[:MOST_KIDS_ON_A_DRUM]),
            rosette=ROSETTES[team.measure],
            medals=tuple(Medal(kid, award_title(award)) for kid, award in team.awards),
        )
        for team, faction in zip([*teams[1::2][::-1], *teams[::2]], cycle(FACTIONS[4]))
    ]
