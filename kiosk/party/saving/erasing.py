"""Takes what was forgotten out of every file, however long another program stands in the way."""

from collections.abc import Callable

from kiosk.background import Timer, new_lock
from kiosk.party.news import News, Publisher
from kiosk.party.rows import Memo
from kiosk.store.problems import NotSaved
from kiosk.store.store import Store

# Saved with the change that forgets, so that the next start finishes what a crash cut short.
SCRUB_OWED = Memo(id="scrub_owed", value="yes")
TRY_AGAIN_SECONDS = 5.0


class Eraser:
    def __init__(self, store: Store, publisher: Publisher) -> None:
        self.obstacle: str | None = None  # why it is not finished, until it is
        self._store = store
        self._publisher = publisher
        self._lock = new_lock()
        self._steps: list[Callable[[], None]] = []  # those still to do
        self._retry: Timer | None = None

    def erase(self) -> None:
        """Call it once the change is saved."""
        with self._lock:
            self._store.recovery = None  # its notice names a damaged copy, which goes too
            self._begin()

    def resume(self) -> None:
        """At a start. A damaged file that was set aside just now stays, as the host is told."""
        if self._store.select(Memo, id=SCRUB_OWED.id):
            with self._lock:
                self._begin()

    def try_again(self) -> None:
        with self._lock:
            self._carry_on()

    def _begin(self) -> None:
        store = self._store
        # The old copies go only once there is a new one, so there is always a good backup.
        self._steps = [
            self._owe,
            store.rewrite,
            store.back_up,
            store.erase_copies,
            store.empty_log,
            lambda: store.save([], drop=[SCRUB_OWED]),
        ]
        self._carry_on()

    def _owe(self) -> None:
        """An erasing that ended while this one waited has taken the memo away."""
        if not self._store.select(Memo, id=SCRUB_OWED.id):
            self._store.save([SCRUB_OWED])

    def _carry_on(self) -> None:
        if self._retry:
            self._retry.cancel()
        obstacle = None
        try:
            while self._steps and not self._store.closed:
                self._steps[0]()
                del self._steps[0]
        except NotSaved as error:
            obstacle = str(error)
            self._retry = Timer(TRY_AGAIN_SECONDS, self.try_again)
        if obstacle != self.obstacle:
            self.obstacle = obstacle
            self._publisher.publish(News())
