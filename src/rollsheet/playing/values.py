"""The values in a played board's fields, read as people type them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rollsheet.errors import RollsheetError
from rollsheet.locale.language import Language
from rollsheet.playing.grid import Cell
from rollsheet.playing.typed_numbers import is_dash, number_in
from rollsheet.wording.phrases import shown


@dataclass(frozen=True)
class Remark:
    """A broken rule, or a note on something that breaks none."""

    code: str
    cells: list[str]
    message: str


class Total(NamedTuple):
    """What a box should hold. If it doesn't, the note is said with {text}, {value} and its own."""

    value: int
    note: str
    placeholders: Mapping[str, object] = {}


def places_of(cells: Iterable[Cell], language: Language) -> dict[str, str]:
    """As `Values.spaces` takes them."""
    return {
        cell.name: language.say("Row {row}, column {column}", **cell.from_one) for cell in cells
    }


class MissingFieldError(RollsheetError):
    pass


class Values:
    """What was typed into one board's fields."""

    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = values

    def text(self, name: str) -> str:
        return self._values.get(name, "").strip()

    def require(self, name: str, place: str) -> None:
        if name not in self._values:
            raise MissingFieldError(f"its field for {place} is missing")

    def typed(self) -> dict[str, str]:
        """The fields that hold anything, but for those that the sheet itself keeps."""
        own = ("layout", "state", "status")
        return {name: text for name, text in self._values.items() if text and name not in own}

    def number(self, name: str) -> int | None:
        return number_in(self.text(name))

    def shown(self, name: str) -> str:
        return shown(self.text(name), 20)

    def spaces(
        self, places: Mapping[str, str], allowed: range, language: Language
    ) -> tuple[dict[str, int], list[Remark]]:
        """The numbers in these fields, and a problem for each entry that is not allowed."""
        numbers, problems = {}, []
        for name, place in places.items():
            self.require(name, place[0].lower() + place[1:])
            if (number := self.number(name)) is not None and number in allowed:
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
        """A note for each box that holds something else."""
        return [
            Remark("wrong-total", [], language.say(note, text=self.shown(name), value=value, **own))
            for name, (value, note, own) in right.items()
            if self.text(name) and self.tally(name) != value
        ]

    def tally(self, name: str) -> int | None:
        """A count, which is never negative. People write a dash for none."""
        number = 0 if is_dash(self.text(name)) else self.number(name)
        return None if number is None or number < 0 else number


def wrong_dice(roll: int | None, series: int, language: Language) -> list[Remark]:
    """Given the first roll that can't be followed toward a board, if there is one."""
    if roll is None:
        return []
    text = language.say(
        "Dice series {number} can't have made this board: something is wrong by roll {roll}.",
        number=series,
        roll=roll,
    )
    return [Remark("wrong-dice", [], text)]
