"""`rollsheet.build`."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, BinaryIO

from rollsheet.api.load import AnyLayout, open_layouts
from rollsheet.document.compose import Composition, compose
from rollsheet.errors import WrongTypeError
from rollsheet.files import StrPath, is_path, user_path
from rollsheet.games import STARTER_PACK
from rollsheet.layout.loaded import LoadedLayout
from rollsheet.options import USUAL_PLAYERS, SheetOptions
from rollsheet.output import check_target, write_output
from rollsheet.pdf.write import write_pdf

_OUTPUT_TAKES = "a path, or an open file with the mode 'wb'"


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
    players: int | None = USUAL_PLAYERS,
    rules: bool | None = None,
    form: str = "smart",
    theme: str = "color",
    font: StrPath | Sequence[StrPath] | None = None,
    title: str | None = None,
    subtitle: str | None = None,
    lang: StrPath | None = None,
    margin: str = "6.35mm",
    crop_marks: bool = False,
    force: bool = False,
) -> BuildResult:
    """Write layouts, built-in names or layout files as sheets. None gives the starter pack.

    `output` is the path of a .pdf or .png file, or a binary file, which gets a PDF.
    `lang` is a language's code, or the path of a .po file.
    """
    options = SheetOptions.parse(
        paper=paper,
        per_page=per_page,
        boards=boards,
        mirror=mirror,
        players=players,
        rules=rules,
        form=form,
        theme=theme,
        font=font,
        title=title,
        subtitle=subtitle,
        lang=lang,
        margin=margin,
        crop_marks=crop_marks,
    )
    return build_with_options(layouts, output, options, force)


def build_with_options(
    layouts: AnyLayout | Iterable[AnyLayout] | None,
    output: StrPath | BinaryIO,
    options: SheetOptions,
    force: bool,
) -> BuildResult:
    if layouts is None:
        layouts, options = STARTER_PACK, replace(options, rules=options.rules is not False)
    loaded = open_layouts(layouts)
    check_output(output, force)
    return write_composition(compose(loaded, options), output, force)


def make_pdf(loaded: Sequence[LoadedLayout], options: SheetOptions) -> tuple[bytes, BuildResult]:
    file = io.BytesIO()
    result = write_composition(compose(loaded, options), file, force=False)
    return file.getvalue(), result


def check_output(output: StrPath | BinaryIO, force: bool) -> None:
    if is_path(output):
        check_target(user_path(output), (".pdf", ".png"), force)
    elif not hasattr(output, "write"):
        raise WrongTypeError.of("output", _OUTPUT_TAKES, output)


def write_composition(made: Composition, output: StrPath | BinaryIO, force: bool) -> BuildResult:
    document, imposition, notes = made
    write = partial(write_pdf, document, imposition)
    if is_path(output):
        write_output(write, user_path(output), force)
    else:
        write(partial(_write_all, output))
    return BuildResult(imposition.count_sides(document.pages), document.board_count, notes)


def _write_all(file: Any, data: bytes) -> None:
    unwritten = memoryview(data)
    try:
        while unwritten:  # an unbuffered file may take only a part at a time
            unwritten = unwritten[file.write(unwritten) or len(unwritten) :]
    except (TypeError, ValueError):  # it is closed, or open for text or for reading
        raise WrongTypeError.of("output", _OUTPUT_TAKES, file) from None
