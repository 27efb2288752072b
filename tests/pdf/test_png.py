"""A page as a picture."""

import hashlib
import io

import pypdfium2
import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from rollsheet.pdf.png import is_untouched_png, render_png
from tests.support.pdfs import built


def test_a_picture_has_the_pages_colors_and_its_resolution():
    pdf = built("dicolumns", form="none")
    picture = Image.open(io.BytesIO(render_png(pdf, 31)))  # its rows are not a multiple of 4 bytes
    expected = pypdfium2.PdfDocument(pdf)[0].render(scale=31 / 72).to_pil()
    assert (picture.size, picture.tobytes()) == (expected.size, expected.tobytes())
    assert picture.info["dpi"] == pytest.approx((31, 31), abs=0.02)


def test_a_picture_that_an_earlier_release_wrote_with_pillow_is_known():
    image, notes, file = Image.new("RGB", (5, 5), "red"), PngInfo(), io.BytesIO()
    notes.add_text("Rollsheet", hashlib.sha256(image.tobytes()).hexdigest())
    image.save(file, "PNG", pnginfo=notes)
    assert is_untouched_png(file.getvalue())
