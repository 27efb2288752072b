"""From the rows of a table to games, each with its layout and its dice."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from rollsheet import limits
from rollsheet.errors import RollsheetError, did_you_mean
from rollsheet.games.interface import BLOCKED, DiceGame, PaperResult
from rollsheet.games.registry import ALIASES, GAMES, PAPER_LAYOUT
from rollsheet.layout.model import Layout
from rollsheet.lists.spelling import plain_words
from rollsheet.lists.words import NO_RESULT_STORED, is_an_error
from rollsheet.locale.bundled import LANGUAGES, bundled
from rollsheet.locale.language import ENGLISH
from rollsheet.playing.typed_numbers import decimal_in, is_cross, number_in
from rollsheet.playing.values import Values
from rollsheet.results.find_files import InputFile
from rollsheet.results.played_board import Cells, PlayedBoard, Setup, scored_in
from rollsheet.results.ranking import STATE_WORDS
from rollsheet.system.files import StrPath, exists
from rollsheet.system.resources import built_in_layouts
from rollsheet.wording.phrases import listed, shown

Load = Callable[[StrPath], Layout]


def paper_games(
    file: InputFile, rows: Mapping[int, Cells], sheets: Sequence[PlayedBoard], load: Load
) -> tuple[list[PlayedBoard], list[str]]:
    """Return the games and the errors. What a row leaves open comes from its round's `sheets`."""
    layouts = _Layouts(file.path.parent, rows.values(), sheets, load)
    boards, errors = [], {}
    for number, cells in rows.items():
        try:
            boards.append(_board(file.name, number, cells, layouts))
        except RollsheetError as error:
            errors[number] = str(error).replace(file.base, "")  # it may name a layout's file
    series: dict[Hashable, set[int | None]] = {}
    for board in (*sheets, *boards):
        if board.is_played and not _lacks_dice(board):
            series.setdefault(board.score.contest.key, set()).add(board.context.dice)
    games = []
    for board in boards:
        try:
            games.append(_with_dice(board, series.get(board.score.contest.key, {None})))
        except RollsheetError as error:
            errors[board.number] = str(error)
    return games, [f"row {number}: {error}" for number, error in sorted(errors.items())]


def _board(file: str, number: int, cells: Cells, layouts: "_Layouts") -> PlayedBoard:
    for column, cell in cells.items():
        if cell == NO_RESULT_STORED and column != "date":
            raise RollsheetError(
                f"{column} is a formula that was never worked out. Open the file in a spreadsheet "
                "and save it, or type the value."
            )
        if is_an_error(cell) and column != "date":
            raise RollsheetError(
                f"{column} is the error {shown(cell)}. Mend it, or type the value."
            )
    dice = _number(cells, "dice") if cells["dice"] else None
    setup = layouts.setup(cells["layout"], "score" if cells["score"] else "turns", dice)
    game, title = GAMES[setup.layout.game], shown(cells["layout"] or setup.layout.title)
    if not isinstance(game, DiceGame) or not game.is_ranked(setup.layout):
        raise RollsheetError(f"{title} is not ranked, so its games can't be counted.")
    if not cells[game.paper_column]:
        raise RollsheetError(
            f"{title} is ranked by {game.paper_column}, and that cell is empty. "
            "Fill it in, or name the right layout."
        )
    return setup.played(file, None, number, Values(cells), _result(cells, game, setup.layout))


def _result(cells: Cells, game: DiceGame[Any], layout: Layout) -> PaperResult:
    text = cells[game.paper_column]
    if game.paper_decimals(layout):
        if (exact := decimal_in(text)) is None:
            raise RollsheetError(
                f'{game.paper_column} must be a number such as 12.5, or empty, not "{shown(text)}".'
            )
        return exact
    if game.can_be_negative and (number := number_in(text)) is not None:
        return number
    if number_in(text) is None and game.can_be_blocked:
        if is_cross(text) or tuple(plain_words(text)) in _words_for_blocked():
            return BLOCKED
        raise RollsheetError(
            f'{game.paper_column} must be a whole number, {BLOCKED}, or empty, not "{shown(text)}".'
        )
    return _number(cells, game.paper_column)


@cache
def _words_for_blocked() -> set[tuple[str, ...]]:
    """Collect what a report calls a blocked game, in every language."""
    return {tuple(plain_words(bundled(code).say(STATE_WORDS[BLOCKED]))) for code in LANGUAGES}


