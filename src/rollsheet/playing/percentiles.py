"""Percentiles of the results of simulated games."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def percentile(ordered: Sequence[T], percent: int) -> T:
    """Give a result that a game really had. Between two, it is the lower."""
    return ordered[(len(ordered) - 1) * percent // 100]
