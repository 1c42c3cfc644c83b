"""A kid's page. Apart from a hint it holds nothing of others, so most taps leave it as it was."""

from typing import Literal

from kiosk.games.mana.cards import MANAS, Cones, Mana, in_order, lacking
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.table import Table
from kiosk.games.mana.views import pieces
from kiosk.games.mana.views.pieces import Hint, Kid, ManaView, Progress
from kiosk.games.people import Face, Faces, KidId

Moment = Literal[
    "ready",  # before the first deal
    "waiting",  # holds a card that is not called yet
    "called",
    "later",  # missed the call, and the card will come again
    "placed",
    "discarded",
    "skipped",  # missed the call, and the card is out for this round
    "check",  # hands up for the finger check
    "passed",  # the faction passed it, and other tables are still playing
    "away",
    "next_deal",  # late or back
    "over",
]
Result = Literal["won", "shared", "played", "watched"]  # who watched was never dealt in


class KidView(ManaView, frozen=True, kw_only=True):
    me: Kid
    face: Face
    moment: Moment
    cue: str | None  # set while called, and new for each call
    pile: Mana | None  # where the card lies, and so the mage to go to
    snug: bool  # the card earned a star there
    snug_piles: Cones  # while called: where it would
    hint: Hint | None  # while called
    stars: int | None  # the faction's, between its rounds, in a game that shows them
    closed: bool  # the table has closed its round
    lacks: Cones
    won: Mana | None  # at this round's end
    gift: bool  # `won` was a teammate's spare
    topped_up: Cones  # at this deal, or as starting cones
    spare: Mana | None  # the cone that this kid earned and had already
    real_card: bool  # the kid holds a real card, so `me.card` is unknown until it is called
    progress: Progress
    result: Result | None


def kid_view(game: ManaState, table: Table, kid: KidId, faces: Faces) -> KidView:
    heading, play, starry = pieces.heading(game), table.play, table.settings.shows_stars
    over = heading["status"] == "over"
    called = kid == play.called_kid and not over
    cones, turn, won = play.cones_of(kid), play.turn_of(kid), pieces.cones_won(play).get(kid)
    return KidView(
        **heading,
        moves=(),
        me=Kid(faces[kid].name, table.faction, play.card_of(kid), cones),
        face=faces[kid],
        moment="over" if over else _moment(table, kid),
        cue=table.move_stamp if called else None,
        pile=turn.mana if turn else None,
        snug=starry and turn is not None and turn.snug,
        snug_piles=tuple(filter(table.snug_ends, MANAS)) if starry and called else (),
        hint=pieces.hint(table, faces) if called else None,
        stars=table.counted_play.stars if starry and (play.closed or over) else None,
        closed=play.closed,
        lacks=lacking(cones),
        won=won.mana if won else None,
        gift=won is not None and won.why == "gift",
        topped_up=in_order([due.mana for due in pieces.top_ups(play) if due.kid == kid]),
        spare=next((spare.mana for spare in play.spares if spare.giver == kid), None),
        real_card=table.settings.kid_cards == "real",
        progress=pieces.progress(table),
        result=_result(game, kid) if over else None,
    )


def _result(game: ManaState, kid: KidId) -> Result:
    if kid not in game.winning_kids:
        return "played" if kid in game.players else "watched"
    return "shared" if len(game.winners) > 1 else "won"


def _moment(table: Table, kid: KidId) -> Moment:
    play = table.play
    if table.presence[kid] != "here":
        return "away"
    if play.round == 0:
        return "ready"
    if kid in play.joined and play.closed and play.confirmed is not None and not play.passed_before:
        return "passed"
    if kid in play.joined and table.check_waits:
        return "check"
    if table.waits_for_deal(kid):
        return "next_deal"
    if kid == play.called_kid:
        return "called"
    turn = play.turn_of(kid)
    match turn and turn.what:
        case "placed" | "discarded" | "later" | "skipped" as outcome:
            return outcome
    return "skipped" if play.closed else "waiting"  # a real card that was never claimed
