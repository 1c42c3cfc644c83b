"""Kids who come and go. None of it changes a game that is over."""

from collections.abc import Collection

from msgspec.structs import replace

from kiosk.games.mana.cards import Cones, Faction, in_order
from kiosk.games.mana.events import KidSeated, PresenceChanged
from kiosk.games.mana.gifts import earnings
from kiosk.games.mana.play import Aside, Deed, Due, Play
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.table import Step, Table
from kiosk.games.mana.ticks import is_listed, is_ticked
from kiosk.games.people import KidId, Presence


def emptiest_table(
    game: ManaState, lookalikes: Collection[KidId] = (), among: Collection[str] | None = None
) -> Table | None:
    """Where a late kid goes: the fewest kids present, then nobody with the same character."""
    if game.is_over:
        return None
    tables = (table for name, table in game.tables.items() if among is None or name in among)
    with_room = [table for table in tables if table.has_room]
    return min(
        with_room,
        key=lambda table: (len(table.present), any(kid in lookalikes for kid in table.seated)),
        default=None,
    )


def follow(
    game: ManaState,
    kid: KidId,
    presence: Presence,
    lookalikes: Collection[KidId] = (),
    among: Collection[str] | None = None,
    *,
    for_good: bool = False,
) -> list[PresenceChanged | KidSeated]:
    """What it means that a kid, of this game or late for it, is now here or away."""
    table = game.table_of(kid)
    if game.is_over or (table and table.presence[kid] == presence):
        return []
    if table and (kid in table.seated or table.has_room):
        costs_card = kid not in table.out and table.play.is_yet_to_play(kid)
        may_undo = presence == "break" or (presence == "gone" and not for_good)
        return [PresenceChanged(table.faction, kid, presence, costs_card and may_undo)]
    vacant = emptiest_table(game, lookalikes, among)
    if presence != "here" or vacant is None:
        return []
    if table is None:
        return [KidSeated(vacant.faction, kid, ())]
    return [KidSeated(vacant.faction, kid, table.play.cones_of(kid), _owed(table, kid))]


def move(game: ManaState, kid: KidId, to: Faction) -> list[PresenceChanged | KidSeated]:
    """Before the first deal. At a full table, the kid takes the seat of one who has not come."""
    table, target = game.require_table_of(kid), game.tables[to]
    absent = [other for other, presence in target.presence.items() if presence == "expected"]
    freed = [] if target.has_room else [PresenceChanged(to, absent[-1], "gone")]
    return [*freed, KidSeated(to, kid, table.play.cones_of(kid), _owed(table, kid))]


def _owed(table: Table, kid: KidId) -> Cones:
    """The cones that no mage has ticked, and the one that a card in a pile is about to earn."""
    dues = [due for due in table.play.dues.values() if due.kid == kid]
    owed = {due.mana for due in dues if is_listed(table, due) and not is_ticked(table, due)}
    earned, _ = earnings(table)
    if kid in earned and not table.play.closed:
        owed.add(earned[kid])
    return in_order(owed)


def after_presence(table: Table, change: PresenceChanged) -> Table:
    kid = change.kid
    table = replace(table, presence={**table.presence, kid: change.presence})
    if change.presence == "here" or kid not in table.play.dealt or kid in table.out:
        return table.without_void_breaks()
    before, out = table.play, table.out | {kid}
    table = replace(table, out=out, play=before.without(out))
    if change.is_step:
        what: Aside = "went_home" if change.presence == "gone" else "stepped_out"
        step = Step(Deed(what, kid, before.card_of(kid)), before)
        table = replace(table, steps=(*table.steps, step), clock=table.clock + 1)
    if table.play.called != before.called:  # else a tap that is on its way stays good
        table = replace(table, clock=table.clock + 1, moved_at=table.clock + 1)
    return table


def after_seating(table: Table, seated: KidSeated) -> Table:
    others = {kid: presence for kid, presence in table.presence.items() if kid != seated.kid}
    if table.faction == seated.table:
        table = replace(table, presence={**others, seated.kid: "here"}).without_void_breaks()
        return _carrying(table, seated) if seated.cones or seated.owed else table
    return replace(table, presence=others).without_void_breaks()


def _carrying(table: Table, seated: KidSeated) -> Table:
    """Writes the cones into the table's past too, so that no undo takes them away."""

    def tallied(play: Play) -> Play:
        play = replace(play, cones={**play.cones, seated.kid: seated.cones})
        return play.awarding(Due(seated.kid, mana, "earned", play.round) for mana in seated.owed)

    return replace(
        table,
        play=tallied(table.play),
        steps=tuple(replace(step, before=tallied(step.before)) for step in table.steps),
        before_deal=table.before_deal and _carrying(table.before_deal, seated),
    )
