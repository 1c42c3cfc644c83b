"""The product's life as a process: from taking the data folder to letting it go."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

from kiosk.network.problems import CannotStart, cannot_save_in
from kiosk.refusals import Unsaved
from kiosk.serving.lock import only_one

if TYPE_CHECKING:
    from kiosk.web.kiosk import Kiosk

# The folder itself may be one that the user keeps other things in.
OUR_FILES = (
    "parties.sqlite*",
    "backups",
    "backups/*",
    "damaged",
    "damaged/**/*",
    "running.*",
    "certificate.pem",
    "host-link.txt",
    "void-links.txt",
)


def run(data: Path, prepare: "Callable[[Kiosk], str]", **options: Any) -> None:
    """Blocks until stopped. The options are those of `serve_venue`."""
    refuse_a_share(data.resolve())
    keep_private(data)
    with only_one(data) as announce:
        # Imported late, so that the other commands start without the server.
        from kiosk.party.venue import Venue
        from kiosk.serving.party_server import serve_venue
        from kiosk.store.checking import check
        from kiosk.store.problems import NotSaved, TooNew
        from kiosk.store.store import Store

        try:
            with cannot_save_in(data, sqlite3.Error, NotSaved, Unsaved):
                store = Store(check(data))
                venue = Venue(store, os.environ.get("MANA_HOST_KEY"))
        except TooNew:
            raise CannotStart(
                f"The parties in {data} were saved by a newer Mana-a-Mana, "
                "so update this one to open them."
            ) from None
        with closing(store):
            serve_venue(venue, prepare, announce, **options)


def keep_private(folder: Path) -> None:
    """No other account may read our files: neither new ones, nor those of an earlier release."""
    os.umask(0o077)
    for pattern in OUR_FILES:
        for path in folder.glob(pattern):
            with suppress(OSError):  # a memory stick may know no permissions
                path.chmod(0o700 if path.is_dir() else 0o600)


def refuse_a_share(folder: PurePath) -> None:
    """SQLite's log needs memory that a share cannot share. Only Windows' paths give one away."""
    if folder.drive.startswith("\\\\") and not folder.drive.endswith(":"):
        raise CannotStart(
            f"{folder} is on a network share, where saved taps could be lost, "
            "so choose a folder on this computer's own disk with --data."
        )
