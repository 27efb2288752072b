"""Which columns hold the names: those that are asked for, or those that leave no doubt."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rollsheet.errors import RollsheetError
from rollsheet.lists.headings import TOP_ROWS, has_words_over_figures, unknown_heading_row
from rollsheet.lists.rows import Row, letter_of
from rollsheet.lists.spelling import name_key, plain_words
from rollsheet.lists.words import (
    Kind,
    has_letters,
    heading_kind,
    is_surely_a_heading,
    is_words,
    speaks_of_a_name,
)
from rollsheet.wording.phrases import shown

_SAMPLE = 200  # so many rows show what a column holds
_CELLS_SHOWN = 3
# Columns make up a name in one of these ways. The first that a list has is taken.
_WAYS: tuple[tuple[Kind, ...], ...] = (
    ("first", "middle", "last"),
    ("full",),
    ("name", "middle", "last"),
    ("first", "middle", "name"),
    ("name",),
    ("person",),
    ("first",),
    ("last",),
)


class Column(NamedTuple):
    """Describes a column to someone who has to choose one."""

    letter: str
    sample: str


class UnclearError(RollsheetError):
    """The list could mean two things. Whoever catches this says how to choose."""

    def __init__(self, reason: str, columns: Sequence[Column]) -> None:
        super().__init__(reason, columns)  # as arguments, so that it pickles
        self.reason, self.columns = reason, columns

    def __str__(self) -> str:
        return self.reason


def samples(rows: Sequence[Row]) -> list[Column]:
    """Describe each column that holds anything by its first cells."""
    columns = []
    for column in _filled(rows):
        cells = [f'"{shown(cell, 24)}"' for cell in _cells(rows, column)[:_CELLS_SHOWN]]
        columns.append(Column(letter_of(column), ", ".join(cells)))
    return columns


def asked_for(
    wanted: Sequence[str], rows: Sequence[Row], heading: Row | None
) -> tuple[Row | None, list[int]]:
    """Find the row of headings and the `wanted` columns, each given by its heading or letter."""
    letters = {letter_of(column): column for column in _filled(rows)}
    by_heading = [
        name
        for name in wanted
        if name.upper() not in letters or (heading and _headed(heading, name))
    ]
    if by_heading:
        candidates = [heading, *rows[:TOP_ROWS]] if heading else rows[:TOP_ROWS]
        heading = next((row for row in candidates if _headed(row, by_heading[0])), None)
    columns = []
    for name in wanted:
        if name not in by_heading:
            columns.append(letters[name.upper()])
        elif heading is None or not (found := _headed(heading, name)):
            raise UnclearError(f'there is no column "{shown(name)}".', samples(rows))
        elif len(set(found) - heading.from_left) > 1:
            reason = f'several columns are headed "{shown(name)}". Give a letter.'
            raise UnclearError(reason, samples(rows))
        else:
            columns += found
    if not by_heading and not (heading and _surely_heads(heading, columns, rows)):
        heading = unknown_heading_row(rows)
    return heading, list(dict.fromkeys(columns))


def _headed(heading: Row, wanted: str) -> list[int]:
    """Find the columns with this heading. Accents and signs matter only if they tell two apart."""
    cells = [(column, cell) for column, cell in enumerate(heading.cells) if cell]
    exact = [column for column, cell in cells if name_key(cell) == name_key(wanted)]
    words = plain_words(wanted)
    return exact or [column for column, cell in cells if words and plain_words(cell) == words]


def _surely_heads(heading: Row, columns: Sequence[int], rows: Sequence[Row]) -> bool:
    """Tell a row of headings from the row of a pupil with a name such as Jo Child."""
    below = [row for row in rows[:TOP_ROWS] if row.number > heading.number]
    return (
        any(map(is_surely_a_heading, heading.cells))
        or all(heading_kind(heading.cell(column)) for column in columns)
        or has_words_over_figures(heading, below)
    )


def without_headings(rows: Sequence[Row], is_a_table: bool) -> list[int]:
    """Find the one column that holds words, or none if there is a doubt."""
    filled = _filled(rows)
    if len(filled) == 1:
        cells = _cells(rows, filled[0])
        if len(cells) > 2 and has_letters(cells[0]) and not any(map(has_letters, cells[1:])):
            return []  # a heading over numbers, as where the names are hidden
        first, *others = (len(cell.split()) for cell in cells)
        if is_a_table and first == 1 and len(others) > 1 and min(others) > 1:
            return []  # in a spreadsheet, one word over full names is most likely a heading
        return filled
    with_words = [column for column in filled if _holds_words(rows, column)]
    return with_words if len(with_words) == 1 and not unknown_heading_row(rows) else []


def under_headings(heading: Row, rows: Sequence[Row], taken: Collection[int]) -> list[int]:
    """Find the columns of names, or none in doubt. The `taken` columns hold other things."""
    filled = [column for column in _filled(rows) if column not in taken]
    with_words = [column for column in filled if _holds_words(rows, column)]
    kinds: dict[Kind | None, list[int]] = {"middle": []}
    for column in filled:
        # Student may head a column of numbers. It holds the names only if nothing else can.
        if column in with_words or not with_words:
            kinds.setdefault(heading_kind(heading.cell(column)), []).append(column)
    way = next((way for way in _WAYS if kinds.keys() >= set(way)), ())
    chosen = [column for kind in way for column in kinds[kind]]
    if not chosen or _has_twins(heading, [kinds[kind] for kind in way if kind != "last"], chosen):
        return []
    if way in (("first", "middle", "last"), ("full",)):
        return chosen
    if "name" in way and len(way) > 1 and _may_be_whole(rows, kinds["name"][0], chosen):
        return []
    others = [column for column in with_words if column not in chosen]
    is_clear = not any(_may_be_of_the_name(heading, rows, chosen, other) for other in others)
    return chosen if is_clear else []


def _has_twins(heading: Row, by_kind: Sequence[Sequence[int]], chosen: Sequence[int]) -> bool:
    """Tell whether two columns claim the same part of the name. A merged heading counts once.

    Spanish lists have two last names, but under different headings.
    """
    unmerged = [column for column in chosen if column not in heading.from_left]
    if len({heading.cells[column] for column in unmerged}) < len(unmerged):
        return True
    return any(len(set(columns) - heading.from_left) > 1 for columns in by_kind)


def _may_be_whole(rows: Sequence[Row], name: int, chosen: Sequence[int]) -> bool:
    """Anna Lee beside Annie is a whole name, which must not be joined to the other."""

    def is_unlike_the_half(row: Row) -> bool:
        words = row.cell(name).split()
        halves = (row.cell(column).split() for column in chosen if column != name)
        return len(words) > 1 and not any(word in words for half in halves for word in half)

    return _mostly([is_unlike_the_half(row) for row in rows[:_SAMPLE]])


def _may_be_of_the_name(
    heading: Row, rows: Sequence[Row], chosen: Sequence[int], other: int
) -> bool:
    """Tell whether another column of words may hold the names, or the missing half of each."""
    title, cells, names = heading.cell(other), _cells(rows, other), _cells(rows, chosen[0])
    if cells == names:
        return False
    are_remarks = _mostly([cell.islower() for cell in cells]) and not names[0].islower()
    is_varied = _is_varied(cells) and 2 * len(cells) > len(names) and not are_remarks
    if len(chosen) > 1:  # a name and one half, where a school's "name" may be its login
        return is_varied and speaks_of_a_name(title) and _are_single_words(cells)
    names_title = heading.cell(chosen[0])
    kind = heading_kind(names_title)
    if kind in ("first", "last") or _are_single_words(names) or not _is_varied(names):
        return is_varied or bool(heading_kind(title))
    # Beside "Name of your child", a bare "Name" may be the parent's.
    is_bare = kind == "name" and len(plain_words(names_title)) == 1 and len(names) > 1
    is_a_rival = heading_kind(title) in ("name", "person") or (is_bare and speaks_of_a_name(title))
    return is_varied and is_a_rival


def _is_varied(cells: Sequence[str]) -> bool:
    """Names mostly differ, while many people share a class, a team or a role."""
    return 2 * len(set(cells)) > len(cells)


def _are_single_words(cells: Sequence[str]) -> bool:
    return not _mostly([" " in cell for cell in cells])


def _holds_words(rows: Sequence[Row], column: int) -> bool:
    """A name may have a number beside it, as "Anna 2" has, but a class such as 3B is no word."""
    cells = _cells(rows, column)
    words = [cell for cell in cells if has_letters(cell) and is_words(cell.split()[0])]
    return bool(cells) and 2 * sum("@" not in cell for cell in words) >= len(cells)


def _mostly(truths: Sequence[bool]) -> bool:
    return 2 * sum(truths) > len(truths)


def _filled(rows: Sequence[Row]) -> list[int]:
    return sorted({column for row in rows[:_SAMPLE] for column in row.filled})


def _cells(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows[:_SAMPLE] if (cell := row.cell(column))]
