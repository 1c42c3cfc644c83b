"""Everyone who is connected. Each hears the news that concerns them, once it is saved."""

import logging
import time
from collections.abc import Callable, Iterable

from kiosk.background import Timer
from kiosk.party.news import News
from kiosk.party.rows import Key
from kiosk.refusals import Refusal, TooFast
from kiosk.web.live.watchers import Page, Watcher
from kiosk.web.visit import Visit

MOST_SOCKETS_PER_KEY = 200
MISSED_AFTER_SECONDS = 3  # a player who only turns a page is back sooner
STATIONS = ("table", "mage", "board", "door", "tablet", "volunteer")

Crowd = tuple[str | None, bool]  # a party, and whether these are its tables
HOSTS: Crowd = ("", False)  # the host's key is for every party

log = logging.getLogger(__name__)


class Audience:
    def __init__(self, disconnect: Callable[[str], None]) -> None:
        self._disconnect = disconnect
        self._watchers: dict[str, Watcher] = {}
        self._by_key: dict[str, dict[str, Watcher]] = {}  # each in the order of connecting
        self._by_party: dict[Crowd, dict[str, Watcher]] = {}
        self._side_games: dict[str, str] = {}  # by socket, for those at a side table
        self._crowds: dict[str, Crowd] = {}  # by socket, since a volunteer's job may change
        self._left_at: dict[str, float] = {}  # by a station's key, on the monotonic clock

    def watcher(self, sid: str) -> Watcher | None:
        return self._watchers.get(sid)

    def devices(self, key: Key) -> int:
        return len({page.device for page in self._pages(key)})

    def is_connected(self, key: Key) -> bool:
        return key.id in self._by_key

    def is_attended(self, station: Key) -> bool:
        return bool(self._at_station(station))

    def seconds_offline(self, key: Key) -> float | None:
        left_at = None if self.is_connected(key) else self._left_at.get(key.id)
        return None if left_at is None else time.monotonic() - left_at

    def has_open(self, key: Key, game_id: str) -> bool:
        return any(self._side_games.get(sid) == game_id for sid in self._with(key))

    def admit(self, sid: str, watcher: Watcher) -> None:
        key = watcher.key
        if key.role not in ("host", "join") and len(self._with(key)) >= MOST_SOCKETS_PER_KEY:
            raise TooFast("too_many_devices", "Too many devices are using this link.")
        self._watchers[sid] = watcher
        self._by_key.setdefault(key.id, {})[sid] = watcher
        self._crowds[sid] = _crowd_of(key)
        self._by_party.setdefault(self._crowds[sid], {})[sid] = watcher
        self._choose_speaker(key, watcher)
        try:
            self._sit_down(sid, watcher.visit)
            watcher.catch_up()
        except Exception:
            self.let_go(sid)
            raise
        self._tell_of_devices(key)

    def let_go(self, sid: str) -> None:
        if watcher := self._watchers.pop(sid, None):
            key = watcher.key
            if game_id := self._side_games.pop(sid, None):
                Timer(MISSED_AFTER_SECONDS, lambda: self._tell_side_table(game_id))
            del self._by_party[self._crowds.pop(sid)][sid]
            del self._by_key[key.id][sid]
            if not self._by_key[key.id]:
                del self._by_key[key.id]
                if key.role in STATIONS:
                    self._left_at[key.id] = time.monotonic()
            if isinstance(watcher, Page) and not watcher.hushed and (rest := self._pages(key)):
                self._choose_speaker(key, rest[-1])
            self._tell_of_devices(key)

    def note_tap(self, watcher: Watcher) -> None:
        """Of two devices at one table, the one in use is the one that speaks."""
        if isinstance(watcher, Page) and watcher.hushed:
            self._choose_speaker(watcher.key, watcher)
            self._tell(self._at_station(watcher.key).items(), News())

    def hear(self, news: News) -> None:
        if news.everyone:
            self._tell(self._watchers.items(), news)
            return
        if news.keys:
            for key_id in news.keys:
                self._tell(self._by_key.get(key_id, {}).items(), news)
            return
        # The tables first: a kid is standing there, waiting for the next card.
        for crowd in dict.fromkeys([(news.party_id, True), (news.party_id, False), HOSTS]):
            if watchers := self._by_party.get(crowd):
                self._tell(watchers.items(), news)

    def _tell(self, watchers: Iterable[tuple[str, Watcher]], news: News) -> None:
        for sid, watcher in list(watchers):
            if sid not in self._watchers:
                continue
            try:
                watcher.hear(news)
            except Refusal:
                self._dismiss(sid, watcher)
            except Exception:  # the tap is saved, and the other screens must still hear of it
                log.exception("A screen could not be drawn.")

    def _dismiss(self, sid: str, watcher: Watcher) -> None:
        if isinstance(watcher, Page):
            watcher.send("reload", "null")  # the page that it gets says why
        self.let_go(sid)
        Timer(0, lambda: self._disconnect(sid))

    def _sit_down(self, sid: str, visit: Visit) -> None:
        plays = visit.key.role in ("kid", "tablet") and (not visit.page or "game" in visit.query)
        if plays and visit.game and visit.game.rules.side_table:
            self._side_games[sid] = visit.game.id
            self._tell_side_table(visit.game.id, but=sid)

    def _tell_side_table(self, game_id: str, but: str = "") -> None:
        there = [sid for sid, game in self._side_games.items() if game == game_id and sid != but]
        self._tell([(sid, self._watchers[sid]) for sid in there], News())

    def _with(self, key: Key) -> dict[str, Watcher]:
        return self._by_key.get(key.id, {})

    def _at_station(self, key: Key) -> dict[str, Watcher]:
        """A station's own key and its volunteer's count as one."""
        if key.role not in STATIONS:
            return self._with(key)
        crowd, job = self._by_party.get(_crowd_of(key), {}), key.job
        return {sid: each for sid, each in crowd.items() if each.key.job == job}

    def _pages(self, key: Key) -> list[Page]:
        watchers = self._at_station(key).values()
        return [each for each in watchers if isinstance(each, Page) and not each.visit.page]

    def _choose_speaker(self, key: Key, speaker: Watcher) -> None:
        if key.role in STATIONS and speaker in (pages := self._pages(key)):
            for page in pages:
                page.hushed = page is not speaker

    def _tell_of_devices(self, key: Key) -> None:
        if key.role in STATIONS:
            told = {**self._at_station(key), **self._by_key.get("host", {})}
            self._tell(told.items(), News())


def _crowd_of(key: Key) -> Crowd:
    return key.party_id, key.role == "table"
