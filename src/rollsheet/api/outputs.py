"""Which files an `output` stands for, and whether they may all be written."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import BinaryIO, TypeGuard

from rollsheet.api.overwriting import check_target
from rollsheet.errors import RollsheetError, WrongTypeError
from rollsheet.options import SheetOptions
from rollsheet.system.files import StrPath, is_path, user_path, written_to
from rollsheet.wording.option_names import option

NAME = "{name}"  # in the output, it makes a file for each name
ENDINGS = (".pdf", ".png", ".html")

Output = StrPath | BinaryIO
Files = Sequence[tuple[Output, SheetOptions]]

OUTPUT_TAKES = "a path, or an open file with the mode 'wb'"


def is_web_page(output: Output) -> TypeGuard[StrPath]:
    return is_path(output) and os.fspath(output).lower().endswith(".html")


def is_picture(output: Output) -> bool:
    return is_path(output) and os.fspath(output).lower().endswith(".png")


def files_of(output: Output, options: SheetOptions) -> Files:
    """List the files to write. An output with {name} in it stands for a file for each name."""
    pattern = os.fspath(output) if is_path(output) else ""
    if not options.names or NAME not in pattern:
        return [(output, options)]
    return [
        (pattern.replace(NAME, name.in_file_name), replace(options, names=options.names.only(name)))
        for name in options.names.names
    ]


def notes_on_braces(output: Output, options: SheetOptions) -> Iterator[str]:
    pattern = os.fspath(output) if is_path(output) else ""
    if options.names and re.search(r"\{(?!name\})\w+\}", pattern):
        yield f"Only {NAME} in the file's name stands for each player's."
    if not options.names and NAME in pattern:
        yield f"{NAME} in the file's name stays as it is without {option(names=None)}."


def check_outputs(
    outputs: Sequence[Output], force: bool, endings: Sequence[str] = (".pdf", ".png")
) -> None:
    """Refuse the whole batch if any file in it can't be written."""
    paths = [user_path(each) for each in outputs if is_path(each)]
    if len(set(map(written_to, paths))) < len(paths):
        raise RollsheetError(f"{paths[0]}: another sheet would be written to the same file.")
    for path in paths:
        check_target(path, endings, force)
    for each in outputs:
        if not (is_path(each) or hasattr(each, "write")):
            raise WrongTypeError.of("output", OUTPUT_TAKES, each)
