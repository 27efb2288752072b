"""Which folders are a league's rounds, in which order, and which files are in each."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from rollsheet.errors import RollsheetError
from rollsheet.results.find_files import InputFile, entries_of, files_in, games_in
from rollsheet.results.played_board import FileError
from rollsheet.system.files import StrPath, exists, matching
from rollsheet.wording.phrases import listed

_NO_GAMES = (".toml", ".ttf", ".otf", ".po", ".ini", ".db")  # layouts' files, and Windows's own
_MOST_NAMED = 5


class Round(NamedTuple):
    name: str
    files: list[InputFile]
    unread: list[Path]  # which may hold games all the same
    is_named: bool  # and not just found in a term's folder


def find_rounds(
    given: Sequence[StrPath], has_games: Callable[[InputFile], bool]
) -> tuple[list[Round], list[FileError]]:
    """A term's folder may hold other files, such as its report, but no games."""
    names = [name for each in given for name in matching(each)]
    if names == sorted(names):  # as a shell expands a wildcard, with week10 before week2
        names.sort(key=_natural)
    errors, distinct = [], {}
    for name in names:
        if why := _why_no_folder(Path(name)):
            errors.append(FileError(name, why))
        else:
            distinct[Path(os.path.realpath(name))] = Path(name)
    are_all_folders = not errors
    folders = []
    for real, folder in distinct.items():
        outer = [distinct[parent] for parent in real.parents if parent in distinct]
        if outer:
            why = f"this folder is in {outer[-1]}, and is counted there."
            errors.append(FileError(str(folder), why))
        else:
            folders.append(folder)
    inside = _rounds_in(folders[0], has_games) if len(folders) == 1 and are_all_folders else []
    folders = inside or folders
    titles = [Path(os.path.abspath(each)).name or str(each) for each in folders]  # noqa: PTH100
    if len(set(titles)) < len(titles):
        titles = [str(folder) for folder in folders]
    named = zip(titles, folders, strict=True)
    return [_round(title, folder, is_named=not inside) for title, folder in named], errors


def _rounds_in(folder: Path, has_games: Callable[[InputFile], bool]) -> list[Path]:
    """List the rounds in a term's folder, or nothing if the folder is a round itself."""
    entries = sorted(entries_of(folder), key=lambda each: (each.is_symlink(), _natural(each.name)))
    inside: dict[str, Path] = {}
    for each in entries:
        # A link that leads nowhere may be a round, and gets its error as one.
        if os.path.isdir(each) or not (exists(each) or each.suffix):  # noqa: PTH112
            inside.setdefault(os.path.realpath(each), each)
    rounds = sorted(inside.values(), key=lambda each: _natural(each.name))
    if not rounds:
        return []
    loose = [file for file in games_in(folder, recursive=False) if has_games(file)]
    if not loose:
        return rounds
    files_by_round = [games_in(path, recursive=True) for path in rounds]
    below = [files for files in files_by_round if any(map(has_games, files))]
    # One folder beside a round's games is for some of them, such as those that came late.
    if len(below) > 1 or (below and len(below[0]) > len(loose)):
        strays = listed([file.name for file in loose[:_MOST_NAMED]])
        more = " and more" if len(loose) > _MOST_NAMED else ""
        raise RollsheetError(
            f"{folder} has games both in its folders and beside them, in {strays}{more}, "
            "so it is unclear what its rounds are. "
            "Move those into their round's folder. If all are one round, name the folder above it."
        )
    return []


def _round(name: str, folder: Path, is_named: bool) -> Round:
    files = games_in(folder, recursive=True)
    read = {file.name for file in files}
    others = [path for path, _ in files_in(folder, recursive=True) if str(path) not in read]
    unread = [path for path in others if path.suffix.lower() not in _NO_GAMES]
    return Round(name, files, unread, is_named)


def _why_no_folder(folder: Path) -> str:
    if not exists(folder):
        return "there is no such folder. Check its name."
    if not folder.is_dir():
        return "this is a file. Name the folder of each round, or the folder that holds those."
    return "" if os.access(folder, os.R_OK | os.X_OK) else "can't read this folder."


def _natural(name: str) -> list[tuple[str, int]]:
    """Make a key that sorts week2 before week10."""
    parts = re.findall(r"(\D*)([0-9]{0,18})", name.casefold())
    return [(words.strip(" _-"), int(number or -1)) for words, number in parts]
