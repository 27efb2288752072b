"""Which columns hold the names: those that are asked for, or those that leave no doubt."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rollsheet.errors import RollsheetError
from rollsheet.lists.headings import HEAD, has_words_over_figures, unknown_heading_row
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
_SHOWN = 3
# The ways in which columns make up a name. The first that a list has is taken.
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
    """As it is shown to someone who has to choose."""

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
    """Each column that holds anything, with its first cells."""
    columns = []
    for column in _filled(rows):
        cells = [f'"{shown(cell, 24)}"' for cell in _cells(rows, column)[:_SHOWN]]
        columns.append(Column(letter_of(column), ", ".join(cells)))
    return columns


def asked_for(
    wanted: Sequence[str], rows: Sequence[Row], heading: Row | None
) -> tuple[Row | None, list[int]]:
    """The row of headings, and these columns. Each is given by its heading or its letter."""
    letters = {letter_of(column): column for column in _filled(rows)}
    by_heading = [
        each
        for each in wanted
        if each.upper() not in letters or (heading and _headed(heading, each))
    ]
    if by_heading:
        candidates = [heading, *rows[:HEAD]] if heading else rows[:HEAD]
        heading = next((x for x in candidates if _headed(x, by_heading[0])), None)
    columns = []
    for each in wanted:
        found = _headed(heading, each) if heading and each in by_heading else []
        if each in by_heading and not found:
            raise UnclearError(f'there is no column "{shown(each)}".', samples(rows))
        if heading and len(set(found) - heading.from_left) > 1:
            raise UnclearError(
                f'several columns are headed "{shown(each)}". Give a letter.', samples(rows)
            )
        columns += found or [letters[each.upper()]]
    if not by_heading and not (heading and _is_over(heading, columns, rows)):
        heading = unknown_heading_row(rows)
    return heading, [*dict.fromkeys(columns)]


def _headed(heading: Row, wanted: str) -> list[int]:
    """The columns with this heading. Accents and signs matter only where they tell two apart."""
    cells = [(column, cell) for column, cell in enumerate(heading.cells) if cell]
    exact = [column for column, cell in cells if name_key(cell) == name_key(wanted)]
    words = plain_words(wanted)
    return exact or [column for column, cell in cells if words and plain_words(cell) == words]


def _is_over(heading: Row, columns: Sequence[int], rows: Sequence[Row]) -> bool:
    """Whether it is surely no pupil's row, as that of Jo Child is."""
    below = [row for row in rows[:HEAD] if row.number > heading.number]
    return (
        any(map(is_surely_a_heading, heading.cells))
        or all(heading_kind(heading.cell(column)) for column in columns)
        or has_words_over_figures(heading, below)
    )


def without_headings(rows: Sequence[Row], is_a_table: bool) -> list[int] | None:
    """The names must be all the words there are. Gives None if that leaves a doubt."""
    filled = _filled(rows)
    if len(filled) == 1:
        cells = _cells(rows, filled[0])
        if len(cells) > 2 and has_letters(cells[0]) and not any(map(has_letters, cells[1:])):
            return None  # a heading over numbers, as where the names are hidden
        first, *others = (len(cell.split()) for cell in cells)
        # In a spreadsheet, one word over full names is most likely an unknown heading.
        is_odd = is_a_table and first == 1 and len(others) > 1 and min(others) > 1
        return None if is_odd else filled
    with_words = [column for column in filled if _holds_words(rows, column)]
    return with_words if len(with_words) == 1 and not unknown_heading_row(rows) else None


def under_headings(heading: Row, rows: Sequence[Row], taken: Collection[int]) -> list[int] | None:
    """Gives None if the headings leave a doubt. The `taken` columns are known to be others."""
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
        return None
    if way == _WAYS[0] or way == ("full",):
        return chosen
    if "name" in way and len(way) > 1 and _may_be_whole(rows, kinds["name"][0], chosen):
        return None
    others = [column for column in with_words if column not in chosen]
    is_clear = not any(_may_be_of_the_name(heading, rows, chosen, other) for other in others)
    return chosen if is_clear else None


def _has_twins(heading: Row, by_kind: Sequence[Sequence[int]], chosen: Sequence[int]) -> bool:
    """A merged heading is one. Spanish lists have two last names, but under two headings."""
    own = [column for column in chosen if column not in heading.from_left]
    if len({heading.cells[column] for column in own}) < len(own):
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
    """Whether another column of words may hold the names, or the missing half of each."""
    title, cells, names = heading.cell(other), _cells(rows, other), _cells(rows, chosen[0])
    if cells == names:
        return False
    is_in_lower_case = _mostly([x.islower() for x in cells]) and not names[0].islower()  # remarks
    is_varied = _is_varied(cells) and 2 * len(cells) > len(names) and not is_in_lower_case
    if len(chosen) > 1:  # a name and one half, where a school's "name" may be its login
        return is_varied and speaks_of_a_name(title) and _are_single_words(cells)
    is_a_half = heading_kind(heading.cell(chosen[0])) in ("first", "last")
    if is_a_half or _are_single_words(names) or not _is_varied(names):
        return is_varied or bool(heading_kind(title))
    # Beside "Name of your child", a bare "Name" may be the parent's.
    is_bare = len(plain_words(heading.cell(chosen[0]))) == 1 and len(names) > 1
    is_bare = is_bare and heading_kind(heading.cell(chosen[0])) == "name"
    is_a_rival = heading_kind(title) in ("name", "person") or (is_bare and speaks_of_a_name(title))
    return is_varied and is_a_rival


def _is_varied(cells: Sequence[str]) -> bool:
    """Unlike a class, a team or a role, which many share."""
    return 2 * len(set(cells)) > len(cells)


def _are_single_words(cells: Sequence[str]) -> bool:
    return not _mostly([" " in cell for cell in cells])


def _holds_words(rows: Sequence[Row], column: int) -> bool:
    """A name may have a number beside it, as "Anna 2" has, but a class such as 3B is no word."""
    cells = _cells(rows, column)
    in_words = [has_letters(x) and "@" not in x and is_words(x.split()[0]) for x in cells]
    return 2 * sum(in_words) >= len(cells) > 0


def _mostly(truths: Sequence[bool]) -> bool:
    return 2 * sum(truths) > len(truths)


def _filled(rows: Sequence[Row]) -> list[int]:
    return sorted({column for row in rows[:_SAMPLE] for column in row.filled})


def _cells(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows[:_SAMPLE] if (cell := row.cell(column))]
