"""Which function renders which page, and which games that page follows.

Each package of screens declares its own `ScreenSet`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from flask import Blueprint

from kiosk.games.people import BOARD, HOST, Viewer
from kiosk.party.areas import latest_games
from kiosk.party.game import Game
from kiosk.party.rows import Role
from kiosk.refusals import Missing
from kiosk.web.kiosk import MenuItem
from kiosk.web.pin_guard import require_pin
from kiosk.web.render.parts import Screen
from kiosk.web.visit import Visit

Render = Callable[[Visit], Screen]
Sight = tuple[Game, Viewer]  # a game, as one viewer sees it
Sights = Callable[[Visit], Iterable[Sight]]

R = TypeVar("R", bound=Callable[..., Screen])


def follows(sights: Sights) -> Callable[[R], R]:
    """A tap renders a page again only if it changes one of these views.

    Unmarked, one of a set's `games` follows its `own_game`, and one of its `pages` follows none.
    """

    def mark(render: R) -> R:
        vars(render)["follows"] = sights
        return render

    return mark


def own_game(visit: Visit) -> Iterable[Sight]:
    return [(visit.game, visit.viewer(visit.game))] if visit.game else ()


def every_seat(visit: Visit) -> Iterable[Sight]:
    """For a tablet that is passed around, and so shows each player's view in turn."""
    game = visit.game
    players = [Viewer("kid", kid) for kid in game.rules.kids(game.state)] if game else []
    return [(game, viewer) for viewer in (BOARD, *players)] if game else ()


def every_area(visit: Visit) -> Iterable[Sight]:
    """For a page of the host's that shows the play."""
    party = visit.party_if_any
    return [(game, HOST) for game in latest_games(party)] if party else ()


@dataclass(frozen=True)
class ScreenSet:
    """The package's templates/ folder is known by the last word of its name, as `table/…`."""

    package: str
    # By the key's role and the page after /k/KEY/, which is "" for the key's own.
    pages: Mapping[tuple[Role, str], Render] = field(default_factory=dict)
    # By a game's kind and a role in it. These take the place of the key's own page.
    games: Mapping[tuple[str, str], Render] = field(default_factory=dict)
    # Pages that only name another, which they open in their place.
    forwards: Mapping[tuple[Role, str], Callable[[Visit], str]] = field(default_factory=dict)
    # By a key's role: what the package lays over each of its pages.
    overlays: Mapping[Role, Callable[[Visit, Screen], Screen]] = field(default_factory=dict)
    # By a game's kind, and marked for translation.
    titles: Mapping[str, str] = field(default_factory=dict)
    menu: Sequence[MenuItem] = ()
    routes: Sequence[Blueprint] = ()


class Screens:
    def __init__(self, sets: Sequence[ScreenSet]) -> None:
        self.pages = {place: render for each in sets for place, render in each.pages.items()}
        self.games = {place: render for each in sets for place, render in each.games.items()}
        self._forwards = {place: to for each in sets for place, to in each.forwards.items()}
        self._overlays = {role: lay for each in sets for role, lay in each.overlays.items()}

    def forwarded(self, visit: Visit) -> Visit:
        if visit.key.volunteer and (visit.key.role, visit.page) not in self.pages:
            return replace(visit, page="")  # it was a page of their last job
        to = self._forwards.get((visit.key.role, visit.page))
        return replace(visit, page=to(visit)) if to else visit.pinned()

    def render(self, visit: Visit) -> Screen:
        require_pin(visit)
        screen = (self._for_game(visit) or self._for_page(visit))(visit)
        overlay = self._overlays.get(visit.key.role)
        return overlay(visit, screen) if overlay else screen

    def followed_by(self, visit: Visit) -> list[Sight]:
        if render := self._for_game(visit):
            return list(vars(render).get("follows", own_game)(visit))
        sights = vars(self._for_page(visit)).get("follows")
        return list(sights(visit)) if sights else []

    def _for_game(self, visit: Visit) -> Render | None:
        role = visit.key.role
        if visit.page or role == "host" or (game := visit.game) is None:
            return None
        # A passed tablet looks on as a player, but is no phone.
        seen_as = role if role == "tablet" else visit.viewer(game).role
        return self.games.get((game.rules.kind, seen_as))

    def _for_page(self, visit: Visit) -> Render:
        if render := self.pages.get((visit.key.role, visit.page)):
            return render
        raise Missing("no_such_page", "There is no such page.")
