"""A round's end: who earned a cone, which cones are spare, and who may be given one."""

from collections.abc import Sequence

from msgspec.structs import replace

from kiosk.games.mana.cards import MANAS, Mana, lacking
from kiosk.games.mana.commands import Gift
from kiosk.games.mana.events import RoundClosed, Spare
from kiosk.games.mana.table import Table
from kiosk.games.people import KidId
from kiosk.refusals import Illegal


def earnings(table: Table) -> tuple[dict[KidId, Mana], list[Spare]]:
    """The new cones that the piles earn, and the spare ones."""
    earned: dict[KidId, Mana] = {}
    spares = []
    for turn in table.play.turns:
        if turn.kid is None or turn.mana is None:
            continue
        if turn.mana in table.play.cones_of(turn.kid):
            spares.append(Spare(turn.mana, turn.kid))
        else:
            earned[turn.kid] = turn.mana
    return earned, sorted(spares, key=lambda spare: MANAS.index(spare.mana))


def takers(table: Table, mana: Mana) -> list[KidId]:
    """Who may be given a spare of this mana."""
    return [kid for kid in _discarders(table) if mana not in table.play.cones_of(kid)]


def _discarders(table: Table) -> list[KidId]:
    return [
        turn.kid
        for turn in table.play.turns
        if turn.what == "discarded" and turn.kid is not None and turn.kid not in table.out
    ]


def best_gifts(table: Table) -> tuple[Gift, ...]:
    """A maximum matching of spares to kids.

    An augmenting path never drops a kid who has a gift, so taking the kids with the fewest cones
    first also picks the fairest of the largest sets.
    """
    _, spares = earnings(table)
    cones_of = table.play.cones_of
    given: dict[int, KidId] = {}

    def find_spare(kid: KidId, tried: set[int]) -> bool:
        for index, spare in enumerate(spares):
            if index in tried or spare.mana in cones_of(kid):
                continue
            tried.add(index)
            if index not in given or find_spare(given[index], tried):
                given[index] = kid
                return True
        return False

    for kid in sorted(_discarders(table), key=lambda kid: len(cones_of(kid))):
        find_spare(kid, set())
    return tuple(Gift(spares[index].mana, kid) for index, kid in sorted(given.items()))


def helpful_spare(table: Table) -> Gift | None:
    """A gift that the called kid, who has every cone, would make possible. Snug if it can be."""
    play = table.play
    if play.called_kid is None or play.cones_of(play.called_kid) != MANAS:
        return None
    helped = {gift.to for gift in best_gifts(table)}
    wishes = [
        Gift(mana, kid)
        for kid in _discarders(table)
        if kid not in helped
        for mana in lacking(play.cones_of(kid))
        if table.open_ends(mana)
    ]
    return min(
        wishes,
        key=lambda gift: (len(play.cones_of(gift.to)), not table.snug_ends(gift.mana)),
        default=None,
    )


def round_closed(table: Table, gifts: Sequence[Gift]) -> RoundClosed:
    """Refuses gifts that break a rule."""
    earned, spares = earnings(table)
    for gift in gifts:
        _check_taker(table, gift)
        if any(spare.to == gift.to for spare in spares):
            raise Illegal("two_gifts", "A kid gets one cone a round at most.")
        for index, spare in enumerate(spares):
            if spare.mana == gift.mana and spare.to is None:
                spares[index] = replace(spare, to=gift.to)
                break
        else:
            raise Illegal("no_spare", "There is no spare cone of that mana left to give.")
    return RoundClosed(table.faction, earned, tuple(spares))


def _check_taker(table: Table, gift: Gift) -> None:
    if gift.to not in _discarders(table):
        raise Illegal(
            "not_a_taker",
            "A spare goes only to a kid of this faction who discarded and is still here.",
        )
    if gift.mana in table.play.cones_of(gift.to):
        raise Illegal("has_cone", "That kid has that cone already.")
