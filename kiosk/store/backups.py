"""Whole copies of the data file, numbered so that no clock can muddle their order."""

import os
import shutil
from contextlib import closing, suppress
from pathlib import Path

from kiosk.store.problems import Damaged
from kiosk.store.rows import connect
from kiosk.store.schema import format_of

KEPT = 8
COMPANIONS = ("-wal", "-shm")


def inspect(file: Path) -> int:
    """The file's format, read without changing a byte of it."""
    with closing(connect(f"{file.as_uri()}?mode=ro")) as connection:
        return format_of(connection)


class Backups:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._folder = file.with_name("backups")
        self._aside = file.with_name("damaged")
        self._interim: Path | None = None

    def newest_first(self) -> list[Path]:
        return sorted(self._folder.glob("[0-9]" * 8 + ".sqlite"), reverse=True)

    def make(self, *, is_interim: bool = False) -> None:
        """Blocks, but holds up no writer. A copy gets its name only once it is whole.

        An interim copy stays only until the next copy, so that it pushes no milestone out.
        """
        self._folder.mkdir(exist_ok=True)
        earlier = self.newest_first()
        unfinished = self._folder / "unfinished"
        unfinished.unlink(missing_ok=True)
        with closing(connect(self._file.as_uri())) as connection:
            connection.execute("VACUUM INTO ?", (str(unfinished),))
        number = int(earlier[0].stem) + 1 if earlier else 1
        made = self._folder / f"{number:08}.sqlite"
        _flush_as(unfinished, made)
        kept = [each for each in earlier if each != self._interim][: KEPT - 1]
        self._interim = made if is_interim else None
        for old in set(earlier).difference(kept):
            with suppress(OSError):  # Windows deletes no open file, and the next backup tries again
                old.unlink()

    def erase_older(self, spared: Path | None) -> None:
        """Removes all but the newest backup, and the damaged copies but those in `spared`."""
        kept = {*self.newest_first()[:1], spared}
        failure = None
        for copy in {*self._folder.glob("*"), *self._aside.glob("*")} - kept:
            try:
                shutil.rmtree(copy) if copy.is_dir() else copy.unlink()
            except OSError as error:
                failure = error
        if failure:
            raise failure

    def set_file_aside(self) -> Path:
        taken = [int(old.name) for old in self._aside.glob("*") if old.name.isdecimal()]
        folder = self._aside / str(max(taken, default=0) + 1)
        folder.mkdir(parents=True)
        # The main file goes last: its log must never meet the backup that takes its place.
        for ending in (*COMPANIONS, ""):
            piece = self._file.with_name(self._file.name + ending)
            if piece.exists():
                piece.rename(folder / piece.name)
        return folder

    def restore(self) -> float | None:
        """Puts the newest good backup in place, and says when it was made."""
        for backup in self.newest_first():
            try:
                if not inspect(backup):
                    continue
            except Damaged:
                continue
            _flush_as(shutil.copyfile(backup, self._folder / "unfinished"), self._file)
            return backup.stat().st_mtime
        return None


def _flush_as(unfinished: Path, name: Path) -> None:
    with unfinished.open("rb+") as file:
        os.fsync(file.fileno())
    unfinished.replace(name)
