"""Which rows of a table are people's, and why each of the others is not."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import cache
from statistics import mean
from typing import NamedTuple

from rollsheet import limits
from rollsheet.lists.rows import Row
from rollsheet.lists.words import (
    Figure,
    figure_called,
    has_digits,
    has_letters,
    is_a_label,
    is_a_remark,
    is_an_error,
    is_bookkeeping,
    is_words,
    speaks_of_a_sum,
    speaks_of_an_identifier,
)
from rollsheet.playing.typed_numbers import number_in

_FIGURES: dict[Figure, Callable[[Sequence[int]], float]] = {
    "sum": sum,
    "mean": mean,
    "max": max,
    "min": min,
}
_FEWEST_TO_GO_BY = 2  # so many rows show what is usual in a table
_MOST_ABOVE_THE_CLASS = 5  # a gradebook's own rows


class Why(Enum):
    """Why a row is left out. Each follows "it is"."""

    TITLE = "above the headings"
    HEADINGS = "the headings again"
    OTHER_TABLE = "in a second table, which is read only if you delete its headings"
    NO_NAME = "without a name"
    NO_RESULT = "without a result"
    SAME_NAME = "merged with the name above"
    TOO_LONG = f"over {limits.NAME_LENGTH} characters long"
    LABEL = "a sum or a label, not a name"
    REMARK = "a title, a date or a footer"
    ERROR = "a formula's error, or a formula that was never worked out"
    # These leave a doubt.
    APART = "set apart from the list, and may be a title or a footer"
    NEW_HEADINGS = "in what may be another table"
    NO_ID = "without the ID that all the pupils have, and may be the gradebook's own"
    LIKE_A_SUM = "like a sum, and may be one"

    @property
    def is_in_doubt(self) -> bool:
        return self in (Why.APART, Why.NEW_HEADINGS, Why.NO_ID, Why.LIKE_A_SUM)


class Entry(NamedTuple):
    row: Row
    name: str
    why_not: Why | None = None  # None for a person

    @property
    def may_be_a_person(self) -> bool:
        return self.why_not is None or self.why_not.is_in_doubt


def sorted_out(
    entries: Sequence[Entry], heading: Row | None, columns: Sequence[int]
) -> list[Entry]:
    """The same rows, each with the reason why it is nobody's, if there is one."""
    reasons = dict(_by_their_looks(entries, columns))
    for find in (_sums, _set_apart, _without_an_id):
        people = [each for each in entries if each.row.number not in reasons]
        reasons |= dict(find(_Table(entries, people, heading, columns)))
    return [each._replace(why_not=reasons.get(each.row.number)) for each in entries]


class _Table(NamedTuple):
    entries: Sequence[Entry]
    people: Sequence[Entry]  # so far
    heading: Row | None
    columns: Sequence[int]  # of the names

    def beside_the_name(self, entry: Entry) -> list[int]:
        return [column for column in entry.row.filled if column not in self.columns]


def _by_their_looks(entries: Sequence[Entry], columns: Sequence[int]) -> Iterator[tuple[int, Why]]:
    """What most rows look like is a name in this list, be it "7" or "Group B"."""
    named = [each for each in entries if each.name]

    def unusual(test: Callable[[Entry], bool]) -> set[int]:
        numbers = {each.row.number for each in named if test(each)}
        return numbers if 2 * len(numbers) <= len(named) else set()

    def is_across_the_table(entry: Entry) -> bool:
        return entry.row.width == 1 and not entry.row.from_left.issubset(columns)

    labels = {x.row.number for x in named if speaks_of_a_sum(x.name) and is_a_label(x.name)}
    labels |= unusual(lambda each: not speaks_of_a_sum(each.name) and is_a_label(each.name))
    # Among the pupils, such a formula may belong to a small table at the side.
    summing = {each.row.number for each in named if each.row.sums_a_column}
    plain = sorted({each.row.number for each in named} - labels - summing)
    among_pupils = {
        number for number in summing - labels if plain and plain[0] < number < plain[-1]
    }
    labels |= summing - among_pupils
    remarks = unusual(lambda each: is_a_remark(each.name)) | unusual(is_across_the_table)
    remarks |= unusual(lambda each: has_digits(each.name) and not has_letters(each.name))
    for row, name, why_not in entries:
        if why_not:
            yield row.number, why_not
        elif any(map(is_an_error, name.split())):
            yield row.number, Why.ERROR
        elif not name.strip("-–—_=.?`* "):
            yield row.number, Why.NO_NAME
        elif len(name) > limits.NAME_LENGTH:
            yield row.number, Why.TOO_LONG
        elif row.number in labels:
            yield row.number, Why.LABEL
        elif row.number in remarks:
            yield row.number, Why.REMARK
        elif row.number in among_pupils:
            yield row.number, Why.LIKE_A_SUM


