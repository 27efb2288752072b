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
)
from rollsheet.api.overwriting import add_output, writing_outputs
from rollsheet.document.compose import Composition, compose
from rollsheet.errors import WrongTypeError
from rollsheet.games.registry import STARTER_PACK
from rollsheet.layout.loaded import LoadedLayout
from rollsheet.options import SheetKeywords, SheetOptions
from rollsheet.pdf.write import write_pdf
from rollsheet.system.files import Batch, StrPath, is_path, user_path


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
    the names themselves; {name} in `output` then makes a file for each.
    """
    return build_with_options(layouts, output, SheetOptions.parse(**options), force)


def build_with_options(
    layouts: AnyLayout | Iterable[AnyLayout] | None,
    output: Output,
    options: SheetOptions,
    force: bool,
    watch: Callable[[Files], Iterable[tuple[Output, SheetOptions]]] = iter,
) -> BuildResult:
    with writing_outputs(force) as batch:
        return build_into(batch, layouts, output, options, force, watch)


def build_into(
    batch: Batch,
    layouts: AnyLayout | Iterable[AnyLayout] | None,
    output: Output,
    options: SheetOptions,
    force: bool,
    watch: Callable[[Files], Iterable[tuple[Output, SheetOptions]]],
) -> BuildResult:
    if layouts is None:
        layouts, options = STARTER_PACK, replace(options, rules=options.rules is not False)
    loaded, files = open_layouts(layouts), files_of(output, options)
    check_outputs([file for file, _ in files], force, ENDINGS)
    result = added_up([_add(batch, loaded, own, file) for file, own in watch(files)])
    result.notes.extend(notes_on_braces(output, options))
    return result


def _add(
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
    # Here, as a PDF needs none of this.
    from rollsheet.document.screen import compose_screen
    from rollsheet.web.write import write_page

    screen = compose_screen(loaded, options)
    return write_page(screen), BuildResult(1, len(screen.boards), screen.notes)


def added_up(results: Sequence[BuildResult]) -> BuildResult:
    return BuildResult(
        sum(each.pages for each in results),
        sum(each.boards for each in results),
        [*dict.fromkeys(note for each in results for note in each.notes)],
        [file for each in results for file in each.files],
    )


def make_pdf(
    loaded: Sequence[LoadedLayout], options: SheetOptions, most_boards: int | None = None
) -> tuple[bytes, BuildResult]:
    file, made = io.BytesIO(), compose(loaded, options)
    document = made.document._replace(pages=made.document.pages[:most_boards])
    result = write_composition(made._replace(document=document), file, force=False)
    return file.getvalue(), result


def count_pdf(loaded: Sequence[LoadedLayout], options: SheetOptions) -> BuildResult:
    """What `make_pdf` would give, or its refusal, without the work of writing it."""
    document, imposition, notes = compose(loaded, options)
    return BuildResult(imposition.count_sides(document.pages), document.board_count, notes)


def write_composition(made: Composition, output: Output, force: bool) -> BuildResult:
    with writing_outputs(force) as batch:
        return add_composition(batch, made, output)


def add_composition(batch: Batch, made: Composition, output: Output) -> BuildResult:
    document, imposition, notes = made
    write = partial(write_pdf, document, imposition)
    if is_path(output):
        add_output(batch, write, user_path(output))
    else:
        write(partial(_write_all, output))
    files = [os.fspath(output)] if is_path(output) else []
    return BuildResult(imposition.count_sides(document.pages), document.board_count, notes, files)


def _write_all(file: Any, data: bytes) -> None:
    unwritten = memoryview(data)
    try:
        while unwritten:  # an unbuffered file may take only a part at a time
            unwritten = unwritten[file.write(unwritten) or len(unwritten) :]
    except (TypeError, ValueError):  # it is closed, or open for text or for reading
        raise WrongTypeError.of("output", OUTPUT_TAKES, file) from None
