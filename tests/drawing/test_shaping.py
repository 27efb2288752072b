"""Text in any script and any kind of font, as it prints and as it copies out."""

import io
import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFont

import rollsheet
from rollsheet.drawing.fonts import load_fonts, read_font
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import Text
from rollsheet.drawing.text_fitting import fit_text
from rollsheet.playing.grid import Cell, pieces
from tests.support.fonts import font, font_here
from tests.support.layouts import FORK, layout
from tests.support.pdfs import EXAMPLE, built, fill, on_board, played, text_of, type_sizes
from tests.support.programs import cli, tool
from tests.support.tag_tree import tag_tree

TITLES = {
    "thai": "ที่นี่ น้ำ",
    "devanagari": "हिन्दी क्षत्रिय",
    "cjk": "骰子 2026",
    "arabic": "لا مرحبا",
    "hebrew": "שלום עולם",
    "symbols2": "I ❤\ufe0f 3B",
    "dejavu": "Party 😀",
    "cff": "office ⚂",
}


def ink(title, **keys):
    """The title as PDFium draws it, cropped."""
    sheet = layout(game="dicolumns", title=title, **keys)
    pdf = built(sheet, theme="high-contrast", form="none", per_page=1)
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0].render(6, crop=(34, 720, 200, 24), grayscale=True).to_pil()
    return cropped(page.point(lambda level: 255 * (level < 128)))


def cropped(image):
    return image.crop(image.getbbox())


def blots(image):
    small = image.reduce(2)
    cells = (Cell(*divmod(n, small.width)) for n, on in enumerate(small.tobytes()) if on > 127)
    return pieces(cells)


def set_in(text, name, width=500):
    fonts = load_fonts((read_font(font(name)),))
    return fit_text(Text(Box(0, 0, width, 200), text, 20), fonts)


@pytest.mark.slow
@pytest.mark.parametrize("name", TITLES)
def test_it_is_embedded_as_a_subset_and_copies_out_as_typed(name):
    title = TITLES[name]
    assert rollsheet.build("dicolumns", "a.pdf", title=title, font=font(name)).notes == []
    assert title in re.sub("[\u202a-\u202c]", "", tool("pdftotext a.pdf -").stdout)
    with pypdfium2.PdfDocument("a.pdf") as document:
        assert title in document[0].get_textpage().get_text_range()
    assert title in text_of("a.pdf")
    made = r"-[0-9a-f]{8} +TrueType +\w+ +yes yes yes"
    assert re.search(made, tool("pdffonts a.pdf").stdout)
    assert Path("a.pdf").stat().st_size - len(built("dicolumns")) < 10_000
    assert Path("a.pdf").read_bytes() == built("dicolumns", title=title, font=font(name))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "letter"), [("dejavu", "g"), ("cff", "&"), ("cjk", "あ"), ("variable", "R")]
)
def test_a_glyph_has_the_shape_that_freetype_gives_it(name, letter):
    ours, theirs = ink(letter, title_font=font_here(name)), Image.new("L", (900, 900))
    drawn_in = ImageFont.truetype(font(name), 500, layout_engine=ImageFont.Layout.BASIC)
    if name == "variable":
        drawn_in.set_variation_by_name("Bold")
    ImageDraw.Draw(theirs).text((100, 0), letter, 255, drawn_in)
    theirs = cropped(theirs)
    assert ours.width / ours.height == pytest.approx(theirs.width / theirs.height, rel=0.03)
    differing = sum(ImageChops.difference(ours, theirs.resize(ours.size)).histogram()[128:])
    assert differing < 0.06 * ours.width * ours.height


@pytest.mark.slow
def test_a_thai_tone_mark_stands_above_the_vowel():
    name = font_here("thai")
    with_mark, without = ink("ที่", font=name), ink("ที", font=name)
    assert len(blots(with_mark)) == len(blots(without)) + 1
    assert with_mark.height / with_mark.width > 1.1 * without.height / without.width


@pytest.mark.slow
def test_arabic_letters_join():
    assert len(blots(ink("سلمه", font=font_here("arabic")))) == 1


@pytest.mark.slow
def test_the_devanagari_i_goes_before_its_consonant():
    ((_, (both, _), *_),), ((_, (ka,), *_),) = set_in("कि", "devanagari"), set_in("क", "devanagari")
    assert [number for number, _, _ in both.parts][1:] == [ka.parts[0][0]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("אבג 12 דה", "הד 12 גבא"),
        ("Dice אבג 12, go", "Dice 12 גבא, go"),
        ("אב Dice (go)!", "!Dice (go) בא"),
        ("אב levels: 9 paragraphs:", ":levels: 9 paragraphs בא"),
    ],
)
def test_right_to_left_mixed_with_digits_and_latin(typed, from_the_left):
    runs = set_in(typed, "hebrew")
    assert [run.x for run in runs] == sorted(run.x for run in runs)
    assert "".join(glyph.character for run in runs for glyph in run.glyphs) == from_the_left
    assert f"'{typed}'" in tag_tree(built("dicolumns", title=typed, font=font("hebrew")))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["thai", "devanagari", "cjk", "arabic"])
def test_long_text_wraps_inside_its_box_and_never_before_a_mark(name):
    words = TITLES[name].split()[0] + {"cjk": "。", "thai": ""}.get(name, " ")
    runs, lines = set_in(words * 30, name, width=60), {}
    for run in runs:
        lines.setdefault(run.y, []).extend(glyph.character for glyph in run.glyphs)
        inked = [glyph for glyph in run.glyphs if glyph.character != " "]
        assert run.x + sum(glyph.advance for glyph in inked) / 2000 * run.size <= 60
        assert run.y - max(run.font.reach(g)[0] for g in run.glyphs) / 2000 * run.size >= -1e-6
    assert len(lines) > 2
    assert runs[0].size == pytest.approx(20 / 72 * 25.4)
    assert not {line[0] for line in lines.values()} & set("ี่ि्ी。")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "word"), [("thai", "ผู้ใหญ่ที่"), ("arabic", "إلى آخر في")])
