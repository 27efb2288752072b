"""How a message names an option: as a keyword, unless the front end has words of its own."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import PurePath

Naming = Callable[[Mapping[str, object]], str]


def as_keywords(options: Mapping[str, object]) -> str:
    return " and ".join(
        f"`{name}`" if value is None else f"{name}={_plain(value)!r}"
        for name, value in options.items()
    )


def as_flags(options: Mapping[str, object]) -> str:
    return " ".join(
        f"--{'no-' * (value is False)}{name.replace('_', '-')}"
        + ("" if value is None or isinstance(value, bool) else f" {_typed(value)}")
        for name, given in options.items()
        for value in (given if isinstance(given, list) else [given])
    )


def _plain(value: object) -> object:
    return str(value) if isinstance(value, PurePath) else value


def _typed(value: object) -> str:
    """Every shell takes these quotes."""
    return (
        f'"{value}"'
        if isinstance(value, PurePath) and re.search(r"[^\w./-]", str(value))
        else str(value)
    )


_naming: ContextVar[Naming] = ContextVar("naming", default=as_keywords)


def option(**values: object) -> str:
    """`option(paper="a3")` is "--paper a3" in a terminal. A value of None gives the bare name."""
    return _naming.get()(values)


def current_naming() -> Naming:
    """To hand to a worker process, which doesn't inherit it on every system."""
    return _naming.get()


@contextmanager
def options_named(naming: Naming) -> Iterator[None]:
    before = _naming.set(naming)
    try:
        yield
    finally:
        _naming.reset(before)
