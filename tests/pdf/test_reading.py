"""Played files after other programs have been at them."""

import gc
import json
import struct
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from pypdf import PdfWriter
from pypdf.annotations import FreeText
from pypdf.generic import ArrayObject, DictionaryObject, NameObject

import rollsheet
from rollsheet.pdf import read
from tests.support.pdfs import EXAMPLE, built, fill, on_board, played, values_in, widgets
from tests.support.programs import FIXTURES, tool


def results(path):
    result = rollsheet.score(path)
    assert result.errors == []
    return [replace(board, file="", page=0, board=0, rank=0) for board in result.boards]


def error_for(path):
    (error,) = rollsheet.score(path).errors
    return error.message


@pytest.fixture
def game():
    values = on_board(EXAMPLE, name="Zoë") | on_board("....122", board=2, name="Al", passes=2)
    return fill(built(["dicolumns", "domidice"], boards=1), "in.pdf", values | {"b2.r2c5": 3})


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "qpdf in.pdf out.pdf",
        "qpdf --object-streams=generate --linearize in.pdf out.pdf",
        "qpdf --encrypt '' owner 256 -- in.pdf out.pdf",
        "qpdf --allow-weak-crypto --encrypt '' owner 128 -- in.pdf out.pdf",
        "qpdf --rotate=90 in.pdf out.pdf",
        "qpdf --empty --pages in.pdf 1 -- out.pdf",
        "mutool clean -gggg -z in.pdf out.pdf",
        "pdfseparate -f 1 -l 1 in.pdf out.pdf",
    ],
)
def test_rewritten(game, command):
    tool(command)
    assert results("out.pdf") == results(game)
    assert results(game)[0].score == 400


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    ["pdfunite in.pdf other.pdf out.pdf", "qpdf --empty --pages in.pdf other.pdf -- out.pdf"],
)
def test_joined_although_field_names_clash(game, command):
    played("dicolumns", ". . . . . 12", "other.pdf", name="Bo")
    tool(command)
    assert results("out.pdf") == results(game) + results("other.pdf")
    places = [(board.page, board.board) for board in rollsheet.score("out.pdf").boards]
    assert places == [(1, 1), (1, 2), (2, 3), (2, 4)]


def test_a_page_copied_by_pypdf(game):
    writer = PdfWriter()
    writer.add_page(PdfWriter(clone_from=game).pages[0])
    writer.write("out.pdf")
    assert results("out.pdf") == results(game)


def test_widgets_cut_loose_from_the_field_tree(game):
    writer = PdfWriter(clone_from=game)
    for widget in widgets(writer).values():
        del widget["/Parent"]
    writer.root_object["/AcroForm"][NameObject("/Fields")] = ArrayObject()
    writer.write("out.pdf")
    assert results("out.pdf") == results(game)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("gs -q -sDEVICE=pdfwrite -dPreserveAnnots=false -o out.pdf in.pdf", "flattened"),
        ("pdftocairo -pdf in.pdf out.pdf", "flattened"),
        ("qpdf --encrypt secret owner 256 -- in.pdf out.pdf", "locked with a password"),
    ],
)
def test_what_cannot_be_scored_says_why(game, command, words):
    tool(command)
    assert words in error_for("out.pdf")


def test_typed_over_with_a_text_tool():
    rollsheet.build("dicolumns", "a.pdf")
    writer = PdfWriter(clone_from="a.pdf")
    writer.add_annotation(0, FreeText(text="4", rect=widgets(writer)["b1.r6c1"]["/Rect"]))
    writer.write("a.pdf")
    assert "text or pen tool" in error_for("a.pdf")


def test_a_save_cut_short_is_not_taken_for_the_empty_sheet():
    saved = (FIXTURES / "format-1" / "dicolumns-firefox.pdf").read_bytes()
    Path("a.pdf").write_bytes(saved[: saved.index(b"%%EOF") + 500])
    assert "cut short" in error_for("a.pdf")


@pytest.mark.parametrize(("content", "words"), [(b"", "empty"), (b"<html>", "not a PDF")])
def test_not_a_pdf(content, words):
    Path("a.pdf").write_bytes(content)
    assert words in error_for("a.pdf")


