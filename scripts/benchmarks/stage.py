"""Sets the scene for a section: servers as processes, their parties, and the load generator."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple, TypeVar

from platformdirs import user_cache_path

from scripts.benchmarks.figures import percentile
from tests.rig.api import HOST_KEY, MANAS
from tests.rig.server import Server

KIDS = 52
FACTIONS = ("hearts", "spades", "diamonds", "clubs")
PAUSE_MS = 20  # between taps, for each game that is playing: so up to 50 taps a second in all

T = TypeVar("T")


class Taps(NamedTuple):
    """For each tap, the time to its last screen and how many screens it reached."""

    ms: list[float]
    screens: list[int]

    @property
    def median(self) -> float:
        return median(self.ms)

    @property
    def p90(self) -> float:
        return percentile(self.ms, 90)


class Load:
    """The load generator, node/load.js. A crowd is the screens of some games on one server."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            node("load.js"), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def order(self, do: str, **details: object) -> Any:
        assert self._process.stdin
        assert self._process.stdout
        print(json.dumps({"do": do, **details}), file=self._process.stdin, flush=True)
        if answer := self._process.stdout.readline():
            return json.loads(answer)
        raise RuntimeError(f"The load generator stopped during “{do}”. Its own words are above.")

    def join(self, crowd: str, server: Any, games: int, *, pages: bool) -> None:
        """Starts that many games, each at a party of its own, and connects 63 screens to each."""
        plans = [full_game(server.api.party(KIDS)) for _ in range(games)]
        self.order("join", crowd=crowd, url=server.url, games=plans, pages=pages)

    def play(self, crowd: str, taps: int, pause_ms: float) -> Taps:
        made = self.order("play", crowd=crowd, taps=taps, pause_ms=pause_ms)
        return Taps([tap["ms"] for tap in made], [tap["screens"] for tap in made])

    def turn_about(
        self, crowds: list[str], turns: int, taps: int, pause_ms: float
    ) -> Mapping[str, Taps]:
        """One crowd plays at a time, so a passing disturbance hits all alike. Turn 0 warms up."""
        found = {crowd: Taps([], []) for crowd in crowds}
        for turn in range(turns + 1):
            for crowd in crowds:
                made = self.play(crowd, taps, pause_ms)
                if turn:
                    found[crowd].ms.extend(made.ms)
                    found[crowd].screens.extend(made.screens)
        return found

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()


class Stage:
    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        self.folder = folder
        self._cleanup = cleanup

    def server(self, name: str, **options: object) -> Any:
        """The product, unless `program` names another that takes its options."""
        server = Server(self.folder / name, **options).start()
        self._cleanup.callback(server.stop)
        return server

    def load(self) -> Load:
        """Ask for it after the servers, so that it is gone before they hang up on it."""
        return self.keep(closing(Load()))

    def keep(self, until_the_end: AbstractContextManager[T]) -> T:
        return self._cleanup.enter_context(until_the_end)


@contextmanager
def set_stage() -> Iterator[Stage]:
    # Not in /tmp, which may be in memory, where a flush costs nothing.
    _cache().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=_cache()) as folder, ExitStack() as cleanup:
        yield Stage(Path(folder), cleanup)


def full_game(party: Any, **settings: object) -> dict[str, Any]:
    """Starts a game of four factions, and lists its screens in the order of node/room.js."""
    game = party.game(factions=len(FACTIONS), **settings)
    keys = [
        *(game.keys["tables"][faction] for faction in FACTIONS),
        *(game.keys["mages"][mana] for mana in MANAS),
        game.keys["board"],
        *(kid["key"] for kid in party.kids),
    ]
    host = {"key": HOST_KEY, "page": "play", "query": {"party": party.id}, "game": game.id}
    return {"id": game.id, "area": game.area, "seats": [*map(own_page, keys), host]}


def own_page(key: str) -> dict[str, object]:
    return {"key": key, "page": "", "query": {}}


def node(script: str) -> tuple[str, str]:
    return program("node"), str(_installed_scripts() / script)


@cache
def _installed_scripts() -> Path:
    """Copied out of the checkout, so that only the benchmark ever installs their libraries."""
    folder = _cache() / "node"
    shutil.copytree(Path(__file__).with_name("node"), folder, dirs_exist_ok=True)
    install = ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    subprocess.run([program("npm"), *install], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder


def _cache() -> Path:
    return user_cache_path("mana-a-mana-benchmark")


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise SystemExit(f"The benchmark needs {name}. Install it, then try again.")
