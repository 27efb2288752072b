"""`rollsheet.build`."""

import io
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, BinaryIO, Unpack

from rollsheet.api.load import AnyLayout, open_layouts
from rollsheet.api.outputs import (
    ENDINGS,
    OUTPUT_TAKES,
    Files,
    Output,
    check_outputs,
    files_of,
    is_picture,
    is_web_page,
    notes_on_braces,
    writing_outputs,
)
from rollsheet.document.compose import Composition, compose
from rollsheet.errors import WrongTypeError
from rollsheet.games.registry import STARTER_PACK
from rollsheet.layout.source import LoadedLayout
from rollsheet.options import SheetKeywords, SheetOptions
from rollsheet.pdf.write import WatchSides, write_pdf
from rollsheet.system.files import Batch, StrPath, is_path, user_path

Watch = Callable[[Files], Iterable[tuple[Output, SheetOptions]]]


@dataclass(frozen=True)
class BuildResult:
    """What was built. `notes` are the warnings that the command would print."""

    pages: int
    boards: int
    notes: list[str]
    files: list[str] = field(default_factory=list)


def build(
    layouts: AnyLayout | Iterable[AnyLayout] | None,
    output: StrPath | BinaryIO,
    *,
    force: bool = False,
    **options: Unpack[SheetKeywords],
) -> BuildResult:
    """Write layouts, built-in names or layout files as sheets. None gives the starter pack.

    `output` is the path of a .pdf, .png or .html file, or a binary file, which gets a PDF.
    `lang` is a language's code, or the path of a .po file. `names` is the path of a list, or
    the names themselves; {name} in `output` then makes a file for each. `players` is a number, or
    the names that all go on one board.
    """
    return build_with_options(layouts, output, SheetOptions.parse(**options), force)


def build_with_options(
    layouts: AnyLayout | Iterable[AnyLayout] | None,
    output: Output,
    options: SheetOptions,
    force: bool,
    watch: Watch = iter,
) -> BuildResult:
    """Do as `build`. `watch` hands on the files to write, and may show the progress."""
    with writing_outputs(force) as batch:
        return build_into(batch, layouts, output, options, force, watch)


def build_into(
    batch: Batch,
    layouts: AnyLayout | Iterable[AnyLayout] | None,
    output: Output,
    options: SheetOptions,
    force: bool,
    watch: Watch,
) -> BuildResult:
    if layouts is None:
        layouts = STARTER_PACK
        options = replace(options, rules=options.rules is not False)
    loaded = open_layouts(layouts)
    files = files_of(output, options)
    check_outputs([file for file, _ in files], force, ENDINGS)
    result = added_up(
        [_add_file(batch, loaded, its_options, file) for file, its_options in watch(files)]
    )
    result.notes.extend(notes_on_braces(output, options))
    return result


def _add_file(
    batch: Batch, loaded: Sequence[LoadedLayout], options: SheetOptions, output: Output
) -> BuildResult:
    if is_picture(output):  # it shows no fields, so a name must be printed on the board itself
        options = replace(options, form="none")
    if not is_web_page(output):
        return add_composition(batch, compose(loaded, options), output)
    page, result = make_page(loaded, options)
    batch.write(user_path(output), page)
    return replace(result, files=[os.fspath(output)])


def make_page(loaded: Sequence[LoadedLayout], options: SheetOptions) -> tuple[bytes, BuildResult]:
    # These are imported here because a PDF needs none of them.
    from rollsheet.document.screen import compose_screen
    from rollsheet.web.write import write_page

    screen = compose_screen(loaded, options)
    return write_page(screen), BuildResult(pages=1, boards=len(screen.boards), notes=screen.notes)


def added_up(results: Sequence[BuildResult]) -> BuildResult:
    return BuildResult(
        pages=sum(each.pages for each in results),
        boards=sum(each.boards for each in results),
        notes=list(dict.fromkeys(note for each in results for note in each.notes)),
        files=[file for each in results for file in each.files],
    )


def make_pdf(
    loaded: Sequence[LoadedLayout],
    options: SheetOptions,
    most_boards: int | None = None,
    watch: WatchSides | None = None,
) -> tuple[bytes, list[str]]:
    """Give the PDF and the notes on it."""
    composition = compose(loaded, options)
    document = composition.document._replace(pages=composition.document.pages[:most_boards])
    return as_pdf(composition._replace(document=document), watch), composition.notes


def count_pdf(loaded: Sequence[LoadedLayout], options: SheetOptions) -> BuildResult:
    """Count the pages and boards that `make_pdf` would make, without the work of drawing them."""
    return _result_of(compose(loaded, options))


def as_pdf(composition: Composition, watch: WatchSides | None = None) -> bytes:
    file = io.BytesIO()
    write_pdf(composition.document, composition.imposition, file.write, watch)
    return file.getvalue()


def _result_of(composition: Composition) -> BuildResult:
    document, imposition, notes = composition
    return BuildResult(imposition.count_sides(document.pages), document.board_count, notes)


def write_composition(composition: Composition, output: Output, force: bool) -> BuildResult:
    with writing_outputs(force) as batch:
        return add_composition(batch, composition, output)


def add_composition(batch: Batch, composition: Composition, output: Output) -> BuildResult:
    """Add a PDF to the batch, or a picture of its page 1. An open file is written at once."""
    document, imposition, _ = composition
    if not is_path(output):
        write_pdf(document, imposition, partial(_write_all, output))
        return _result_of(composition)
    path = user_path(output)
    with batch.writing(path) as file:
        if is_picture(output):
            from rollsheet.pdf.png import render_png  # it loads PDFium

            file.write(render_png(as_pdf(composition)))
        else:
            write_pdf(document, imposition, file.write)
    return replace(_result_of(composition), files=[os.fspath(output)])


def _write_all(file: Any, data: bytes) -> None:
    unwritten = memoryview(data)
    try:
        while unwritten:  # an unbuffered file may take only a part at a time
            written = file.write(unwritten) or len(unwritten)
            unwritten = unwritten[written:]
    except (TypeError, ValueError):  # it is closed, or open for text or for reading
        raise WrongTypeError.of("output", OUTPUT_TAKES, file) from None