def test_other_peoples_pdfs():
    from reportlab.pdfgen.canvas import Canvas

    for fields, words in ((0, "no Rollsheet boards"), (1, "someone else's form")):
        canvas = Canvas("a.pdf")
        for _ in range(fields):
            canvas.acroForm.textfield(name="surname")
        canvas.showPage()
        canvas.save()
        assert words in error_for("a.pdf")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 4}, "newer Rollsheet"),
        ({"layout": {"game": "domidice", "MAP": "S##F"}}, "never tiled"),
        ({"players": 9}, "number of players"),
        ({"players": 2}, "number of players"),
        ({"layout": None}, "incomplete"),
        ({"layout": {"game": "dicolumns", "board": {"rows": 10**9}}}, "over the limit"),
        ({"layout": {"game": "dicolumns", "board": {"rows": 7}}}, "row 7, column 1 is missing"),
        ({"layout": {"game": "domidice", "map": "S<>F", "shape": "in.pdf"}}, "means nothing"),
    ],
)
def test_a_bad_hidden_layout_spoils_only_its_own_board(game, change, words):
    hidden = json.loads(values_in(game)["b1.layout"]) | change
    fill(game, "out.pdf", {"b1.layout": json.dumps(hidden)})
    assert words in error_for("out.pdf")
    assert [board.player for board in rollsheet.score("out.pdf").boards] == ["Al"]


def live_widgets():
    gc.collect()
    return sum(type(each) is DictionaryObject and "/Rect" in each for each in gc.get_objects())


def test_a_book_is_never_in_memory_at_once_and_its_tags_are_not_parsed(monkeypatch):
    monkeypatch.setattr(read, "_OBJECTS_KEPT", 3000)
    book = built("domidice-4", boards=70)
    before = live_widgets()
    with read.opened(book) as document:
        fields = sum(len(page.widgets) for page in document.pages())
        assert live_widgets() - before < 5500 < 9000 < fields
        assert not any(
            type(each) is DictionaryObject and "/Pg" in each for each in gc.get_objects()
        )


WIDGET = b"<</Subtype/Widget/Rect[0 0 1 1]/T(x)/Parent %d 0 R>>"


def with_parents_in_streams(streams, pages=1, filter_name=b"FlateDecode"):
    """Every page has a widget for each stream, whose parent is that stream's one object."""
    first_parent = 4 + len(streams)
    parents = range(first_parent, first_parent + len(streams))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (pages, b"3 0 R " * pages),
        b"<</Type/Page/Annots[%s]>>" % b"".join(WIDGET % number for number in parents),
    ]
    for number, content in zip(parents, streams, strict=True):
        packed = zlib.compress((b"%d 0" % number).ljust(10) + content)
        head = b"<</Type/ObjStm/N 1/First 10/Filter/%s/Length %d>>" % (filter_name, len(packed))
        objects.append(head + b"stream\n" + packed + b"\nendstream")
    pdf, table = b"%PDF-1.7\n", struct.pack(">BIH", 0, 0, 65535)
    for number, content in enumerate(objects, 1):
        table += struct.pack(">BIH", 1, len(pdf), 0)
        pdf += b"%d 0 obj\n%s\nendobj\n" % (number, content)
    table += b"".join(struct.pack(">BIH", 2, stream, 0) for stream in range(4, first_parent))
    head = b"<</Type/XRef/W[1 4 2]/Root 1 0 R/Size %d/Length %d>>" % (parents.stop, len(table))
    xref = b"%d 0 obj\n%sstream\n%s\nendstream\nendobj\n" % (parents.stop, head, table)
    return pdf + xref + b"startxref\n%d\n%%%%EOF\n" % len(pdf)


@pytest.mark.parametrize(
    ("sizes", "filter_name", "words"),
    [
        ([10] * 20, b"FlateDecode", "someone else's form"),
        ([900_000] * 20, b"FlateDecode", "unpacks to far more"),
        ([20_000_000], b"FlateDecode", "unpacks to far more"),
        ([10], b"NoSuchDecode", "damaged"),
    ],
)
def test_object_streams_that_explode_or_are_damaged_are_refused(sizes, filter_name, words):
    streams = [b"<</T(a)>>".ljust(size) for size in sizes]
    Path("a.pdf").write_bytes(with_parents_in_streams(streams, filter_name=filter_name))
    assert words in error_for("a.pdf")


def test_objects_that_every_page_needs_are_not_parsed_over_and_over(monkeypatch):
    monkeypatch.setattr(read, "_OBJECTS_KEPT", 1)
    pdf = with_parents_in_streams([b"<</T(a)>>"] * 5, pages=50)
    unpackings, decompressobj = [], zlib.decompressobj
    monkeypatch.setattr(zlib, "decompressobj", lambda *a: unpackings.append(a) or decompressobj(*a))
    with read.opened(pdf) as document:
        assert [page.widgets[0].name for page in document.pages()] == ["a.x"] * 50
    assert 5 < len(unpackings) <= 30
