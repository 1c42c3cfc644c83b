"""Typed rows, and the SQL that reads and writes any of them."""

import sqlite3
from collections.abc import Iterable
from itertools import groupby
from typing import ClassVar, Protocol, TypeVar

import msgspec

WAIT_FOR_LOCK_SECONDS = 1

sqlite3.register_converter("JSON_TEXT", msgspec.json.decode)


class Row(msgspec.Struct, frozen=True, kw_only=True):
    """Its fields are the columns of `table`."""

    table: ClassVar[str]
    primary_key: ClassVar[tuple[str, ...]] = ("id",)


R = TypeVar("R", bound=Row)


class Select(Protocol):
    def __call__(self, shape: type[R], **where: object) -> list[R]: ...


def connect(address: str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        address,
        uri=True,
        timeout=WAIT_FOR_LOCK_SECONDS,
        isolation_level=None,
        detect_types=sqlite3.PARSE_DECLTYPES,
        check_same_thread=False,
    )
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def select(connection: sqlite3.Connection, shape: type[R], **where: object) -> list[R]:
    columns = shape.__struct_fields__
    found = connection.execute(
        f"SELECT {', '.join(columns)} FROM {shape.table} WHERE {_matching(where) or 1}",
        tuple(where.values()),
    )
    records = [dict(zip(columns, values, strict=True)) for values in found]
    return [msgspec.convert(record, shape, strict=False) for record in records]


def count(connection: sqlite3.Connection, shape: type[Row], **where: object) -> int:
    sql = f"SELECT count(*) FROM {shape.table} WHERE {_matching(where)}"
    return int(connection.execute(sql, tuple(where.values())).fetchone()[0])


def write(connection: sqlite3.Connection, put: Iterable[Row], drop: Iterable[Row] = ()) -> None:
    """All or nothing. Dropping comes first, and takes a row's dependants with it."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for row in drop:
            connection.execute(
                f"DELETE FROM {row.table} WHERE {_matching(row.primary_key)}",
                [getattr(row, column) for column in row.primary_key],
            )
        for shape, rows in groupby(put, type):
            cells = (list(map(_cell, msgspec.structs.astuple(row))) for row in rows)
            connection.executemany(_upsert(shape), cells)


def empty_log(connection: sqlite3.Connection) -> bool:
    """False if someone is reading. It does not wait for them, as every tap would wait too."""
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        busy, *_pages = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        connection.execute(f"PRAGMA busy_timeout = {WAIT_FOR_LOCK_SECONDS * 1000}")
    return not busy


def _matching(columns: Iterable[str]) -> str:
    return " AND ".join(f"{column} IS ?" for column in columns)


def _upsert(shape: type[Row]) -> str:
    columns = shape.__struct_fields__
    changes = (f"{name} = excluded.{name}" for name in columns if name not in shape.primary_key)
    update = f"UPDATE SET {', '.join(changes)}" if columns != shape.primary_key else "NOTHING"
    return (
        f"INSERT INTO {shape.table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        f" ON CONFLICT ({', '.join(shape.primary_key)}) DO {update}"
    )


def _cell(value: object) -> object:
    if value is None or isinstance(value, str | int | float):
        return value
    return msgspec.json.encode(value).decode()
