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
    errors = [FileError(name, why) for name in names if (why := _why_not(Path(name)))]
    distinct = {os.path.realpath(name): Path(name) for name in names if not _why_not(Path(name))}
    within = {
        real: distinct[outer]
        for real in distinct
        for outer in map(str, Path(real).parents)
        if outer in distinct
    }
    errors += [
        FileError(str(distinct[real]), f"this folder is in {outer}, and is counted there.")
        for real, outer in within.items()
    ]
    folders = [each for real, each in distinct.items() if real not in within]
    inside = []
    if len(folders) == 1 and len(errors) == len(within):
        inside = _rounds_in(folders[0], has_games)
        folders = inside or folders
    titles = [Path(os.path.abspath(each)).name or str(each) for each in folders]  # noqa: PTH100
    titles = titles if len(set(titles)) == len(titles) else [*map(str, folders)]
    return [_round(*each, not inside) for each in zip(titles, folders, strict=True)], errors


def _rounds_in(folder: Path, has_games: Callable[[InputFile], bool]) -> list[Path]:
    """Gives none if the folder is a round itself."""
    entries = sorted(entries_of(folder), key=lambda each: (each.is_symlink(), _natural(each.name)))
    inside: dict[str, Path] = {}
    for each in entries:
        # A link that leads nowhere may be a round, and gets its error as one.
        if os.path.isdir(each) or not (exists(each) or each.suffix):  # noqa: PTH112
            inside.setdefault(os.path.realpath(each), each)
    rounds = sorted(inside.values(), key=lambda each: _natural(each.name))
    own = [file for file in games_in(folder, False) if has_games(file)] if rounds else []
    if not own:
        return rounds
    below = [files for each in rounds if any(map(has_games, files := games_in(each, True)))]
    # One folder beside a round's games is for some of them, such as those that came late.
    if len(below) > 1 or (below and len(below[0]) > len(own)):
        strays = listed([file.name for file in own[:_MOST_NAMED]])
        raise RollsheetError(
            f"{folder} has games both in its folders and beside them, in {strays}"
            f"{' and more' if own[_MOST_NAMED:] else ''}, so it is unclear what its rounds are. "
            "Move those into their round's folder. If all are one round, name the folder above it."
        )
    return []


def _round(name: str, folder: Path, is_named: bool) -> Round:
    files = games_in(folder, True)
    read = {file.name for file in files}
    others = (path for path, _ in files_in(folder, True) if str(path) not in read)
    return Round(name, files, [x for x in others if x.suffix.lower() not in _NO_GAMES], is_named)


def _why_not(folder: Path) -> str:
    if not exists(folder):
        return "there is no such folder. Check its name."
    if not folder.is_dir():
        return "this is a file. Name the folder of each round, or the folder that holds those."
    return "" if os.access(folder, os.R_OK | os.X_OK) else "can't read this folder."


def _natural(name: str) -> list[tuple[str, int]]:
    parts = re.findall(r"(\D*)([0-9]{0,18})", name.casefold())
    return [(words.strip(" _-"), int(number or -1)) for words, number in parts]
