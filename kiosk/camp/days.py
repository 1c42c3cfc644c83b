"""A new day keeps the guests, teams, links and results, and expects again all who do not stay."""

import math
import time
from collections.abc import Collection, Sequence
from datetime import date

from msgspec.structs import replace

from kiosk.camp.standings import counted_games
from kiosk.games.mana.state import ManaState
from kiosk.games.people import KidId
from kiosk.party.areas import main_rows
from kiosk.party.draft import Draft
from kiosk.party.game import Game
from kiosk.party.party import Party
from kiosk.party.presence import main_games, set_presence_unmarked
from kiosk.party.register import IN_CARE, Marker, in_care, mark, todays_marks
from kiosk.party.rows import DayStart, GameRow, Guest, Mark
from kiosk.party.time_zones import local
from kiosk.refusals import Illegal

MOST_NAMED = 12  # in a refusal


def games_in_play(party: Party) -> list[Game]:
    """Only those that a plan has drawn ahead, and that are not dealt, can wait overnight."""
    may_wait = party.row.plan.in_use
    return [game for game in main_games(party) if game.state_as(ManaState).round or not may_wait]


def uncollected(party: Party, staying: Collection[KidId]) -> list[Guest]:
    kids = in_care(party) if party.settings.safe_pick_up else []
    return [kid for kid in kids if kid.id not in staying]


def still_open(games: Sequence[str], kids: Sequence[str]) -> Illegal:
    """`games` are called as the host knows them."""
    if not kids:
        return Illegal(
            "day_not_over", "Still being played: %(games)s. End that first.", games=_listed(games)
        )
    if not games:
        return Illegal(
            "day_not_over", "Not collected yet: %(kids)s. Hand them over first.", kids=_listed(kids)
        )
    return Illegal(
        "day_not_over",
        "Still being played: %(games)s. Not collected yet: %(kids)s.",
        games=_listed(games),
        kids=_listed(kids),
    )


def start_new_day(party: Party, draft: Draft, staying: Collection[KidId], by: Marker) -> None:
    """For a party with no `games_in_play` and nobody `uncollected`."""
    stay = [kid for kid in map(party.kid, dict.fromkeys(staying)) if kid.presence in IN_CARE]
    reset = [kid for kid in party.kids if kid.presence != "expected" and kid not in stay]
    for kid in (*stay, *reset):
        # Whoever came before the party kept a register would vanish from its attendance.
        if kid.id not in party.last_marks:
            mark(draft, replace(kid, presence="here"), by)
    for kid in reset:
        if kid.presence in IN_CARE:
            mark(draft, replace(kid, presence="gone"), by)
        draft.put(replace(kid, presence="expected"))
    presences = {kid.id: kid.presence for kid in reset}
    # The standings take the place of yesterday's ending, until the day's games are set up.
    shown = counted_games(party) and not main_games(party)
    draft.party = replace(
        draft.party,
        day=party.row.day + 1,
        day_start=DayStart(at=time.time(), number=draft.last_number, presences=presences),
        settings=replace(party.settings, finish_by=None, paused=False),
        announcement=None,
        on_boards="standings" if shown else "",
    )
    _enter_those_who_stay(party, draft, stay, by)
    for game in main_games(party):
        draft.put(replace(party.games[game.id], day=draft.party.day))
        for seated in game.rules.kids(game.state):
            if party.guests[seated].kind == "kid" and party.guests[seated] not in stay:
                draft.record(
                    game, game.rules.follow_presence(draft.state(game), seated, "expected")
                )
    # The door's own questions wait on, since each may be about a kid who is in the room.
    requests = (arrival for arrival in party.arrivals.values() if arrival.key_id)
    calls = (call for call in party.family_calls.values() if call.kid not in staying)
    for row in (*requests, *calls, *party.roll_calls.values()):
        draft.drop(row)


def _enter_those_who_stay(party: Party, draft: Draft, stay: list[Guest], by: Marker) -> None:
    """A kid who came before the host remembered New day keeps the time of that check-in."""
    early, ids = this_mornings_marks(party), {kid.id for kid in stay}
    moved = {draft.put(replace(e, day=draft.party.day)).kid for e in early if e.kid in ids}
    for kid in stay:
        if kid.id not in moved:
            mark(draft, kid, by)


def can_undo_new_day(party: Party) -> bool:
    played = (row.begun_at for row in main_rows(party) if row.day == party.row.day)
    return party.row.day_start is not None and not any(played)


def undo_new_day(party: Party, draft: Draft, by: Marker) -> None:
    """What has happened since stays, as part of the day before."""
    start, today = party.row.day_start, party.row.day
    if start is None or not can_undo_new_day(party):
        raise Illegal("day_under_way", "That cannot be undone: the day's games have begun.")
    draft.party = replace(draft.party, day=today - 1, day_start=None, on_boards="")
    dated: list[Mark | GameRow] = [*party.register.values(), *party.games.values()]
    for row in dated:
        if row.day == today:
            draft.put(replace(row, day=today - 1))
    for kid in party.kids:
        last = party.last_marks.get(kid.id)
        if kid.presence != "expected" or last is None or last.day == today:
            continue
        was = last.presence if last.number > start.number else start.presences.get(kid.id)
        restored = set_presence_unmarked(party, draft, kid, was or "expected")
        if was not in (None, last.presence):
            mark(draft, restored, by, undo=True)


def dates(party: Party) -> dict[int, date]:
    """Of each day on which a kid was checked in: that of its first check-in."""
    first: dict[int, float] = {}
    for entry in party.register.values():
        if entry.presence in IN_CARE:
            first.setdefault(entry.day, entry.at)
    return {day: local(party, moment).date() for day, moment in first.items()}


def date_has_changed(party: Party) -> bool:
    """Since this day's first kid came."""
    came = (
        e.at for e in party.register.values() if e.day == party.row.day and e.presence in IN_CARE
    )
    return next(came, math.inf) < _midnight(party)


def this_mornings_marks(party: Party) -> list[Mark]:
    """Those made since the date changed, with no New day yet."""
    midnight = _midnight(party)
    return [e for e in todays_marks(party) if e.at >= midnight] if date_has_changed(party) else []


def _midnight(party: Party) -> float:
    return local(party, time.time()).replace(hour=0, minute=0, second=0, microsecond=0).timestamp()


def _listed(names: Sequence[str]) -> str:
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" (+{more})" if more > 0 else "")
