"""The board. While play goes on it names only the called kids, and shows no kid's own cones."""

from msgspec.structs import replace

from kiosk.games.mana.cards import Faction
from kiosk.games.mana.readiness import Readiness, readiness
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.table import Table
from kiosk.games.mana.views import pieces
from kiosk.games.mana.views.pieces import Calling, ManaView, Phase, Piece, Progress
from kiosk.games.mana.views.race import Race, race
from kiosk.games.people import Face, Faces


class Standing(Piece, frozen=True, kw_only=True):
    faction: Faction
    phase: Phase
    characters: tuple[str, ...]  # of the kids who are here
    progress: Progress
    call: Calling | None = None
    passed: bool = False  # its finger check
    played: tuple[Face, ...] = ()  # once the game is over: everyone who was ever dealt in


class BoardView(ManaView, frozen=True, kw_only=True):
    factions: dict[Faction, Standing]
    race: Race
    readiness: Readiness | None  # while the next round can be dealt
    real_kid_cards: bool


def board_view(game: ManaState, faces: Faces) -> BoardView:
    factions = {faction: _standing(game, table, faces) for faction, table in game.tables.items()}
    tallies = {faction: standing.progress for faction, standing in factions.items()}
    return BoardView(
        **pieces.heading(game),
        moves=(),
        factions=factions,
        race=race(game, tallies),
        readiness=readiness(game) if game.may_deal else None,
        real_kid_cards=game.settings.kid_cards == "real",
    )


def _standing(game: ManaState, table: Table, faces: Faces) -> Standing:
    over = game.is_over
    call = None if over else pieces.calling(table, faces)
    players = game.players if over else {}
    played = [kid for kid, faction in players.items() if faction == table.faction]
    return Standing(
        faction=table.faction,
        phase=pieces.phase(table, over),
        characters=tuple([faces[kid].character for kid in table.present]),
        progress=pieces.progress(table),
        call=call and replace(call, lacks=()),
        passed=table.passed_at is not None,
        played=tuple([faces[kid] for kid in played]),
    )
