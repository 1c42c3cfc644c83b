"""The digests of all void links, in a file of their own, which no older backup replaces."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

FILE_NAME = "void-links.txt"


class VoidLinks:
    def __init__(self, folder: Path) -> None:
        self._file = folder / FILE_NAME

    def read(self) -> set[str]:
        with suppress(FileNotFoundError):
            return set(self._file.read_text("ascii", errors="replace").split())
        return set()

    def add(self, digests: Collection[str]) -> None:
        if digests:
            with self._file.open("a", encoding="ascii") as file:
                # Each begins its own line, in case a crash has cut the last one short.
                file.writelines(f"\n{digest}" for digest in digests)
                file.flush()
                os.fsync(file.fileno())
