"""Each limit just under and far over. Far over, the refusal must come without doing the work."""

import struct
import sys
import zlib
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter

import rollsheet
from rollsheet import limits
from rollsheet.document.imposition import choose_imposition
from rollsheet.games.domidice.shapes.read import ShapeFile
from rollsheet.limits import MEGABYTE
from rollsheet.options import SheetOptions
from tests.support.layouts import columns, layout, maze, maze_file
from tests.support.pdfs import EXAMPLE, built, played, reader, text_of, widgets
from tests.support.programs import cli, process

GAME = 'game = "dicolumns"\n'


def test_a_layout_file_of_1_mb():
    Path("a.toml").write_bytes(GAME.encode().ljust(MEGABYTE, b"#"))
    assert rollsheet.load("a.toml").game == "dicolumns"


def test_a_picture_of_25_million_pixels():
    Image.new("1", (5000, 5000)).save("a.png")
    assert len(ShapeFile("a.png").on_grid((20, 20)).inside) == 400


def test_a_map_of_50_by_50():
    drawing = "\n".join(["S" + "#" * 49, *["#" * 50] * 48, "F" + "#" * 49])
    assert rollsheet.build(maze(drawing), "a.pdf", paper="a3").boards == 1
    assert len(rollsheet.generate_maze(size="50x50", seed=1).map) == 50 * 51 - 1


def test_200_characters_are_never_clipped():
    title = "".join(f"w{number:03} " for number in range(40))[:-1] + "!"
    assert title in text_of(built(layout(game="dicolumns", title=title)))


def test_5000_boards():
    tiny = columns({2: 1}, columns=1, rows=1, rerolls=0)
    assert rollsheet.build(tiny, "a.pdf", boards=5000, per_page=4).pages == 1250


def test_the_most_fields_that_build_allows_can_be_scored(monkeypatch):
    monkeypatch.setattr(limits, "FIELDS", 100 * len(widgets(reader(built("dicolumns", boards=1)))))
    rollsheet.build("dicolumns", "a.pdf", boards=100)
    assert len(rollsheet.score("a.pdf").boards) == 100
    with pytest.raises(rollsheet.RollsheetError, match="Make 2 files of at most 100 boards"):
        rollsheet.build("dicolumns", "b.pdf", boards=101)
    assert rollsheet.build("dicolumns", "b.pdf", boards=101, form="none").boards == 101


def test_a_book_with_too_many_fields_is_refused_at_its_first_maze():
    result = cli("maze --count 5000 --size 30x30 --paper a3 --seed 1 --jobs 1")
    assert (result.exit_code, list(Path().iterdir())) == (1, [])
    assert "can't be scored. Make 2 files" in result.stderr


def test_no_board_has_more_fields_than_the_limit_counts_on():
    full = "\n".join(["S" + "<>" * 24 + "F", *["<>" * 25] * 49])
    pdf = built(maze(full), paper="a3", players=4, form="plain")
    assert 3700 < len(reader(pdf).pages[0]["/Annots"]) + 20 <= limits.BOARD_FIELDS


def test_small_boards_with_the_longest_words_do_not_pack_too_well_to_be_scored():
    words = "é" * limits.TEXT_LENGTH
    labels = dict.fromkeys(dict(maze("S<>F").labels), words)
    wordy = maze("S<>F", title=words, subtitle=words, author=words, labels=labels)
    rollsheet.build(wordy, "a.pdf", boards=400, per_page=4, form="plain")
    assert len(rollsheet.score("a.pdf").boards) == 400


def test_spaces_of_8_and_5_mm():
    def notes(space_mm):
        return choose_imposition(SheetOptions(per_page=2), lambda room: space_mm)[1]

    assert notes(8) == []
    assert "7.9 mm; under 8 mm" in notes(7.99)[0]
    assert "5.0 mm; under 8 mm" in notes(5)[0]
    with pytest.raises(rollsheet.RollsheetError, match="limit is 5 mm"):
        notes(4.99)


def test_a_pdf_of_200_mb():
    writer = PdfWriter(clone_from=played("dicolumns", EXAMPLE))
    writer.add_attachment("film", bytes(199 * MEGABYTE))
    writer.write("played.pdf")
    assert Path("played.pdf").stat().st_size > 199 * MEGABYTE
    assert rollsheet.score("played.pdf").boards[0].score == 400
    Path("played.pdf").unlink()


def sparse(size):
    def write(path):
        with path.open("wb") as file:
            file.truncate(size)

    return write


def png_header(side):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"")


