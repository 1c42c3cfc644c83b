"""What the board plays. It is silent from the deal to the reveal, while the tables speak."""

from kiosk.games.mana.views.board import BoardView
from kiosk.party.rows import PartySettings
from kiosk.screens.show.wording import has_new_leader
from kiosk.web.render.parts import Part, part

SILENT_TABLES = ("ready", "closed", "sitting_out", "over")


def sound(view: BoardView, settings: PartySettings) -> Part:
    is_free = all(table.phase in SILENT_TABLES for table in view.factions.values())
    clips = _clips(view) if is_free and view.round else ()
    return part(
        "board/sound.html",
        # A round that is closed again, after an undo, sounds again only if it ends otherwise.
        cue=".".join((view.id, str(view.round), *clips, *view.race.leaders)),
        clips=" ".join(f"show/{clip}" for clip in clips),
        hushed=not is_free and not settings.paused,
        music=view.round == 0 and settings.music and not settings.paused,
    )


def _clips(view: BoardView) -> tuple[str, ...]:
    if view.at_the_cake:
        return ("dragon-step",)
    if view.status == "over":
        return ("drum-roll", "fanfare" if view.winners and not view.practice else "well-played")
    if dragon := view.race.dragon:
        return ("dragon-step",) if dragon.mood == "stepped" else ("dragon-yawn",)
    return ("drum-roll", "new-lead") if has_new_leader(view.race) else ("drum-roll",)
