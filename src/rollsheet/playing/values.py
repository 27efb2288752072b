"""The values in a played board's fields, read as people type them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rollsheet.errors import RollsheetError
from rollsheet.locale.language import Language
from rollsheet.playing.grid import Cell
from rollsheet.playing.typed_numbers import is_dash, number_in
from rollsheet.wording.phrases import shown

UNCHECKED_DICE = "unchecked-dice"  # the code of a note


@dataclass(frozen=True)
class Remark:
    """A broken rule, or a note on something that breaks none."""

    code: str
    cells: list[str]
    message: str


class Total(NamedTuple):
    """The value that a box should hold, and the note to give if it holds another."""

    value: int
    note: str  # a message that takes {text}, {value} and the placeholders
    placeholders: Mapping[str, object] = {}


def places_of(cells: Iterable[Cell], language: Language) -> dict[str, str]:
    """Map each cell's field name to its place in words, for `Values.spaces`."""
    return {
        cell.name: language.say("Row {row}, column {column}", **cell.from_one) for cell in cells
    }


class Values:
    """What was typed into one board's fields."""

    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = values

    def text(self, name: str) -> str:
        return self._values.get(name, "").strip()

    def require(self, name: str, place: str) -> None:
        if name not in self._values:
            raise RollsheetError(f"its field for {place} is missing")

    def typed(self) -> dict[str, str]:
        """Give the fields that hold anything, except those that the sheet keeps for itself."""
        internal = ("layout", "state", "status")
        return {name: text for name, text in self._values.items() if text and name not in internal}

    def number(self, name: str) -> int | None:
        return number_in(self.text(name))

    def shown(self, name: str) -> str:
        return shown(self.text(name), 20)

    def spaces(
        self, places: Mapping[str, str], allowed: range, language: Language
    ) -> tuple[dict[str, int], list[Remark]]:
        """Read the numbers in these fields, and report each entry that is not allowed."""
        numbers, problems = {}, []
        for name, place in places.items():
            self.require(name, place[0].lower() + place[1:])
            number = self.number(name)
            if number is not None and number in allowed:
                numbers[name] = number
            elif self.text(name):
                # Translators: {place} is such as "Row 2, column 3".
                text = language.say(
                    '{place} holds "{text}", which is not a number from {least} to {most}.',
                    place=place,
                    text=self.shown(name),
                    least=allowed[0],
                    most=allowed[-1],
                )
                problems.append(Remark("bad-value", [name], text))
        return numbers, problems

    def wrong_totals(self, right: Mapping[str, Total], language: Language) -> list[Remark]:
        """Give a note for each box that is filled in, but not with its right total."""
        notes = []
        for name, (value, note, placeholders) in right.items():
            if self.text(name) and self.tally(name) != value:
                text = language.say(note, text=self.shown(name), value=value, **placeholders)
                notes.append(Remark("wrong-total", [], text))
        return notes

    def tally(self, name: str) -> int | None:
        """Read a count, which is never negative. People write a dash for none."""
        number = 0 if is_dash(self.text(name)) else self.number(name)
        return None if number is None or number < 0 else number


def wrong_dice(roll: int | None, series: int, language: Language) -> list[Remark]:
    """Report the roll that `first_impossible_roll` found, if it found one."""
    if roll is None:
        return []
    text = language.say(
        "Dice series {number} can't have made this board: something is wrong by roll {roll}.",
        number=series,
        roll=roll,
    )
    return [Remark("wrong-dice", [], text)]
