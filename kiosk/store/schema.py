"""The file's format: version N is what the first N migrations make of an empty file."""

import sqlite3
from functools import cache
from pathlib import Path

from kiosk.store.problems import Damaged, TooNew

APPLICATION_ID = int.from_bytes(b"Mana")
# A released migration never changes. A new format is one more file.
MIGRATIONS = [
    path.read_text("utf-8") for path in sorted(Path(__file__).with_name("migrations").glob("*.sql"))
]


def format_of(connection: sqlite3.Connection) -> int:
    """Reads the version of a file that is sound and not too new. An empty file has version 0."""
    try:
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if application == APPLICATION_ID and version > len(MIGRATIONS):
            raise TooNew
        if application != (APPLICATION_ID if version else 0) or version < 0:
            raise Damaged
        if _outline(connection) != _outline_of(tuple(MIGRATIONS[:version])):
            raise Damaged
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Damaged
    except UnicodeDecodeError:
        raise Damaged from None
    except sqlite3.DatabaseError as error:
        # A file that is locked or out of reach may well be sound.
        if getattr(error, "sqlite_errorname", "").startswith(_OUT_OF_REACH):
            raise
        raise Damaged from error
    return int(version)


_OUT_OF_REACH = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_FULL")


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """Each step is one transaction, so a crash leaves one whole version or the next."""
    for reached, script in enumerate(MIGRATIONS[version:], start=version + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID};"
            f" PRAGMA user_version = {reached}; COMMIT;"
        )


def _outline(connection: sqlite3.Connection) -> set[tuple[object, ...]]:
    """With each column's kind and default, as either could make a small file a huge one."""
    return set(
        connection.execute(
            'SELECT s.type, s.name, c.name, c.type, c."notnull", c.dflt_value, c.pk, c.hidden'
            " FROM sqlite_schema s LEFT JOIN pragma_table_xinfo(s.name) c ON s.type = 'table'"
        )
    )


@cache
def _outline_of(migrations: tuple[str, ...]) -> set[tuple[object, ...]]:
    blank = sqlite3.connect(":memory:", isolation_level=None)
    blank.executescript(";".join(migrations))
    outline = _outline(blank)
    blank.close()
    return outline
