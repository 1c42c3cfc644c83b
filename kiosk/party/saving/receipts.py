"""Proof that a request was carried out, saved in the same transaction as what it changed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from msgspec.structs import replace

from kiosk.party.rows import Memo, PartyRecord, PartyRow, Receipt
from kiosk.store.rows import Row

KEPT_SECONDS = 7 * 24 * 3600  # a page gives a change up after six hours


@dataclass
class Pending:
    """The receipt of the request under way. `None` once it is on disk, or the request is over."""

    receipt: Receipt | None


class Receipts:
    def __init__(self) -> None:
        self._pending: ContextVar[Pending | None] = ContextVar("pending", default=None)

    @contextmanager
    def idempotent(self, receipt: Receipt) -> Iterator[Pending]:
        """The first change that is saved inside takes the receipt along."""
        pending = Pending(receipt)
        token = self._pending.set(pending)
        try:
            yield pending
        finally:
            pending.receipt = None  # a timer that was set meanwhile may have inherited the context
            self._pending.reset(token)

    def note_content(self, digest: Callable[[], str]) -> None:
        """Ties the receipt to the request's body, once that has been read."""
        if (pending := self._pending.get()) and pending.receipt:
            pending.receipt = replace(pending.receipt, content=digest())

    @contextmanager
    def added_to(self, put: Sequence[Row], drop: Sequence[Row]) -> Iterator[Sequence[Row]]:
        """Gives the rows to save. A memo alone is bookkeeping, and not what was asked for."""
        pending = self._pending.get()
        if pending and pending.receipt and not all(isinstance(r, Memo) for r in (*put, *drop)):
            yield [*put, _filled_in(pending.receipt, put, drop)]
            pending.receipt = None
        else:
            yield put


def _filled_in(receipt: Receipt, put: Sequence[Row], drop: Sequence[Row]) -> Receipt:
    rows = [row for row in put if isinstance(row, PartyRow | PartyRecord)]
    made = {row.table: row.id for row in sorted(rows, key=lambda row: row.number)}
    party_id: str | None
    if rows:
        party_id = rows[0].party_id if isinstance(rows[0], PartyRecord) else rows[0].id
    else:
        party_id = None if any(isinstance(row, PartyRow) for row in drop) else receipt.party_id
    return replace(receipt, party_id=party_id, made=made)