def pdf_of(*objects):
    body, offsets = b"%PDF-1.7\n", []
    for number, content in enumerate([b"<</Type/Catalog/Pages 2 0 R>>", *objects], 1):
        offsets.append(b"%010d 00000 n \n" % len(body))
        body += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    size = len(offsets) + 1
    table = b"xref\n0 %d\n0000000000 65535 f \n%s" % (size, b"".join(offsets))
    return (
        body + table + b"trailer<</Root 1 0 R/Size %d>>\nstartxref\n%d\n%%%%EOF" % (size, len(body))
    )


def exploding(page, filler=b"\0"):
    def write(path):
        packer = zlib.compressobj(1)
        once = b"".join(packer.compress(filler * (MEGABYTE // len(filler))) for _ in range(1500))
        twice = zlib.compress(once + packer.flush())
        stream = b"<</Filter[/FlateDecode/FlateDecode]/Length %d>>stream\n%s\nendstream"
        pages = b"<</Type/Pages/Count 1/Kids[3 0 R]>>"
        path.write_bytes(pdf_of(pages, b"<</Type/Page%s>>" % page, stream % (len(twice), twice)))

    return write


def endless_pages():
    levels = [b"<</Type/Pages/Kids[%s]>>" % (b"%d 0 R " % (n + 3) * 10) for n in range(10)]
    return pdf_of(*levels, b"<</Type/Page>>")


FAR_OVER = {
    "layout size": ("build a.toml", sparse(3000 * MEGABYTE), "over 1 MB"),
    "endless layout": ("build /dev/zero", b"", "over 1 MB"),
    "picture": ("maze --shape a.png", png_header(6000), "25 million pixels"),
    "huge picture": ("maze --shape a.png", png_header(200_000), "25 million pixels"),
    "map": ("build a.toml", maze_file("\n".join(["#" * 900] * 900)), "50 × 50"),
    "size": ("maze --size 9000x9000", b"", "50x50"),
    "title": ("build a.toml", GAME + f'title = "{"x" * 900_000}"', "limit is 200"),
    "accents": (
        "build a.toml",
        GAME + 'title = "a' + "\u0301\u0316" * 200_000 + '"',
        "limit is 200",
    ),
    "boards": ("build dicolumns --boards 99999999999", b"", "5,000"),
    "boards in all": ("build --boards 1001", b"", "5,000"),
    "fields": (
        "build --paper 420x594mm --boards 2000 a.toml",
        maze_file("\n".join(["S" + "<>" * 24 + "F", *["." * 50, "<>" * 25] * 24])),
        "Make 2 files of at most 1,100 boards, or one that is only for printing, with --form none",
    ),
    "mazes": ("maze --count 99999999999", b"", "5,000"),
    "spaces": ("build --paper 50x50mm", b"", "5 mm"),
    "nested arrays": ("build a.toml", GAME + "a = " + "[" * 400_000, "nested too deeply"),
    "nested tables": (
        "build a.toml",
        GAME + "a = " + "{a=" * 900 + "1" + "}" * 900,
        "nested too deeply",
    ),
    "dotted keys": ("build a.toml", GAME + "a." * 400_000 + "a = 1", "nested too deeply"),
    "deep and long": (
        "build a.toml",
        GAME + "a = " + "[" * limits.NESTING + "1," * 9000 + "]" * limits.NESTING,
        "unknown key",
    ),
    "deeper and long": (
        "build a.toml",
        GAME + "a = " + "[" * 350 + "1," * 9000 + "]" * 350,
        "nested too deeply",
    ),
    "long number": ("build a.toml", GAME + "format = " + "9" * 900_000, "far more"),
    "pdf size": ("score a.pdf", sparse(3000 * MEGABYTE), "over 200 MB"),
    "exploding value": (
        "score a.pdf",
        exploding(b"/Annots[<</Subtype/Widget/Rect[0 0 1 1]/NM(b1.layout)/V 4 0 R>>]"),
        "unpacks to far more",
    ),
    "exploding page": ("score a.pdf", exploding(b"/Contents 4 0 R", b"q Q "), "a.pdf: "),
    "endless pages": ("score a.pdf", endless_pages(), "a.pdf: "),
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
@pytest.mark.parametrize("case", FAR_OVER)
def test_far_over(case):
    import resource

    def capped():
        resource.setrlimit(resource.RLIMIT_AS, (1024 * MEGABYTE,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (3, 3))  # CPU time, so a busy machine can't fail it

    line, content, words = FAR_OVER[case]
    path = Path(line.split()[-1] if line.split()[-1].startswith("a.") else "unused")
    if callable(content):
        content(path)
    else:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    result = process(line, preexec_fn=capped)
    assert result.returncode == 1
    assert words in result.stderr.decode()
    assert b"Traceback" not in result.stderr
