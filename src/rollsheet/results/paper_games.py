"""Games that were played on paper, from a table with a row for each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from rollsheet import limits
from rollsheet.errors import RollsheetError, did_you_mean
from rollsheet.files import StrPath, exists
from rollsheet.game import Contest, HasPaperResult
from rollsheet.games import ALIASES, GAMES, PAPER_LAYOUT
from rollsheet.layout.model import Layout
from rollsheet.lists.headings import NamedRows, Row, heading_row, named_rows
from rollsheet.lists.rows import rows_in
from rollsheet.locale.language import ENGLISH, message
from rollsheet.phrases import at_most, listed, shown
from rollsheet.resources import built_in_layouts
from rollsheet.results.played_board import (
    Notice,
    PlayedBoard,
    PlayedFile,
    Setup,
    scored_in,
    with_notice,
)
from rollsheet.values import Values

Load = Callable[[StrPath], Layout]

# Beside each column's own name, what people call it in our languages.
_HEADINGS = {
    "layout": "game spiel juego jeu gioco spel gra jogo игра гра",
    "score": "points total punkte puntos punti punten punkty pontos очки бали",
    "turns": "züge turnos tours turni beurten tury jogadas ходы ходи",
    "dice": "würfel dados dés dadi dobbelstenen kości кубики",
    "date": "datum fecha data дата",
}
_NO_RESULT = ("", "-", "–", "—")
_SEVERAL_SERIES = message(
    "Others played this with different dice, and this row doesn't say which it had. "
    "Give the table a column `dice`."
)


def read_paper_games(data: bytes, file: str, load: Load) -> PlayedFile:
    rows, guesses = rows_in(data)
    if not rows:
        return PlayedFile()
    table = named_rows(rows) if heading_row(rows) else NamedRows(None, [], rows)
    columns = {key: table.column([key, *others.split()]) for key, others in _HEADINGS.items()}
    if columns["score"] is None and columns["turns"] is None:
        first = table.heading or rows[0]
        has = listed([f'"{shown(cell, 24)}"' for cell in first.cells if cell][:12])
        raise RollsheetError(
            "a table of games on paper needs the headings player, and score or turns; "
            f"row {first.number} has {has}."
        )
    found, setup_of = PlayedFile(), cache(partial(_setup, Path(file).parent, load))
    for row in table.rows:
        cells = {key: row.cell(column) for key, column in columns.items()}
        if cells["score"] in _NO_RESULT and cells["turns"] in _NO_RESULT:
            continue  # a class list has a row for those who were away too
        try:
            values = Values({**cells, "name": table.name_in(row)})
            found.boards.append(_board(file, row, values, setup_of))
        except RollsheetError as error:
            found.errors.append(f"row {row.number}: {error}")
    found.errors = at_most(found.errors)
    guesses += [f"row {row.number}: {doubt}" for row, doubt in table.doubts]
    for guess in guesses if found.boards else ():
        notice = Notice("table-guess", "{note}", {"note": guess[0].upper() + guess[1:]})
        found.boards[0] = with_notice(found.boards[0], notice)
    return found


def _board(
    file: str, row: Row, values: Values, setup_of: Callable[[str, int | None], Setup]
) -> PlayedBoard:
    if not values.text("name"):
        raise RollsheetError("this result has no player's name.")
    dice = None if values.text("dice") in _NO_RESULT else _number(values, "dice")
    setup = setup_of(values.text("layout") or PAPER_LAYOUT, dice)
    game, title = GAMES[setup.layout.game], shown(values.text("layout") or PAPER_LAYOUT)
    if not isinstance(game, HasPaperResult):
        raise RollsheetError(f"{title} is not ranked, so its games can't be counted.")
    if values.text(game.paper_column) in _NO_RESULT:
        raise RollsheetError(
            f"{title} is ranked by {game.paper_column}, and that cell is empty. "
            "Fill it in, or name the right layout in a column `layout`."
        )
    return setup.played(file, None, row.number, values, _number(values, game.paper_column))


def _number(values: Values, column: str) -> int:
    if (number := values.tally(column)) is None or number > limits.DICE:
        raise RollsheetError(
            f'{column} must be a whole number, or empty, not "{values.shown(column)}".'
        )
    return number


def _setup(folder: Path, load: Load, name: str, dice: int | None) -> Setup:
    """Tables are passed around, so one may name only a file beside it."""
    built_in = [*built_in_layouts(), *ALIASES]
    if name.lower() in built_in:
        return Setup.of(load(name), 1, dice, ENGLISH)
    is_beside = not {*name} & {*"/\\:"}
    files = [folder / each for each in (name, f"{name}.toml") if is_beside]
    if not (file := next((each for each in files if exists(each) and each.is_file()), None)):
        advice = did_you_mean(name, [*built_in, *sorted(x.name for x in folder.glob("*.toml"))])
        raise RollsheetError(
            f'"{shown(name)}" is not a built-in layout, or a layout file in this folder. {advice}'
        )
    try:
        return Setup.of(load(file), 1, dice, ENGLISH)
    except RollsheetError as error:
        raise RollsheetError(str(error).split("\n")[0]) from None


def in_their_contests(boards: Sequence[PlayedBoard]) -> list[PlayedBoard]:
    """A game on paper that names no dice had those of the others, if they all had the same."""

    def is_open(board: PlayedBoard) -> bool:
        return board.is_on_paper and board.context.dice is None

    contests: dict[object, set[Contest]] = {}
    for board in boards:
        if board.is_played and not is_open(board):
            contests.setdefault(board.score.contest.key, set()).add(board.score.contest)

    def joined(board: PlayedBoard) -> PlayedBoard:
        first, *others = contests.get(board.score.contest.key) or [board.score.contest]
        if others:
            return with_notice(board, Notice("unknown-dice", _SEVERAL_SERIES))
        return scored_in(ENGLISH, replace(board, context=board.context._replace(dice=first.dice)))

    return [joined(board) if is_open(board) else board for board in boards]
