"""What can stop the program from starting."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class CannotStart(Exception):
    """Its text is one plain sentence that says what to do."""


@contextmanager
def cannot_save_in(folder: Path, *more_failures: type[Exception]) -> Iterator[None]:
    failures: tuple[type[Exception], ...] = (OSError, *more_failures)
    try:
        yield
    except failures as error:
        raise CannotStart(
            f"Mana-a-Mana cannot save in {folder} ({error.__cause__ or error}), "
            "so free some space there or choose another folder with --data."
        ) from error
