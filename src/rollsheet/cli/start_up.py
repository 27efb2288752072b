"""Savings for a process that is Rollsheet's alone. Start-up is most of what one page takes."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any


def skip_idle_imports() -> None:
    """For `build`, which has one thread. Should it need these after all, they load as usual."""
    _import_on_first_use("PIL.Image")  # ReportLab imports it, for pictures
    _import_on_first_use("pydantic.plugin._loader", get_plugins=tuple)  # it searches all packages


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


def _import_on_first_use(name: str, **known: object) -> None:
    def attribute(key: str) -> Any:
        if key.startswith("__"):  # the import system, looking
            raise AttributeError(key)
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(import_module(name), key)

    stand_in = ModuleType(name)
    vars(stand_in).update(known, __getattr__=attribute)
    sys.modules.setdefault(name, stand_in)
