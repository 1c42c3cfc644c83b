"""The product's life as a process: from taking the data folder to letting it go."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

from kiosk.network.problems import CannotStart
from kiosk.refusals import Unsaved
from kiosk.serving.lock import only_one
from kiosk.store.checking import check
from kiosk.store.problems import TooNew

if TYPE_CHECKING:
    from kiosk.web.kiosk import Kiosk


def run(data: Path, prepare: "Callable[[Kiosk], str]", **options: Any) -> None:
    """Blocks until stopped. The options are those of `serve_venue`."""
    refuse_a_share(data.resolve())
    with only_one(data) as running:
        # Checking a big file takes about as long as loading the server, so they go side by side.
        with ThreadPoolExecutor(1) as thread:
            checking = thread.submit(check, data)
            from kiosk.party.venue import Venue
            from kiosk.serving.party_server import serve_venue
            from kiosk.store.store import Store

        with _in_plain_words(data):
            store = Store(checking.result())
            venue = Venue(store, os.environ.get("MANA_HOST_KEY"))
        with closing(store):
            serve_venue(venue, prepare, running.announce, **options)


def refuse_a_share(folder: PurePath) -> None:
    """SQLite's log needs memory that a share cannot share. Only Windows' paths give one away."""
    if folder.drive.startswith("\\\\") and not folder.drive.endswith(":"):
        raise CannotStart(
            f"{folder} is on a network share, where saved taps could be lost, "
            "so choose a folder on this computer's own disk with --data."
        )


@contextmanager
def _in_plain_words(data: Path) -> Iterator[None]:
    try:
        yield
    except TooNew:
        raise CannotStart(
            f"The parties in {data} were saved by a newer Mana-a-Mana, "
            "so update this one to open them."
        ) from None
    except (sqlite3.Error, OSError, Unsaved) as error:
        raise CannotStart(
            f"Mana-a-Mana cannot save in {data} ({error.__cause__ or error}), "
            "so free some space there or choose another folder with --data."
        ) from error
