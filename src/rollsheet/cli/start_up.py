"""Savings for a process that is Rollsheet's alone. Start-up is most of what one page takes."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rollsheet.lazy_imports import import_on_first_use


def skip_idle_imports() -> None:
    """For `build` and `book`, which draw in one thread. If needed after all, these still load."""
    import_on_first_use("PIL.Image")  # ReportLab imports it, for pictures
    import_on_first_use("pydantic.plugin._loader", get_plugins=tuple)  # it searches all packages


@contextmanager
def ending_at_once() -> Iterator[None]:
    """For `build`, which leaves nothing open. Python would first take 300 modules apart."""
    try:
        yield
    except SystemExit as end:
        if end.code:
            raise
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        os._exit(0)
