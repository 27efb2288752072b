"""A PDF's page as each renderer prints it, and reading the letters in a field off that picture."""

import re
import string
from functools import cache

import pypdfium2
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps
from reportlab.pdfgen.canvas import Canvas

from rollsheet.system.resources import FONTS
from tests.support.pdfs import reader, widgets
from tests.support.programs import tool

DPI = 600
_DARK = 128  # of 255
# In gray levels. The readers' Helveticas differ a little from our font, and so do their pixels.
_NEARLY_THE_BEST, _MOST_DIFFERENCE = 6, 40


def _by_poppler(pdf, page):
    done = tool(f"pdftoppm -gray -r {DPI} -f {page} -l {page} -singlefile {pdf} printed")
    assert done.stderr == ""
    return Image.open("printed.pgm").copy()


def _by_ghostscript(pdf, page):
    device = f"-sDEVICE=pgmraw -dTextAlphaBits=4 -r{DPI} -dFirstPage={page} -dLastPage={page}"
    done = tool(f"gs -q -dPrinted {device} -o printed.pgm {pdf}")
    assert done.stdout + done.stderr == ""
    return Image.open("printed.pgm").copy()


def _by_pdfium(pdf, page):
    with pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        pypdfium2.raw.FPDFPage_Flatten(document[page - 1], pypdfium2.raw.FLAT_PRINT)
        picture = document[page - 1].render(scale=DPI / 72, may_draw_forms=False)
        return picture.to_pil().convert("L")


RENDERERS = {"poppler": _by_poppler, "ghostscript": _by_ghostscript, "pdfium": _by_pdfium}


def printed_fields(renderer, pdf, names, page=1):
    """An upright picture of each of these fields, by name."""
    document = reader(pdf)
    sheet, found = document.pages[page - 1], widgets(document)
    picture = RENDERERS[renderer](pdf, page).rotate(sheet.rotation, expand=True)
    pictures = {}
    for name in names:
        left, bottom, right, top = (float(edge) * DPI / 72 for edge in found[name]["/Rect"])
        field = picture.crop((left, picture.height - top, right, picture.height - bottom))
        turn = found[name]["/MK"].get("/R", 0) if "/MK" in found[name] else 0
        field = field.rotate(-turn, expand=True)
        # The round corners of a box reach into the ends of its field.
        ends = 2 * DPI // 72 if found[name]["/Q"] == 1 else 0
        pictures[name] = ImageOps.crop(field, (ends, 0))
    return pictures


def _ink_of(picture):
    return picture.point(lambda level: 255 * (level < _DARK))


def as_one_letter(picture):
    """All the ink in the middle of a square, and blurred, so that half a pixel hardly counts."""
    letter = ImageOps.invert(picture.crop(_ink_of(picture).getbbox()))
    large = ImageOps.pad(letter, (96, 96), Image.Resampling.BILINEAR, color=0)
    return large.filter(ImageFilter.GaussianBlur(3)).resize((24, 24), Image.Resampling.BOX)


def _letters_in(picture):
    """Blank columns part them."""
    runs = re.finditer(b"\x01+", bytes(_ink_of(picture).getprojection()[0]))
    return [
        as_one_letter(picture.crop((run.start(), 0, run.end(), picture.height))) for run in runs
    ]


def difference(letter, other):
    """In gray levels, on average."""
    levels = ImageChops.difference(letter, other).tobytes()
    return sum(levels) / len(levels)


def drawn(letter, file="RollsheetFields.ttf"):
    """By Pillow, which reads the font file by itself."""
    picture = Image.new("L", (300, 320), 255)
    font = ImageFont.truetype(FONTS / file, 200, layout_engine=ImageFont.Layout.BASIC)
    ImageDraw.Draw(picture).text((40, 40), letter, font=font)
    return picture


def _in_helvetica(letter):
    canvas = Canvas(None, pagesize=(30, 30))
    canvas.setFont("Helvetica", 20)
    canvas.drawString(5, 10, letter)
    with pypdfium2.PdfDocument(canvas.getpdfdata()) as document:
        return document[0].render(scale=10).to_pil().convert("L")


@cache
def _models(file):
    greek_and_cyrillic = map(
        chr, [*range(0x3A3, 0x3CF), *range(0x391, 0x3A2), *range(0x400, 0x460)]
    )
    latin = map(chr, [*range(0xC0, 0x180), *range(0x218, 0x21C), *range(0x1EA0, 0x1EFA)])
    alphabet = [*string.ascii_letters, *string.digits, *latin, *greek_and_cyrillic]
    models = {letter: [as_one_letter(drawn(letter, file))] for letter in alphabet}
    for letter in string.ascii_letters + string.digits:  # which Chromium sets in Helvetica
        models[letter].append(as_one_letter(_in_helvetica(letter)))
    return models


def read(picture, expected, file="RollsheetFields.ttf"):
    """The letters in a picture. Of those that look alike, as A and Α do, the expected one wins."""
    text = ""
    for place, letter in enumerate(_letters_in(picture)):
        differences = {
            character: min(difference(letter, model) for model in models)
            for character, models in _models(file).items()
        }
        best = min(differences, key=differences.get)
        hoped = expected[place : place + 1]
        if differences.get(hoped, 255) <= differences[best] + _NEARLY_THE_BEST:
            best = hoped
        text += best if differences[best] <= _MOST_DIFFERENCE else "?"
    return text
