"""The open data file. Writes wait on a real thread, so a flush stalls no other screen."""

import logging
import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import TypeVar, cast

from kiosk.background import Debouncer, Timer, Worker, new_lock, on_thread, pause
from kiosk.store.backups import Backups
from kiosk.store.checking import Checked, check, is_sound
from kiosk.store.problems import NotSaved
from kiosk.store.rows import R, Row, Select, connect, count, empty_log, select, write
from kiosk.store.schema import MIGRATIONS, migrate
from kiosk.store.void_links import VoidLinks

DURABLE = ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "secure_delete = ON")
# Our own reads are over in a moment, and another program's may last for hours.
PAUSES_FOR_READERS = (0, 0.02, 0.1, 0.3)
BACK_UP_WITHIN_SECONDS = 30.0

T = TypeVar("T")

log = logging.getLogger(__name__)


class Store:
    """Whatever fails raises `NotSaved`, and has the file examined for damage."""

    def __init__(self, checked: Checked) -> None:
        self._file, version, self.recovery = checked
        self.folder = self._file.parent
        self.backups = Backups(self._file)
        self.void_links = VoidLinks(self.folder)
        self.on_reopening: Callable[[], None] = lambda: None  # all that was read is out of date
        self.closed = False
        self._open(version)
        self._is_open = True  # False from finding damage until it is mended
        self._writing = Worker()
        self._copying = Worker()
        self._no_copying = new_lock()
        self._examining = Debouncer(self._examine, rest_seconds=1)
        self._last_seen: object = None  # the file's size and time
        self._backup_wanted = False
        self._backup_is_behind = False

    def _open(self, version: int) -> None:
        if 0 < version < len(MIGRATIONS):
            self.backups.make()
        self._writer = connect(self._file.as_uri())
        for setting in DURABLE:
            self._writer.execute(f"PRAGMA {setting}")
        self._writer.execute("PRAGMA temp_store = MEMORY")  # names stay in the data folder
        migrate(self._writer, version)
        self._reader = connect(self._file.as_uri())

    def select(self, shape: type[R], **where: object) -> list[R]:
        with self._failures():
            return select(self._reader, shape, **where)

    def count(self, shape: type[Row], **where: object) -> int:
        with self._failures():
            return count(self._reader, shape, **where)

    def from_snapshot(self, read: Callable[[Select], T]) -> T:
        """For long reading: on a thread, of the file as it is at one moment."""

        def work() -> T:
            with closing(connect(self._file.as_uri())) as connection:
                connection.execute("BEGIN")
                return read(cast(Select, partial(select, connection)))

        with self._failures():
            return on_thread(work)

    def save(
        self, put: Sequence[Row], drop: Sequence[Row] = (), void: Collection[str] = ()
    ) -> None:
        """Returns once all of it is on disk, with the digests of the links that it makes `void`."""

        def work(writer: sqlite3.Connection) -> None:
            self.void_links.add(void)
            write(writer, put, drop)

        self._write(work)

    def prune(self, shape: type[Row], before: float) -> None:
        """Drops the rows whose `at` is earlier."""
        sql = f"DELETE FROM {shape.table} WHERE at < ?"
        self._write(lambda writer: writer.execute(sql, [before]).close())

    def rewrite(self) -> None:
        """Leaves no trace of dropped or overwritten rows, once the log has been emptied too."""
        self._write(lambda writer: writer.execute("VACUUM").close())

    def empty_log(self) -> None:
        with self._no_copying:
            for seconds in PAUSES_FOR_READERS:
                pause(seconds)
                if self._write(empty_log):
                    return
        raise NotSaved("another program is reading the data file")

    def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        # The connection is taken now, so that a write that waited through a recovery fails.
        with self._failures():
            return self._writing.run(partial(work, self._writer))

    def back_up(self) -> None:
        with self._no_copying:
            self._copy(is_interim=False)

    def back_up_soon(self) -> None:
        """For a milestone. Returns at once, and wishes that come faster than copies share one."""
        if not self._backup_wanted:
            self._backup_wanted = True
            Timer(0, self._catch_up)

    def back_up_in_time(self) -> None:
        """For any other change, so that damage to the file can cost less than a minute."""
        if not self._backup_is_behind:
            self._backup_is_behind = True
            Timer(BACK_UP_WITHIN_SECONDS, self._catch_up)

    def _catch_up(self) -> None:
        with self._no_copying:
            if (self._backup_wanted or self._backup_is_behind) and not self.closed:
                try:
                    self._copy(is_interim=not self._backup_wanted)
                except NotSaved as error:
                    log.warning("No backup was made: %s", error)

    def _copy(self, *, is_interim: bool) -> None:
        self._backup_wanted = self._backup_is_behind = False
        with self._failures():
            if not self._is_sound():
                raise sqlite3.DatabaseError("the data file is damaged")
            self._copying.run(partial(self.backups.make, is_interim=is_interim))

    def erase_copies(self) -> None:
        """All but the newest backup, and the damaged file that `recovery` names."""
        spared = self.recovery.set_aside_in if self.recovery else None
        with self._failures():
            self._copying.run(lambda: self.backups.erase_older(spared))

    def watch(self) -> None:
        """Examines the file if it has changed. SQLite's cache could hide damage for hours."""
        seen = None
        with suppress(OSError):
            seen = (status := self._file.stat()).st_size, status.st_mtime_ns
        if seen != self._last_seen or not self._is_open:
            self._last_seen = seen
            self._examining.ask()

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            self._examining.ask()
            raise NotSaved(str(error)) from error

    def _examine(self) -> None:
        """Puts the newest good backup in the place of a damaged file, as a start would."""
        with self._no_copying:
            try:
                if not (self.closed or (self._is_open and self._is_sound())):
                    self._recover()
            except Exception as error:  # the next failure, or the next `watch`, tries again
                log.warning("The data file could not be examined or mended: %s", error)

    def _is_sound(self) -> bool:
        return self._copying.run(partial(is_sound, self._file))

    def _recover(self) -> None:
        self._is_open = False
        self._writing.run(self._writer.close)
        self._reader.close()
        _, version, recovery = check(self.folder)
        self.recovery = recovery or self.recovery
        self._open(version)
        self.on_reopening()
        self._is_open = True

    def close(self) -> None:
        self._catch_up()
        self.closed = True
        self._copying.close()
        self._writing.close()
        self._reader.close()
        self._writer.close()
