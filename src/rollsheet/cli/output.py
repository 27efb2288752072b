"""Where a command writes its sheets, and saying what it wrote."""

import sys
from typing import BinaryIO

from rollsheet.api.build import BuildResult
from rollsheet.cli.terminal import print_lines, print_message
from rollsheet.errors import RollsheetError
from rollsheet.phrases import counted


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
    elif output.lower().endswith(".png"):
        print_lines(f"Wrote {output}: a picture of page 1")
    else:
        print_lines(
            f"Wrote {output}: {counted(result.boards, 'board')}, {counted(result.pages, 'page')}"
        )
