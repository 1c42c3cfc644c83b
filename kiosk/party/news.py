"""Word that something has changed, for the screens and the bots. It is given once that is saved."""

from collections.abc import Callable
from typing import NamedTuple


class News(NamedTuple):
    """Without a party, it is news for the host alone, unless it is for `everyone`."""

    party_id: str | None = None
    games: frozenset[str] = frozenset()  # those whose journal grew
    only_taps: bool = False  # nothing changed but those games' states
    everyone: bool = False
    keys: tuple[str, ...] = ()  # if any, the only ones that it concerns


class Publisher:
    def __init__(self) -> None:
        self.listeners: list[Callable[[News], None]] = []

    def publish(self, news: News) -> None:
        for listener in self.listeners:
            listener(news)
