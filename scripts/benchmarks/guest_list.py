"""How long the longest guest lists take to read and preview, and how much memory that needs."""

import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

import psutil

from kiosk.names import MOST_GUESTS
from kiosk.roster.limits import MEGABYTE
from scripts.benchmarks import one_preview
from scripts.benchmarks.figures import Figure, at_most, under
from tests.rig.lists import Preview
from tests.rig.server import Server
from tests.roster.lists import docx, pdf, xlsx

T = TypeVar("T")

HEADINGS = ["First name", "Last name", "Age", "Parent", "Email", "Coming?", "Allergies"]
SYLLABLES = ["an", "bel", "ca", "do", "é", "fi", "gu", "lo", "ma", "ni", "ro", "sö", "ta", "vi"]
GUESTS = 500
RUNS = 3
LINES_A_PAGE = 40
WATCH_SECONDS = 0.005
IN_LINE = 5  # four times the guests, and a quarter more for noise


class Sent(NamedTuple):
    content: bytes
    offered: int  # the new kids that the preview must show
    earlier: bytes = b""  # a list that the party has stored


def previews() -> Iterator[Figure]:
    """Each kind has a server and a process of its own."""
    growth, peaks = {}, {}
    longest = _lists(MOST_GUESTS)
    for kind, sent in _lists(GUESTS).items():
        seconds = _on_a_server(sent)
        peaks[kind] = _peak_alone(sent)
        growth[kind] = _on_a_server(longest[kind]) / seconds
        yield under(1, f"500 guests in {kind}", seconds, "s")
    worst = max(peaks, key=peaks.__getitem__)
    yield under(80, f"Peak memory, the worst of these ({worst})", peaks[worst], "MB")
    worst = max(growth, key=growth.__getitem__)
    yield at_most(IN_LINE, f"Time for 2,000 guests against 500, the worst ({worst})", growth[worst])


def _lists(guests: int) -> dict[str, Sent]:
    rows = _register(guests)
    names = [f"{row[0]} {row[1]}" for row in rows[1:]]
    short = [[row[0], row[1], row[2], row[6]] for row in rows]
    pages = [[short[0], *short[at : at + LINES_A_PAGE]] for at in range(1, len(rows), LINES_A_PAGE)]
    respelled = [[row[0] + "h" * (at % 10 == 1), *row[1:]] for at, row in enumerate(rows)]
    message = "\n".join(f"{at}. {name} ✅" for at, name in enumerate(names, 1))
    chat = "\n".join(
        f"[4/3/26, 18:02] {row[3]}: {name} is coming"
        for row, name in zip(rows[1:], names, strict=True)
    )
    return {
        "a CSV file": Sent(_csv(rows), guests),
        "a workbook": Sent(xlsx(Guests=rows), guests),
        "a message": Sent(message.encode(), guests),
        "a chat": Sent(chat.encode(), guests),
        "a Word document": Sent(docx(short), guests),
        "a PDF": Sent(pdf(*pages), guests),
        "a list of one whole name": Sent(_csv(_register(guests, "Ben", "Ott")), guests),
        "a newer list, a tenth respelled": Sent(_csv(respelled), guests // 10, _csv(rows)),
    }


def _csv(rows: list[list[str]]) -> bytes:
    return "\n".join(map(",".join, rows)).encode()


def _on_a_server(sent: Sent) -> float:
    """Seconds from the upload to the preview's HTML."""
    with TemporaryDirectory() as folder:
        server = Server(Path(folder)).start()
        try:
            party = Preview(server.api, sent.earlier or "Ada").store("expected")
            shown = [Preview(server.api, sent.content, party) for _ in range(RUNS)]
        finally:
            server.stop()
    _check(shown[0].count, sent.offered)
    return float(median(each.response.elapsed.total_seconds() for each in shown))


def _peak_alone(sent: Sent) -> float:
    """Of a fresh process that reads and previews the list, together with its child."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", one_preview.__name__]
        for at, each in enumerate(filter(None, [sent.content, sent.earlier])):
            Path(folder, str(at)).write_bytes(each)
            command.append(str(Path(folder, str(at))))
        with subprocess.Popen(command, stdout=subprocess.PIPE) as fresh:
            (printed, _), peak = _watched(psutil.Process(fresh.pid), fresh.communicate)
    _check(int(printed), sent.offered)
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