def _number(cells: Cells, column: str) -> int:
    number = number_in(cells[column])
    if number is None or not 0 <= number <= limits.DICE:
        raise RollsheetError(
            f'{column} must be a whole number, or empty, not "{shown(cells[column])}".'
        )
    return number


def _lacks_dice(board: PlayedBoard) -> bool:
    return board.is_on_paper and board.context.dice is None


def _with_dice(board: PlayedBoard, others: set[int | None]) -> PlayedBoard:
    """A game on paper that names no dice had those of the others, if they all had the same."""
    if not _lacks_dice(board) or others == {None}:
        return board
    if len(others) > 1:
        numbers = sorted(dice for dice in others if dice is not None)
        known = listed([str(number) for number in numbers[:5]], "or")
        raise RollsheetError(
            "others played this with different dice, and this row doesn't say which it had. "
            f"Type the series, such as {known}, in a column headed dice."
        )
    (dice,) = others
    return scored_in(ENGLISH, replace(board, context=board.context._replace(dice=dice)))


class _Layouts:
    """Finds the layout that a row names, or the one that it means if it names none."""

    def __init__(
        self, folder: Path, rows: Iterable[Cells], sheets: Sequence[PlayedBoard], load: Load
    ) -> None:
        self._folder, self._load = folder, load
        self._names = [name for name in dict.fromkeys(cells["layout"] for cells in rows) if name]
        self._on_sheets = {board.layout_key: board.stored for board in sheets}
        self._found: dict[tuple[str, str], Layout | RollsheetError] = {}
        self._setups: dict[tuple[int, int | None], Setup] = {}

    def setup(self, name: str, column: str, dice: int | None) -> Setup:
        """`column` is the one that holds the row's result."""
        if (name, column) not in self._found:
            try:
                self._found[name, column] = self._named(name) if name else self._meant(column)
            except RollsheetError as error:
                self._found[name, column] = error
        layout = self._found[name, column]
        if isinstance(layout, RollsheetError):
            raise RollsheetError(str(layout).split("\n")[0])
        if (id(layout), dice) not in self._setups:
            series = dice if GAMES[layout.game].has_series(layout) else None
            self._setups[id(layout), dice] = Setup.of(layout, 1, series, ENGLISH)
        return self._setups[id(layout), dice]

    def _named(self, name: str) -> Layout:
        """Tables are passed around, so one may name only a file beside it."""
        built_in = [*built_in_layouts(), *ALIASES]
        if name.lower() in built_in:
            return self._load(name)
        if not any(separator in name for separator in "/\\:"):
            for file in (self._folder / name, self._folder / f"{name}.toml"):
                if exists(file) and file.is_file():
                    return self._load(file)
        advice = did_you_mean(name, [*built_in, *self._files()])
        raise RollsheetError(
            f'"{shown(name)}" is not a built-in layout, or a layout file in this folder. {advice}'
        )

    def _meant(self, column: str) -> Layout:
        usual = self._load(PAPER_LAYOUT)
        candidates = [*self._on_sheets.values(), *self._readable(self._names)]
        if not _is_ranked_by(usual, column):
            candidates += self._readable(self._files())
        elif self._names:
            # Under a row that names another, an empty cell may mean the same again, or the usual.
            candidates.append(usual)
        elif not any(_is_ranked_by(each, column) for each in candidates):
            own = (each for each in self._readable(self._files()) if GAMES[each.game].is_ones_own)
            candidates = [each for each in own if _is_ranked_by(each, column)] or [usual]
        distinct: dict[Hashable, Layout] = {}
        for layout in candidates:
            if _is_ranked_by(layout, column):
                distinct.setdefault((layout.game, GAMES[layout.game].board_key(layout)), layout)
        if len(distinct) != 1:
            some = "several that it could be" if distinct else "none that it could be"
            raise RollsheetError(
                f"this row has {column} but no layout, and this round has {some}. "
                "Name the layout in a column headed layout."
            )
        (layout,) = distinct.values()
        return layout

    def _readable(self, names: Sequence[str]) -> Iterator[Layout]:
        for name in names:
            with suppress(RollsheetError):  # a row that names it gets the error
                yield self._named(name)

    def _files(self) -> list[str]:
        return sorted(each.name for each in self._folder.glob("*.toml"))


def _is_ranked_by(layout: Layout, column: str) -> bool:
    game = GAMES[layout.game]
    return isinstance(game, DiceGame) and game.paper_column == column and game.is_ranked(layout)
