import gc
import io
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pypdfium2
import pytest
from pypdfium2.raw import FPDF_PRINTING
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

import rollsheet
from rollsheet.pdf.png import render_png
from rollsheet.system.resources import FONTS
from tests.support.fonts import font
from tests.support.layouts import layout
from tests.support.pdfs import built, reader, script_of, text_of, widgets
from tests.support.programs import ROOT, process, tool


@pytest.mark.slow
@pytest.mark.parametrize("form", ["smart", "plain", "none"])
def test_qpdf_finds_nothing_wrong(form):
    rollsheet.build(None, "pack.pdf", form=form, players=2)
    assert "No syntax or stream encoding errors" in tool("qpdf --check pack.pdf").stdout


@pytest.mark.slow
def test_pdftops_has_no_complaint_about_a_book():
    rollsheet.build_book(["dicolumns", "domidice", "yacht"], "book.pdf")
    assert tool("pdftops book.pdf book.ps").stderr == ""


@pytest.mark.slow
def test_without_a_form_every_font_is_embedded():
    rollsheet.build(None, "pack.pdf", form="none")
    fonts = tool("pdffonts pack.pdf").stdout.splitlines()[2:]
    assert {line.split()[-5] for line in fonts} == {"yes"}
    assert "/AcroForm" not in reader("pack.pdf").root_object


def test_widgets_follow_what_readers_need():
    document = reader(built(None))
    found = widgets(document)
    assert len(found) == sum(len(page.get("/Annots", [])) for page in document.pages)
    assert found.keys() == {name for name in document.get_fields() if "." in name}
    for name, widget in found.items():
        own = name.split(".")[1]
        is_control = re.fullmatch(r"roll|undo|new|zero|start\d|die\d|status", own)
        assert widget["/F"] == (2 if own in ("layout", "state") else 0 if is_control else 4)
        assert widget["/TU"]
        if re.fullmatch(r"r\d+c\d+", own):
            assert (widget["/Q"], "/MK" in widget, "/AP" in widget) == (1, False, False)
    root = document.root_object
    assert not {"/NeedAppearances", "/CO"} & root["/AcroForm"].keys()
    assert (root["/ViewerPreferences"]["/PrintScaling"], root["/Lang"]) == ("/None", "en")


@pytest.mark.slow
def test_a_plain_form_has_no_scripts():
    for form in ("smart", "plain"):
        rollsheet.build(None, "a.pdf", form=form)
        tool("qpdf --qdf --object-streams=disable a.pdf unpacked.pdf")
        assert (b"JavaScript" in Path("unpacked.pdf").read_bytes()) == (form == "smart")


def test_the_script_is_there_once_and_uses_only_fields():
    script = script_of(built(None))
    assert script.count("var Rollsheet =") == 1
    assert set(re.findall(r"\b(?:app|doc)\.(\w+)", script)) == {
        "getField",
        "setTimeOut",
        "viewerType",
    }


@pytest.mark.slow
def test_a_smart_sheet_prints_like_a_plain_one():
    ghostscript, pdfium = set(), set()
    for form in ("smart", "plain", "none"):
        rollsheet.build(["dicolumns", "domidice"], "a.pdf", boards=1, form=form)
        tool("gs -q -dPrinted -sDEVICE=ppmraw -r50 -o a.ppm a.pdf")
        ghostscript.add(Path("a.ppm").read_bytes())
        with pypdfium2.PdfDocument("a.pdf") as document:
            pdfium.add(document[0].render(extra_flags=FPDF_PRINTING).to_pil().tobytes())
    assert len(ghostscript) == len(pdfium) == 1


def test_ink_saver_fills_nothing():
    def fills(theme):
        pages = reader(built(None, form="none", theme=theme)).pages
        drawings = (each for page in pages for each in page["/Resources"]["/XObject"].values())
        return any(re.search(rb"\s[Bf]\*", each.get_data()) for each in drawings)

    assert (fills("color"), fills("ink-saver")) == (True, False)


def test_the_same_input_gives_the_same_bytes():
    assert process("build -o -").stdout == built(None)
    assert not re.search(rb"CreationDate|ModDate", built(None))


def test_two_threads_give_the_same_bytes_as_one():
    def make(number):
        pdf = built(layout(game="dicolumns", title="Ёλé"[number % 3] * 3), rules=True)
        return pdf, render_png(pdf, 30)

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(make, range(8))) == [make(number) for number in range(8)]


def test_threads_that_make_fonts_of_one_name_give_the_same_bytes_as_one(request):
    def make(_):
        return built("dicolumns", title="q\u0303", form="none")

    usual = sys.getswitchinterval()
    request.addfinalizer(lambda: sys.setswitchinterval(usual))
    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(make, range(24))) == {make(0)}


def test_a_font_that_was_made_for_a_document_is_not_kept():
    def fonts_in_memory():
        gc.collect()
        return sum(type(each) is TTFont for each in gc.get_objects())

    built("dicolumns")
    before = fonts_in_memory()
    assert "x\u0303" in text_of(built("dicolumns", title="x\u0303"))
    assert fonts_in_memory() == before


@pytest.mark.parametrize("name", ["NotoSans-Regular", "NotoSans-Bold", "Comfortaa-Bold"])
def test_a_program_may_give_reportlab_its_own_copy_of_a_bundled_font(name):
    built("dicolumns")
    theirs = TTFont(f"their-{name}", io.BytesIO((FONTS / f"{name}.ttf").read_bytes()))
    pdfmetrics.registerFont(theirs)
    assert pdfmetrics.getFont(f"their-{name}") is theirs


def test_no_private_part_of_a_library_is_used():
    private = re.compile(r"(?<!self)\._(?!replace|_)\w+|pdfdoc|getCode|font\.face\.")
    for file in (ROOT / "src/rollsheet/pdf").glob("*.py"):
        if file.name != "read.py":
            assert not private.findall(file.read_text("utf-8")), file.name


def test_marks_that_pile_up_beyond_a_fonts_reach_still_print():
    assert "q" in text_of(built("dicolumns", title="q" + "\u0303" * 150))


@pytest.mark.slow
def test_more_shaped_glyphs_than_reportlab_puts_in_one_subset_copy_out_as_typed():
    names = ["".join(map(chr, range(at, at + 7))) for at in range(0x4E00, 0x4E00 + 560, 7)]
    pdf = built("dicolumns", names=names, form="none", font=font("cjk"))
    with pypdfium2.PdfDocument(pdf) as document:
        text = "".join(page.get_textpage().get_text_range() for page in document)
    assert [name for name in names if name not in text] == []


def test_a_missing_character_is_named():
    Path("a.toml").write_text('game = "dicolumns"\ntitle = "Dice ⚂"', "utf-8")
    with pytest.raises(rollsheet.RollsheetError, match=r"a\.toml:2:1: .*U\+2682.*font="):
        built("a.toml")


@pytest.mark.slow
def test_a_users_font_fills_the_gap():
    assert "Dice ⚂" in text_of(built(layout(game="dicolumns", title="Dice ⚂"), font=font("dejavu")))


def test_a_broken_font():
    Path("a.ttf").write_text("not a font")
    with pytest.raises(rollsheet.RollsheetError, match=r"a\.ttf: .* not a font"):
        built("dicolumns", font="a.ttf")
