"""What the reader tells the host: notes on a list that it read, and why it could not read one.

`wording` is a literal English sentence with `%(name)s` slots for `values`. It is filled in late,
so that each device can read it in its own language.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import partial


class Harm(IntEnum):
    """What it costs to overlook a note. The worst comes first."""

    LOST_KID = 0  # or a cancellation
    WRONG_NAME = 1
    NONE = 2


@dataclass(init=False)
class Note:
    """Something that the host should check. `str(note)` is the English sentence."""

    wording: str
    harm: Harm
    values: dict[str, object]

    def __init__(self, wording: str, harm: Harm = Harm.WRONG_NAME, **values: object) -> None:
        self.wording = wording
        self.harm = harm
        self.values = values

    def __str__(self) -> str:
        return self.wording % self.values


class Unreadable(Exception):
    """Carries a code for programs, and a sentence that names the cause."""

    def __init__(self, code: str, wording: str, **values: object) -> None:
        super().__init__(wording % values)
        self.code = code
        self.wording = wording
        self.values = values

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from the process that opened the file."""
        return partial(type(self), self.code, self.wording, **self.values), ()


class TooBig(Unreadable):
    """Past a stated limit."""
