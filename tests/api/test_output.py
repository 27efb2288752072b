"""Nothing is lost: which files may be replaced, and what a failure leaves behind."""

import errno
import io
import os
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.annotations import Text

import rollsheet
from rollsheet.pdf.fingerprint import has_own_id
from rollsheet.pdf.write import write_pdf as real_write_pdf
from tests.support.pdfs import built, played, reader
from tests.support.programs import FIXTURES, tool


def with_a_note(path):
    writer = PdfWriter(clone_from=io.BytesIO(built("dicolumns")))
    writer.add_annotation(0, Text(text="mine", rect=(9, 9, 20, 20)))
    writer.write(path)


def changed(change, form="smart"):
    def make(path):
        writer = PdfWriter(clone_from=io.BytesIO(built("dicolumns", form=form)))
        change(writer)
        writer.write(path)

    return make


def draw_into_the_board(writer):
    board, *_ = writer.pages[0]["/Resources"]["/XObject"].values()
    board.get_object().set_data(board.get_data() + b"\n0 0 m 99 99 l S")


def read_only(path):
    rollsheet.build("dicolumns", path)
    Path(path).chmod(0o444)


def drawn_on(path):
    rollsheet.build("dicolumns", path)
    with Image.open(path) as image:
        image.putpixel((5, 5), 0)
        image.save(path)


@pytest.mark.parametrize("name", ["a.pdf", "a.png"])
def test_our_own_untouched_file_is_replaced(name):
    rollsheet.build("dicolumns", name)
    before = Path(name).read_bytes()
    rollsheet.build("domidice", name)
    assert Path(name).read_bytes() != before
    assert [path.name for path in Path().iterdir()] == [name]


def test_saving_without_writing_in_it_changes_nothing():
    played("dicolumns", path="a.pdf")
    rollsheet.build("domidice", "a.pdf")
    assert Path("a.pdf").read_bytes() == built("domidice")


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("a.pdf", lambda path: played("dicolumns", path=path, name="Al")),
        ("a.pdf", with_a_note),
        ("a.pdf", lambda path: Path(path).write_text("a letter")),
        ("a.pdf", changed(draw_into_the_board)),
        ("a.pdf", changed(draw_into_the_board, form="none")),
        ("a.pdf", changed(lambda writer: writer.pages[0].rotate(90))),
        ("a.pdf", changed(lambda writer: writer.add_attachment("notes.txt", b"mine"))),
        ("a.pdf", read_only),
        ("a.png", read_only),
        ("a.png", drawn_on),
    ],
)
def test_anything_else_needs_force(name, make):
    make(name)
    before = Path(name).read_bytes()
    with pytest.raises(rollsheet.RollsheetError, match="force=True"):
        rollsheet.build("domidice", name)
    assert Path(name).read_bytes() == before
    rollsheet.build("domidice", name, force=True)
    assert Path(name).read_bytes() != before


@pytest.mark.slow
@pytest.mark.parametrize("command", ["qpdf --object-streams=generate", "mutool clean -gg"])
@pytest.mark.parametrize("form", ["smart", "none"])
def test_an_untouched_pack_is_known_after_a_rewrite(command, form):
    rollsheet.build(None, "in.pdf", form=form, paper="a4")
    tool(f"{command} in.pdf a.pdf")
    rollsheet.build("domidice", "a.pdf")
    assert Path("a.pdf").read_bytes() == built("domidice")


def test_a_sheet_that_nobody_saved_is_known_by_its_id_alone():
    played_long_ago = (FIXTURES / "format-1" / "dicolumns-firefox.pdf").read_bytes()
    as_built = played_long_ago[: played_long_ago.index(b"%%EOF") + 6]  # Firefox only adds to it
    assert not has_own_id(played_long_ago)
    for pdf in (as_built, built(None), built("domidice-4", boards=100)):
        assert has_own_id(pdf)
        assert not has_own_id(pdf + b" ")
        assert not has_own_id(pdf.replace(b"/Rollsheet", b"/Rollshoot"))
    Path("a.pdf").write_bytes(as_built)
    rollsheet.build("domidice", "a.pdf")


def test_a_game_saved_while_a_book_is_being_written_is_kept(monkeypatch):
    def write_pdf(document, imposition, write):
        monkeypatch.setattr("rollsheet.api.build.write_pdf", real_write_pdf)
        write(b"%PDF")
        assert [path.name for path in Path().iterdir()] == []  # so a kill would leave nothing
        played("dicolumns", path="a.pdf", name="Al")

    monkeypatch.setattr("rollsheet.api.build.write_pdf", write_pdf)
    with pytest.raises(rollsheet.RollsheetError, match="was written in"):
        rollsheet.build_book("dicolumns", "a.pdf")
    assert rollsheet.score("a.pdf").boards[0].player == "Al"


def test_sheets_without_fields_have_fingerprints_of_their_own():
    sheets = (reader(built(name, form="none")) for name in ("domidice-1", "domidice-2"))
    assert len({sheet.metadata["/RollsheetFingerprint"] for sheet in sheets}) == 2


def test_a_layout_file_always_needs_force():
    rollsheet.save(rollsheet.load("dicolumns"), "a.toml")
    with pytest.raises(rollsheet.RollsheetError, match="force=True"):
        rollsheet.save(rollsheet.load("domidice"), "a.toml")


@pytest.mark.parametrize(
    ("step", "error", "words"),
    [
        ((os, "fsync"), OSError(errno.ENOSPC, "No space left on device"), "Free some space"),
        ((Path, "replace"), PermissionError(errno.EACCES, "Access is denied"), "close it there"),
        ((Path, "mkdir"), PermissionError(errno.EACCES, "Permission denied"), "you can write in"),
        ((os, "fsync"), KeyboardInterrupt("stop"), "stop"),
    ],
)
def test_a_failure_leaves_the_old_file_whole(monkeypatch, step, error, words):
    def fail(*arguments, **options):
        raise error

    rollsheet.build("dicolumns", "a.pdf")
    monkeypatch.setattr(*step, fail)
    with pytest.raises((rollsheet.RollsheetError, KeyboardInterrupt), match=words):
        rollsheet.build("domidice", "a.pdf")
    assert [path.name for path in Path().iterdir()] == ["a.pdf"]
    assert Path("a.pdf").read_bytes() == built("dicolumns")


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ("file/a.pdf", "is a file, not a folder"),
        ("a.doc", "must end in"),
        ("a\0.pdf", "can't write"),
        ("x" * 300 + ".pdf", "too long"),
    ],
    ids=range(4),
)
def test_a_name_that_cannot_be_written(target, words):
    Path("file").touch()
    with pytest.raises(rollsheet.RollsheetError, match=words):
        rollsheet.build("dicolumns", target)


@pytest.mark.parametrize(
    "options", [{"theme": "pink"}, {"form": "x"}, {"per_page": 3}, {"players": 9}, {"boards": "2"}]
)
def test_a_bad_option_is_a_rollsheet_error(options):
    with pytest.raises(rollsheet.RollsheetError):
        built("dicolumns", **options)
