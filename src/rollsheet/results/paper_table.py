"""Reading a table of games that were played on paper: whose each row is, and what it says."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction

from rollsheet.errors import RollsheetError
from rollsheet.games.registry import PAPER_LAYOUT
from rollsheet.lists.columns import UnclearError
from rollsheet.lists.headings import heading_row
from rollsheet.lists.people import Entry, Why
from rollsheet.lists.read import read_grid
from rollsheet.lists.rows import Grid, Row
from rollsheet.lists.spelling import name_key, plain_words, told_apart
from rollsheet.lists.table import Table, find_table, note_on_a_namesake, what_was_read
from rollsheet.lists.words import heading_kind, is_a_label, speaks_of_a_sum
from rollsheet.playing.typed_numbers import decimal_in, is_dash, number_in
from rollsheet.results.played_board import Cells, PlayedFile
from rollsheet.wording.phrases import listed, shown

RESULTS = ("score", "turns")

# A column may be headed by its own name, or by what people call it in our languages.
_HEADINGS = {
    "layout": "game spiel juego jeu gioco spel gra jogo игра гра",
    "score": "points total punkte puntos punti punten punkty pontos очки бали",
    "turns": "züge turnos tours turni beurten tury jogadas ходы ходи",
    "dice": "würfel dados dés dadi dobbelstenen kości кубики",
    "date": "datum fecha data дата",
}
_SURELY_NO_GAMES = (Why.TITLE, Why.HEADINGS, Why.LABEL)
_REMEDIES = {
    Why.OTHER_TABLE: "Keep one table in a file, and give each round a folder of its own.",
    Why.NEW_HEADINGS: "If it is one table, delete the empty row and any headings above this.",
    Why.NO_NAME: "Type the player's name, or delete the row.",
    Why.TOO_LONG: "Shorten the name.",
    Why.ERROR: "Type the name there.",
}
_IN_DOUBT = "If it is a player's, name its layout in a column headed layout; if not, delete it."
_FEWEST_IN_A_SUM = 3  # one of very few results is often the sum of the others
_LAST_ROWS = 2  # a sum may have an average under it


def read_paper_table(data: bytes, file: str) -> PlayedFile:
    grid = read_grid(data)
    if not grid.rows and not grid.other_sheets:
        return PlayedFile()
    table, columns = _table_in(grid)
    rows = [_with_cells(entry, columns) for entry in table.entries]
    faults = dict(_faults(rows))
    names = dict(_names_by_row(rows))
    found = PlayedFile()
    taken = []
    left_out = []
    renamed = []
    for entry, cells in rows:
        number = entry.row.number
        if number in faults:
            continue
        if number in names and _has_a_result(cells):
            name = names[number]
            found.paper_rows[number] = cells | {"name": name}
            taken.append(entry._replace(name=name))
            if name != entry.name:
                renamed.append(note_on_a_namesake(f"{file}, row {number}", entry.name, name))
        else:
            left_out.append(entry._replace(why_not=entry.why_not or Why.NO_RESULT))
    found.errors = [f"row {number}: {fault}" for number, fault in sorted(faults.items())]
    found.read = [*what_was_read(file, table, "result", taken, left_out), *renamed]
    return found


def _table_in(grid: Grid) -> tuple[Table, dict[str, int]]:
    heading = heading_row(grid.rows)
    if heading:
        try:
            table = find_table(
                grid,
                _player_column(heading),
                other_columns=lambda row: _columns_under(row).values(),
            )
        except UnclearError as error:
            has = "; ".join(f"{each.letter} has {each.sample}" for each in error.columns[:12])
            advice = "Head the one with the whole names player."
            raise RollsheetError(f"{error} {advice} {has}.") from None
        columns = _columns_under(table.heading) if table.heading else {}
        if any(key in columns for key in RESULTS):
            return table, columns
    first = heading or next(iter(grid.rows), Row(1, []))
    has = listed([f'"{shown(cell, 24)}"' for cell in first.cells if cell][:12]) or "nothing"
    advice = ""
    if grid.other_sheets:
        advice = (
            f' That is in the sheet "{shown(grid.sheet)}": save the file with the right one open.'
        )
    raise RollsheetError(
        "a table of games on paper needs the headings player, and score or turns; "
        f"row {first.number} has {has}.{advice}"
    )


def _player_column(heading: Row) -> list[str]:
    """A column headed "player" has the names, unless half of each may be in another column."""
    has_halves = any(heading_kind(cell) in ("first", "last") for cell in heading.cells)
    has_player = any(name_key(cell) == "player" for cell in heading.cells)
    return ["player"] if has_player and not has_halves else []


def _columns_under(heading: Row) -> dict[str, int]:
    """Find the column for each key of _HEADINGS. The key itself goes before its other names."""
    columns = {}
    titles = {column: plain_words(heading.cells[column]) for column in heading.filled}
    for key, others in _HEADINGS.items():
        for word in (key, *others.split()):
            found = [column for column, title in titles.items() if title == plain_words(word)]
            if len(found) > 1 or (found and found[0] + 1 in heading.from_left):
                raise RollsheetError(f"two columns are headed {word}. Rename one of them.")
            if found:
                columns[key] = found[0]
                break
    return columns


def _with_cells(entry: Entry, columns: Mapping[str, int]) -> tuple[Entry, Cells]:
    """Pick a row's cells, and let them settle whose it is. A dash counts as an empty cell."""
    typed = {key: entry.row.cell(columns.get(key)) for key in _HEADINGS}
    cells = {key: "" if is_dash(cell) else cell for key, cell in typed.items()}
    if entry.why_not is Why.LABEL and is_a_label(entry.name) and not speaks_of_a_sum(entry.name):
        entry = entry._replace(why_not=Why.REMARK)  # with a result, Class 3B may well be a team
    # A row in doubt is a player's if it names its layout, as those of `rollsheet table` do.
    if cells["layout"] and entry.why_not in (Why.APART, Why.NO_ID, Why.LIKE_A_SUM, Why.REMARK):
        entry = entry._replace(why_not=None)
    return entry, cells


