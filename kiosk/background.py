"""Locks, timers and work in the background: all that the product asks of its surroundings.

On a laptop they are gevent's. In a browser there is neither gevent nor a thread nor a process, so
the page's own loop keeps the timers, and work is done on the spot.
"""

import contextvars
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import NamedTuple, TypeVar, cast

IN_A_BROWSER = sys.platform == "emscripten"

if IN_A_BROWSER:
    import asyncio
else:
    import gevent
    from gevent.lock import Semaphore
    from gevent.threadpool import ThreadPool

T = TypeVar("T")
Lock = AbstractContextManager[object]

WATCH_CHILD_SECONDS = 0.02
# Standard output carries the answer, so whatever a library prints goes elsewhere.
CHILD = """
import pickle, sys
answer, sys.stdout = sys.stdout.buffer, sys.stderr
work = pickle.load(sys.stdin.buffer)
try:
    outcome = work(), None
except Exception as error:
    outcome = None, error
pickle.dump(outcome, answer)
"""


class TookTooLong(Exception):
    """A child process was stopped at its limit of time."""


class TookTooMuch(Exception):
    """A child process passed its limit of memory, or died of something else."""


def new_lock() -> Lock:
    return nullcontext() if IN_A_BROWSER else Semaphore()


def pause(seconds: float) -> None:
    """Lets everyone else go on meanwhile. In a browser there is nobody else."""
    if not IN_A_BROWSER:
        gevent.sleep(seconds)


class Timer:
    """Calls `work` after `seconds`, and again after as many seconds as it returns, if any."""

    def __init__(self, seconds: float, work: Callable[[], float | None]) -> None:
        self._work = work
        self._cancelled = False
        self._set(seconds)

    def cancel(self) -> None:
        self._cancelled = True

    def _set(self, seconds: float) -> None:
        if IN_A_BROWSER:
            asyncio.get_event_loop().call_later(seconds, self._ring)
        else:
            gevent.spawn_later(seconds, self._ring)

    def _ring(self) -> None:
        if not self._cancelled and (again := self._work()) is not None:
            self._set(again)


class Debouncer:
    """Work that is done soon after it is asked for. Asks that come meanwhile share one more run."""

    def __init__(self, work: Callable[[], None], rest_seconds: float) -> None:
        self.is_busy = False
        self._work = work
        self._rest_seconds = rest_seconds
        self._is_wanted = False

    def ask(self) -> None:
        self._is_wanted = True
        if not self.is_busy:
            self.is_busy = True
            Timer(0, self._run)

    def _run(self) -> float | None:
        self._is_wanted = False
        try:
            self._work()
        except Exception:
            self.is_busy = False
            raise
        self.is_busy = self._is_wanted
        return self._rest_seconds if self.is_busy else None


class Worker:
    """A thread of its own, which does one piece of work at a time."""

    def __init__(self) -> None:
        self._thread = None if IN_A_BROWSER else ThreadPool(1)

    def run(self, work: Callable[[], T]) -> T:
        """Only the caller waits."""
        return work() if self._thread is None else _wait_for(self._thread, work)

    def close(self) -> None:
        if self._thread is not None:
            self._thread.join()
            self._thread.kill()


def on_thread(work: Callable[[], T]) -> T:
    """Only the caller waits. `work` must read nothing that a tap may change meanwhile."""
    return work() if IN_A_BROWSER else _wait_for(gevent.get_hub().threadpool, work)


def on_its_own(work: Callable[[], object]) -> None:
    """Nobody waits for it, not even the product's end."""
    threading.Thread(target=work, daemon=True).start()


def _wait_for(threads: "ThreadPool", work: Callable[[], T]) -> T:
    context = contextvars.copy_context()

    def attempt() -> tuple[T | None, Exception | None]:
        # Handed back, not raised: gevent would print a thread's exception, names and all.
        try:
            return context.run(work), None
        except Exception as error:
            return None, error

    return _unwrapped(threads.apply(attempt))


def _unwrapped(outcome: tuple[T | None, Exception | None]) -> T:
    result, error = outcome
    if error is not None:
        raise error
    return cast(T, result)


class Limits(NamedTuple):
    seconds: float
    megabytes: int


def in_child(work: Callable[[], T], limits: Limits) -> T:
    """For a stranger's file, which may crash whatever reads it. Only the caller waits.

    `work` is a `partial` of a module's function. It, its result and its exceptions are pickled.
    """
    if IN_A_BROWSER:
        try:
            return work()
        except MemoryError:
            raise TookTooMuch from None
    outcome = pickle.loads(on_thread(lambda: _ask_child(pickle.dumps(work), limits)))
    if isinstance(outcome[1], MemoryError):
        raise TookTooMuch
    return cast(T, _unwrapped(outcome))


def _ask_child(work: bytes, limits: Limits) -> bytes:
    from concurrent.futures import ThreadPoolExecutor, wait

    import psutil

    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    child = psutil.Popen(
        [sys.executable, "-P", "-c", CHILD],
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    deadline, most_bytes = time.monotonic() + limits.seconds, limits.megabytes * 1_000_000
    family: list[psutil.Process] = [child]
    with ThreadPoolExecutor(1) as thread:
        talk = thread.submit(child.communicate, work)
        try:
            # Watched from outside, since only Linux lets a process limit its own memory.
            while not wait([talk], WATCH_CHILD_SECONDS).done:
                if time.monotonic() > deadline:
                    raise TookTooLong
                with suppress(psutil.Error):
                    if os.name == "nt":  # where an environment's Python only starts the real one
                        family = [child, *child.children()]
                    if sum(each.memory_info().rss for each in family) > most_bytes:
                        raise TookTooMuch
        finally:
            for each in family if not talk.done() else ():
                with suppress(psutil.Error):
                    each.kill()
    if child.returncode:
        raise TookTooMuch
    return cast(bytes, talk.result()[0])
