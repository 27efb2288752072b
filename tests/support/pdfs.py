"""Making, filling and reading PDFs with pypdf alone, apart from Rollsheet's own reader."""

import io
import math
from functools import lru_cache
from pathlib import Path

import pypdfium2
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject
from pypdfium2 import raw

import rollsheet


def built(layouts, **options):
    output = io.BytesIO()
    rollsheet.build(layouts, output, **options)
    return output.getvalue()


def reader(pdf):
    return PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf)


def _shared_reader(pdf):
    """It must not be changed. Parsing is slow, and a test often reads one PDF many times."""
    return _latest_reader(pdf) if isinstance(pdf, bytes) else reader(pdf)


_latest_reader = lru_cache(maxsize=1)(reader)
forget_latest_pdf = _latest_reader.cache_clear


def widgets(document):
    pages = document.pages
    found = (each.get_object() for page in pages for each in page.get("/Annots", []))
    return {str(each["/NM"]): each for each in found if each["/Subtype"] == "/Widget"}


def values_in(pdf):
    fields = reader(pdf).get_fields() or {}
    return {name: str(each.get("/V", "")) for name, each in fields.items() if "/FT" in each}


def text_of(pdf, page=0):
    return " ".join(_shared_reader(pdf).pages[page].extract_text().split())


def type_sizes(pdf):
    """Of every printed letter, in points, as PDFium reads the pages."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            text, matrix = page.get_textpage(), raw.FS_MATRIX()
            for index in range(text.count_chars()):
                if chr(raw.FPDFText_GetUnicode(text, index)).strip():
                    raw.FPDFText_GetMatrix(text, index, matrix)
                    yield raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)


def script_of(pdf):
    action = reader(pdf).root_object["/Names"]["/JavaScript"]["/Names"][1]
    return action["/JS"].get_data().decode("ascii")


def fill(pdf, path, values):
    writer = PdfWriter(clone_from=_shared_reader(pdf))
    by_name = widgets(writer)
    for name, value in values.items():
        by_name[name][NameObject("/V")] = TextStringObject(str(value))
    Path(path).parent.mkdir(exist_ok=True)
    writer.write(path)
    return path


def on_board(grid="", board=1, **others):
    """Field values from rows of digits and dots, given as a list or apart by spaces."""
    rows = grid.split() if isinstance(grid, str) else grid
    spaces = {
        f"r{row}c{column}": digit
        for row, line in enumerate(rows, 1)
        for column, digit in enumerate(line, 1)
        if digit != "."
    }
    return {f"b{board}.{name}": value for name, value in (spaces | others).items()}


def played(layout, grid="", path="played.pdf", players=1, **others):
    return fill(built(layout, players=players), path, on_board(grid, **others))


def scored(layout, grid="", **others):
    result = rollsheet.score(played(layout, grid, **others))
    assert result.errors == []
    return result.boards[0]


# One line of 5, one of 4 and three of 3: 400 points.
EXAMPLE = "6666 3452 3552 3512 3551 3125"
