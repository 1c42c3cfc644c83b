"""The demo's party, and the bots that run its tables until a visitor does."""

import time
from contextlib import suppress
from random import Random

from kiosk.background import Timer
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.views.tables import TablesView
from kiosk.games.people import Viewer
from kiosk.party.game import Game
from kiosk.party.guests.guest_list import Newcomer, honour
from kiosk.party.party import Party
from kiosk.party.rows import Key, PartySettings
from kiosk.party.starting import start_game, station_keys
from kiosk.refusals import Refusal
from kiosk.side_games.bots import play_one_move
from kiosk.web.kiosk import Kiosk
from kiosk.web.visit import as_shape

NAMES = (
    "Ada, Amir, Anouk, Ben, Björn, Carla, Chloé, Dario, Deniz, Elif, Emil, Fatima, Finn, Giulia, "
    "Greta, Hana, Hugo, Inés, Ivo, Jade, Jonas, Kenji, Kofi, Leo, Łucja, Maya, Mia, Nils, Noor, "
    "Olga, Omar, Paola, Pia, Quinn, Rafa, Rémi, Sami, Sofia, Tara, Theo, Ugo, Uma, Vera, Vito, "
    "Wanda, Wim, Xavi, Ximena, Yara, Yusuf, Zeno, Zoë"
)
MOVE_SECONDS = 2.0
WATCHED_MOVE_SECONDS = 5.0  # time for a visitor to get a tap in first
VISITOR_SECONDS = 45
REVEAL_SECONDS = 10  # before a deal, for the board's show
CELEBRATION_SECONDS = 20


def open_demo(kiosk: Kiosk) -> str:
    """Returns the host's first page."""
    kids = [Newcomer(name, "here") for name in NAMES.split(", ")]
    party = kiosk.venue.start_party("Demo", kids, PartySettings(guests_start_games=True))
    with party.change() as draft:
        honour(draft, party.kids[0], True)
    game = _start(party)
    for key in station_keys(party, game):
        if key.role == "table":
            Timer(0, GameMaster(kiosk, party, key).take_turn)
    Timer(CELEBRATION_SECONDS, Encore(party, party.games[game.id].area_id).look)
    return "demo"


def _start(party: Party) -> Game:
    with party.change() as draft:
        return start_game(party, draft, {"game": "mana", "settings": {"tie": "stars"}})


class Encore:
    """Starts another game once the last has had its celebration."""

    def __init__(self, party: Party, area_id: str) -> None:
        self._party = party
        self._area_id = area_id
        self._was_over = False

    def look(self) -> float | None:
        if self._party.closed:
            return None
        is_over = self._party.game_in(self._area_id).over
        if self._was_over and is_over:
            with suppress(Refusal):  # the visitor may have sent the kids home
                _start(self._party)
        self._was_over = is_over
        return CELEBRATION_SECONDS


class GameMaster:
    """A bot at one table. It stands back when the cards have moved without it."""

    def __init__(self, kiosk: Kiosk, party: Party, key: Key) -> None:
        self._kiosk = kiosk
        self._party = party
        self._key = key
        self._table = Viewer("table", key.seat)
        self._rng = Random()
        self._left: tuple[object, object] = (None, None)  # the round and the cards, as last seen
        self._back_at = 0.0
        self._break: tuple[str, int] | None = None  # the game and round after which it waits
        self._deals_at = 0.0

    def take_turn(self) -> float | None:
        """Returns the seconds until the next."""
        if self._party.closed:
            return None
        self.step()
        watched = self._kiosk.connections.devices(self._key)
        return (WATCHED_MOVE_SECONDS if watched else MOVE_SECONDS) * self._rng.uniform(0.8, 1.2)

    def step(self) -> None:
        game = self._party.game(self._party.game_in(str(self._key.area_id)).id)
        if self._table not in game.rules.stations(game.state):
            return
        round_, cards = self._look(game)
        if round_ == self._left[0] and cards != self._left[1]:
            self._back_at = time.monotonic() + VISITOR_SECONDS
        if not self._waits_for_the_show(game) and time.monotonic() >= self._back_at:
            play_one_move(self._party, game, self._table, self._rng)
        self._left = self._look(game)

    def _waits_for_the_show(self, game: Game) -> bool:
        state = game.state_as(ManaState)
        if state.is_between_rounds and self._break != (game.id, state.round):
            self._break, self._deals_at = (game.id, state.round), time.monotonic() + REVEAL_SECONDS
        return state.is_between_rounds and time.monotonic() < self._deals_at

    def _look(self, game: Game) -> tuple[object, object]:
        view = as_shape(TablesView, self._party.view(game, self._table))
        return (view.id, view.round), view.tables
