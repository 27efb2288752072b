"""`rollsheet.table`."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from rollsheet.api.exports import as_spreadsheet
from rollsheet.api.load import AnyLayout, built_in_name, load
from rollsheet.api.outputs import check_result, writing_outputs
from rollsheet.api.save import layout_files
from rollsheet.errors import RollsheetError, WrongTypeError
from rollsheet.games.interface import DiceGame
from rollsheet.games.registry import GAMES
from rollsheet.layout.model import Layout, as_data, folder_of
from rollsheet.options import SheetOptions
from rollsheet.results.find_files import is_paper_table
from rollsheet.system.files import StrPath, exists, is_path, user_path
from rollsheet.wording.option_names import option

_UNNAMED_LAYOUT = "layout.toml"


def table(
    layout: AnyLayout,
    output: StrPath = "paper.xlsx",
    *,
    names: StrPath | Iterable[str],
    column: str | Sequence[str] | None = None,
    sheet: str | None = None,
    dice: int | None = None,
    force: bool = False,
) -> list[str]:
    """Write the table for a round on paper, in which only the results are left to type.

    A layout of your own is saved beside it. It returns the notes that the command would print.
    """
    if not is_path(output):
        raise WrongTypeError.of("output", "the path of an .xlsx or .csv file", output)
    path = user_path(output)
    loaded = load(layout)
    game = GAMES[loaded.game]
    if not isinstance(game, DiceGame):
        raise RollsheetError(
            "This kind of sheet is not ranked, so it has no table. Type its numbers into the sheet "
            "itself, and score that."
        )
    if not game.is_ranked(loaded):
        raise RollsheetError(
            "This game has no score, so it is not ranked, and has no table. Give it a row with a "
            "formula."
        )
    players = SheetOptions.parse(names=names, column=column, sheet=sheet, dice=dice).names
    if players is None:
        raise WrongTypeError.of("names", "the path of a list, or a list of names", names)
    read = [str(user_path(names))] if is_path(names) else []
    check_result(path, (".xlsx", ".csv"), read, force)
    layout_name, beside = _layout_beside(path, layout, loaded, force)
    series = dice if game.has_series(loaded) else None
    rows: list[list[object]] = [["player", "layout", "dice", game.paper_column]]
    rows += [[name.text, layout_name, series, None] for name in players.names]
    with writing_outputs(force) as batch:
        batch.write(path, as_spreadsheet(path, "paper", rows))
        for target, content in beside.items():
            batch.write(target, content)
    notes = list(players.notes)
    if series != dice:
        notes.append(f"{option(dice=None)} changes nothing here: this game has no dice.")
    notes += [f"Saved {file}, which the table needs beside it." for file in beside]
    notes.append(f"{game.paper_advice} Leave the cell empty for anyone who was away.")
    if not is_paper_table(path):
        notes.append(f"Call it paper{path.suffix.lower()} for it to count in its folder's round.")
    return notes


def _layout_beside(
    table: Path, given: AnyLayout, layout: Layout, force: bool
) -> tuple[str, dict[Path, bytes]]:
    """Choose the layout's name for the table, and list the files to put beside it for that."""
    if is_path(given) and (name := built_in_name(given)):
        return name, {}
    name = user_path(given).with_suffix(".toml").name if is_path(given) else _UNNAMED_LAYOUT
    target = table.with_name(name)
    if exists(target) and _holds(target, layout):
        return name, {}
    if exists(target) and not force:
        raise RollsheetError(
            f"{target}: the table needs its layout here, but this file holds another. "
            f"Choose another folder, or replace it with {option(force=True)}."
        )
    return name, layout_files(as_data(layout), folder_of(layout), target, force)


def _holds(file: Path, layout: Layout) -> bool:
    try:
        return load(file).model_dump() == layout.model_dump()
    except RollsheetError:
        return False
