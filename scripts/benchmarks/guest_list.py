"""How long the longest guest lists take to read and preview, and how much memory that needs."""

import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

import psutil

from kiosk.names import MOST_GUESTS
from kiosk.roster.export import spreadsheet
from kiosk.roster.limits import MEGABYTE
from scripts.benchmarks import one_preview
from scripts.benchmarks.figures import Figure, at_most, under
from tests.rig.lists import Preview
from tests.rig.server import Server
from tests.roster.lists import docx, pdf, xlsx

T = TypeVar("T")

HEADINGS = ["First name", "Last name", "Age", "Parent", "Email", "Coming?", "Allergies"]
SYLLABLES = ["an", "bel", "ca", "do", "é", "fi", "gu", "lo", "ma", "ni", "ro", "sö", "ta", "vi"]
KEPT = {"columns": {"age#1": "age", "allergies#1": "alert", "email#1": "contact"}}
RUNS = 3
LINES_A_PAGE = 40
WATCH_SECONDS = 0.005
IN_LINE = 5  # four times the guests, and a quarter more for noise


class Cost(NamedTuple):
    seconds: float
    megabytes_before: float
    peak_megabytes: float


def previews() -> Iterator[Figure]:
    """Each kind has a server and a process of its own."""
    rows = _register(MOST_GUESTS)
    names = [f"{row[0]} {row[1]}" for row in rows[1:]]
    pages = [names[at : at + LINES_A_PAGE] for at in range(0, len(names), LINES_A_PAGE)]
    respelled = [[row[0] + "h" * (at % 10 == 1), *row[1:]] for at, row in enumerate(rows)]
    lists: dict[str, tuple[bytes, bytes | None]] = {
        "a CSV file": (spreadsheet(rows), None),
        "a workbook": (xlsx(Guests=rows), None),
        "a message": ("\n".join(f"{at}. {n} ✅" for at, n in enumerate(names, 1)).encode(), None),
        "a Word document": (docx(*names), None),
        "a PDF": (pdf(*([[name] for name in page] for page in pages)), None),
        "a list of one first name": (spreadsheet(_register(MOST_GUESTS, "Sofia")), None),
        "a list of one whole name": (spreadsheet(_register(MOST_GUESTS, "Ben", "Ott")), None),
        "a newer list, a tenth respelled": (spreadsheet(respelled), spreadsheet(rows)),
    }
    costs, peaks = {}, {}
    for kind, (content, earlier) in lists.items():
        offered = MOST_GUESTS // (10 if earlier else 1)
        costs[kind] = _on_a_server(content, offered, earlier)
        peaks[kind] = _peak_alone(content, offered, earlier)
        yield under(1, f"2,000 guests in {kind}", costs[kind].seconds, "s")
    worst = max(peaks, key=peaks.__getitem__)
    yield under(80, f"Peak memory, the worst of these ({worst})", peaks[worst], "MB")
    cost = max(costs.values(), key=lambda each: each.peak_megabytes)
    whole = f"{cost.peak_megabytes:.0f} MB, from {cost.megabytes_before:.0f} MB"
    yield Figure("Peak of the whole server, at worst", whole, published=True)
    quarter = _on_a_server(spreadsheet(_register(MOST_GUESTS // 4)), MOST_GUESTS // 4, None)
    growth = costs["a CSV file"].seconds / quarter.seconds
    yield at_most(IN_LINE, "Time for 2,000 guests against 500", growth)


def _on_a_server(content: bytes, offered: int, earlier: bytes | None) -> Cost:
    """From the upload to the preview's HTML."""
    with TemporaryDirectory() as folder:
        server = Server(Path(folder)).start()
        try:
            party = Preview(server.api, earlier or "Ada", **KEPT).store("expected")
            process = psutil.Process(server.process.pid)
            before = _megabytes(process)
            ask = partial(Preview, server.api, content, party, **KEPT)
            first, peak = _watched(process, ask)  # not timed, since watching takes a core
            _check(first.count, offered)
            times = [ask().response.elapsed.total_seconds() for _ in range(RUNS)]
        finally:
            server.stop()
    return Cost(median(times), before, peak)


def _peak_alone(content: bytes, offered: int, earlier: bytes | None) -> float:
    """Of a fresh process that reads and previews the list, together with its child."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", one_preview.__name__]
        for at, each in enumerate(filter(None, [content, earlier])):
            Path(folder, str(at)).write_bytes(each)
            command.append(str(Path(folder, str(at))))
        with subprocess.Popen(command, stdout=subprocess.PIPE) as fresh:
            (printed, _), peak = _watched(psutil.Process(fresh.pid), fresh.communicate)
    _check(int(printed), offered)
    return peak


def _check(count: int, offered: int) -> None:
    if count != offered:
        raise RuntimeError(f"The list was misread: it offers {count} kids.")


def _watched(process: psutil.Process, work: Callable[[], T]) -> tuple[T, float]:
    peak = 0.0
    with ThreadPoolExecutor(1) as thread:
        working = thread.submit(work)
        while not wait([working], WATCH_SECONDS).done:
            peak = max(peak, _megabytes(process))
    return working.result(), peak


def _megabytes(process: psutil.Process) -> float:
    """Resident, with the child that opens a file. Until that starts, it is a copy of its parent."""
    total = 0
    with suppress(psutil.Error):
        total += process.memory_info().rss
        children = [each for each in process.children() if each.cmdline() != process.cmdline()]
        total += sum(each.memory_info().rss for each in children)
    return total / MEGABYTE


def _register(guests: int, first: str = "", last: str = "") -> list[list[str]]:
    dice = random.Random(1)

    def name() -> str:
        return "".join(dice.choices(SYLLABLES, k=4)).capitalize()

    return [HEADINGS] + [
        [first or name(), last or name(), "7", name(), f"p{number}@example.org", "Yes", "nuts"]
        for number in range(guests)
    ]