def test_large_print_has_room_for_high_lines(name, word):
    for keys in ({"game": "dicolumns"}, {"game": "domidice", "map": FORK}):
        labels = dict.fromkeys(dict(layout(**keys).labels), word)
        pdf = built(layout(**keys, labels=labels), font=font(name), theme="large-print", players=2)
        assert min(type_sizes(pdf)) >= 14


@pytest.mark.slow
def test_a_users_font_sets_only_what_the_bundled_ones_lack():
    used = [(run.font.name, len(run.glyphs)) for run in set_in("Go ⚂ on", "dejavu")]
    assert used == [("NotoSans-Regular", 3), ("DejaVuSans", 2), ("NotoSans-Regular", 2)]


@pytest.mark.slow
def test_the_font_that_is_named_is_the_scripts_own(installed):
    installed("cff", "thai", "devanagari")  # the first has both, and sets Hindi wrongly
    assert cli("build --title 'प्रिया ที่'").stderr.endswith("NotoSansDevanagari-Regular.ttf\n")


@pytest.mark.slow
def test_of_several_fonts_the_one_with_the_character_and_the_weight_is_used():
    fonts = " ".join(f"--font {font(name)}" for name in ("thai", "thai-bold", "hebrew"))
    assert cli(f"build dicolumns --title ที่ --subtitle שלום {fonts}").exit_code == 0
    used = re.findall(r"\+NotoSans(\w+-\w+)-[0-9a-f]{8} ", tool("pdffonts dicolumns.pdf").stdout)
    assert used == ["Thai-Bold", "Hebrew-Regular"]


@pytest.fixture
def installed(monkeypatch):
    """Gives the computer these fonts, and no others."""

    def install(*names):
        Path("share/fonts").mkdir(parents=True)
        for name in names:
            Path("share/fonts", font(name).name).symlink_to(font(name))
        for variable in ("XDG_DATA_DIRS", "XDG_DATA_HOME", "HOME"):
            monkeypatch.setenv(variable, str(Path("share").resolve()))

    return install


@pytest.mark.slow
@pytest.mark.parametrize("name", ["thai", "cjk", "dejavu"])
def test_a_missing_character_names_an_installed_font_that_works(name, installed):
    installed("emoji", "thai-bold", "thai", "cjk", "dejavu")
    line = f"build dicolumns --title '{TITLES[name]}'"
    advice = re.search("--font .*", cli(line).stderr)[0]
    assert advice.endswith(font(name).name)
    assert cli(f"{line} {advice}").exit_code == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("title", "to_get"),
    [("ที่", "Noto Sans Thai"), ("骰", "Noto Sans SC"), ("🎲", "Noto Emoji"), ("\uf8f0", "the font")],
)
def test_or_else_one_to_get(title, to_get, installed):
    installed("emoji")
    with pytest.raises(rollsheet.RollsheetError, match=rf"U\+{ord(title[0]):04X}.* get {to_get}"):
        built("dicolumns", title=title)


@pytest.mark.slow
def test_a_report_takes_the_installed_fonts_that_its_texts_need(installed):
    installed("cjk", "thai", "arabic")
    played("dicolumns", EXAMPLE, "class/a.pdf", name="王芳", date="วันนี้")
    sheet = built("dicolumns", title="مرحبا", font=font("arabic"))
    fill(sheet, "class/b.pdf", on_board(EXAMPLE))
    *notes, _ = cli("score class --report a.pdf").stderr.splitlines()
    assert [note.split('"')[1] for note in notes] == ["王芳", "مرحبا", "วันนี้"]
    assert all("is printed in this computer's font" in note for note in notes)
    assert ("王芳" in text_of("a.pdf"), "?" in text_of("a.pdf")) == (True, False)
    fonts = " ".join(f"--font {font(name)}" for name in ("cjk", "thai", "arabic"))
    assert cli(f"score class --report a.pdf {fonts}").stderr == "Wrote a.pdf\n"


@pytest.mark.slow
def test_a_color_font_gets_its_cause_and_one_that_works(installed):
    installed("emoji", "dejavu")
    expected = r"NotoColorEmoji\.ttf: .* color font.* use .*DejaVuSans\.ttf, or get Noto Emoji"
    with pytest.raises(rollsheet.RollsheetError, match=expected):
        built("dicolumns", title="😀", font=font("emoji"))


def with_table(data, tag, change):
    entry = data.index(tag)
    start, length = (int.from_bytes(data[at : at + 4]) for at in (entry + 8, entry + 12))
    return data[:start] + change(data[start : start + length]) + data[start + length :]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "not a font"),
        (lambda data: b"wOF2" + data[4:], "WOFF"),
        (lambda data: data[:30], "damaged"),
        (lambda data: data[: len(data) // 2], "its end is missing"),
        (lambda data: with_table(data, b"glyf", lambda old: bytes(len(old))), "damaged"),
        (lambda data: with_table(data, b"cmap", lambda old: bytes(len(old))), "damaged"),
        (lambda data: with_table(data, b"OS/2", lambda old: old[:9] + b"\2" + old[10:]), "license"),
    ],
    ids=range(7),
)
def test_a_broken_font_is_named(damage, cause):
    Path("a.ttf").write_bytes(damage(font("thai").read_bytes()))
    with pytest.raises(rollsheet.RollsheetError, match=rf"^a\.ttf: can't use this font: .*{cause}"):
        rollsheet.build("dicolumns", io.BytesIO(), title="ที่", font="a.ttf")
