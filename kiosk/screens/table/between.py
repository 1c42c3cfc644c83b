"""The stages before and after the cards are played, which show the whole faction at once."""

from kiosk.games.mana.cards import in_order
from kiosk.games.mana.views.panel import Panel
from kiosk.games.mana.views.tables import TablesView
from kiosk.screens.table.play import rank_pad
from kiosk.web.render.parts import Part, part
from kiosk.web.visit import Visit


def ready(visit: Visit, view: TablesView, panel: Panel) -> Part:
    return part(
        "table/between/ready.html",
        deal_button(visit, view, panel),
        faction=panel.faction,
        kids=panel.kids,
        mages=view.mages,
        real=panel.real_cards,
    )


def dealt(view: TablesView, panel: Panel) -> Part:
    real_deck = view.settings.table_cards == "real"
    top_ups = {
        kid.face.id: in_order([cone.mana for cone in panel.top_ups if cone.face == kid.face])
        for kid in panel.kids
    }
    return part(
        "table/between/dealt.html",
        rank_pad(panel) if real_deck else None,
        faction=panel.faction,
        kids=panel.kids,
        top_ups=top_ups,
        to_hand_out={cone.face.id for cone in panel.top_ups if not cone.done},
        mages=view.mages,
        real=panel.real_cards,
        first_call=None if real_deck else panel.buttons.calls[0],
    )


def finger_check(panel: Panel) -> Part:
    return part(
        "table/between/check.html",
        kids=tuple(kid for kid in panel.kids if kid.counts),
        confirm=panel.buttons.confirm_hands,
        strike=panel.buttons.strike_cones,
    )


def sitting_out(visit: Visit, view: TablesView, panel: Panel) -> Part:
    return part("table/between/sitting_out.html", deal_button(visit, view, panel), kids=panel.kids)


def deal_button(visit: Visit, view: TablesView, panel: Panel) -> Part:
    """After the practice round, the real game takes the place of the next deal."""
    if view.practised:
        return part(
            "table/between/real_game.html", called="deal", party=visit.party.id, game=view.id
        )
    return part(
        "table/between/deal.html",
        deal=panel.buttons.deal,
        waiting_for=tuple(dict.fromkeys(map(visit.names.faction, panel.waiting_for))),
        first=panel.phase == "ready",
    )
