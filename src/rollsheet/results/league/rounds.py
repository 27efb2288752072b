"""Which folders are a league's rounds, in which order, and which files are in each."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from rollsheet.files import StrPath, exists, matching
from rollsheet.results.find_files import InputFile, entries_of, files_in, is_paper_table, is_sheet
from rollsheet.results.played_board import FileError

_NO_GAMES = (".toml", ".ttf", ".otf", ".po", ".ini", ".db")  # layouts' files, and Windows's own


class Round(NamedTuple):
    name: str
    files: list[InputFile]
    unread: list[Path]  # which may hold games all the same


def find_rounds(
    given: Sequence[StrPath], has_games: Callable[[InputFile], bool]
) -> tuple[list[Round], list[FileError], list[str]]:
    """With the errors and the notes. A term's folder may hold other files, such as its report."""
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
    folders, notes = [each for real, each in distinct.items() if real not in within], []
    if len(folders) == 1 and len(errors) == len(within):
        inside = [each for each in entries_of(folders[0]) if each.is_dir()]
        played = next(filter(has_games, _files(folders[0], False)), None) if inside else None
        if played:
            notes.append(
                f"{folders[0]} is one round with all the folders in it, as it holds games itself, "
                f"such as {played.name}. Move those away to make each folder a round."
            )
        elif inside:
            folders = sorted(inside, key=lambda each: _natural(each.name))
    titles = [Path(os.path.abspath(each)).name or str(each) for each in folders]  # noqa: PTH100
    titles = titles if len(set(titles)) == len(titles) else [*map(str, folders)]
    rounds = [
        Round(title, _files(each, True), [*filter(_is_unread, files_in(each, True))])
        for title, each in zip(titles, folders, strict=True)
    ]
    return rounds, errors, notes


def _why_not(folder: Path) -> str:
    if not exists(folder):
        return "there is no such folder. Check its name."
    if not folder.is_dir():
        return "this is a file. Name the folder of each round, or the folder that holds those."
    return "" if os.access(folder, os.R_OK | os.X_OK) else "can't read this folder."


def _files(folder: Path, recursive: bool) -> list[InputFile]:
    paths = files_in(folder, recursive)
    return [
        InputFile(str(path), is_named=False)
        for path in paths
        if is_sheet(path) or is_paper_table(path)
    ]


def _is_unread(path: Path) -> bool:
    return not (is_sheet(path) or is_paper_table(path) or path.suffix.lower() in _NO_GAMES)


def _natural(name: str) -> list[tuple[str, int]]:
    parts = re.findall(r"(\D*)([0-9]{0,18})", name.casefold())
    return [(words.strip(" _-"), int(number or -1)) for words, number in parts]
