"""The pieces that several screens share."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from msgspec import Struct

from kiosk.games.mana.cards import MANAS, Cones, Faction, Mana, Rank, lacking
from kiosk.games.mana.commands import HandOver
from kiosk.games.mana.gifts import helpful_spare
from kiosk.games.mana.play import Due, Play, Reason
from kiosk.games.mana.settings import Way
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.story.ending import Ending, ending_of
from kiosk.games.mana.table import Table
from kiosk.games.mana.ticks import is_ticked, take_backs
from kiosk.games.mana.winning import Why
from kiosk.games.people import Face, Faces, KidId
from kiosk.games.rules import View

Phase = Literal[
    "ready",  # before the first deal
    "dealt",  # the kids learn their cards, and none is called yet
    "drawing",  # between two calls
    "claiming",  # a real card is called, and its holder is not known
    "choosing",  # the called kid chooses
    "cones",  # every card is played, and the round can be closed
    "check",  # the finger check
    "closed",  # waiting for the other tables, or for the deal
    "sitting_out",  # nobody was here at the deal
    "over",
]


class Piece(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A part of a view. Its JSON leaves out the fields that have their default."""


class ManaView(View, frozen=True, kw_only=True):
    round: int
    last_round: bool  # announced: this round is the last, or between rounds the next one
    practice: bool
    mages: bool
    way: Way
    why: Why | None  # once the game is over
    ending: Ending | None  # likewise
    at_the_cake: bool  # the dragon has ended the game, and one more step is still on offer


class Heading(TypedDict):
    game: str
    id: str
    status: Literal["playing", "over"]
    winners: tuple[str, ...]
    round: int
    last_round: bool
    practice: bool
    mages: bool
    way: Way
    why: Why | None
    ending: Ending | None
    at_the_cake: bool


class Kid(Struct, frozen=True):
    """An entry of `kids`, as the public interface fixes it."""

    name: str
    faction: Faction
    card: Rank | None
    cones: Cones


class Progress(Piece, frozen=True, kw_only=True):
    """A faction's tally, over the kids who count."""

    kids: int
    cones: int
    goal: int
    per_mana: dict[Mana, int]

    @property
    def to_go(self) -> int:
        return self.goal - self.cones

    @property
    def lacks(self) -> Cones:
        """One mana for each cone to go."""
        return tuple(mana for mana in MANAS for _ in range(self.kids - self.per_mana[mana]))

    @property
    def share(self) -> float:
        return self.cones / self.goal if self.goal else 0.0


class Hint(Piece, frozen=True, kw_only=True):
    """For a called kid with five cones: this teammate has discarded, and needs this mana."""

    face: Face
    mana: Mana


class Calling(Piece, frozen=True, kw_only=True):
    rank: Rank
    cue: str  # new for each call, so a screen plays its sound once per value
    face: Face | None = None  # unknown until a real card is claimed
    lacks: Cones = ()
    lookalike: bool = (
        False  # another kid at the table has this character, so the call must add more
    )


class Handout(Piece, frozen=True, kw_only=True):
    """A cone for a kid."""

    face: Face
    mana: Mana
    why: Reason
    giver: Face | None = None
    done: bool = False
    away: bool = False
    overdue: bool = False  # its table has closed a later round since
    tick: HandOver | None = None  # on the mage's view: turns `done` over


class TakeBack(Piece, frozen=True, kw_only=True):
    """A cone that was handed out before an undo or a correction."""

    face: Face
    mana: Mana
    tick: HandOver  # the mage's or the host's to send, once the cone is back


def heading(game: ManaState) -> Heading:
    ending = ending_of(game)
    return Heading(
        game="mana",
        id=game.id,
        status="over" if ending else "playing",
        winners=ending.winners if ending else (),
        round=game.round,
        last_round=game.is_last_round,
        practice=game.settings.practice,
        mages=game.settings.mages,
        way=game.settings.way,
        why=ending.why if ending else None,
        ending=ending,
        at_the_cake=ending is not None and game.may_hold_dragon,
    )


def waiting_for(game: ManaState) -> tuple[Faction, ...]:
    """The tables that hold up the next deal."""
    if game.is_over:
        return ()
    return tuple(faction for faction, table in game.tables.items() if not table.is_done)


def phase(table: Table, over: bool) -> Phase:
    play = table.play
    if over:
        return "over"
    if play.round == 0:
        return "ready"
    if table.check_waits:
        return "check"
    if play.closed:
        return "closed" if play.dealt else "sitting_out"
    if play.called is not None:
        return "claiming" if play.called_kid is None else "choosing"
    if not play.deck:
        return "cones"
    return "drawing" if play.turns else "dealt"


def kid_entries(table: Table, faces: Faces) -> dict[KidId, Kid]:
    cones, faction = table.play.cones, table.faction
    cards = {kid: rank for rank, kid in table.play.holders.items()}
    return {
        kid: Kid(faces[kid].name, faction, cards.get(kid), cones.get(kid, ()))
        for kid in table.presence
    }


def progress(table: Table) -> Progress:
    return tally(table.counted_play, table.counted)


def tally(play: Play, kids: Sequence[KidId]) -> Progress:
    hands, cones = play.cones, list[Mana]()
    for kid in kids:
        cones += hands.get(kid, ())
    per_mana = {mana: cones.count(mana) for mana in MANAS}
    return Progress(
        kids=len(kids), cones=len(cones), goal=len(kids) * len(MANAS), per_mana=per_mana
    )


def calling(table: Table, faces: Faces) -> Calling | None:
    play = table.play
    if play.called is None:
        return None
    cue, kid = table.move_stamp, play.called_kid
    if kid is None:
        return Calling(rank=play.called, cue=cue)
    face, lacks = faces[kid], lacking(play.cones_of(kid))
    lookalike = [faces[other].character for other in table.present].count(face.character) > 1
    return Calling(rank=play.called, cue=cue, face=face, lacks=lacks, lookalike=lookalike)


def hint(table: Table, faces: Faces) -> Hint | None:
    gift = helpful_spare(table)
    return Hint(face=faces[gift.to], mana=gift.mana) if gift else None


def cones_won(play: Play) -> dict[KidId, Due]:
    """At the end of this round. A kid wins one at most."""
    if not play.closed:
        return {}
    return {due.kid: due for due in _new_cones(play) if due.is_won}


def top_ups(play: Play) -> list[Due]:
    """Of this deal. Starting cones count until round 1 is over."""
    return [due for due in _new_cones(play) if due.why in ("start", "top_up")]


def _new_cones(play: Play) -> list[Due]:
    since = 0 if play.round == 1 else play.round
    return [
        due
        for due in play.dues.values()
        if due.round >= since and due.mana in play.cones_of(due.kid)
    ]


def handout(table: Table, due: Due, faces: Faces, *, with_tick: bool = False) -> Handout:
    done = is_ticked(table, due)
    return Handout(
        face=faces[due.kid],
        mana=due.mana,
        why=due.why,
        giver=None if due.giver is None else faces[due.giver],
        done=done,
        away=table.presence.get(due.kid) != "here",
        overdue=due.round < table.play.round - (0 if table.play.closed else 1),
        tick=HandOver(due.mana, due.kid, not done, at=table.game) if with_tick else None,
    )


def cones_to_take_back(table: Table, faces: Faces) -> tuple[TakeBack, ...]:
    return tuple(
        TakeBack(face=faces[kid], mana=mana, tick=HandOver(mana, kid, False, at=table.game))
        for kid, mana in take_backs(table)
    )
