"""The store, as the parties use it: a failed save is a refusal, and the host hears of it."""

from collections.abc import Sequence

from kiosk.party.news import News, Publisher
from kiosk.party.rows import Memo
from kiosk.party.saving.erasing import Eraser
from kiosk.party.saving.receipts import with_receipt
from kiosk.refusals import Unsaved
from kiosk.store.problems import NotSaved
from kiosk.store.rows import Row
from kiosk.store.store import Store


class Storage:
    def __init__(self, store: Store, publisher: Publisher) -> None:
        self.store = store
        self.select = store.select
        self.publisher = publisher
        self.eraser = Eraser(store, publisher)
        self.trouble: str | None = None  # why the last save failed, until one succeeds

    def save(self, put: Sequence[Row], drop: Sequence[Row] = ()) -> None:
        try:
            with with_receipt(put, drop) as rows:
                self.store.save(rows, drop)
        except NotSaved as error:
            self._note_trouble(str(error))
            raise Unsaved(
                "not_saved",
                "That could not be saved, so it does not count. Tell the host, then try again.",
            ) from error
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
