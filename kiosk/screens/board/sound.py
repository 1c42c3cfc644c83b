"""What the board plays. It is silent from the deal to the reveal, while the tables speak."""

from kiosk.games.mana.state import ManaState
from kiosk.games.mana.views.board import BoardView
from kiosk.party.party import Party
from kiosk.party.rows import BoardCue
from kiosk.screens.show.ending import birthday_kids
from kiosk.screens.show.wording import has_new_leader
from kiosk.web.render import spoken
from kiosk.web.render.parts import Part, part

SILENT_TABLES = ("ready", "closed", "sitting_out", "over")


def sound(party: Party, view: BoardView, cue: BoardCue) -> Part:
    settings = party.settings
    is_free = all(table.phase in SILENT_TABLES for table in view.factions.values())
    clips = _clips(party, view) if is_free and view.round else ()
    # A round that is closed again, after an undo, sounds again only if it ends otherwise.
    cues = {".".join((view.id, str(view.round), *clips, *view.race.leaders)): clips}
    if cue.award is not None:
        cues[f"{cue.moment}.{cue.award}"] = ("voice/hooray",)
    elif view.readiness and view.readiness.counts_down:
        cues[f"{cue.moment}.count"] = ("voice/count-3", "voice/count-2", "voice/count-1")
    elif view.round and view.readiness and view.readiness.ready and view.readiness.missing:
        # Not before the first table is ready, so that the cones have had their time.
        cues[f"{cue.moment}.back"] = ("voice/back-to-tables",)
    return part(
        "board/sound.html",
        cues=[(name, " ".join(each), _said(each)) for name, each in cues.items() if each],
        hushed=not is_free and not settings.paused,
        music=view.round == 0 and settings.music and not settings.paused,
    )


def _said(clips: tuple[str, ...]) -> str:
    """For the device's own voice, in a language that has no clips."""
    names = (clip.removeprefix("voice/") for clip in clips if clip.startswith("voice/"))
    return " ".join(map(spoken.line, names))


def _clips(party: Party, view: BoardView) -> tuple[str, ...]:
    if view.at_the_cake:
        return ("show/dragon-step", "voice/one-more-step")
    if view.status == "over":
        end = "show/fanfare" if view.winners and not view.practice else "show/well-played"
        is_birthday = birthday_kids(party, party.game(view.id).state_as(ManaState))
        cake = {"room": ["voice/cake-saved"], "dragon": ["voice/cake-shared"]}.get(
            view.why or "", []
        )
        return ("show/drum-roll", end, *cake, *(["voice/happy-birthday"] if is_birthday else []))
    if dragon := view.race.dragon:
        return ("show/dragon-step" if dragon.mood == "stepped" else "show/dragon-yawn",)
    return ("show/drum-roll", *(["show/new-lead"] if has_new_leader(view.race) else []))
