"""A mage's page: who gets a cone, who has come, and a move to lead with them."""

from collections.abc import Mapping, Sequence

from kiosk.games.mana.cards import Faction
from kiosk.games.mana.views.mage import MageView
from kiosk.web.render import words
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.render.table_names import TableNames
from kiosk.web.visit import Visit


def mage(visit: Visit) -> Screen:
    view = visit.view(MageView)
    body = _at_work(view, visit.names) if view.mages else part("mage/day_off.html", mana=view.mana)
    title = visit.names.within(words.mage(view.mana))
    return Screen(title, body, ("mage/mage.css",), ("mage/mage.js", "awake.js"))


def _at_work(view: MageView, names: TableNames) -> Part:
    over, queues = view.status == "over", view.factions.items()
    coming = sum(len(queue.sent) for _, queue in queues)
    # A mage need not tick, so older cones must not pass for the ones to hand out now.
    fresh = {name: [cone for cone in queue.owed if not cone.overdue] for name, queue in queues}
    overdue = {name: [cone for cone in queue.owed if cone.overdue] for name, queue in queues}
    ticks = [cone.done for cones in fresh.values() for cone in cones]
    take_back = sum(len(queue.take_back) for _, queue in queues)
    # Cones that were won at a table which plays again can wait: their kids have gone back to it.
    cones_first = (
        bool(take_back)
        or not coming
        or any(
            name not in view.waiting_for or cone.why not in ("earned", "gift")
            for name, cones in fresh.items()
            for cone in cones
        )
    )
    lists = (
        _list(names, "take_back", "take_back", {name: queue.take_back for name, queue in queues}),
        _list(names, "owed", "owed", fresh),
        _list(names, "sent", "sent", {name: queue.sent for name, queue in queues}),
        _list(names, "overdue", "owed", overdue),
    )
    return part(
        "mage/page.html",
        part(
            "mage/head.html",
            area=names.area,
            mana=view.mana,
            owed=len(ticks),
            left=ticks.count(False),
            take_back=take_back,
            coming=coming,
            cones_first=cones_first,
            over=over,
            goes_back=view.readiness is not None and view.round > 0,
        ),
        part(
            "mage/lists.html",
            *lists,
            mana=view.mana,
            round=view.round,
            over=over,
            cones_first=cones_first,
        ),
        part(
            "mage/news.html",
            names=names,
            over=over,
            winners=() if view.practice else view.winners,
            waiting_for=view.waiting_for,
            tables=view.readiness,
            round=view.round,
            last_round=view.last_round,
            practice=view.practice,
        ),
        mana=view.mana,
    )


def _list(
    names: TableNames, name: str, tile: str, kids: Mapping[Faction, Sequence[object]]
) -> Part | None:
    """One list of every queue, with a part per faction: a tap redraws that faction's tiles."""
    if not any(kids.values()):
        return None
    tiles = [
        part(f"mage/{tile}.html", called=faction, faction=faction, names=names, kids=listed)
        for faction, listed in kids.items()
    ]
    return part("mage/tiles.html", *tiles, called=name)
