"""Everything that the commands print goes through here, so no file can control the terminal."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import click

from rollsheet.lists.write import Rows, as_csv
from rollsheet.wording.phrases import without_controls

T = TypeVar("T")

_FEWEST_FOR_A_BAR = 5


def print_lines(*lines: str, bold: bool = False) -> None:
    is_styled = bold and not os.environ.get("NO_COLOR")
    for line in map(without_controls, lines):
        click.echo(click.style(line, bold=True) if is_styled else line)


def print_light_on_dark(*lines: str) -> None:
    """Print white on black whatever the terminal's colors, so that a camera can read a QR code."""
    for line in lines:
        click.echo(click.style(without_controls(line), fg="bright_white", bg="black"))


def print_message(*lines: str) -> None:
    for line in lines:
        click.echo(without_controls(line), err=True)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def print_csv(rows: Rows, for_excel: bool) -> None:
    """Print it as bytes, since it must be UTF-8 whatever the terminal's encoding."""
    click.echo(as_csv(rows, for_excel), nl=False)


@contextmanager
def progress_bar(count: int, label: str) -> Iterator[Callable[[int], None]]:
    """Show a bar, and give a function to call with how many are done. The bar never goes back."""
    hidden = count < _FEWEST_FOR_A_BAR or not (sys.stderr and sys.stderr.isatty())
    with click.progressbar(
        length=count, label=label, hidden=hidden, show_pos=True, file=sys.stderr
    ) as bar:
        yield lambda done: bar.update(max(done - bar.pos, 0))


def with_progress(items: Iterable[T], count: int, label: str) -> Iterator[T]:
    with progress_bar(count, label) as show:
        for done, item in enumerate(items, 1):
            yield item
            show(done)
