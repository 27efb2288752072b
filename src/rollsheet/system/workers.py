"""The same work on many items on all cores, or work in one process beside a server.

`ProcessPoolExecutor` runs it. The rest makes Ctrl-C and a kill stop the workers at once.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

from rollsheet.errors import RollsheetError
from rollsheet.wording.option_names import Naming, current_naming, option

T = TypeVar("T")
R = TypeVar("R")

_MOST_WORKERS = 60  # Windows can wait for no more


def in_workers(
    work: Callable[[T], R], items: Sequence[T], jobs: int | None
) -> Generator[R, None, None]:
    """Yield each item's result in order. Closing the generator ends the workers."""
    workers = min(jobs or _cores(), len(items), _MOST_WORKERS)
    if workers <= 1:
        yield from map(work, items)
        return
    other_children = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(current_naming.get(),))
    try:
        with _stop_signals_blocked():
            tasks = [pool.submit(work, item) for item in items]
        yield from (task.result() for task in tasks)
    except BrokenProcessPool:
        advice = f"Try again with {option(jobs=1)}."
        raise RollsheetError(f"A worker process was stopped. {advice}") from None
    except BaseException:  # `shutdown` alone would wait for the tasks that have started
        for worker in set(multiprocessing.active_children()) - other_children:
            worker.kill()
        raise
    finally:
        pool.shutdown()


@contextmanager
def lone_worker() -> Iterator[Callable[[Callable[[], Any]], Future[Any]]]:
    """Give a function that hands a task to one other process."""
    # A forked worker would inherit the server's sockets and locks.
    fresh, naming = multiprocessing.get_context("spawn"), current_naming.get()
    with ProcessPoolExecutor(1, fresh, _start_worker, (naming,)) as pool:

        def submit(task: Callable[[], Any]) -> Future[Any]:
            with _stop_signals_blocked():
                return pool.submit(task)

        yield submit


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _stop_signals_blocked() -> Iterator[None]:
    """Hold back Ctrl-C and kills, as Python drops an exception that is raised during a fork."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(naming: Naming) -> None:
    """Leave Ctrl-C to the parent, and end when the parent does, even if that is killed."""
    current_naming.set(naming)  # a worker doesn't inherit it on every system
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()
