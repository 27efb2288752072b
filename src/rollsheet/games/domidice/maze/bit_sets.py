"""Sets of small numbers as the bits of one integer, which Python combines far faster than `set`."""

from collections.abc import Iterable, Iterator


def bit_set(numbers: Iterable[int]) -> int:
    found = 0
    for number in numbers:
        found |= 1 << number
    return found


def members(bits: int) -> Iterator[int]:
    """The highest first."""
    while bits:
        number = bits.bit_length() - 1
        bits ^= 1 << number
        yield number