def _result_in(text: str) -> int | Fraction | None:
    number = number_in(text)
    return decimal_in(text) if number is None else number


def _has_a_result(cells: Cells) -> bool:
    return any(cells[key] for key in RESULTS)


def _is_a_person(entry: Entry) -> bool:
    return entry.may_be_a_person or entry.why_not is Why.SAME_NAME


def _faults(rows: Sequence[tuple[Entry, Cells]]) -> Iterator[tuple[int, str]]:
    """Find the rows with a result that may be somebody's, and yet can't be counted."""
    players = []
    for entry, cells in rows:
        why = entry.why_not
        if not _has_a_result(cells) or why in _SURELY_NO_GAMES:
            continue
        if why is Why.REMARK and all(_result_in(cells[key]) is None for key in RESULTS):
            continue
        if why is None or why is Why.SAME_NAME:
            players.append((entry, cells))
        elif why is Why.NO_NAME:
            yield entry.row.number, f"this result has no player's name. {_REMEDIES[why]}"
        else:
            remedy = _REMEDIES.get(why, _IN_DOUBT)
            yield entry.row.number, f'"{shown(entry.name)}" is {why.value}. {remedy}'
    yield from _unnamed_sums(players)


def _unnamed_sums(players: Sequence[tuple[Entry, Cells]]) -> Iterator[tuple[int, str]]:
    """Find rows that add up those above. Such a row would win, whatever word it goes by."""
    for key in RESULTS:
        filled = [(entry, cells) for entry, cells in players if _result_in(cells[key])]
        numbers = [_result_in(cells[key]) or 0 for _, cells in filled]
        last = range(max(len(numbers) - _LAST_ROWS, _FEWEST_IN_A_SUM), len(numbers))
        totals = [place for place in last if numbers[place] == sum(numbers[:place])]
        for place in {*totals, *_subtotals(numbers)}:
            entry, cells = filled[place]
            if not cells["layout"]:
                what = f'"{shown(entry.name)}" has the sum of the results above it.'
                yield entry.row.number, f"{what} {_IN_DOUBT}"


def _subtotals(numbers: Sequence[int | Fraction]) -> list[int]:
    """Find the places of the sums, if the numbers fall into groups that each end in their sum."""
    places, start, running = [], 0, Fraction(0)
    for place, number in enumerate(numbers):
        if number == running and place - start > 1:
            places.append(place)
            start, running = place + 1, Fraction(0)
        else:
            running += number
    return places if len(places) > 1 and start == len(numbers) else []


def _names_by_row(rows: Sequence[tuple[Entry, Cells]]) -> Iterator[tuple[int, str]]:
    """A second Anna Lee is Anna Lee (2), as on the sheets. In another contest she is the same."""
    people = [(entry, cells) for entry, cells in rows if _is_a_person(entry)]
    names = [entry.name for entry, _ in people]
    in_turn: dict[str, list[str]] = {}
    for name, numbered in zip(names, told_apart(names), strict=True):
        in_turn.setdefault(name_key(name), []).append(numbered)
    has_several_dice = len({cells["dice"] for _, cells in people} - {""}) > 1
    earlier: Counter[tuple[str, Hashable]] = Counter()
    latest = ""
    for entry, cells in people:
        if entry.why_not is not Why.SAME_NAME:
            key, contest = name_key(entry.name), _contest_of(cells, has_several_dice)
            place = earlier[key, None] + (earlier[key, contest] if contest else 0)
            earlier[key, contest] += 1
            latest = in_turn[key][place] if place else entry.name
        yield entry.row.number, latest or entry.name


def _contest_of(cells: Cells, has_several_dice: bool) -> Hashable:
    """Give None for someone who was away, whose row may belong to any contest."""
    if not (cells["layout"] or _has_a_result(cells)):
        return None
    layout = cells["layout"] or (PAPER_LAYOUT if cells["score"] else "")
    return layout.casefold().removesuffix(".toml"), cells["dice"] if has_several_dice else ""
