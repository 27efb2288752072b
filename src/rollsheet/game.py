"""What a game gives to the rest of Rollsheet."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from rollsheet.document.rules_pages import Card
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.parts import Frame
from rollsheet.drawing.shapes import Field, Shape, Sheet
from rollsheet.layout.messages import LayoutMessage
from rollsheet.layout.model import Layout
from rollsheet.values import Values, Verdict

L = TypeVar("L", bound=Layout)


@dataclass(frozen=True)
class Review:
    """What `check` learns about a valid layout."""

    figures: dict[str, Any]  # by JSON key
    summary: list[str]
    notes: list[LayoutMessage]
    games: int = 0  # how many were simulated
    histogram: list[tuple[str, int]] = field(default_factory=list)


@dataclass(frozen=True)
class Rules:
    """A page of rules. Layouts with equal rules share it."""

    subtitle: str
    cards: Sequence[Card] = field(compare=False)
    variant: Hashable = None


@dataclass(frozen=True)
class Referee:
    """What the scripts in a smart PDF need for one kind of board."""

    frame: Frame
    buttons: Mapping[str, tuple[str, str]]  # caption and tooltip, by field name
    # Buttons over printed things that people click to make a move.
    targets: Sequence[Field]
    # For the scripts. These keys, which every game has, list fields: "dice"; "spaces", where moves
    # are made; "marks", other boxes that moves write in; "results", which are worked out; and
    # "names" of players. A click on a key of "standsFor" counts as one on that space.
    table: Mapping[str, Any]


@dataclass(frozen=True)
class Game(Generic[L]):
    """Where a function takes an `int` right after the layout, it is the number of players."""

    name: str
    title: str
    credit: str
    model: type[L]

    # Printing
    space_mm: Callable[[L, int, Size], float]
    draw: Callable[[L, int, Size], Sheet]
    rules: Callable[[L], Rules]
    mirrored: Callable[[L], L] | None
    can_be_shared: bool

    # Playing in a PDF reader
    scripts: tuple[Path, ...]
    words: Mapping[str, str]
    referee: Callable[[L, int, Size], Referee]

    # Scoring; `marks` gets the box of each field, by name
    judge: Callable[[L, int, Values], Verdict]
    marks: Callable[[Verdict, Mapping[str, Box]], Sequence[Shape]]

    # Checking: one game is simulated for each item, so the caller can watch them or stop them
    review: Callable[[L, Iterable[object], int], Review]
    review_keys: tuple[str, ...]
