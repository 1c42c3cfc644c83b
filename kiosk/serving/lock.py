"""Lets only one running program use a data folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from kiosk.network.problems import CannotStart

LOCK_FILE = "running.lock"
ADDRESS_FILE = "running.txt"  # a file of its own, because Windows lets nobody read a locked one


@contextmanager
def only_one(folder: Path) -> Iterator[Callable[[str], None]]:
    """The system frees the lock however the process ends. Gives a way to leave word of our
    address, for a second start to pass on."""

    def announce(url: str) -> None:
        with suppress(OSError):  # a full disk is no reason to stop here
            note.write_text(url, encoding="utf-8")

    lock, note = FileLock(folder / LOCK_FILE, mode=0o600), folder / ADDRESS_FILE
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
        # Wipes what a crash left behind, and proves that files can be made here.
        note.unlink(missing_ok=True)
        note.touch()
    except Timeout:
        raise CannotStart(_already_running(note)) from None
    except OSError as error:
        lock.release()
        raise CannotStart(
            f"Mana-a-Mana cannot save in {folder} ({error.strerror}), "
            "so choose another folder with --data."
        ) from error
    try:
        yield announce
    finally:
        with suppress(OSError):
            note.unlink()
        lock.release()


def _already_running(note: Path) -> str:
    with suppress(OSError):
        if url := note.read_text(encoding="utf-8", errors="replace").strip():
            return f"Mana-a-Mana is already running at {url} so use that one, or close it first."
    return "Mana-a-Mana is already starting in another window, so use that one."
