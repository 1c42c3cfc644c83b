"""The words that the scene's script puts in place. It fills in each {blank}."""

from collections.abc import Iterable

from kiosk.games.mana.cards import KING, MANAS, ranks
from kiosk.games.people import Face
from kiosk.web.render import words
from kiosk.web.render.language import gettext, ngettext, pgettext


def undoing(name: str) -> dict[str, str]:
    """What Undo takes back, by the kind of deed."""
    return {
        "called": gettext("the call"),
        "claimed": gettext("%(name)s’s card", name=name),
        "turn": pgettext("what Undo takes back", "%(name)s’s turn", name=name),
        "closed": gettext("round’s end"),
        "confirmed": gettext("finger check"),
        "corrected": gettext("%(name)s’s cones", name=name),
        "stepped_out": pgettext("what Undo takes back", "%(name)s stepping out", name=name),
        "went_home": pgettext("what Undo takes back", "%(name)s going home", name=name),
    }


def of_the_scene(factions: Iterable[str], faces: Iterable[Face]) -> dict[str, object]:
    return {
        "names": {face.id: words.name(face.name) for face in faces},
        "marks": {rank: words.rank_mark(rank) for rank in ranks(KING)},
        "cards": {
            suit: {rank: words.card(rank, suit) for rank in ranks(KING)} for suit in factions
        },
        "manas": {mana: words.mana(mana) for mana in MANAS},
        "mages": {mana: words.mage(mana) for mana in MANAS},
        "left": [ngettext("%(num)s left", "%(num)s left", cards) for cards in range(KING + 1)],
        "ends": {
            "high": pgettext("end of a pile", "high"),
            "new": pgettext("a new pile", "start"),
            "low": pgettext("end of a pile", "low"),
        },
        "beside": {
            "high": pgettext("where an ace goes on a pile", "over %(rank)s", rank="{rank}"),
            "low": pgettext("where an ace goes on a pile", "under %(rank)s", rank="{rank}"),
        },
        "outcomes": {
            "discarded": gettext("Discarded"),
            "later": gettext("Later"),
            "skipped": gettext("Skipped"),
        },
        "undo": gettext("Undo"),
        "undoing": undoing("{name}"),
        "needed": gettext("Need it!"),
        "had": gettext("Have it"),
        "helps": gettext("For %(name)s!", name="{name}"),
        "snug": gettext("Snug!"),
        "misfit": gettext("%(rank)s won’t fit", rank="{rank}"),
        "why": _reasons(),
    }


def _reasons() -> dict[str, str]:
    """Why a button cannot be used now."""
    return {
        "between": gettext(
            "%(card)s won’t fit. A card goes below the lowest or above the highest, never between.",
            card="{card}",
        ),
        "notNext": gettext(
            "%(card)s won’t fit. In this game a card must be the very next one, up or down.",
            card="{card}",
        ),
        "noCall": gettext("Call a card first."),
        "noHolder": gettext("First tap the kid who has this card."),
        "hasCome": gettext("This kid has come, so they choose."),
        "hasPlayed": gettext("This kid has had their card."),
        "noUndo": gettext("There is nothing to undo in this round."),
        "noLaptop": gettext("That needs the laptop. Play on, and try again when it is back."),
    }
