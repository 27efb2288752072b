"""How a message names an option: as a flag, unless the front end has words of its own."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

Naming = Callable[[Mapping[str, object]], str]


def _as_flags(options: Mapping[str, object]) -> str:
    return " ".join(
        f"--{name.replace('_', '-')}" + ("" if value is None else f" {value}")
        for name, value in options.items()
    )


_naming: ContextVar[Naming] = ContextVar("naming", default=_as_flags)


def option(**values: object) -> str:
    """`option(paper="a3")` is "--paper a3" in a terminal. A value of None gives the bare name."""
    return _naming.get()(values)


@contextmanager
def options_named(naming: Naming) -> Iterator[None]:
    before = _naming.set(naming)
    try:
        yield
    finally:
        _naming.reset(before)
