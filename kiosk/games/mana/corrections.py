"""A game master's correction of one kid's cones."""

from msgspec.structs import replace

from kiosk.games.mana.cards import Cones, in_order
from kiosk.games.mana.events import ConesSet
from kiosk.games.mana.play import Due, Play
from kiosk.games.mana.table import Table
from kiosk.games.people import KidId


def cones_set(table: Table, kid: KidId, cones: Cones) -> ConesSet:
    play = table.play
    had = play.cones_of(kid)
    struck = in_order({*had} - {*cones})
    counts = kid in table.counted
    return ConesSet(
        table.faction,
        kid,
        cones,
        added=in_order({*cones} - {*had}),
        struck=struck,
        lost=counts and _is_at_the_check(table),
        keeps_check=not (struck and counts),
    )


def _is_at_the_check(table: Table) -> bool:
    """A cone that is struck there is missing, so there is none to take back."""
    corrections = (step.correction for step in table.steps if step.correction)
    has_failed = any(each.lost and each.struck for each in corrections)
    play = table.play
    return play.closed and (table.check_waits or play.confirmed is not None or has_failed)


def once_more(play: Play, correction: ConesSet) -> ConesSet | None:
    """The same change to an earlier tally. None if it mended what has now been undone."""
    had = {*play.cones_of(correction.kid)}
    if not had.issuperset(correction.struck):
        return None
    cones = in_order(had.union(correction.added).difference(correction.struck))
    return replace(correction, cones=cones, added=in_order({*correction.added} - had))


def after_correction(play: Play, correction: ConesSet) -> Play:
    kid = correction.kid
    play = play.awarding(Due(kid, mana, "corrected", play.round) for mana in correction.added)
    dues = dict(play.dues)
    for mana in () if correction.lost else correction.struck:
        # As if it had never been tallied, so that a mage who handed it out is told.
        if (due := dues.pop((kid, mana), None)) and due.copy > 1:
            dues[kid, mana] = replace(due, copy=due.copy - 1)
    stands = correction.keeps_check or play.passed_before
    return replace(
        play,
        cones={**play.cones, kid: correction.cones},
        dues=dues,
        confirmed=play.confirmed if stands else None,
    )
