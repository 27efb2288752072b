"""Where a command writes its sheets, and saying what it wrote."""

import sys
from collections.abc import Iterator
from typing import BinaryIO

from rollsheet.api.build import BuildResult
from rollsheet.api.outputs import Files, Output, is_picture, is_web_page
from rollsheet.cli.terminal import print_lines, print_message, with_progress
from rollsheet.errors import RollsheetError
from rollsheet.options import SheetOptions
from rollsheet.wording.phrases import counted


def destination(output: str) -> str | BinaryIO:
    if output != "-":
        return output
    if sys.stdout is None or sys.stdout.isatty():
        raise RollsheetError(
            "-o - writes a PDF to standard output. Send it to a file or a program."
        )
    return sys.stdout.buffer


def print_written(output: str, result: BuildResult) -> None:
    print_message(*result.notes)
    if output == "-":
        sys.stdout.flush()
        return
    boards = counted(result.boards // len(result.files), "board")
    pages = counted(result.pages // len(result.files), "page")
    if is_picture(output):
        content = "a picture of page 1"
    elif is_web_page(output):
        content = f"a web page with {boards}"
    else:
        content = f"{boards}, {pages}"
    print_lines(*(f"Wrote {file}: {content}" for file in result.files))


def watch_files(files: Files) -> Iterator[tuple[Output, SheetOptions]]:
    return with_progress(files, len(files), "Writing")
