"""A game's ending on a table's screen or the one shared screen, and the birthday wish."""

from kiosk.games.mana.state import ManaState
from kiosk.games.mana.views.tables import TablesView
from kiosk.games.people import Face
from kiosk.main_game.finished import is_at_the_cake
from kiosk.party.areas import latest_games, seated_in
from kiosk.party.party import Party
from kiosk.screens.show import wording
from kiosk.screens.show.last_step import at_the_cake
from kiosk.screens.show.podium import medals, podium_of
from kiosk.web.render.parts import Part, part
from kiosk.web.visit import Visit


def ending(visit: Visit, view: TablesView) -> Part:
    """No kid's own cones are shown: they would single out whoever held a faction back."""
    if is_at_the_cake(visit.party, view):
        return at_the_cake(visit, view)
    game = visit.party.game(view.id).state_as(ManaState)
    return part(
        "show/ending.html",
        wish(visit.party, game),
        podium_of(visit, game, with_medals=False),
        game=view.id,
        headline=wording.verdict(view, visit.names, len(game.tables)),
        why=wording.why(view, visit.names),
        won=not view.practice
        and any(f in view.winners or p.passed for f, p in view.panels.items()),
        medals=tuple(medal for faction in view.panels for medal in medals(visit, game, faction)),
    )


def birthday_kids(party: Party, game: ManaState) -> tuple[Face, ...]:
    """The guests of honour, who need not have played, but for those in another area's game."""
    honoured = [kid for kid in party.kids if kid.honoured and kid.presence != "expected"]
    if not honoured or game.settings.practice or not game.round:
        return ()
    elsewhere = seated_in(*(other for other in latest_games(party) if other.id != game.id))
    players = game.players
    return tuple(
        party.faces[kid.id] for kid in honoured if kid.id in players or kid.id not in elsewhere
    )


def wish(party: Party, game: ManaState) -> Part | None:
    faces = birthday_kids(party, game)
    return part("show/wish.html", faces=faces, wish=wording.wish(faces)) if faces else None
