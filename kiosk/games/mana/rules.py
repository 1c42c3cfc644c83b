"""Mana-a-Mana as the referee sees it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random

from kiosk.games.mana import bots, commands, decisions, effects, seats, shown_taps, simulation
from kiosk.games.mana.cards import MANAS
from kiosk.games.mana.commands import ManaCommand
from kiosk.games.mana.events import GameSetUp, ManaEvent, StepUndone
from kiosk.games.mana.order import set_up
from kiosk.games.mana.scores import final_scores
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.views.board import board_view
from kiosk.games.mana.views.kid import kid_view
from kiosk.games.mana.views.mage import mage_view
from kiosk.games.mana.views.reach import reach
from kiosk.games.mana.views.tables import TablesView, host_view, table_view
from kiosk.games.people import BOARD, Candidate, Faces, KidId, Presence, Viewer
from kiosk.games.rules import FinalScore, Rules, Trial, View
from kiosk.refusals import Forbidden


def _may_send(game: ManaState, viewer: Viewer, command: ManaCommand) -> bool:
    match viewer.role, command:
        case "table", commands.TableCommand(table=seat):
            return seat == viewer.seat
        case "table", commands.Deal():
            return viewer.seat in game.tables
        case "mage", commands.HandOver(mana=mana):
            return mana == viewer.seat
    return viewer.role == "host"


def _stamp(game: ManaState, command: ManaCommand) -> str:
    match command:
        case commands.RoundMove(table=faction, saw=commands.Saw()) if faction in game.tables:
            return game.tables[faction].round_stamp
        case commands.Undo(table=faction) | commands.SetCones(table=faction) if (
            faction in game.tables
        ):
            return game.tables[faction].stamp
        case commands.TableCommand(table=faction) if faction in game.tables:
            return game.tables[faction].move_stamp
        case commands.Deal():
            return game.deal_stamp
        case commands.HandOver():
            return game.id  # a tick says all that it means, so it is never out of date
    return game.stamp


class ManaRules(Rules[ManaState, ManaCommand, ManaEvent]):
    kind = "mana"
    commands = ManaCommand
    events = ManaEvent
    side_table = False

    def set_up(
        self,
        game_id: str,
        order: Mapping[str, object],
        candidates: Mapping[KidId, Candidate],
        rng: Random,
    ) -> ManaEvent:
        return set_up(game_id, order, candidates, rng)

    def open(self, first: ManaEvent) -> ManaState:
        assert isinstance(first, GameSetUp)
        return effects.open_game(first)

    def permit(self, state: ManaState, viewer: Viewer, command: ManaCommand) -> None:
        if not _may_send(state, viewer, command):
            raise Forbidden("not_yours", "This screen may not do that. Ask the host.")

    def stamp(self, state: ManaState, command: ManaCommand) -> str:
        return _stamp(state, command)

    def decide(
        self, state: ManaState, viewer: Viewer, command: ManaCommand, rng: Random
    ) -> Sequence[ManaEvent]:
        if isinstance(command, commands.StrikeCones):
            return decisions.strike_cones(state, command)
        return shown_taps.decide(state, command, rng)

    def apply(self, state: ManaState, event: ManaEvent) -> ManaState:
        return effects.apply(state, event)

    def view(self, state: ManaState, viewer: Viewer, faces: Faces) -> View:
        match viewer.role, viewer.seat:
            case "kid" | "follower", str(kid) if table := state.table_of(kid):
                return kid_view(state, table, kid, faces)
            case "table", seat:
                for faction, table in state.tables.items():
                    if faction == seat:
                        return table_view(state, table, faces)
            case "mage", mana if mana in MANAS:
                return mage_view(state, mana, faces)
            case "board", _:
                return board_view(state, faces)
            case "host", _:
                return host_view(
                    state, [table_view(state, each, faces) for each in state.tables.values()]
                )
        raise Forbidden("not_in_game", "This link has no place in this game.")

    def view_among(
        self, state: ManaState, viewer: Viewer, faces: Faces, view_of: Callable[[Viewer], View]
    ) -> View:
        if viewer.role != "host":
            return self.view(state, viewer, faces)
        views = (view_of(Viewer("table", faction)) for faction in state.tables)
        return host_view(state, [view for view in views if isinstance(view, TablesView)])

    def reach(
        self, before: ManaState, event: ManaEvent, after: ManaState
    ) -> Collection[Viewer] | None:
        return reach(before, event, after)

    def is_over(self, state: ManaState) -> bool:
        return state.is_over

    def has_begun(self, state: ManaState) -> bool:
        return state.round > 0 and not state.settings.practice

    def kids(self, state: ManaState) -> Collection[KidId]:
        return [kid for table in state.tables.values() for kid in table.presence]

    def bot(self, view: View, rng: Random) -> ManaCommand | None:
        return bots.next_move(view, rng) if isinstance(view, TablesView) else None

    def simulate(self, trial: Trial) -> dict[str, object]:
        return simulation.simulate(trial)

    def scores(self, state: ManaState) -> dict[str, FinalScore]:
        return final_scores(state)

    def stations(self, state: ManaState) -> Sequence[Viewer]:
        tables = [Viewer("table", faction) for faction in state.tables]
        return (*tables, *(Viewer("mage", mana) for mana in MANAS), BOARD)

    def rounds_done(self, state: ManaState) -> int:
        return state.round if state.is_all_closed else state.round - 1

    def seated(self, state: ManaState) -> Collection[KidId]:
        return [kid for table in state.tables.values() for kid in table.seated]

    def in_charge_of(self, state: ManaState, viewer: Viewer) -> Collection[KidId]:
        tables = (table for faction, table in state.tables.items() if faction == viewer.seat)
        return [kid for table in tables for kid in table.presence]

    def follow_presence(
        self, state: ManaState, kid: KidId, presence: Presence, *, for_good: bool = False
    ) -> Sequence[ManaEvent]:
        return seats.follow(state, kid, presence, for_good=for_good) if state.table_of(kid) else ()

    def called_back(self, event: ManaEvent) -> Collection[KidId]:
        return event.back if isinstance(event, StepUndone) else ()

    def vacancy(self, state: ManaState, among: Collection[str] | None = None) -> int | None:
        table = seats.emptiest_table(state, among=among)
        return None if table is None else len(table.present)

    def seat(
        self,
        state: ManaState,
        kid: KidId,
        lookalikes: Collection[KidId] = (),
        among: Collection[str] | None = None,
    ) -> Sequence[ManaEvent]:
        return seats.follow(state, kid, "here", lookalikes, among)
