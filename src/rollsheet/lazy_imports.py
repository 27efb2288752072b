"""Putting off what a library imports, but seldom uses."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any


def import_on_first_use(name: str, **known: object) -> ModuleType:
    """Whoever imports this module gets a stand-in, which loads it for any other attribute."""

    def attribute(key: str) -> Any:
        if key.startswith("__"):  # the import system, looking
            raise AttributeError(key)
        _withdraw(stand_in)
        return getattr(import_module(name), key)

    stand_in = ModuleType(name)
    vars(stand_in).update(known, __getattr__=attribute)
    sys.modules.setdefault(name, stand_in)
    return stand_in


@contextmanager
def standing_in_for(name: str) -> Iterator[None]:
    """The same, only for the imports within."""
    stand_in = import_on_first_use(name)
    try:
        yield
    finally:
        _withdraw(stand_in)


def _withdraw(stand_in: ModuleType) -> None:
    if sys.modules.get(stand_in.__name__) is stand_in:
        del sys.modules[stand_in.__name__]
