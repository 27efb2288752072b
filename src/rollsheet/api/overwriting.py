"""Writing results without replacing a file that somebody would miss."""

import io
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.pdf import fingerprint
from rollsheet.system.files import (
    Batch,
    exists,
    is_read_only,
    read_limited,
    require_writable,
    written_to,
)
from rollsheet.wording.option_names import option
from rollsheet.wording.phrases import listed

Write = Callable[[bytes], object]

_LARGEST_OWN_FILE = 3 * limits.PDF_BYTES  # a sheet with a large logo may pass the limit for scoring


def check_target(path: Path, endings: Collection[str], force: bool) -> None:
    """Refuse a name of the wrong kind, a file that somebody might miss, or an unwritable place."""
    target = written_to(path)
    if exists(target) and target.is_dir():
        raise RollsheetError(f"{path}: this is a folder. Name a file in it.")
    if path.suffix.lower() not in endings:
        raise RollsheetError(f"{path}: the name must end in {listed([*endings], 'or')}.")
    if exists(target) and not force and (objection := _why_to_keep(target)):
        raise RollsheetError(
            f"{path}: {objection}. Choose another name, or replace it with {option(force=True)}."
        )
    require_writable(path)


def check_result(path: Path, endings: Collection[str], read: Iterable[str], force: bool) -> None:
    """Refuse to write a result over a file that it was made from, even with `force`."""
    target = written_to(path)
    if exists(target) and any(exists(Path(file)) and target.samefile(file) for file in read):
        raise RollsheetError(f"{path}: this is one of the files to read. Choose another name.")
    check_target(path, endings, force)


@contextmanager
def writing_outputs(force: bool) -> Iterator[Batch]:
    """Give a batch of files. Either all that are added to it are written, or none."""
    with Batch() as batch:
        yield batch
        for path in batch.paths:  # someone may have saved a game meanwhile
            check_target(path, [path.suffix.lower()], force)


def add_output(batch: Batch, write: Callable[[Write], object], path: Path) -> None:
    """Add a file to the batch. For a .png, `write` writes a PDF, whose page 1 is the picture."""
    with batch.writing(path) as file:
        if path.suffix.lower() == ".png":
            from rollsheet.pdf.png import render_png

            file.write(render_png(in_memory(write)))
        else:
            write(file.write)


def write_output(write: Callable[[Write], object], path: Path, force: bool) -> None:
    with writing_outputs(force) as batch:
        add_output(batch, write, path)


def in_memory(write_pdf: Callable[[Write], object]) -> bytes:
    file = io.BytesIO()
    write_pdf(file.write)
    return file.getvalue()


def _why_to_keep(path: Path) -> str | None:
    if is_read_only(path):
        return "this file already exists, and is read-only"
    if path.suffix.lower() in (".toml", ".csv", ".json"):  # nothing in these tells who wrote them
        return "this file already exists"
    if not _is_untouched(path):
        return "this file already exists, and was written in or not made by Rollsheet"
    return None


def _is_untouched(path: Path) -> bool:
    """Tell whether Rollsheet made this file, and nobody has changed it since."""
    try:
        data = read_limited(path, _LARGEST_OWN_FILE, "a sheet") if path.is_file() else b""
        if data.startswith(b"\x89PNG"):
            from rollsheet.pdf.png import is_untouched_png

            return is_untouched_png(data)
        if data.startswith(b"PK"):
            from rollsheet.lists.write import is_untouched_xlsx

            return is_untouched_xlsx(data)
        if not data.startswith(b"%PDF"):
            from rollsheet.web.stored import is_untouched_page

            return is_untouched_page(data)
        if fingerprint.has_own_id(data):
            return True
        from rollsheet.pdf.read import opened

        with opened(data) as document:
            return document.is_as_built()
    except RollsheetError:
        return False
