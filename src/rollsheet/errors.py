"""Users' mistakes. Any other exception that escapes Rollsheet is a bug."""

import reprlib
from collections.abc import Iterable
from difflib import SequenceMatcher, get_close_matches

OUT_OF_MEMORY = "out of memory. Close other programs, or work with fewer boards in each file."

_LEAST_LIKENESS = 0.65  # "mpa" is near "map", but "font" is not near "format"


class RollsheetError(Exception):
    """Bad input. The message names the cause, the place and what to do."""


class WrongTypeError(RollsheetError, TypeError):
    """An argument in Python that is not even of the right kind."""

    @classmethod
    def of(cls, argument: str, takes: str, given: object) -> "WrongTypeError":
        return cls(f"{argument} takes {takes}, not {reprlib.repr(given)}.")


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is most likely a mistyping of."""
    typed = word[:40].lower()

    def likeness(choice: str) -> tuple[bool, float]:
        # By order alone, "mpa" is as near to "par" as to "map".
        return sorted(choice) == sorted(typed), SequenceMatcher(None, choice, typed).ratio()

    return max(
        get_close_matches(typed, list(known), cutoff=_LEAST_LIKENESS), key=likeness, default=None
    )


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else all of them."""
    choices = list(known)
    if close := nearest(word, choices):
        return f"Did you mean {close}?"
    return f"Choose from: {', '.join(choices)}."


def require_choice(name: str, value: object, known: Iterable[str]) -> None:
    choices = list(known)
    if value not in choices:
        raise RollsheetError(f"There is no {name} {value!r}. {did_you_mean(str(value), choices)}")


def require_range(name: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise RollsheetError(
            f"{name} must be a whole number from {least:,} to {most:,}, not {value!r}."
        )
