"""A round's end: who gets which cone, the gifts, and the tally of gloves.

Until the round is closed, the gifts are a choice in a form. So the page holds a picture of every
gift that could be given, and table/gifts.js shows those whose tag a chosen gift carries.
"""

from msgspec import Struct

from kiosk.games.mana.cards import MANAS, Cones, Faction, Mana, in_order
from kiosk.games.mana.commands import Gift
from kiosk.games.mana.views.panel import Member, Panel
from kiosk.games.mana.views.pieces import Progress
from kiosk.games.mana.views.round_end import RoundEnd
from kiosk.games.mana.views.tables import TablesView
from kiosk.games.people import Face
from kiosk.web.render.parts import Part, part


class Offer(Struct, frozen=True):
    """One spare cone going to one kid."""

    faction: Faction
    spare: str  # the same for each offer of one cone
    giver: Face
    mana: Mana
    to: Face
    proposed: bool

    @property
    def gift(self) -> Gift:
        return Gift(self.mana, self.to.id)

    @property
    def tag(self) -> str:
        return f"{self.spare}:{self.to.id}"


class Hand(Struct, frozen=True):
    """A kid's glove, as it is with one of `offers` or, if there are none, with no gift."""

    cones: Cones
    new: Cones
    offers: tuple[Offer, ...] = ()


class Sum(Struct, frozen=True):
    """A faction's cones and stars, with the gifts that are proposed."""

    faction: Faction
    progress: Progress
    stars: int | None
    gifts: int


def cone_time(view: TablesView, aside: Part | None, deal: Part) -> Part:
    """`aside` stands beside the gloves, and `deal` follows the button that closes the round."""
    ends = [(panel, panel.round_end) for panel in view.panels.values() if panel.round_end]
    closes = [close for panel, _ in ends if (close := panel.buttons.close_round)]
    offers = [offer for panel, end in ends for offer in _offers(panel.faction, end)]
    still_open = {close.table for close in closes}
    to_choose = [offer for offer in offers if offer.faction in still_open]
    handouts = [
        cone
        for panel, end in ends
        for cones in end.cones.values()
        for cone in cones
        if cone.why != "gift" or panel.faction not in still_open
    ]
    return part(
        "table/between/cone_time.html",
        part("table/between/handouts.html", handouts=handouts, offers=to_choose),
        part(
            "table/between/gifts.html",
            offers=to_choose if closes else offers,
            is_open=bool(closes),
            missed=[kid.face for _, end in ends for kid in end.no_cone if kid.why != "discarded"],
            mages=view.mages,
            passed=all(panel.passed for panel, _ in ends),
            practised=view.practised,
            earn_stars=view.settings.shows_stars,
        ),
        part(
            "table/between/gloves.html",
            None if closes else deal,
            hands=[(kid.face, _hands(kid, to_choose)) for panel, _ in ends for kid in panel.kids],
            sums=[_sum(panel, end) for panel, end in ends],
            dragon=view.dragon,
            closes=closes,
        ),
        part("table/slot.html", aside, called="aside"),
    )


def _sum(panel: Panel, end: RoundEnd) -> Sum:
    gifts = len(close.gifts) if (close := panel.buttons.close_round) else 0
    stars = None if panel.stars is None else panel.stars + gifts
    return Sum(panel.faction, end.progress, stars, gifts)


def _offers(faction: Faction, end: RoundEnd) -> list[Offer]:
    return [
        Offer(faction, f"{faction}-{index}", spare.giver, spare.mana, taker, taker == spare.to)
        for index, spare in enumerate(end.spares)
        for taker in spare.takers or filter(None, [spare.to])
    ]


def _hands(kid: Member, offers: list[Offer]) -> tuple[Hand, ...]:
    """Every way in which this kid's glove may end up. The first is without a gift."""
    own = [offer for offer in offers if offer.to == kid.face]
    if not own:
        return (Hand(in_order(kid.cones + kid.new), kid.new),)
    gifted = (
        Hand(in_order((*kid.cones, mana)), (mana,), of_mana)
        for mana in MANAS
        if (of_mana := tuple(offer for offer in own if offer.mana == mana))
    )
    return (Hand(kid.cones, ()), *gifted)
