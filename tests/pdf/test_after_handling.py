"""Played files after mail, a download, or a program that drops the fields' names."""

import sys
from pathlib import Path

import pytest
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, TextStringObject

import rollsheet
from tests.support.pdfs import EXAMPLE, built, fill, on_board, played, scored, widgets
from tests.support.programs import FIXTURES, cli, process, tool

HANDLED = FIXTURES / "handled"  # built with format 1
SAVED = {name: FIXTURES / "format-1" / f"dicolumns-{name}.pdf" for name in ("chromium", "firefox")}


def scores(path):
    result = rollsheet.score(path)
    assert result.errors == []
    return [(board.player, board.state, board.score, board.notes) for board in result.boards]


def error_for(path):
    (error,) = rollsheet.score(path).errors
    return error.message


@pytest.mark.parametrize("name", ["tail-html", "tail-part", "bare"])
def test_the_game_is_still_in_it(name):
    assert scores(HANDLED / f"{name}.pdf") == [("Ann", "finished", 200, [])]


@pytest.mark.parametrize("reader", SAVED)
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", b"\r\n--boundary--\r\n"),
        (b"", b"<html>" + b"advert " * 50_000),
        (b"", b"\x1a" + bytes(4000)),
        (b"", b"200 OK"),
        (b"\xef\xbb\xbf", b""),
        (b"Header: value\r\n" * 200 + b"\r\n", b"\n"),
    ],
    ids=range(6),
)
def test_bytes_before_and_after(reader, before, after):
    Path("a.pdf").write_bytes(before + SAVED[reader].read_bytes() + after)
    assert scores("a.pdf") == scores(SAVED[reader])


def test_a_save_cut_anywhere_is_whole_or_refused():
    saved = SAVED["firefox"].read_bytes()
    first, last = saved.index(b"%%EOF") + 9, saved.rindex(b"%%EOF")
    for end in [*range(first, first + 12), *range(first, last, 997), *range(last - 20, len(saved))]:
        Path("a.pdf").write_bytes(saved[:end])
        if end >= last:
            assert scores("a.pdf") == scores(SAVED["firefox"]), end
        else:
            assert "cut short" in error_for("a.pdf"), end


@pytest.mark.parametrize(
    ("content", "words"), [(b"\n<!DOCTYPE html>", "a web page"), (b"PK\x03\x04", "a zip file")]
)
def test_what_came_in_its_place_is_named(content, words):
    Path("a.pdf").write_bytes(content)
    assert words in error_for("a.pdf")


@pytest.mark.parametrize("only_typed", [False, True])
@pytest.mark.parametrize("own_name", [None, "f3a1.77"])
def test_widgets_that_lost_their_board_are_matched_by_position(only_typed, own_name):
    values = {}
    for board in range(1, 8):
        values |= on_board(f". . . . . {board % 6 + 1}", board, name=f"P{board}")
    writer = PdfWriter(clone_from=fill(built("dicolumns", boards=7, per_page=4), "in.pdf", values))
    for name, widget in widgets(writer).items():
        if name in values or not only_typed:
            del widget["/NM"], widget["/Parent"]
            widget.update({NameObject("/NM"): TextStringObject(own_name)} if own_name else {})
    writer.write("out.pdf")
    assert scores("out.pdf") == scores("in.pdf")


def test_a_parent_that_cannot_be_read_loses_no_widget(monkeypatch):
    def get(dictionary, key):
        if key == "/Parent" and "/Rect" in dictionary:
            raise ValueError("damaged")  # damage surfaces from pypdf as almost any exception
        return real(dictionary, key)

    path, real = played("dicolumns", EXAMPLE, name="Ann"), DictionaryObject.__getitem__
    monkeypatch.setattr(DictionaryObject, "__getitem__", get)
    assert scores(path)[0] == ("Ann", "finished", 400, [])


def test_fields_renamed_beyond_telling_are_not_called_flattened():
    writer = PdfWriter(clone_from=played("dicolumns", EXAMPLE))
    for number, widget in enumerate(widgets(writer).values()):
        del widget["/NM"], widget["/Parent"]
        widget[NameObject("/T")] = TextStringObject(f"Text{number}")
    writer.write("out.pdf")
    assert "renamed or removed its fields" in error_for("out.pdf")


def test_joined_and_then_typed_in():
    typed, _ = rollsheet.score(HANDLED / "joined-typed.pdf").boards
    assert [note.code for note in typed.notes] == ["shared-fields"]
    output = cli(f"score {HANDLED / 'joined-typed.pdf'}").stdout
    assert "shares its fields" in output
    assert "--boards" in output


@pytest.mark.slow
def test_played_and_then_joined_gets_no_note():
    played("dicolumns", EXAMPLE, "a.pdf", name="Ann")
    played("dicolumns", EXAMPLE, "b.pdf", name="Bob")
    tool("pdfunite a.pdf b.pdf out.pdf")
    assert scores("out.pdf") == scores("a.pdf") + scores("b.pdf")


@pytest.mark.parametrize("three", ["3.", "3.0", "3,0", "3.00"])
def test_a_whole_number_with_a_decimal_point(three):
    assert scored("dicolumns", ". . . . . 33", r6c3=three).score == 50
    board = scored("domidice", passes=three)
    assert (board.passes, board.notes) == (3, [])


@pytest.mark.parametrize("text", ["3.5", "3.000", "."])
def test_other_decimals_are_not_numbers_on_a_die(text):
    assert scored("dicolumns", r6c3=text).state == "invalid"


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_running_out_of_memory_is_not_called_damage():
    import resource

    rollsheet.build("dicolumns", "big.pdf", boards=1000)
    played("dicolumns", EXAMPLE, "small.pdf", name="Ann")
    limit = (130_000 * 1024,) * 2
    result = process(
        "score big.pdf small.pdf", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, limit)
    )
    assert result.stderr.startswith(b"big.pdf: reading this PDF ran out of memory.")
    assert b"fewer boards" in result.stderr
    assert b"Ann" in result.stdout


def test_joined_boards_that_mirror_each_other_are_one_game():
    writer = PdfWriter()
    for _ in range(2):
        writer.append(played("dicolumns", EXAMPLE))
    writer.write("joined.pdf")
    assert [x.rank for x in rollsheet.score("joined.pdf").boards if x.score] == [1, None]


@pytest.mark.parametrize("step", ["_read_page", "_value"])
def test_nor_is_it_when_python_loses_its_memory_error(step, monkeypatch):
    def lose_the_error(*arguments):
        raise SystemError("returned NULL without setting an exception")

    sheet = played("dicolumns", EXAMPLE)
    monkeypatch.setattr(f"rollsheet.pdf.read.PdfFile.{step}", lose_the_error)
    (error,) = rollsheet.score(sheet).errors
    assert error.message.startswith("reading this PDF ran out of memory.")
