"""What a game gives the referee. A new game subclasses `Rules` and joins the registry."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from kiosk.games.people import BOARD, Candidate, Faces, KidId, Presence, Viewer


class Command(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type"):
    """A verb. `at` is the `Rules.stamp` of the moment at which it was offered."""

    at: str | None = None


class EndGame(Command, frozen=True, tag="end_game"):
    """The host ends a game early. Every game takes it."""


class Event(Struct, frozen=True, tag_field="event"):
    """A fact, in the past tense. Its tag and fields are stored, so they never change meaning."""


class State(Struct, frozen=True, kw_only=True):
    """All that a game's events add up to."""

    id: str


class View(Struct, frozen=True, kw_only=True):
    """What one viewer may see. Equal views need no redrawing."""

    game: str
    id: str
    version: int = 0  # set by the referee as the view is sent
    status: Literal["playing", "over"]
    winners: tuple[str, ...]
    moves: tuple[Command, ...]


class FinalScore(Struct, frozen=True, omit_defaults=True):
    """How one faction did in a finished game. It is stored, so that results replay nothing."""

    won: bool
    stars: int
    cones: dict[KidId, int] = {}  # won by each kid who played
    feats: dict[str, dict[KidId, int]] = {}  # how often each kid did what awards are given for
    together: bool = False  # the room played as one, so it counts for no standings


class Trial(Struct, frozen=True, kw_only=True):
    """What `mana simulate` was asked for. None stands for the game's usual number."""

    games: int
    seed: int
    kids: int | None = None
    factions: int | None = None
    bots: str | None = None
    settings: Mapping[str, object] = {}


S = TypeVar("S", bound=State)
C = TypeVar("C", bound=Command)
E = TypeVar("E", bound=Event)


class Rules(ABC, Generic[S, C, E]):
    """Pure functions over an immutable state `S`, its commands `C` and its events `E`."""

    kind: ClassVar[str]
    commands: ClassVar[Any]  # the union C, for decoding
    events: ClassVar[Any]  # the union E
    # A side-table game ignores comings and goings, and its players may be in other games too.
    side_table: ClassVar[bool]

    @abstractmethod
    def set_up(
        self,
        game_id: str,
        order: Mapping[str, object],
        candidates: Mapping[KidId, Candidate],
        rng: Random,
    ) -> E:
        """The first event of the game that `order`, a request's body, asks for. May refuse."""

    @abstractmethod
    def open(self, first: E) -> S:
        """The state after the first event."""

    @abstractmethod
    def permit(self, state: S, viewer: Viewer, command: C) -> None:
        """Raises `Forbidden` if this command is never this viewer's to send."""

    @abstractmethod
    def stamp(self, state: S, command: C) -> str:
        """The `at` of this command now. It names the game, and never comes back once passed."""

    @abstractmethod
    def decide(self, state: S, viewer: Viewer, command: C, rng: Random) -> Sequence[E]:
        """What a permitted command makes happen. May refuse."""

    @abstractmethod
    def apply(self, state: S, event: E) -> S:
        """The next state. Never refuses, and needs no randomness."""

    @abstractmethod
    def view(self, state: S, viewer: Viewer, faces: Faces) -> View:
        """Built from what this viewer may see, with stamped moves."""

    @abstractmethod
    def is_over(self, state: S) -> bool: ...

    @abstractmethod
    def has_begun(self, state: S) -> bool:
        """False while the game can be called off with nothing lost."""

    @abstractmethod
    def kids(self, state: S) -> Collection[KidId]:
        """Everyone who is or was in the game."""

    @abstractmethod
    def bot(self, view: View, rng: Random) -> C | None:
        """One of the view's moves, or None if a bot would wait."""

    @abstractmethod
    def simulate(self, trial: Trial) -> dict[str, object]:
        """Figures from games between bots. May refuse."""

    def scores(self, state: S) -> dict[str, FinalScore]:
        """By faction, for a game that is over. Empty if it leaves no result."""
        return {}

    def view_among(
        self, state: S, viewer: Viewer, faces: Faces, view_of: Callable[[Viewer], View]
    ) -> View:
        """The same as `view`, but it may be put together from other viewers' views."""
        return self.view(state, viewer, faces)

    def reach(self, before: S, event: E, after: S) -> Collection[Viewer] | None:
        """The only viewers whose views this event can have changed. None stands for everyone."""
        return None

    def stations(self, state: S) -> Sequence[Viewer]:
        """The screens that get a key of their own."""
        return (BOARD,)

    def rounds_done(self, state: S) -> int:
        """Sets the pace of backups and of the party's clock."""
        return 0

    def seated(self, state: S) -> Collection[KidId]:
        """The kids who hold a seat now."""
        return self.kids(state)

    def in_charge_of(self, state: S, viewer: Viewer) -> Collection[KidId]:
        """The kids whose comings and goings this station may report."""
        return ()

    def follow_presence(
        self, state: S, kid: KidId, presence: Presence, *, for_good: bool = False
    ) -> Sequence[E]:
        """What it means that one of `kids` is now here or away. Empty if nothing changes.

        No undo in the game brings back a kid who has gone home `for_good`.
        """
        return ()

    def called_back(self, event: E) -> Collection[KidId]:
        """The kids whom this event of a command declares to be here after all."""
        return ()

    def vacancy(self, state: S, among: Collection[str] | None = None) -> int | None:
        """How many kids a late one would find at their table, of all or `among` these factions.

        None if there is no room.
        """
        return None

    def seat(
        self,
        state: S,
        kid: KidId,
        lookalikes: Collection[KidId] = (),
        among: Collection[str] | None = None,
    ) -> Sequence[E]:
        """Puts a late kid where `vacancy` said, if it can be away from their character."""
        return ()


AnyRules = Rules[Any, Any, Any]
