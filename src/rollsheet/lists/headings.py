"""Which row of a list holds its headings. Only titles stand above such a row."""

from collections.abc import Sequence
from itertools import pairwise

from rollsheet.lists.rows import Row
from rollsheet.lists.words import (
    has_digits,
    has_letters,
    heading_kind,
    is_a_label,
    is_a_remark,
    is_surely_a_heading,
    is_words,
)

TOP_ROWS = 25  # the headings are among so many first rows


def heading_row(rows: Sequence[Row]) -> Row | None:
    """Find the first row that has a heading for names, and is not the title of a later one."""
    top = rows[:TOP_ROWS]
    places = [place for place in range(len(top)) if _starts_a_table(top, place)]
    for place, following in pairwise(places):
        if not _is_the_title_of(top[following], top[place], top[place + 1 : following]):
            return top[place]
    return top[places[-1]] if places else None


def unknown_heading_row(rows: Sequence[Row]) -> Row | None:
    """Take the first full row, if it has a word where all below have numbers or addresses."""
    top = rows[:TOP_ROWS]
    first = max(top, key=lambda row: row.width)
    return first if has_words_over_figures(first, top[top.index(first) + 1 :]) else None


def has_words_over_figures(row: Row, below: Sequence[Row]) -> bool:
    def is_over_figures(column: int) -> bool:
        cells = [cell for each in below if (cell := each.cell(column))]
        return bool(cells) and not any(map(is_words, cells))

    return any(is_words(row.cells[column]) and is_over_figures(column) for column in row.filled)


def with_second_row(heading: Row, below: Row) -> Row:
    """Join `below` to the headings if it has more of them, as where Name is over First and Last."""
    parts = below.texts
    has_both_parts = {"first", "last"} <= {heading_kind(part) for part in parts}
    has_headings = all(map(has_letters, parts)) and sum(map(is_surely_a_heading, parts)) > 1
    goes_on = below.from_above or has_both_parts or has_headings
    if not goes_on or below.is_after_a_gap or below.cells == heading.cells:
        return heading
    columns = range(max(len(heading.cells), len(below.cells)))
    return below._replace(
        cells=[below.cell(column) or heading.cell(column) for column in columns],
        from_left=below.from_left | (heading.from_left - set(below.filled)),
    )


def _starts_a_table(rows: Sequence[Row], place: int) -> bool:
    row, above, below = rows[place], rows[:place], rows[place + 1 :]
    headed = [column for column in row.filled if heading_kind(row.cells[column])]
    if not headed or any("@" in cell for cell in row.cells):
        return False
    if row.width == 1:
        return _heads_one_column(row, above, below)
    is_under_titles = all(each.width < row.width or _is_a_form(each) for each in above)
    is_set_off = is_under_titles or has_words_over_figures(row, below)
    if any(heading_kind(row.cells[column]) != "person" for column in headed):
        return is_set_off or row.is_after_a_gap
    # "Student" may also be someone's role, and "Child" a last name.
    is_in_its_column = any(
        each.cell(column) == row.cells[column] and each.cells != row.cells
        for each in below
        for column in headed
    )
    return is_set_off and not is_in_its_column


def _heads_one_column(row: Row, above: Sequence[Row], below: Sequence[Row]) -> bool:
    """A plain list loses nobody, so no more than one line above it may look like a name."""
    like_names = [each for each in above if _looks_like_a_name(each)]
    if len(like_names) != 1:
        return not like_names
    has_more_gaps = any(each.is_after_a_gap for each in below)
    is_set_off = row.is_after_a_gap and not has_more_gaps
    return is_set_off or is_surely_a_heading(row.texts[0])


def _is_the_title_of(heading: Row, row: Row, between: Sequence[Row]) -> bool:
    """Tell whether `row` is only a title over `heading`, as "Pupils" or "Name: Ms Fox" may be."""
    if heading.width == 1:
        is_sure = any(map(is_surely_a_heading, heading.cells))
        return not between and (heading.is_after_a_gap or is_sure)
    if row.width == 1 or _is_a_form(row):
        return sum(map(_looks_like_a_name, between)) <= 1
    return heading.is_after_a_gap and not between


def _is_a_form(row: Row) -> bool:
    """A line of a form has two cells, such as "Teacher:" and "Ms Fox"."""
    return [text.endswith(":") for text in row.texts] == [True, False]


def _looks_like_a_name(row: Row) -> bool:
    text = " ".join(row.texts)
    is_a_title = has_digits(text) or is_a_remark(text) or is_a_label(text) or heading_kind(text)
    return has_letters(text) and not is_a_title
