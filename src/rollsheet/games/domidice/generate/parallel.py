"""Many mazes at once, on all cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from rollsheet.api.generate_maze import Order
from rollsheet.errors import RollsheetError
from rollsheet.games.domidice.generate.search import NoMazeError
from rollsheet.layout.model import Layout

_MOST_WORKERS = 60  # Windows can wait for no more


def make_all(
    order: Order, seeds: range, jobs: int | None
) -> Generator[Layout | NoMazeError, None, None]:
    """Each seed's maze in turn, or why it has none. Closing the generator ends the workers."""
    workers = min(jobs or _cores(), len(seeds), _MOST_WORKERS)
    if workers == 1:
        yield from (_attempt(order, seed) for seed in seeds)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, initializer=_serve_parent)
    try:
        with _stops_held_back():
            mazes = [pool.submit(_attempt, order, seed) for seed in seeds]
        yield from (maze.result() for maze in mazes)
    except BrokenProcessPool:
        raise RollsheetError("A worker process was stopped. Try again with --jobs 1.") from None
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    finally:
        pool.shutdown()


def _attempt(order: Order, seed: int) -> Layout | NoMazeError:
    try:
        return order.make(seed)
    except NoMazeError as error:
        return error


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _stops_held_back() -> Iterator[None]:
    """Python drops an exception that a signal raises during a fork. Workers inherit this."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
