"""The socket's events: connect, command, sync and disconnect."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Protocol

import msgspec
from msgspec import Meta, Struct

from kiosk.games.reading import read
from kiosk.party.keys.access import viewer_of
from kiosk.party.referee import take_from
from kiosk.party.venue import unknown_key
from kiosk.refusals import Illegal, Refusal
from kiosk.web.http.bodies import LARGEST_COMMAND_BYTES, shallow
from kiosk.web.http.errors import refusal_body, too_big
from kiosk.web.kiosk import Kiosk
from kiosk.web.live.audience import Audience
from kiosk.web.live.watchers import Page, Program, Watcher
from kiosk.web.pin_guard import note_use
from kiosk.web.rate_limit import PAGE_COST
from kiosk.web.render.language import speaking
from kiosk.web.screens import Screens
from kiosk.web.visit import ProgramsVisit, Visit

Short = Annotated[str, Meta(max_length=200)]


class Sockets(Protocol):
    """Socket.IO on a laptop, and message ports in the pocket edition."""

    def on(self, event: str, handler: Callable[..., object]) -> None: ...

    def send(self, sid: str, event: str, payload_json: str) -> None: ...

    def disconnect(self, sid: str) -> None: ...

    def refusal(self, message: str, body: object) -> Exception:
        """For the handler of "connect" to raise."""


class OpenPage(Struct):
    """What one of our pages says about itself."""

    page: Short
    query: Annotated[dict[Short, Short], Meta(max_length=20)]
    device: Short
    frame: Short


class Auth(Struct):
    key: str = ""
    game: str | None = None
    place: OpenPage | None = None


class Addressed(Struct):
    """A page's command may name the game that the page showed, since a rematch may replace it."""

    game: str | None = None


class Switchboard:
    """Its handlers run without a Flask context, which would cost each tap more than the rules."""

    def __init__(
        self, sockets: Sockets, kiosk: Kiosk, screens: Screens, audience: Audience
    ) -> None:
        self._sockets = sockets
        self._kiosk = kiosk
        self._screens = screens
        self._audience = audience
        for handler in (self.connect, self.command, self.sync, self.disconnect):
            sockets.on(handler.__name__, handler)

    def connect(self, sid: str, environ: dict[str, Any], auth: object = None) -> None:
        try:
            watcher = self._watcher_for(sid, read(auth or {}, Auth), environ)
            self._audience.admit(sid, watcher)
        except Refusal as refusal:
            body = refusal_body(refusal)
            raise self._sockets.refusal(body["error"]["message"], body) from None

    def _watcher_for(self, sid: str, auth: Auth, environ: dict[str, Any]) -> Watcher:
        kiosk = self._kiosk
        key = kiosk.identify(auth.key, environ, PAGE_COST if auth.place else 1)
        to_client = partial(self._sockets.send, sid)
        if place := auth.place:
            visit = Visit(kiosk, key, place.page, place.query, kiosk.hosts_device(environ))
            return Page(
                self._screens, self._screens.forwarded(visit), place.device, place.frame, to_client
            )
        if auth.game is not None:
            party = kiosk.venue.party_of_game(auth.game)
            viewer_of(party, key, party.game(auth.game))
        return Program(
            ProgramsVisit(kiosk, key, query={"game": auth.game} if auth.game else {}), to_client
        )

    def command(self, sid: str, sent: object = None, *_more: object) -> object:
        return self._answer(sid, 1, partial(self._take, sent))

    def _take(self, sent: object, watcher: Watcher) -> None:
        command = shallow(sent)
        if len(msgspec.json.encode(command)) > LARGEST_COMMAND_BYTES:
            raise too_big(LARGEST_COMMAND_BYTES)
        visit = watcher.visit
        named = read(command, Addressed).game if isinstance(watcher, Page) else None
        game = visit.party.game(named) if named else visit.game
        if game is None:
            raise Illegal("no_game_yet", "No game has been set up yet.")
        self._audience.note_tap(watcher)
        take_from(visit.party, game, visit.key, command)

    def sync(self, sid: str, *_more: object) -> object:
        """A page that has been asleep asks for everything, and so learns if its socket lives."""
        return self._answer(sid, PAGE_COST, lambda watcher: watcher.catch_up())

    def disconnect(self, sid: str, _reason: object = None) -> None:
        self._audience.let_go(sid)

    def _answer(self, sid: str, cost: int, act: Callable[[Watcher], None]) -> object:
        watcher = self._audience.watcher(sid)
        if watcher is None:
            return refusal_body(unknown_key())
        try:
            self._kiosk.rate_limit.charge_key(watcher.key, cost)
            note_use(watcher.visit)
            act(watcher)
        except Refusal as refusal:
            with speaking(watcher.visit.language):
                return refusal_body(refusal)
        return {"ok": True}
