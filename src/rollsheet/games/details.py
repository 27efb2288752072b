"""How each game's own figures become attributes of the public result types."""

from collections.abc import Callable, Iterable
from inspect import get_annotations
from typing import TypeVar, get_type_hints

T = TypeVar("T")


def with_fields_of(details: Iterable[type]) -> Callable[[type[T]], type[T]]:
    """Goes under `@dataclass`, and adds the fields of these dataclasses, each None by default."""

    def add_fields(result_type: type[T]) -> type[T]:
        added = {
            name: hint | None for kind in details for name, hint in get_type_hints(kind).items()
        }
        result_type.__annotations__ = get_annotations(result_type) | added
        for name in added:
            setattr(result_type, name, None)
        return result_type

    return add_fields
