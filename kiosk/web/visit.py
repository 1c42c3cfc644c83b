"""One device's look at one page: all that a screen is rendered from."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from kiosk.games.characters import Theme
from kiosk.games.people import KidId, Viewer
from kiosk.games.rules import View
from kiosk.party.game import Game
from kiosk.party.keys.access import current_game, viewer_of
from kiosk.party.party import Party, no_such_party
from kiosk.party.rows import Key, PartySettings
from kiosk.refusals import Missing
from kiosk.side_games.seating import main_game_since, wanted_in
from kiosk.web.kiosk import Kiosk, path_of
from kiosk.web.render.language import LANGUAGES
from kiosk.web.render.table_names import TableNames, table_names

CARRIED = ("party", "lang")  # what a link to another page keeps of the query


V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Visit:
    """It is made anew after any change but a tap, so what it works out once stays true."""

    kiosk: Kiosk
    key: Key
    page: str = ""
    query: Mapping[str, str] = field(default_factory=dict)
    hosts_device: str = ""  # its name, if it has shown the host's pages

    @cached_property
    def party_if_any(self) -> Party | None:
        """A host is at the party that the query names, else at the usual one."""
        venue = self.kiosk.venue
        if self.key.role != "host":
            return venue.party(self.key.party_id)
        try:
            if "party" in self.query:
                return venue.party(self.query["party"])
            if "game" in self.query:
                return venue.party_of_game(self.query["game"])
        except Missing:
            pass  # forgotten while the page was open
        return venue.usual_party()

    @property
    def party(self) -> Party:
        if self.party_if_any is None:
            raise no_such_party()
        return self.party_if_any

    @property
    def settings(self) -> PartySettings:
        return self.party_if_any.settings if self.party_if_any else PartySettings()

    @property
    def theme(self) -> Theme:
        return self.party_if_any.row.theme if self.party_if_any else "animals"

    @property
    def language(self) -> str:
        wishes = (self.query.get("lang"), self.settings.language)
        return next((code for code in wishes if code and code in LANGUAGES), "en")

    @cached_property
    def game(self) -> Game | None:
        """The game that the query names, else the key's current one."""
        game = self._named_or_current()
        if game and self.key.role == "kid" and self.key.seat:
            game = self.or_ending(self.key.seat, game)
            # A kid's own page shows their newest side game, until they say that they have left it.
            if game.rules.side_table and not self.page and self.query.get("left") == game.id:
                return None
        return game

    @cached_property
    def names(self) -> TableNames:
        """What the tables of the visit's own game are called."""
        return table_names(self.party, self.game.id) if self.game else TableNames()

    def pinned(self) -> "Visit":
        """A player's page stays with the side game that it opened on, whoever plays again."""
        is_free = self.key.role in ("kid", "tablet") and not self.page and "game" not in self.query
        if is_free and self.game and self.game.rules.side_table:
            return replace(self, query={**self.query, "game": self.game.id})
        return self

    def _named_or_current(self) -> Game | None:
        party = self.party_if_any
        if party is None:
            return None
        current = current_game(party, self.key)
        named = party.games.get(self.query.get("game", ""))
        if named is None:
            return current
        # A kid at a side table is taken to their main game, unless they have come from there.
        main = wanted_in(party, self.key.seat) if self.key.role == "kid" and self.key.seat else None
        if main and main.id != self.query.get("after"):
            return main
        return party.game(named.id)

    def or_ending(self, kid: KidId, game: Game) -> Game:
        """A page that was taken from a side game to the kid's main game stays for its ending,
        until a link says that it comes `after` that game."""
        row = self.party.games[game.id]
        ended = main_game_since(self.party, kid, row) if game.rules.side_table else None
        return self.party.game(ended.id) if ended and ended.id != self.query.get("after") else game

    def viewer(self, game: Game) -> Viewer:
        return viewer_of(self.party, self.key, game)

    def view(self, shape: type[V], game: Game | None = None, viewer: Viewer | None = None) -> V:
        """Of the visit's own game and for its own viewer, unless others are named."""
        game = game or self.game
        if game is None:
            raise Missing("no_game_yet", "No game has been set up yet.")
        return as_shape(shape, self.party.view(game, viewer or self.viewer(game)))

    def link(self, page: str = "", **query: str | None) -> str:
        """To another page of this key."""
        carried = {name: self.query.get(name) for name in CARRIED}
        return path_of(self.key, page, **{**carried, **query})

    def here(self, **query: str | None) -> str:
        """To this page, with some of its query changed."""
        rest = {name: value for name, value in self.query.items() if name not in ("key", "page")}
        return path_of(self.key, self.page, **{**rest, **query})


class ProgramsVisit(Visit):
    """A program stays with the game that it named, come what may."""

    @cached_property
    def game(self) -> Game | None:
        if "game" in self.query:
            return self.party.game(self.query["game"])
        return self._named_or_current()


def as_shape(shape: type[V], view: View) -> V:
    if not isinstance(view, shape):
        raise TypeError(f"This viewer gets a {type(view).__name__}, and no {shape.__name__}.")
    return view
