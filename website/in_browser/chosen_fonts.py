"""The fonts that a person has chosen. The browser keeps them, and Python has copies in a folder."""

import shutil
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from flask import Blueprint, request

from rollsheet import limits
from rollsheet.editor.requests import body
from rollsheet.errors import RollsheetError
from rollsheet.layout.keys import Table, annotated_with
from rollsheet.layout.model import Layout
from rollsheet.layout.own_files import FileKey
from rollsheet.system.files import too_large
from rollsheet.wording.phrases import listed, shown

FOLDER = Path("chosen-fonts")  # in the worker's memory

_ENDINGS = annotated_with(Layout, FileKey)["font"].endings
_NOT_IN_A_NAME = "/\\:"  # A layout would take the name for a path.
_FORM_BYTES = 10_000  # that a form adds to its file

font_routes = Blueprint("chosen_fonts", __name__, url_prefix="/api/fonts")


class _Offer(Table):
    name: str
    size: int


@font_routes.post("/name")
def name_for_layout() -> dict[str, str]:
    """This is asked first, so that a file that is far too large is never read."""
    offer = body(_Offer)
    name = unicodedata.normalize("NFC", offer.name).strip()
    if fault := _fault_in_name(name):
        raise RollsheetError(f"{shown(name, 200)}: {fault}")
    if offer.size > limits.FONT_BYTES:
        raise too_large(name, limits.FONT_BYTES, "a font")
    return {"name": name}


@font_routes.post("/check")
def check() -> dict[str, str]:
    from rollsheet.drawing.shaping.usable_fonts import checked_font  # It loads HarfBuzz.

    request.max_content_length = limits.FONT_BYTES + _FORM_BYTES
    checked_font(request.files["file"].read(), request.form["name"])
    return {}


def replace_copies(fonts: Iterable[tuple[str, memoryview]]) -> None:
    """Make the folder hold just these. Other pages of the same host could have stored any name."""
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for name, content in fonts:
        if not _fault_in_name(name):
            with suppress(OSError):  # A layout that names it then asks for its file again.
                (FOLDER / name).write_bytes(content)


def _fault_in_name(name: str) -> str | None:
    if not name.lower().endswith(_ENDINGS):
        unpack = " Open the zip file, and choose a font from it."
        advice = unpack if name.lower().endswith(".zip") else ""
        return f"a font must be a {listed(_ENDINGS, 'or')} file.{advice}"
    if len(name) > limits.TEXT_LENGTH:
        return f"this name has over {limits.TEXT_LENGTH} characters. Rename the file."
    if not name.isprintable() or any(sign in name for sign in _NOT_IN_A_NAME):
        return "a font's name can't hold /, \\, : or an unseen character. Rename the file."
    return None