def _sums(table: _Table) -> Iterator[tuple[int, Why]]:
    """Suma, Max and Total Chaos are people, unless their rows hold just what those words say."""
    suspects = [x for x in table.people if figure_called(x.name) or speaks_of_a_sum(x.name)]
    if not suspects:
        return
    numbers = {each.row.number for each in suspects}
    others = [each.row for each in table.people if each.row.number not in numbers]

    @cache
    def figure_of(figure: Figure, column: int) -> float | None:
        found = [n for row in others if (n := number_in(row.cell(column))) is not None]
        return _FIGURES[figure](found) if len(found) >= _FEWEST_TO_GO_BY else None

    def holds(entry: Entry, figure: Figure) -> bool:
        pairs = [
            (number, wanted)
            for column in table.beside_the_name(entry)
            if (number := number_in(entry.row.cells[column])) is not None
            and (wanted := figure_of(figure, column)) is not None
        ]
        return bool(pairs) and all(abs(number - wanted) < 1 for number, wanted in pairs)

    called = {x.row.number: f for x in suspects if (f := figure_called(x.name)) and holds(x, f)}
    sums = {each.row.number for each in table.entries if speaks_of_a_sum(each.name)}
    sums |= {number for number, figure in called.items() if figure == "sum"}
    for entry in suspects:
        number = entry.row.number
        figure = called.get(number)
        is_beside_a_sum = any(number + away in sums for away in (-2, -1, 1, 2))
        if figure == "sum" or (figure == "mean" and is_beside_a_sum):
            yield number, Why.LABEL
        elif figure == "mean" or (figure and is_beside_a_sum):
            yield number, Why.LIKE_A_SUM
        elif speaks_of_a_sum(entry.name) and (holds(entry, "sum") or holds(entry, "mean")):
            yield number, Why.LABEL
        elif speaks_of_a_sum(entry.name) and (table.beside_the_name(entry) or table.heading):
            yield number, Why.LIKE_A_SUM


def _set_apart(table: _Table) -> Iterator[tuple[int, Why]]:
    """Rows beyond an empty one that are unlike the list. Groups that are alike all count."""
    blocks: list[list[Entry]] = []
    people = {each.row.number for each in table.people}
    for each in table.entries:
        if each.row.is_after_a_gap or not blocks:
            blocks.append([])
        if each.row.number in people:
            blocks[-1].append(each)
    blocks = [block for block in blocks if block]
    if len(blocks) < 2:
        return
    main = max(blocks, key=len) if table.heading is None else blocks[0]
    if len(main) < _FEWEST_TO_GO_BY:
        return
    all_have_more = all(table.beside_the_name(each) for each in main)
    none_has_digits = not any(has_digits(each.name) for each in main)
    filled = {column for each in main for column in table.beside_the_name(each)}
    figures = {c for c in filled if not any(is_words(each.row.cell(c)) for each in main)}
    for block in (each for each in blocks if each is not main):
        if len(block) > 1 and any(is_words(block[0].row.cell(column)) for column in figures):
            yield from ((each.row.number, Why.NEW_HEADINGS) for each in block)
        elif not any(table.beside_the_name(each) for each in block):
            has_numbers = none_has_digits and all(has_digits(each.name) for each in block)
            if all_have_more or has_numbers:
                why = Why.REMARK if all_have_more and has_numbers else Why.APART
                yield from ((each.row.number, why) for each in block)
        elif all_have_more and not table.beside_the_name(block[0]):  # it may be the block's title
            yield block[0].row.number, Why.APART


def _without_an_id(table: _Table) -> Iterator[tuple[int, Why]]:
    """A gradebook puts rows such as the highest mark between its headings and the class."""
    headings = enumerate(table.heading.cells if table.heading else [])
    ids = [column for column, cell in headings if speaks_of_an_identifier(cell)]
    lacking = [each for each in table.people if not any(map(each.row.cell, ids))]
    is_on_top = lacking == table.people[: len(lacking)] and len(lacking) <= _MOST_ABOVE_THE_CLASS
    if is_on_top and len(table.people) - len(lacking) >= _FEWEST_TO_GO_BY:
        for each in lacking:
            yield each.row.number, Why.LABEL if is_bookkeeping(each.name) else Why.NO_ID
