"""Saying what was written."""

import sys

from rollsheet.api.building import BuildResult
from rollsheet.cli.terminal import complain, say
from rollsheet.phrases import counted


def announce(output: str, result: BuildResult) -> None:
    complain(*result.notes)
    if output == "-":
        sys.stdout.flush()
    elif output.lower().endswith(".png"):
        say(f"Wrote {output}: a picture of page 1")
    else:
        say(f"Wrote {output}: {counted(result.boards, 'board')}, {counted(result.pages, 'page')}")
