"""What the board plays. It is silent from the deal to the reveal, while the tables speak."""

from kiosk.games.mana.state import ManaState
from kiosk.games.mana.views.board import BoardView
from kiosk.party.party import Party
from kiosk.party.rows import BoardCue
from kiosk.screens.show.ending import birthday_kids
from kiosk.screens.show.wording import has_new_leader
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
    elif view.round and view.readiness and view.readiness.ready:
        # Not before the first table is ready, so that the cones have had their time.
        cues[f"{cue.moment}.back"] = ("voice/back-to-tables",) if view.readiness.missing else ()
    return part(
        "board/sound.html",
        cues={name: " ".join(played) for name, played in cues.items() if played},
        hushed=not is_free and not settings.paused,
        music=view.round == 0 and settings.music and not settings.paused,
    )


def _clips(party: Party, view: BoardView) -> tuple[str, ...]:
    if view.at_the_cake:
        return ("show/dragon-step", "voice/one-more-step")
    if view.status == "over":
        end = "show/fanfare" if view.winners and not view.practice else "show/well-played"
        is_birthday = birthday_kids(party, party.game(view.id).state_as(ManaState))
        return ("show/drum-roll", end, *(["voice/happy-birthday"] if is_birthday else []))
    if dragon := view.race.dragon:
        return ("show/dragon-step" if dragon.mood == "stepped" else "show/dragon-yawn",)
    return ("show/drum-roll", *(["show/new-lead"] if has_new_leader(view.race) else []))
