"""What the table says aloud, and to a screen reader."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from kiosk.games.mana.cards import KING, MANAS, Faction, ranks
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.views.tables import TablesView
from kiosk.games.people import Face
from kiosk.main_game.finished import is_at_the_cake
from kiosk.screens.show.ending import birthday_kids
from kiosk.web.render import spoken, words
from kiosk.web.visit import Visit


class Line(Struct, frozen=True, omit_defaults=True):
    clips: str
    say: str
    name: str = ""  # for a screen reader only, since no clip can say it
    repeats_card: bool = False  # two kids have this character, and only their card tells them apart


def lines(kids: Mapping[Faction, Sequence[Face]], *, cheers: bool) -> dict[str, Line]:
    """All that an open round may say. table/voice.js picks from them."""
    lines = {f"go-{mana}": Line(f"voice/go-{mana}", words.go_to(mana)) for mana in MANAS}
    for faction, faces in kids.items():
        lines[f"cones-{faction}"] = _chimed(faction, "round-over")
        for rank in ranks(KING):
            card = f"{rank}-{faction}"
            lines[card] = Line(f"chime-{faction} voice/{card}", f"{words.card(rank, faction)}.")
        for face in faces:
            lines[face.id] = _of_kid(face, faces)
            if cheers:
                cheer = Line(f"voice/cheer-{face.character}", words.cheer(face.character))
                lines[f"cheer-{face.id}"] = cheer
    return lines


def news(visit: Visit, game: ManaState, view: TablesView) -> dict[str, Line]:
    """What the laptop has to say, by an id that a page speaks once."""
    phases = {panel.phase for panel in view.panels.values()}
    is_over = view.status == "over"
    at_the_cake = is_at_the_cake(visit.party, view)
    said = {
        "last-round": "dealt" in phases and view.last_round,
        "finger-check": "check" in phases,
        "one-more-step": at_the_cake,
        "hooray": any(faction in view.winners for faction in view.panels),
        "happy-birthday": is_over and not at_the_cake and birthday_kids(visit.party, game),
    }
    faction = next(iter(view.panels))
    return {f"{view.id}.{view.round}.{name}": _chimed(faction, name) for name in said if said[name]}


def _of_kid(kid: Face, at_table: Sequence[Face]) -> Line:
    clip, character, name = (
        f"voice/animal-{kid.character}",
        words.character(kid.character),
        words.name(kid.name),
    )
    if [face.character for face in at_table].count(kid.character) > 1:
        return Line(clip, f"{character}, {name}!", repeats_card=True)
    return Line(clip, f"{character}!", name)


def _chimed(faction: Faction, name: str) -> Line:
    return Line(f"chime-{faction} voice/{name}", spoken.line(name))
