"""The rules that follow from a birthday's answers: the way to win, the length and the mages."""

from statistics import median_low

from msgspec.structs import replace

from kiosk.games.mana.dragon import fair_steps
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.sizes import FEWEST_IN_GAME, MOST_IN_GAME, even_sizes, usual_factions
from kiosk.main_game.pace import expected_minutes
from kiosk.party.areas import main_rows
from kiosk.party.party import Party
from kiosk.party.rows import Ages, Birthday

MINUTES_OF_PATIENCE: dict[Ages, int] = {4: 20, 6: 30, 9: 45}
RACING_AGE = 9  # younger kids play together, against the dragon
GROWN_UPS_FOR_MAGES = 6  # five in hats, and one who calls the cards
WHOLE_CLASS = 35  # a longer list is taken for a fair's
MOST_STARTING_CONES = 3  # with four, the game is over before it is understood


def is_birthday(party: Party) -> bool:
    """The host has said so or, until the first draw, nothing speaks of a camp or a fair."""
    if party.row.plan.in_use:
        return False
    if party.row.birthday:
        return True
    kids = party.kids
    is_plain = not (party.settings.safe_pick_up or any(kid.details.group for kid in kids))
    return is_plain and 0 < len(kids) <= WHOLE_CLASS and not main_rows(party)


def answers(party: Party) -> Birthday:
    """As the host gave them. Until then, the guest list may tell the kids' age."""
    if party.row.birthday:
        return party.row.birthday
    if not (ages := [kid.details.age for kid in party.kids if kid.details.age is not None]):
        return Birthday()
    reached = (band for band in MINUTES_OF_PATIENCE if band <= median_low(ages))
    return Birthday(ages=max(reached, default=min(MINUTES_OF_PATIENCE)))


def players(party: Party) -> int:
    """The kids who are here or, while too few are, the whole list."""
    here = sum(kid.presence == "here" for kid in party.kids)
    kids = here if here >= FEWEST_IN_GAME else len(party.kids)
    return min(max(kids, FEWEST_IN_GAME), MOST_IN_GAME)


def birthday_rules(birthday: Birthday, kids: int, onto: ManaSettings) -> ManaSettings:
    """The longest game that kids of that age sit through. Other rules stay as in `onto`."""
    factions, is_race = usual_factions(kids), birthday.ages >= RACING_AGE
    mages = birthday.grown_ups >= GROWN_UPS_FOR_MAGES
    for cones in range(MOST_STARTING_CONES + 1):
        rules = replace(onto, tie="stars" if is_race else "shared", starting_cones=cones)
        steps = 0 if is_race else fair_steps(kids, factions, rules)
        rules = replace(rules, dragon=steps, mages=mages)
        minutes = expected_minutes(even_sizes(kids, factions), rules, in_turns=birthday.is_alone)
        if minutes <= MINUTES_OF_PATIENCE[birthday.ages]:
            break
    return rules
