"""What drawing/reportlab_internals.py counts on. A failure here is a change in ReportLab."""

import io
import re
from operator import attrgetter
from types import SimpleNamespace

import pytest
import reportlab
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from rollsheet.drawing import reportlab_internals
from rollsheet.system.resources import FONTS
from tests.support.programs import ROOT

CHANGED = f"ReportLab {reportlab.Version} differs; mend drawing/reportlab_internals.py"
USED = [
    *(
        f"font.{name}"
        for name in ("face.charToGlyph", "face.bbox", "face.name", "face.makeSubset", "addObjects")
    ),
    *(f"canvas._doc.{name}" for name in ("objectcounter", "delayedFonts", "numberToId")),
    *(f"canvas._doc.{name}" for name in ("idToObject", "idToObjectNumberAndVersion")),
    "text.getCode",
]


@pytest.fixture(scope="module")
def font():
    pdfmetrics.registerFont(TTFont("trial", FONTS / "Comfortaa-Bold.ttf", asciiReadable=False))
    return pdfmetrics.getFont("trial")


@pytest.fixture
def used(font):
    canvas = Canvas(io.BytesIO(), initialFontName="trial", pageCompression=0)
    text = canvas.beginText()
    text.textOut("Ё")
    return SimpleNamespace(font=font, canvas=canvas, text=text)


@pytest.mark.parametrize("name", USED)
def test_it_still_has(used, name):
    try:
        attrgetter(name)(used)
    except AttributeError:
        pytest.fail(f"{CHANGED}: it has no {name}")


def test_a_text_gives_its_operators_and_its_font_comes_with_our_numbers(used):
    operators = reportlab_internals.operators_of(used.text)
    assert (set_in := re.fullmatch(r"BT .*(/\S+) \S+ Tf .*\(\\001\) Tj ET", operators)), CHANGED
    dictionary, objects = reportlab_internals.embedded_fonts(used.canvas, 100)
    assert dictionary == f"{set_in[1]} 103 0 R", CHANGED
    characters, outlines, descriptor, font = objects
    assert b"<01> <0401>" in characters, CHANGED
    assert b"/Length1" in outlines, CHANGED
    assert b"/FontFile2 101 0 R" in descriptor, CHANGED
    assert b"/FontDescriptor 102 0 R" in font, CHANGED
    assert b"/ToUnicode 100 0 R" in font, CHANGED


def test_no_other_file_reaches_inside():
    inside = re.compile(r"pdfdoc|\._doc\b|getCode|_parsed\.face|canvas\._")
    files = (ROOT / "src").rglob("*.py")
    assert [f.name for f in files if inside.search(f.read_text("utf-8"))] == [
        "reportlab_internals.py"
    ]
