"""Where results go, and which existing files they may replace."""

from collections.abc import Collection
from pathlib import Path

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.files import exists, read_limited, write_whole
from rollsheet.pdf import seal
from rollsheet.phrases import listed


def check_target(path: Path, endings: Collection[str], force: bool) -> None:
    """Refuse a name of the wrong kind, or a file that somebody might miss."""
    if exists(path) and path.is_dir():
        raise RollsheetError(f"{path}: this is a folder. Name a file in it.")
    if path.suffix.lower() not in endings:
        raise RollsheetError(f"{path}: the name must end in {listed([*endings], 'or')}.")
    if exists(path) and not force and not _is_untouched(path):
        why = (
            ""
            if path.suffix.lower() == ".toml"
            else ", and was written in or not made by Rollsheet"
        )
        raise RollsheetError(
            f"{path}: this file already exists{why}. "
            "Choose another name, or replace it with --force."
        )


def deliver(pdf: bytes, path: Path, force: bool) -> None:
    """Write the PDF, or a picture of its first page."""
    data = pdf
    if path.suffix.lower() == ".png":
        from rollsheet.pdf.png import render_png

        data = render_png(pdf)
    check_target(path, (".pdf", ".png"), force)  # someone may have saved a game meanwhile
    write_whole(path, data)


def _is_untouched(path: Path) -> bool:
    try:
        data = read_limited(path, 3 * limits.PDF_BYTES, "a sheet") if path.is_file() else b""
        if data.startswith(b"\x89PNG"):
            from rollsheet.pdf.png import is_untouched_png

            return is_untouched_png(data)
        if not data.startswith(b"%PDF") or seal.is_as_stamped(data):
            return data.startswith(b"%PDF")
        from rollsheet.pdf.reading import opened

        with opened(data) as document:
            return document.is_as_built()
    except RollsheetError:
        return False
