"""`rollsheet.build`."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import BinaryIO

from rollsheet.api.load import AnyLayout, open_layouts
from rollsheet.document.compose import compose
from rollsheet.files import StrPath, user_path
from rollsheet.layout.loaded import LoadedLayout
from rollsheet.layout.model import Layout
from rollsheet.options import SheetOptions
from rollsheet.output import check_target, write_output
from rollsheet.resources import built_in_layouts

STARTER_PACK = "rollsheet.pdf"


@dataclass(frozen=True)
class BuildResult:
    """What was built. `notes` are the warnings that the command would print."""

    pages: int
    boards: int
    notes: list[str]


def build(
    layouts: AnyLayout | Iterable[AnyLayout] | None,
    output: StrPath | BinaryIO,
    *,
    paper: str = "letter",
    per_page: int | None = None,
    boards: int | None = None,
    mirror: bool = False,
    players: int = 1,
    rules: bool | None = None,
    form: str = "smart",
    theme: str = "color",
    font: StrPath | None = None,
    force: bool = False,
) -> BuildResult:
    """Write layouts, built-in names or layout files as sheets. None gives the starter pack.

    `output` is the path of a .pdf or .png file, or a binary file, which gets a PDF.
    """
    options = SheetOptions(paper, per_page, boards, mirror, players, rules, form, theme, font)
    if layouts is None:
        layouts, options = built_in_layouts(), replace(options, rules=rules is None or rules)
    several = [layouts] if isinstance(layouts, Layout | str | os.PathLike) else layouts
    return write_sheets(open_layouts(several), output, options, force)


def write_sheets(
    loaded: Sequence[LoadedLayout], output: StrPath | BinaryIO, options: SheetOptions, force: bool
) -> BuildResult:
    if isinstance(output, str | os.PathLike):
        check_target(user_path(output), (".pdf", ".png"), force)
        made = compose(loaded, options)
        write_output(made.pdf, user_path(output), force)
    else:
        made = compose(loaded, options)
        unwritten = memoryview(made.pdf)
        while unwritten:  # an unbuffered file may take only a part at a time
            unwritten = unwritten[output.write(unwritten) or len(unwritten) :]
    return BuildResult(made.pages, made.boards, made.notes)
