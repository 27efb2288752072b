"""Many mazes at once, on all cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from rollsheet.errors import RollsheetError
from rollsheet.games.domidice.generate.layouts import Generated, generate_layout
from rollsheet.games.domidice.generate.options import DrawingOptions, MazeOptions
from rollsheet.games.domidice.generate.search import NoMazeError
from rollsheet.option_names import Naming, current_naming, option, options_named

_MOST_WORKERS = 60  # Windows can wait for no more


def generate_layouts(
    wanted: Sequence[tuple[MazeOptions | DrawingOptions, int]], jobs: int | None
) -> Generator[Generated | NoMazeError, None, None]:
    """Each seed's maze in turn, or why it has none. Closing the generator ends the workers."""
    workers = min(jobs or _cores(), len(wanted), _MOST_WORKERS)
    naming = current_naming()
    if workers == 1:
        yield from (_attempt(*each, naming) for each in wanted)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        with _stop_signals_blocked():
            mazes = [pool.submit(_attempt, *each, naming) for each in wanted]
        yield from (maze.result() for maze in mazes)
    except BrokenProcessPool:
        advice = f"Try again with {option(jobs=1)}."
        raise RollsheetError(f"A worker process was stopped. {advice}") from None
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    finally:
        pool.shutdown()


def _attempt(
    options: MazeOptions | DrawingOptions, seed: int, naming: Naming
) -> Generated | NoMazeError:
    try:
        with options_named(naming):
            return generate_layout(options, seed)
    except NoMazeError as error:
        return error


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _stop_signals_blocked() -> Iterator[None]:
    """Python drops an exception that a signal raises during a fork. Workers inherit this."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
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
