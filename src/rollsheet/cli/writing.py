"""Saying what was written."""

import sys

from rollsheet.api.build import BuildResult
from rollsheet.cli.terminal import print_lines, print_message
from rollsheet.phrases import counted


def announce(output: str, result: BuildResult) -> None:
    print_message(*result.notes)
    if output == "-":
        sys.stdout.flush()
    elif output.lower().endswith(".png"):
        print_lines(f"Wrote {output}: a picture of page 1")
    else:
        print_lines(
            f"Wrote {output}: {counted(result.boards, 'board')}, {counted(result.pages, 'page')}"
        )
