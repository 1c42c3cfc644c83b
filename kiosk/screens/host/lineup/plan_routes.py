"""Changing the plan, drawing by it, a final, and evening out the factions."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Annotated, Literal

from flask import Blueprint, Response
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict, replace

from kiosk.camp import proposal
from kiosk.camp.evening_out import Move, even_out
from kiosk.party.draft import Draft
from kiosk.party.party import Party
from kiosk.refusals import Illegal, Malformed
from kiosk.screens.host.lineup.plan import MOST_OF_ANYTHING, area_names, in_words
from kiosk.web.http.bodies import body, done
from kiosk.web.http.guards import allow, callers_party
from kiosk.web.kiosk import kiosk
from kiosk.web.render.language import N_, gettext, speaking

# None is one of the kids' own characters, which a call could be mistaken for.
TEAM_NAMES = (
    *(N_("Otters"), N_("Breezes"), N_("Pines"), N_("Kites"), N_("Beavers"), N_("Maples")),
    *(N_("Falcons"), N_("Glaciers"), N_("Fireflies"), N_("Rainbows"), N_("Badgers"), N_("Acorns")),
)

Amount = Annotated[int, Meta(ge=0, le=MOST_OF_ANYTHING)] | None | UnsetType

routes = Blueprint("plan", __name__, url_prefix="/api/parties/<party_id>")


class PlanChange(Struct):
    adults: Amount = UNSET
    tablets: Amount = UNSET
    rooms: Amount = UNSET
    minutes: Amount = UNSET
    teams: Literal["random", "age", "group", "kept"] | UnsetType = UNSET
    named: bool | UnsetType = UNSET
    ahead: bool | UnsetType = UNSET


class Draw(Struct):
    areas: list[str] = []


class Final(Struct):
    teams: list[str]


class EveningOut(Struct):
    game: str
    moves: list[Move]


@routes.patch("/plan")
@allow("host")
def change(party_id: str) -> Response:
    party, wishes = callers_party(party_id), asdict(body(PlanChange))
    with party.change() as draft:
        given = {name: value for name, value in wishes.items() if value is not UNSET}
        draft.party = replace(draft.party, plan=replace(party.row.plan, **given))
    return done()


@routes.post("/plan/draw")
@allow("host")
def draw(party_id: str) -> Response:
    party, wish = callers_party(party_id), body(Draw)
    with party.change() as draft:
        _draw(party, draft, proposal.propose(party, one_device=kiosk().one_device), wish.areas)
    return done()


@routes.post("/plan/final")
@allow("host")
def draw_final(party_id: str) -> Response:
    party, finalists = callers_party(party_id), set(body(Final).teams)
    if len(finalists) < 2:
        raise Malformed("too_few_teams", "Tick at least two teams for the final.")
    with party.change() as draft:
        _draw(party, draft, proposal.propose_final(party, sorted(finalists)), areas=())
    return done()


@routes.post("/plan/even-out")
@allow("host")
def make_even(party_id: str) -> Response:
    party, wish = callers_party(party_id), body(EveningOut)
    with party.change() as draft:
        even_out(party, draft, party.game(wish.game), wish.moves)
    return done()


def _draw(party: Party, draft: Draft, proposed: proposal.Proposal, areas: Sequence[str]) -> None:
    games = len(proposed.seating)
    with speaking(party.settings.language):
        if not proposed.fit.works:
            lacks = in_words(proposed.fit.lacks)
            raise Illegal("plan_lacks", "This plan lacks %(lacks)s.", lacks=lacks)
        if len(areas) != games:
            areas = area_names(party, games) if games > 1 else ()
        proposal.draw(party, draft, proposed, areas, _new_team_names(party))


def _new_team_names(party: Party) -> Iterator[str]:
    """None that has results, which a new team must not inherit."""
    begun = (game for game in party.games.values() if game.begun_at)
    played = {team.casefold() for game in begun for team in game.teams.values()}
    for series in count(1):
        names = (gettext(name) + (f" {series}" if series > 1 else "") for name in TEAM_NAMES)
        yield from (name for name in names if name.casefold() not in played)
