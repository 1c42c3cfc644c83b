"""The adults' zone: the dark strip, the marks that hang from it and the grown-ups' menu."""

from collections.abc import Sequence

from kiosk.games.mana.views.panel import Done, Panel
from kiosk.games.mana.views.tables import TablesView
from kiosk.screens.table import wording
from kiosk.screens.table.scene import OPEN, Cast
from kiosk.web.render import words
from kiosk.web.render.parts import Part, part
from kiosk.web.visit import Visit


def strip(
    visit: Visit, view: TablesView, moves: Part, menu: Part | None, extra: Part | None
) -> Part:
    """`extra` stands beside the button for the sound."""
    return part(
        "table/strip/strip.html",
        menu,
        part("table/strip/round.html", round=view.round),
        moves,
        part("table/slot.html", extra, called="extra"),
        part("table/strip/sound.html", muted_by_host=visit.settings.muted),
        names=visit.names,
        factions=tuple(view.panels),
    )


def moves_in_round(cast: Cast, pictures: str) -> Part:
    return part("table/strip/in_round.html", called="moves", cast=cast, at=pictures)


def moves_between_rounds(visit: Visit, view: TablesView, phase: str, links: Part | None) -> Part:
    """`links` take the headline's place."""
    may_undo = view.status != "over" or visit.party.takes_commands(visit.party.game(view.id))
    panels = [panel for panel in view.panels.values() if panel.undoes and may_undo]
    latest = _with_latest_deed(panels)
    past_asides = [panel for panel in latest if panel.undoes_move]
    return part(
        "table/strip/between_rounds.html",
        links,
        called="moves",
        phase=phase,
        undos=[panel.buttons.undo for panel in latest],
        undoes=_undoing(latest[0].undoes) if latest else "",
        move_undos=[panel.buttons.undo_move for panel in past_asides],
        undoes_move=_undoing(past_asides[0].undoes_move) if past_asides else "",
    )


def _with_latest_deed(panels: Sequence[Panel]) -> list[Panel]:
    """One tap closes every table of a page, or passes their check, so one Undo takes that back."""
    by_deed: dict[str, list[Panel]] = {"closed": [], "confirmed": []}
    for panel in panels:
        if not panel.undoes or panel.undoes.what not in by_deed:
            return [panel]
        by_deed[panel.undoes.what].append(panel)
    return by_deed["confirmed"] or by_deed["closed"]


def _undoing(deed: Done | None) -> str:
    name = words.name(deed.face.name) if deed and deed.face else ""
    return wording.undoing(name).get(deed.what if deed else "", "")


def marks(visit: Visit, view: TablesView) -> Part:
    panels = view.panels.values()
    return part(
        "table/strip/marks.html",
        shared=visit.key.role == "table" and visit.kiosk.connections.devices(visit.key) > 1,
        practice=view.practice,
        last_round=view.last_round and view.status != "over",
        between_rounds=any(panel.buttons.deal for panel in panels),
        take_back=[cone for panel in panels for cone in panel.take_back],
        withdrawn={
            panel.faction: panel.real_cards.withdrawn
            for panel in panels
            if panel.real_cards and panel.real_cards.withdrawn and panel.phase in OPEN[:-1]
        },
        several=len(panels) > 1,
    )


def menu(visit: Visit, view: TablesView, links: Part | None) -> Part:
    """Only the button that saves carries the tables' stamps, so a tap redraws no list of kids."""
    panels = view.panels.values()
    kids = [(kid, panel.faction) for panel in panels for kid in panel.kids + panel.away]
    kids.sort(key=lambda each: each[0].face.name.casefold())
    corrections = {panel.faction: panel.buttons.set_cones for panel in panels}
    return part(
        "table/menu/menu.html",
        links,
        part("table/menu/take_back.html", cones=[c for panel in panels for c in panel.take_back]),
        part("table/menu/whose.html", kids=[(kid.face, kid.cones, at) for kid, at in kids]),
        part("table/menu/save.html", corrections=corrections),
        part(
            "table/menu/presence.html",
            game=view.id,
            kids=[(kid.face, kid.presence) for kid, _ in kids],
            safe_pick_up=visit.settings.safe_pick_up,
        ),
        over=view.status == "over",
        mages=view.mages,
    )
