"""Telling the page how far a long request has come.

A server can't, as it answers only once. The website puts a function into the request for it.
"""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from flask import request

T = TypeVar("T")

TELL_PROGRESS = "rollsheet.tell_progress"  # the function's key in the WSGI environment


def with_progress(items: Iterable[T], count: int, what: str) -> Iterator[T]:
    """Hand on the items. `what` names them in the plural, as in "3 of 24 mazes"."""
    tell = request.environ.get(TELL_PROGRESS)
    for done, item in enumerate(items, 1):
        yield item
        if tell:
            tell(done, count, what)
