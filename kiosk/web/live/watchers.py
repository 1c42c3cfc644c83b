"""One open socket, and what it was last shown: a view for a program, or parts for a page."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

import msgspec

from kiosk.background import Debouncer, on_thread, pause
from kiosk.games.rules import View
from kiosk.party.news import News
from kiosk.party.rows import Key
from kiosk.refusals import Refusal
from kiosk.web.frame import frame_hash, framed, is_long, renderer_for
from kiosk.web.render.language import speaking
from kiosk.web.render.parts import Part
from kiosk.web.screens import Screens, Sight, every_seat, own_game
from kiosk.web.visit import Visit

Send = Callable[[str, str], None]  # an event and its JSON
ROOM_FOR_TAPS_SECONDS = 0.03  # between two long pages, which gather their values on the loop


class Watcher(ABC):
    def __init__(self, visit: Visit, send: Send) -> None:
        self.visit = visit
        self.send = send
        self._followed: dict[Sight, View] = {}  # each as it was last seen

    @property
    def key(self) -> Key:
        return self.visit.key

    def hear(self, news: News) -> None:
        """Raises a refusal if this watcher may watch no longer."""
        if not news.only_taps:
            self._look_again()
            self._show()
        elif self._catch_up_with_taps(news.games):
            self._show()

    def catch_up(self) -> None:
        """Sends everything, whatever was sent before."""
        self._forget()
        self.hear(News())

    def _look_again(self) -> None:
        """Anything may have changed: the key, its game, or who it is in that game."""
        visit = self.visit = replace(self.visit, key=self.visit.kiosk.venue.key_now(self.key))
        self._followed = {sight: visit.party.view(*sight) for sight in self._sights()}

    def _catch_up_with_taps(self, games: frozenset[str]) -> bool:
        """True if they have changed a view that this watcher follows."""
        has_changed = False
        for sight, seen in self._followed.items():
            if sight[0].id in games and (view := self.visit.party.view(*sight)) != seen:
                self._followed[sight], has_changed = view, True
        return has_changed

    @abstractmethod
    def _sights(self) -> Iterable[Sight]: ...

    @abstractmethod
    def _forget(self) -> None: ...

    @abstractmethod
    def _show(self) -> None: ...


class Program(Watcher):
    _shown: View | None = None

    def _sights(self) -> Iterable[Sight]:
        return (every_seat if self.key.role == "tablet" else own_game)(self.visit)

    def _forget(self) -> None:
        self._shown = None

    def _show(self) -> None:
        if (game := self.visit.game) is None:
            return
        view = self.visit.view(View)
        if view != self._shown:
            self._shown = view
            self.send("view", _json(self.visit.party.with_version(game, view)))


class Page(Watcher):
    def __init__(self, screens: Screens, visit: Visit, device: str, frame: str, send: Send) -> None:
        super().__init__(visit, send)
        self.device = device
        self.hushed = False  # another device speaks for this station
        self._screens = screens
        self._frame = frame
        self._renderer = renderer_for(visit)
        self._shown: Part | None = None
        self._title = ""
        self._aside = Debouncer(self._show_aside, rest_seconds=0.1)

    def _sights(self) -> Iterable[Sight]:
        return self._screens.followed_by(self.visit)

    def _forget(self) -> None:
        self._shown = None

    def _show(self) -> None:
        if self._aside.is_busy or is_long(self.visit):
            self._aside.ask()
        else:
            self._send_changes(dict)

    def _show_aside(self) -> None:
        with self.visit.kiosk.long_pages_turn:
            pause(ROOM_FOR_TAPS_SECONDS)
        try:
            self._look_again()
            self._send_changes(lambda changes: on_thread(partial(dict, changes)))
        except Refusal:
            self.send("reload", "null")  # the page that it gets says why

    def _send_changes(self, render: Callable[[Iterator[tuple[str, str]]], dict[str, str]]) -> None:
        visit = self.visit
        with speaking(visit.language):
            screen = self._screens.render(visit)
            if frame_hash(visit, screen) != self._frame:
                self.send("reload", "null")
                return
            before, self._shown = self._shown, framed(visit, screen, hushed=self.hushed)
            try:
                changes = render(self._renderer.changes(before, self._shown))
            except Exception:
                self._shown = None
                raise
        if changes or screen.title != self._title:
            live = before is not None
            self.send("parts", _json({"parts": changes, "title": screen.title, "live": live}))
        self._title = screen.title


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
