"""Tables for the terminal.

Only the commands that print one import this, and they do so at their start. After a file that used
up all the memory, there may be no room left to load tabulate, and the other results would be lost.
"""

from collections.abc import Sequence

from tabulate import tabulate

from rollsheet.cli.terminal import print_lines
from rollsheet.wording.phrases import without_controls


def print_table(rows: Sequence[Sequence[str]]) -> None:
    cells = [[without_controls(cell) for cell in row] for row in rows]
    print_lines(*tabulate(cells, tablefmt="plain", disable_numparse=True).split("\n"))
