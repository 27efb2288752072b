"""Sets of small numbers, kept as the bits of one integer.

The number n is in the set if bit n is 1. Python combines such sets far faster than a `set`:
`a | b` is the union, `a & b` the intersection, and `a & ~b` the difference. `1 << n` is the set of
n alone, and `a >> n & 1` asks whether n is in `a`.
"""

from collections.abc import Iterable


def bit_set(numbers: Iterable[int]) -> int:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def members(bits: int) -> list[int]:
    """List the numbers in a set, the highest first."""
    numbers = []
    while bits:
        highest = bits.bit_length() - 1
        numbers.append(highest)
        bits ^= 1 << highest
    return numbers
