"""Makes sure that the data file is sound before it is opened."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.store.backups import Backups, inspect
from kiosk.store.problems import Damaged

FILE_NAME = "parties.sqlite"


class Recovery(NamedTuple):
    """The file was damaged. Whatever came after `backup_made_at` is missing."""

    set_aside_in: Path
    backup_made_at: float | None  # None if there was no good backup


class Checked(NamedTuple):
    file: Path
    version: int  # of its format; 0 if there is no file yet
    recovery: Recovery | None = None


def check(folder: Path) -> Checked:
    """Reads the whole file. If that is damaged or gone, the newest good backup takes its place."""
    file = folder.resolve() / FILE_NAME
    backups = Backups(file)
    with suppress(Damaged):
        version = _version_of(file)
        if version or not backups.newest_first():
            return Checked(file, version)
    recovery = Recovery(backups.set_file_aside(), backups.restore())
    return Checked(file, _version_of(file), recovery)


def is_sound(file: Path) -> bool:
    with suppress(Damaged):
        return _version_of(file) > 0
    return False


def _version_of(file: Path) -> int:
    return inspect(file) if file.exists() else 0
