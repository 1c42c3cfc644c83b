"""Every game that the kiosk can run."""

from kiosk.games.hands_up.rules import HandsUpRules
from kiosk.games.mana.rules import ManaRules
from kiosk.games.mandala.rules import MandalaRules
from kiosk.games.rules import AnyRules
from kiosk.refusals import Malformed

_ALL: list[AnyRules] = [ManaRules(), HandsUpRules(), MandalaRules()]
GAMES = {rules.kind: rules for rules in _ALL}


def rules_of(kind: str) -> AnyRules:
    if kind not in GAMES:
        raise Malformed(
            "unknown_game",
            "There is no game “%(kind)s”. Choose one of: %(choices)s.",
            kind=kind[:40],
            choices=", ".join(GAMES),
        )
    return GAMES[kind]
