"""What the side-table games share: seats, turns, settings, calling off, and trials of bots."""

import json
from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar, get_args

from msgspec import Struct, structs

from kiosk.games.people import Candidate, Face, KidId, Viewer
from kiosk.games.reading import read
from kiosk.games.rules import Command, EndGame, Event, Rules, State, Trial, View
from kiosk.refusals import Forbidden, Illegal, Malformed, Missing

TURN_CAP = 500  # players can go round in circles, so a trial gives up on a game here


class SideView(View, frozen=True, kw_only=True):
    """What every side game's view holds, for the screens that they share."""

    turn: KidId
    me: KidId | None  # None for those who watch
    faces: dict[KidId, Face]


class CalledOff(Event, frozen=True, tag="called_off"):
    """By the host. Nobody wins."""


class Sitting(State, frozen=True, kw_only=True):
    """The part of a game's state that every side table has. All of it is public."""

    players: tuple[KidId, ...]  # in seat order
    turn: KidId  # who must move, or who moved last once the game is over
    turn_number: int = 1
    clock: int = 0  # events since the deal
    last_move: Struct | None = None
    ending: str | None = None
    winners: tuple[KidId, ...] = ()

    @property
    def stamp(self) -> str:
        return f"{self.id}:{self.clock}"

    def after(self, player: KidId) -> KidId:
        return self.players[(self.players.index(player) + 1) % len(self.players)]

    def player_behind(self, viewer: Viewer) -> KidId | None:
        """None for all who only watch, a player's followers among them."""
        return viewer.seat if viewer.role == "kid" and viewer.seat in self.players else None

    def waits_for(self, player: KidId | None) -> bool:
        return self.ending is None and player == self.turn


S = TypeVar("S", bound=Sitting)
M = TypeVar("M", bound=Command)
E = TypeVar("E", bound=Event)
T = TypeVar("T", bound=Struct)


class Course(Generic[S, E]):
    """The events of one command so far, and the state that they lead to."""

    def __init__(self, state: S, apply: Callable[[S, E], S]) -> None:
        self.state = state
        self.events: list[E] = []
        self._apply = apply

    def add(self, event: E) -> None:
        self.events.append(event)
        self.state = self._apply(self.state, event)


class _Order(Struct, frozen=True):
    players: tuple[KidId, ...]
    settings: dict[str, Any] = {}


def shuffled(cards: Collection[Any], rng: Random) -> tuple[Any, ...]:
    return tuple(rng.sample(list(cards), len(cards)))


def read_settings(sent: Mapping[str, object], shape: type[T]) -> T:
    """Each field of `shape` is a `Literal` or a `bool`, so a refusal can name the choices."""
    offered = {field.name: get_args(field.type) or (False, True) for field in structs.fields(shape)}
    for name, value in sent.items():
        if not offered:
            raise Malformed("unknown_setting", "This game has no settings. Leave them out.")
        if name not in offered:
            raise Malformed(
                "unknown_setting",
                "This game has no setting %(name)s. Its settings are: %(choices)s.",
                name=json.dumps(name)[:40],
                choices=", ".join(offered),
            )
        _check_choice(name, value, offered[name])
    return read(dict(sent), shape)


def _check_choice(name: str, value: object, choices: tuple[object, ...]) -> None:
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        raise Malformed(
            "unknown_value",
            "The setting %(name)s must be one of: %(choices)s.",
            name=name,
            choices=", ".join(json.dumps(choice) for choice in choices),
        )


