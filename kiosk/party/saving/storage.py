"""The store, as the parties use it: a failed save is a refusal, and the host hears of it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from kiosk.party.news import News, Publisher
from kiosk.party.rows import Memo, VoidKey
from kiosk.party.saving.erasing import Eraser
from kiosk.party.saving.receipts import Receipts
from kiosk.refusals import Unsaved
from kiosk.store.problems import NotSaved
from kiosk.store.rows import R, Row, Select
from kiosk.store.store import Store

T = TypeVar("T")


class Storage:
    def __init__(self, store: Store, publisher: Publisher) -> None:
        self.store = store
        self.receipts = Receipts()
        self.publisher = publisher
        self.eraser = Eraser(store, publisher)
        self.trouble: str | None = None  # why the last save failed, until one succeeds

    def select(self, shape: type[R], **where: object) -> list[R]:
        with _reading():
            return self.store.select(shape, **where)

    def count(self, shape: type[Row], **where: object) -> int:
        with _reading():
            return self.store.count(shape, **where)

    def from_snapshot(self, read: Callable[[Select], T]) -> T:
        with _reading():
            return self.store.from_snapshot(read)

    def save(
        self, put: Sequence[Row], drop: Sequence[Row] = (), void: Collection[str] = ()
    ) -> None:
        void = [*void, *(row.digest for row in put if isinstance(row, VoidKey))]
        try:
            with self.receipts.added_to(put, drop) as rows:
                self.store.save(rows, drop, void)
        except NotSaved as error:
            self._note_trouble(str(error))
            raise Unsaved(
                "not_saved",
                "That could not be saved, so it does not count. Tell the host, then try again.",
            ) from error
        if void:  # so that the link which takes a void one's place outlives damage too
            self.store.back_up_soon()
        self.store.back_up_in_time()
        self._note_trouble(None)

    def scrub(self) -> None:
        """Erases from every file what was dropped with `SCRUB_OWED`, now or as soon as it can."""
        self.eraser.erase()

    def recall(self, name: str) -> str | None:
        return next((memo.value for memo in self.select(Memo, id=name)), None)

    def remember(self, name: str, value: str) -> None:
        if self.recall(name) != value:
            self.save([Memo(id=name, value=value)])

    def _note_trouble(self, trouble: str | None) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self.publisher.publish(News())


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except NotSaved as error:
        raise Unsaved(
            "not_saved",
            "The data file cannot be read, and may be damaged. Try again, and tell the host.",
        ) from error
