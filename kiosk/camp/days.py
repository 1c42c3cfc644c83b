"""A new day keeps the guests, teams, links and results, and expects everyone again."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from kiosk.camp.standings import counted_games
from kiosk.games.mana.state import ManaState
from kiosk.party.draft import Draft
from kiosk.party.game import Game
from kiosk.party.party import Party
from kiosk.party.presence import main_games
from kiosk.party.register import HOST, IN_CARE, in_care, mark, todays_marks
from kiosk.party.rows import Guest
from kiosk.refusals import Illegal

MOST_NAMED = 12  # in a refusal


def games_in_play(party: Party) -> list[Game]:
    """Only those that a plan has drawn ahead, and that are not dealt, can wait overnight."""
    may_wait = party.row.plan.in_use
    return [game for game in main_games(party) if game.state_as(ManaState).round or not may_wait]


def uncollected(party: Party) -> list[Guest]:
    return in_care(party) if party.settings.safe_pick_up else []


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


def start_new_day(party: Party, draft: Draft) -> None:
    """For a party with no `games_in_play` and nobody `uncollected`."""
    for kid in party.kids:
        # Whoever came before the party kept a register would vanish from its attendance.
        if kid.presence != "expected" and kid.id not in party.last_marks:
            mark(draft, replace(kid, presence="here"), HOST)
    settings = replace(party.settings, finish_by=None, paused=False)
    # The standings take the place of yesterday's ending, until the day's games are set up.
    shown = counted_games(party) and not main_games(party)
    draft.party = replace(
        draft.party,
        day=party.row.day + 1,
        settings=settings,
        announcement=None,
        on_boards="standings" if shown else "",
    )
    for kid in party.kids:
        if kid.presence != "expected":
            draft.put(replace(kid, presence="expected"))
    for game in main_games(party):
        draft.put(replace(party.games[game.id], day=draft.party.day))
        for seated in game.rules.kids(game.state):
            if party.guests[seated].kind == "kid":
                draft.record(
                    game, game.rules.follow_presence(draft.state(game), seated, "expected")
                )
    for rows in (party.arrivals, party.roll_calls, party.family_calls):
        for row in rows.values():
            draft.drop(row)


def dates(party: Party) -> dict[int, date]:
    """Of each day on which a kid was checked in: that of its first check-in."""
    first: dict[int, float] = {}
    for entry in party.register.values():
        if entry.presence in IN_CARE:
            first.setdefault(entry.day, entry.at)
    return {day: date.fromtimestamp(moment) for day, moment in first.items()}


def date_has_changed(party: Party) -> bool:
    """Since this day's first kid came, by the laptop's clock."""
    came = [entry.at for entry in todays_marks(party) if entry.presence in IN_CARE]
    return bool(came) and date.fromtimestamp(came[-1]) < date.today()


def _listed(names: Sequence[str]) -> str:
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" (+{more})" if more > 0 else "")
