"""The font of typed words. tests/browsers/test_printed_names.py tries it in real readers."""

import pytest
from pypdf import PdfWriter
from pypdf.generic import NameObject, StreamObject

from rollsheet.pdf.field_fonts import CHROMIUM_LETTERS, field_font
from tests.support.books import book
from tests.support.pdfs import built, reader, widgets
from tests.support.printing import DPI, RENDERERS, as_one_letter, difference, drawn, read

ALPHABETS = {
    "Polish": "ąćęłńśźż",
    "Czech and Slovak": "čďěĺľňŕřšťůž",
    "Hungarian, Croatian and Romanian": "őűđăşșţț",
    "French and Turkish": "œğışİ",
    "Latvian and Lithuanian": "āēģīķļņūėįų",
    "Greek": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",
    "Russian": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "Ukrainian, Belarusian, Serbian and Macedonian": "ґєіїўђјљњћџѓѕќ",
}


@pytest.mark.parametrize("language", ALPHABETS)
def test_both_browsers_get_every_letter_of(language):
    letters = {c for c in ALPHABETS[language] + ALPHABETS[language].upper() if not c.isascii()}
    assert letters <= set(CHROMIUM_LETTERS) <= set(map(chr, field_font().glyphs))


def test_chromiums_letters_have_a_byte_each():
    assert len(set(CHROMIUM_LETTERS)) == len(CHROMIUM_LETTERS) <= 255


@pytest.mark.parametrize("form", ["smart", "plain"])
def test_every_field_for_words_has_the_font_and_no_other_field(form):
    pdf = book(["dicolumns", "domidice", "yacht"], players=2, form=form)
    own_names = {True: set(), False: set()}
    for name, widget in widgets(reader(pdf)).items():
        own_names["/Words" in widget["/DA"]].add(name.split(".")[1].rstrip("0123456789"))
    expected = {"name", "date", "player", "result", *["status"] * (form == "smart")}
    assert own_names[True] == expected
    assert not own_names[False] & expected


def test_the_font_is_there_once_and_only_with_a_form():
    def copies(pdf):
        document = reader(pdf)
        found = map(document.get_object, document.xref[0])
        streams = [each.get_data() for each in found if isinstance(each, StreamObject)]
        return streams.count(field_font().data)

    assert (copies(built(None, boards=3)), copies(built(None, form="none"))) == (1, 0)


@pytest.mark.slow
@pytest.mark.parametrize("renderer", RENDERERS)
def test_each_of_chromiums_letters_prints_as_itself(renderer):
    size, across = 54, 16  # of a cell in points, and cells in a row
    writer = PdfWriter(clone_from=reader(built("dicolumns")))
    page = writer.add_blank_page(size * across, size * across)
    page[NameObject("/Resources")] = writer.root_object["/AcroForm"].raw_get("/DR")
    corners = [(place % across * size, place // across * size) for place in range(255)]
    lines = [
        f"BT /Wingdings 40 Tf {x + 5} {y + 12} Td <{code:02x}> Tj ET"
        for code, (x, y) in enumerate(corners, 1)
    ]
    content = StreamObject()
    content.set_data("\n".join(lines).encode())
    page.replace_contents(content)
    writer.write("letters.pdf")

    picture, scale = RENDERERS[renderer]("letters.pdf", 2), DPI / 72
    differences = {}
    for letter, (x, y) in zip(CHROMIUM_LETTERS, corners, strict=True):
        top = picture.height - (y + size) * scale
        cell = picture.crop((x * scale, top, (x + size) * scale, top + size * scale))
        differences[letter] = difference(as_one_letter(cell), as_one_letter(drawn(letter)))
    assert {letter: each for letter, each in differences.items() if each > 12} == {}


@pytest.mark.parametrize(
    ("printed", "hoped"), ["LŁ", "sș", "zź", "aă", "ий", "ιί", "rř", "gğ", "êế", "UД"]
)
def test_the_tests_can_tell_a_letter_from_one_that_is_much_like_it(printed, hoped):
    assert read(drawn(printed), hoped) != hoped
    assert read(drawn(hoped), hoped) == hoped
