"""The stages before and after the cards are played, which show all of a page's kids at once."""

from collections.abc import Iterable, Sequence

from kiosk.games.mana.cards import in_order
from kiosk.games.mana.views.panel import Member, Panel
from kiosk.games.mana.views.tables import TablesView
from kiosk.games.people import Face
from kiosk.screens.crew.connections import is_alone
from kiosk.screens.crew.ready import ready_button
from kiosk.web.render.parts import Part, part
from kiosk.web.visit import Visit


def ready(visit: Visit, view: TablesView) -> Part:
    panels = view.panels.values()
    return part(
        "table/between/ready.html",
        deal_button(visit, view),
        faction=next(iter(view.panels)),
        faces=_faces(panels),
        mages=view.mages,
        decks=[panel.real_cards for panel in panels if panel.real_cards],
    )


def dealt(view: TablesView, panels: Sequence[Panel], ranks: Part | None) -> Part:
    """It stays in the page all round, hidden, since an undo brings it back with no laptop."""
    top_ups = [cone for panel in panels for cone in panel.top_ups]
    holds_cards = view.settings.kid_cards == "app"

    def holder(panel: Panel, kid: Member) -> tuple[object, ...]:
        new = in_order([cone.mana for cone in top_ups if cone.face == kid.face])
        card = kid.card if holds_cards else None
        return kid.face, panel.faction, card, kid.next_deal, new and (kid.cones, new)

    return part(
        "table/between/dealt.html",
        ranks,
        holders=[holder(panel, kid) for panel in panels for kid in panel.kids],
        to_hand_out={cone.face.id for cone in top_ups if not cone.done},
        has_dragon=view.dragon is not None,
        mages=view.mages,
        decks=[panel.real_cards for panel in panels if panel.real_cards],
    )


def finger_check(visit: Visit, view: TablesView) -> Part:
    panels = [panel for panel in view.panels.values() if panel.phase == "check"]
    confirms = {visit.names.faction(each.faction): each.buttons.confirm_hands for each in panels}
    return part(
        "table/between/check.html",
        tables=[
            ([kid for kid in panel.kids if kid.counts], panel.buttons.strike_cones)
            for panel in panels
        ],
        confirms=confirms,
        # Where the first to pass wins, one tap for two factions would always favour the same.
        apart=len(panels) > 1 and view.settings.tie == "first",
    )


def sitting_out(visit: Visit, view: TablesView) -> Part:
    faces = _faces(view.panels.values())
    return part("table/between/sitting_out.html", deal_button(visit, view), faces=faces)


def deal_button(visit: Visit, view: TablesView) -> Part:
    """After the practice round, the real game takes the place of the next deal."""
    if view.practised:
        return part(
            "table/between/real_game.html", called="deal", party=visit.party.id, game=view.id
        )
    panel = next(iter(view.panels.values()))
    if panel.ready and visit.key.role == "table" and not is_alone(visit):
        return ready_button(visit, view, panel)
    return part(
        "table/between/deal.html",
        deal=panel.buttons.deal,
        waiting_for=tuple(dict.fromkeys(map(visit.names.faction, panel.waiting_for))),
        first=panel.phase == "ready",
    )


def _faces(panels: Iterable[Panel]) -> list[Face]:
    return [kid.face for panel in panels for kid in panel.kids]
