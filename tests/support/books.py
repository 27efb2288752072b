"""Making books, and looking at their pages as a reader or a printer would."""

import io

import pypdfium2
from PIL import ImageOps

import rollsheet
from tests.support.layouts import maze

POINTS_PER_MM = 72 / 25.4
TINY = maze("S<>F", par=3)
# On Letter, its spaces are 8 mm only if it lies sideways. No roll can block it.
WIDE = maze("\n".join(row.ljust(27, ".") for row in ("S<>F", ".^", ".v")), par=2)


def book(layouts=None, **options):
    output = io.BytesIO()
    rollsheet.build_book(layouts, output, **options)
    return output.getvalue()


def words_in(page, left=0, bottom=0, right=1e4, top=1e4):
    """Within these edges, in points."""
    return " ".join(page.get_textpage().get_text_bounded(left, bottom, right, top).split())


def texts_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [words_in(page) for page in document]


def rendered(pdf, dots_per_mm, **how):
    """Each page as it prints."""
    with pypdfium2.PdfDocument(pdf) as document:
        scale = dots_per_mm / POINTS_PER_MM
        return [page.render(scale, draw_annots=False, **how).to_pil().copy() for page in document]


def white_edges(picture, dots_per_mm):
    """How far the ink stays from the left, top, right and bottom, in mm."""
    left, top, right, bottom = ImageOps.invert(picture.convert("L")).getbbox()
    return [
        dots / dots_per_mm for dots in (left, top, picture.width - right, picture.height - bottom)
    ]
