"""The birthday's page: its four questions, and what follows from the answers."""

from kiosk.games.characters import CASTS
from kiosk.games.mana.sizes import FEWEST_IN_GAME, MOST_IN_GAME, even_sizes, usual_factions
from kiosk.games.mana.state import ManaState
from kiosk.main_game.birthday import answers, players
from kiosk.main_game.pace import expected_minutes
from kiosk.main_game.waiting import waiting_games
from kiosk.party.party import Party
from kiosk.party.presence import main_games
from kiosk.screens.host.birthday.set_up import guests_of_honour, rules_for, to_check_in
from kiosk.screens.host.desk.frame import not_yet, step_screen
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit

SHOWN_OF_A_CAST = 3


def birthday_page(visit: Visit) -> Screen:
    party, title = visit.party_if_any, gettext("Birthday")
    if party is None or not party.kids:
        return not_yet(visit, "birthday", title)
    questions = part(
        "birthday/questions.html",
        party=party.id,
        answers=answers(party),
        kids=tuple(party.faces[kid.id] for kid in party.kids[:MOST_IN_GAME]),
        honoured=guests_of_honour(party),
        casts={theme: cast[:SHOWN_OF_A_CAST] for theme, cast in CASTS.items()},
    )
    page = part("birthday/birthday.html", questions, _game(party), title=title)
    return step_screen(visit, "birthday", title, page, "birthday/birthday.css")


def _game(party: Party) -> Part:
    kids, rules, is_alone = players(party), rules_for(party), answers(party).is_alone
    waiting = waiting_games(party)
    factions = len(waiting[0].state_as(ManaState).tables) if waiting else usual_factions(kids)
    presences = [kid.presence for kid in party.kids]
    checks_in = len(to_check_in(party))
    return part(
        "birthday/game.html",
        party=party.id,
        rules=rules,
        minutes=expected_minutes(even_sizes(kids, factions), rules, in_turns=is_alone),
        is_alone=is_alone,
        is_playing=any(game not in waiting for game in main_games(party)),
        is_answered=party.row.birthday is not None,
        checks_in=checks_in,
        expected=presences.count("expected") - checks_in,
        is_too_small=presences.count("here") + checks_in < FEWEST_IN_GAME,
        fewest=FEWEST_IN_GAME,
    )
