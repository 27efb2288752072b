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
    """A row is left out for one of these reasons. In a message, each follows "it is"."""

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
    """Give each row that is nobody's the reason why."""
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

    labels = {row.number for row, name, _ in named if speaks_of_a_sum(name) and is_a_label(name)}
    labels |= unusual(lambda each: not speaks_of_a_sum(each.name) and is_a_label(each.name))
    summing = {each.row.number for each in named if each.row.sums_a_column}
    pupils = {each.row.number for each in named} - labels - summing
    # Among the pupils, a formula that sums may belong to a small table at the side.
    first, last = min(pupils, default=0), max(pupils, default=0)
    among_pupils = {number for number in summing - labels if first < number < last}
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
    suspects, others = [], []
    for entry in table.people:
        if figure_called(entry.name) or speaks_of_a_sum(entry.name):
            suspects.append(entry)
        else:
            others.append(entry.row)

    @cache
    def figure_of(figure: Figure, column: int) -> float | None:
        cells = (number_in(row.cell(column)) for row in others)
        numbers = [number for number in cells if number is not None]
        return _FIGURES[figure](numbers) if len(numbers) >= _FEWEST_TO_GO_BY else None

    def holds(entry: Entry, figure: Figure) -> bool:
        differences = []
        for column in table.beside_the_name(entry):
            number, expected = number_in(entry.row.cells[column]), figure_of(figure, column)
            if number is not None and expected is not None:
                differences.append(abs(number - expected))
        return bool(differences) and max(differences) < 1

    called: dict[int, Figure] = {}  # the rows that hold the figure that they are called
    for entry in suspects:
        figure = figure_called(entry.name)
        if figure and holds(entry, figure):
            called[entry.row.number] = figure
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
    """Find rows beyond an empty one that are unlike the list. Groups that are alike all count."""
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
    with_words = {column for column in filled for each in main if is_words(each.row.cell(column))}
    figures = filled - with_words
    for block in blocks:
        if block is main:
            continue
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
