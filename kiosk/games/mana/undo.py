"""Taking back a table's last step."""

from msgspec.structs import replace

from kiosk.games.mana import corrections
from kiosk.games.mana.events import StepUndone
from kiosk.games.mana.play import Play
from kiosk.games.mana.table import Step, Table
from kiosk.games.people import KidId
from kiosk.refusals import Illegal


def step_undone(table: Table, *, past_asides: bool) -> StepUndone:
    step = table.last_move if past_asides else next(reversed(table.steps), None)
    if step is None:
        raise Illegal("nothing_to_undo", "This table has nothing to undo in this round.")
    returning = step.deed.kid if step.deed.is_departure else None
    back = [
        kid
        for kid in table.play.dealt
        if kid in table.out
        and (kid == returning or table.presence.get(kid) == "here")
        and _holds_a_card(table, step.before, kid)
    ]
    return StepUndone(table.faction, tuple(back), past_asides)


def _holds_a_card(table: Table, play: Play, kid: KidId) -> bool:
    known = play.card_of(kid) is not None or table.settings.kid_cards == "real"
    return known and play.is_yet_to_play(kid)


def after_undo(table: Table, undone: StepUndone) -> Table:
    steps, asides = list(table.steps), list[Step]()
    while undone.past_asides and steps[-1].deed.is_aside:
        asides.insert(0, steps.pop())
    play = steps.pop().before
    for aside in asides:
        if aside.correction is None:
            steps.append(replace(aside, before=play))
        elif correction := corrections.once_more(play, aside.correction):
            steps.append(replace(aside, before=play, correction=correction))
            play = corrections.after_correction(play, correction)
    out = table.out.difference(undone.back)
    return replace(
        table,
        play=play.without(out),
        steps=tuple(steps),
        out=out,
        presence={**table.presence, **dict.fromkeys(undone.back, "here")},
        clock=table.clock + 1,
        moved_at=table.clock + 1,
    ).without_void_breaks()