class SideTableRules(Rules[S, M | EndGame, E | CalledOff], Generic[S, M, E, T]):
    """A game whose players take turns, each with their own key."""

    side_table = True
    players: ClassVar[range]
    settings: type[T]

    def set_up(
        self,
        game_id: str,
        order: Mapping[str, object],
        candidates: Mapping[KidId, Candidate],
        rng: Random,
    ) -> E:
        asked = read(dict(order), _Order)
        if any(player not in candidates for player in asked.players):
            raise Missing("no_such_kid", "One of those players is not at this party.")
        if len(set(asked.players)) < len(asked.players):
            raise Malformed("player_twice", "A player is named twice. Give each player one seat.")
        self._check_count(len(asked.players))
        return self.deal(game_id, asked.players, read_settings(asked.settings, self.settings), rng)

    @abstractmethod
    def deal(self, game_id: str, players: tuple[KidId, ...], settings: T, rng: Random) -> E:
        """The first event. The players are in seat order."""

    def _check_count(self, count: int) -> None:
        if count < self.players[0]:
            raise Malformed(
                "too_few_players",
                "This game needs at least %(least)s players. Add a friend or a bot.",
                least=self.players[0],
            )
        if count > self.players[-1]:
            raise Malformed(
                "too_many_players",
                "This game has room for %(most)s players. Start another game for the others.",
                most=self.players[-1],
            )

    def permit(self, state: S, viewer: Viewer, command: M | EndGame) -> None:
        if isinstance(command, EndGame):
            if viewer.role != "host":
                raise Forbidden("host_only", "Only the host can call this game off.")
        elif state.player_behind(viewer) is None:
            raise Forbidden("not_a_player", "Only this game's players can make a move.")

    def decide(
        self, state: S, viewer: Viewer, command: M | EndGame, rng: Random
    ) -> Sequence[E | CalledOff]:
        if self.is_over(state):
            raise Illegal("game_over", "This game is over.")
        if isinstance(command, EndGame):
            return [CalledOff()]
        # Before any check of the move itself, whose answer could give a hidden card away.
        if viewer.seat != state.turn:
            raise Illegal("not_your_turn", "It is not your turn yet.")
        return self.make(state, command, rng)

    @abstractmethod
    def make(self, state: S, move: M, rng: Random) -> Sequence[E]:
        """What follows from a move of the player whose turn it is. Refuses an illegal one."""

    def stamp(self, state: S, command: M | EndGame) -> str:
        return state.stamp

    def is_over(self, state: S) -> bool:
        return state.ending is not None

    def has_begun(self, state: S) -> bool:
        return state.last_move is not None

    def kids(self, state: S) -> Collection[KidId]:
        return state.players

    def simulate(self, trial: Trial) -> dict[str, object]:
        """With the setting `opponent: "random"`, one bot takes each seat in turn."""
        settings = dict(trial.settings)
        opponent = settings.pop("opponent", "bot")
        _check_choice("opponent", opponent, ("bot", "random"))
        count = self.players[0] if trial.kids is None else trial.kids
        self._check_count(count)
        if trial.factions is not None:
            raise Malformed("no_factions", "This game has no factions. Leave them out.")
        if trial.bots is not None:
            raise Malformed("no_bots", "This game has one kind of bot. Leave the choice out.")
        if trial.games < 1:
            raise Malformed("no_games", "Ask for at least one game.")

        rng = Random(trial.seed)
        seats = [f"seat-{number + 1}" for number in range(count)]
        lengths: Counter[int] = Counter()
        wins = dict.fromkeys(seats, 0.0)
        capped = bot_wins = 0
        for game in range(trial.games):
            bots = seats if opponent == "bot" else [seats[game % count]]
            end = self._play_out(seats, bots, settings, rng)
            lengths[min(end.turn_number, TURN_CAP)] += 1
            capped += not self.is_over(end)
            bot_wins += list(end.winners) == bots
            for winner in end.winners:
                wins[winner] += 1 / len(end.winners)

        def per_game(total: float) -> float:
            return round(total / trial.games, 4)

        figures: dict[str, object] = {
            "games": trial.games,
            "players": count,
            "mean_turns": per_game(sum(lengths.elements())),
            "first_turn_rate": per_game(lengths[1]),
            "seat_win_rates": [per_game(wins[seat]) for seat in seats],
            "capped_games": capped,
        }
        if opponent == "random":
            figures["bot_win_rate"] = per_game(bot_wins)
        return figures

    def _play_out(
        self, seats: list[KidId], bots: list[KidId], settings: Mapping[str, object], rng: Random
    ) -> S:
        faces = {seat: Face(seat, seat, "") for seat in seats}
        candidates = {seat: Candidate(seat, "") for seat in seats}
        order = {"players": seats, "settings": settings}
        state = self.open(self.set_up("trial", order, candidates, rng))
        while not self.is_over(state) and state.turn_number <= TURN_CAP:
            player = Viewer("kid", state.turn)
            view = self.view(state, player, faces)
            move: Any = self.bot(view, rng) if state.turn in bots else rng.choice(view.moves)
            for event in self.decide(state, player, move, rng):
                state = self.apply(state, event)
        return state
