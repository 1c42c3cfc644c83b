"""Everything on one table's screen. The host's view holds the same panel for each table."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from kiosk.games.mana import commands
from kiosk.games.mana.cards import MANAS, Cones, Faction, Mana, Rank, ranks
from kiosk.games.mana.commands import AtTable
from kiosk.games.mana.piles import End, Misfit, Pile, misfit
from kiosk.games.mana.play import Action, Deed
from kiosk.games.mana.readiness import Readiness
from kiosk.games.mana.table import Step, Table
from kiosk.games.mana.views import pieces
from kiosk.games.mana.views.buttons import Buttons, buttons, of_kind
from kiosk.games.mana.views.pieces import (
    Calling,
    Handout,
    Hint,
    Kid,
    Phase,
    Piece,
    Progress,
    TakeBack,
)
from kiosk.games.mana.views.round_end import RoundEnd, as_if_closed, round_end
from kiosk.games.people import Face, Faces, KidId, Presence


class Member(Piece, frozen=True, kw_only=True):
    face: Face
    cones: Cones  # as tallied
    new: Cones = ()  # won at this round's end; in `cones` only once the round is closed
    card: Rank | None = None
    called: bool = False
    outcome: Action | None = None  # placed, discarded, later or skipped
    presence: Presence = "here"
    next_deal: bool = False  # late or back, so plays from the next deal
    counts: bool = True  # in the faction's total and at the finger check


class PileChoice(Piece, frozen=True, kw_only=True):
    mana: Mana
    cards: Pile
    ends: dict[End, commands.Place] = {}
    snug: tuple[End, ...] = ()  # those of `ends` that earn a star
    lacked: bool = False  # by the called kid
    why_not: Misfit | None = None  # set when the called card fits neither end


class Done(Piece, frozen=True, kw_only=True):
    what: Action
    face: Face | None = None
    rank: Rank | None = None
    mana: Mana | None = None
    snug: bool = False
    added: Cones = ()  # by a correction
    struck: Cones = ()


class RealCards(Piece, frozen=True, kw_only=True):
    """Each real deck runs from the ace to `top`."""

    top: Rank
    kid_suit: Faction | None = None  # None for a deck that the kiosk deals
    table_suit: Faction | None = None
    put_in: tuple[Rank, ...] = ()  # since the round before
    take_out: tuple[Rank, ...] = ()
    withdrawn: tuple[Rank, ...] = ()  # left this round with their kids


class Panel(Piece, frozen=True, kw_only=True):
    faction: Faction
    phase: Phase
    cards_left: int  # face down
    progress: Progress
    kids: tuple[Member, ...]  # who are here
    piles: tuple[PileChoice, ...]
    buttons: Buttons
    away: tuple[Member, ...] = ()
    stars: int | None = None  # the author's game shows none, and no snug places
    call: Calling | None = None
    hint: Hint | None = None
    last_turn: Done | None = None
    undoes: Done | None = None  # what `buttons.undo` would take back
    undoes_move: Done | None = None  # and `buttons.undo_move`
    waiting_for: tuple[Faction, ...] = ()  # once this table is done
    readiness: Readiness | None = None  # likewise
    ready: commands.Ready | None = None  # turns this table's word over
    real_cards: RealCards | None = None
    top_ups: tuple[Handout, ...] = ()  # and starting cones
    round_end: RoundEnd | None = None
    take_back: tuple[TakeBack, ...] = ()
    passed: bool = False  # its finger check


def panel(
    table: Table, moves: Sequence[AtTable], kids: Mapping[KidId, Kid], faces: Faces, over: bool
) -> Panel:
    """All but the deal and whom it waits for, which depend on the other tables."""
    play = table.play
    closed = as_if_closed(table)
    members = _members(table, closed, kids, faces)
    call = None if over else pieces.calling(table, faces)
    places = of_kind(moves, commands.Place)
    pressable = buttons(table, moves, faces, over)
    return Panel(
        faction=table.faction,
        phase=pieces.phase(table, over),
        cards_left=len(play.deck),
        progress=pieces.progress(table),
        kids=tuple([member for member in members if member.presence == "here"]),
        away=tuple([member for member in members if member.presence != "here"]),
        piles=tuple([_pile(table, mana, call, places) for mana in MANAS]),
        buttons=pressable,
        stars=table.counted_play.stars if table.settings.shows_stars else None,
        call=call,
        hint=pieces.hint(table, faces) if call else None,
        last_turn=_done(table, play.turns[-1], faces) if play.turns else None,
        undoes=_step(table, table.steps[-1], faces) if pressable.undo else None,
        undoes_move=_step(table, move, faces)
        if pressable.undo_move and (move := table.last_move)
        else None,
        real_cards=_real_cards(table),
        top_ups=tuple([pieces.handout(table, due, faces) for due in pieces.top_ups(play)]),
        round_end=None if over and not play.closed else round_end(table, closed, faces),
        take_back=pieces.cones_to_take_back(table, faces),
        passed=table.passed_at is not None,
    )


def _members(table: Table, closed: Table, kids: Mapping[KidId, Kid], faces: Faces) -> list[Member]:
    play = table.play
    outcomes = {turn.kid: turn.what for turn in play.turns}
    won, called, counted = pieces.cones_won(closed.play), play.called_kid, {*table.counted}
    in_round = {*play.dealt} - table.out if play.round else kids
    return [
        Member(
            face=faces[kid],
            cones=kids[kid].cones,
            new=(won[kid].mana,) if kid in won else (),
            card=kids[kid].card,
            called=kid == called,
            outcome=outcomes.get(kid),
            presence=presence,
            next_deal=kid not in in_round and presence == "here",
            counts=kid in counted,
        )
        for kid, presence in table.presence.items()
    ]


def _pile(
    table: Table, mana: Mana, call: Calling | None, places: Sequence[commands.Place]
) -> PileChoice:
    cards = table.play.piles[mana]
    if call is None:
        return PileChoice(mana=mana, cards=cards)
    fits = table.open_ends(mana)
    return PileChoice(
        mana=mana,
        cards=cards,
        ends={place.end: place for place in places if place.mana == mana},
        snug=table.snug_ends(mana) if places and table.settings.shows_stars else (),
        lacked=mana in call.lacks,
        why_not=None if fits else misfit(cards, call.rank),
    )


def _done(table: Table, deed: Deed, faces: Faces) -> Done:
    face = None if deed.kid is None else faces[deed.kid]
    snug = deed.snug and table.settings.shows_stars
    return Done(what=deed.what, face=face, rank=deed.rank, mana=deed.mana, snug=snug)


def _step(table: Table, step: Step, faces: Faces) -> Done:
    done, correction = _done(table, step.deed, faces), step.correction
    return replace(done, added=correction.added, struck=correction.struck) if correction else done


def _real_cards(table: Table) -> RealCards | None:
    settings, play = table.settings, table.play
    if "real" not in (settings.kid_cards, settings.table_cards):
        return None
    top = len(play.dealt) if play.round else len(table.present)
    before = len(table.before_deal.play.dealt) if table.before_deal and play.round > 1 else top
    return RealCards(
        top=top,
        kid_suit=table.faction if settings.kid_cards == "real" else None,
        table_suit=table.suit if settings.table_cards == "real" else None,
        put_in=ranks(top)[before:],
        take_out=ranks(before)[top:],
        withdrawn=play.withdrawn,
    )
