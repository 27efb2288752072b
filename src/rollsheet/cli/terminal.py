"""Everything that the commands print goes through here, so no file can control the terminal."""

import json
import os
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import click

from rollsheet.wording.phrases import without_controls

T = TypeVar("T")


def print_lines(*lines: str, bold: bool = False) -> None:
    for line in map(without_controls, lines):
        click.echo(
            click.style(line, bold=True) if bold and not os.environ.get("NO_COLOR") else line
        )


def print_dark_on_light(*lines: str) -> None:
    """Whatever the terminal's own colors, for a camera's sake."""
    for line in lines:
        click.echo(click.style(without_controls(line), fg="black", bg="bright_white"))


def print_message(*lines: str) -> None:
    for line in lines:
        click.echo(without_controls(line), err=True)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def print_bytes(data: bytes) -> None:
    """For a CSV, which is UTF-8 whatever the terminal takes."""
    click.echo(data, nl=False)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    cells = [[without_controls(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        )
        print_lines("  ".join(padded).rstrip())


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(bool(unicodedata.combining(character)) for character in text)


@contextmanager
def progress_bar(count: int, label: str) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how many are done. The bar never goes back."""
    hidden = count < 5 or not (sys.stderr and sys.stderr.isatty())
    with click.progressbar(
        length=count, label=label, hidden=hidden, show_pos=True, file=sys.stderr
    ) as bar:
        yield lambda done: bar.update(done - bar.pos) if done > bar.pos else None


def with_progress(items: Iterable[T], count: int, label: str) -> Iterator[T]:
    with progress_bar(count, label) as show:
        for done, item in enumerate(items, 1):
            yield item
            show(done)
