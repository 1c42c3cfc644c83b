"""The mages' lists: cones to hand out, and cones to take back."""

from msgspec.structs import replace

from kiosk.games.mana.cards import Mana
from kiosk.games.mana.commands import HandOver
from kiosk.games.mana.events import ConeTicked
from kiosk.games.mana.play import Due, Play
from kiosk.games.mana.table import Removal, Table
from kiosk.games.people import KidId
from kiosk.refusals import Illegal


def is_ticked(table: Table, due: Due) -> bool:
    return (due.kid, due.mana, due.copy) in table.ticks


def is_listed(table: Table, due: Due) -> bool:
    """An unticked cone stays listed. A ticked one stays until the next deal."""
    play = table.play
    if due.kid not in table.presence or due.mana not in play.cones_of(due.kid):
        return False
    ticked_in = table.ticks.get((due.kid, due.mana, due.copy))
    return ticked_in is None or max(ticked_in, due.round) >= play.round


def take_backs(table: Table) -> list[tuple[KidId, Mana]]:
    """The cones that are off the tally, and were handed out or may have been."""
    play = table.play
    ticked = [(kid, mana) for kid, mana, copy in table.ticks if copy > _copies(table, kid, mana)]
    unticked = [
        cone
        for cone, removal in table.removed.items()
        if play.round <= removal.last_round and (play.closed or not removal.by_reopening)
    ]
    return [
        (kid, mana)
        for kid, mana in dict.fromkeys(ticked + unticked)
        if mana not in play.cones_of(kid) and kid in table.presence
    ]


def noting_removals(before: Play, table: Table, *, lost: bool = False) -> Table:
    """After an undo or a correction. A `lost` cone is on no finger."""
    play = table.play
    gone = [(k, m) for k, cones in before.cones.items() for m in cones if m not in play.cones_of(k)]
    # Between rounds the next deal may be a second away, so the note outlasts it.
    removal = Removal(play.round + play.closed, by_reopening=before.closed and not play.closed)
    others = {cone: each for cone, each in table.removed.items() if cone not in gone}
    return replace(table, removed=others if lost else others | dict.fromkeys(gone, removal))


def _copies(table: Table, kid: KidId, mana: Mana) -> int:
    due = table.play.dues.get((kid, mana))
    return due.copy if due else 0


def cone_ticked(table: Table, tick: HandOver) -> ConeTicked:
    due = table.play.dues.get((tick.kid, tick.mana))
    owed = due is not None and is_listed(table, due)
    taken_back = not tick.done and (tick.kid, tick.mana) in take_backs(table)
    if not owed and not taken_back:
        raise Illegal("not_owed", "That kid is not waiting for that cone.")
    return ConeTicked(table.faction, tick.kid, tick.mana, tick.done)


def after_tick(table: Table, tick: ConeTicked) -> Table:
    copy = _copies(table, tick.kid, tick.mana)
    if tick.done:
        ticks = {**table.ticks, (tick.kid, tick.mana, copy): table.play.round}
    else:
        # The tick of a cone that was lost earlier stays, in case an undo tallies it again.
        first = copy if tick.mana in table.play.cones_of(tick.kid) else copy + 1
        ticks = {
            key: ticked_in
            for key, ticked_in in table.ticks.items()
            if key[:2] != (tick.kid, tick.mana) or key[2] < first
        }
    removed = {cone: each for cone, each in table.removed.items() if cone != (tick.kid, tick.mana)}
    return replace(table, ticks=ticks, removed=removed)
