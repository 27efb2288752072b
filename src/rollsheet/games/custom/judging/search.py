"""A search for a way from a blank sheet to a played one, which may also give up."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Generic, Literal, NamedTuple, TypeVar

S = TypeVar("S", bound=Hashable)

Answer = Literal["possible", "impossible", "undecided"]


class Outcome(NamedTuple, Generic[S]):
    answer: Answer
    furthest: S


def search(
    start: S,
    following: Callable[[S], Iterator[S]],
    is_goal: Callable[[S], bool],
    progress: Callable[[S], int],
    may_go_on: Callable[[], bool],
) -> Outcome[S]:
    """Follow the first way from each state, and try the next at a dead end."""
    furthest, seen = start, set[S]()
    untried = [iter([start])]  # at each step of the path
    while untried:
        if not may_go_on():
            return Outcome("undecided", furthest)
        state = next(untried[-1], None)
        if state is None:
            untried.pop()
        elif is_goal(state):
            return Outcome("possible", state)
        elif state not in seen:
            seen.add(state)
            furthest = max(furthest, state, key=progress)
            untried.append(following(state))
    return Outcome("impossible", furthest)


def bits_of(indexes: Iterable[int]) -> int:
    """Pack a set of spaces into a number, which is quick to compare and to keep."""
    return sum(1 << index for index in set(indexes))


def indexes_in(bits: int) -> list[int]:
    return [index for index, digit in enumerate(reversed(f"{bits:b}")) if digit == "1"]
