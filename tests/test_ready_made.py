"""The files in examples/ready-made are what Rollsheet makes today."""

import base64
import io
import re
import zlib
from pathlib import Path

import pytest
from fontTools.ttLib.sfnt import SFNTReader

import rollsheet
from rollsheet.games.registry import STARTER_PACK
from rollsheet.system.resources import built_in_layouts
from tests.support.pdfs import reader
from tests.support.programs import ROOT
from tools import make_examples
from tools.make_examples import FOLDER, READY_MADE

PDF_STREAM = re.compile(rb"/Length \d+>>\nstream\n(.*?)\nendstream", re.DOTALL)
WEB_FONT = re.compile(rb"data:font/woff;base64,([A-Za-z0-9+/=]+)")


def unpacked_pdf(pdf):
    # The cross-reference table at the end has only offsets, and a digest of the compressed bytes.
    objects, _ = pdf.rsplit(b"<</Type/XRef", 1)
    return PDF_STREAM.sub(lambda stream: zlib.decompress(stream[1]), objects)


def font_tables(match):
    font = SFNTReader(io.BytesIO(base64.b64decode(match[1])))
    return b"".join(font[tag] for tag in sorted(font.keys()))


def unpacked_page(page):
    # The comment at the end is a digest of the page with its compressed fonts.
    markup, _ = page.rsplit(b"<!-- Rollsheet ", 1)
    return WEB_FONT.sub(font_tables, markup)


def content(path):
    """Give a file with nothing compressed, as each computer's zlib may compress in its own way."""
    if path.suffix == ".pdf":
        return unpacked_pdf(path.read_bytes())
    return unpacked_page(path.read_bytes())


@pytest.mark.parametrize("file", READY_MADE, ids=lambda file: file.name)
def test_a_file_is_up_to_date(file, monkeypatch):
    monkeypatch.setenv("ROLLSHEET_PAPER", "a5")
    monkeypatch.setenv("ROLLSHEET_LANG", "de")
    stored = FOLDER / file.name
    if not stored.exists():
        pytest.fail(f"{stored} is missing. Run `make examples`.")
    if content(stored) != content(make_examples.make(file, Path())):
        pytest.fail(f"{stored} is stale. Run `make examples`.")


def test_no_file_is_left_over():
    names = [file.name for file in READY_MADE]
    left_over = [path.name for path in make_examples.files_in_folder() if path.name not in names]
    assert left_over == [], "Delete these, or add them to READY_MADE and run `make examples`."


@pytest.mark.parametrize("name", ["sheet.pdf", "sheet.html"])
def test_another_zlib_makes_no_file_stale_but_another_title_does(name, monkeypatch):
    usual, looser, renamed = Path(name), Path(f"looser-{name}"), Path(f"renamed-{name}")
    rollsheet.build("dicolumns", usual)
    rollsheet.build("dicolumns", renamed, title="Other")
    compress = zlib.compress
    monkeypatch.setattr(zlib, "compress", lambda data, level=6: compress(data, 1))
    rollsheet.build("dicolumns", looser)
    assert usual.read_bytes() != looser.read_bytes()
    assert content(usual) == content(looser)
    assert content(usual) != content(renamed)


def test_a_pdf_is_on_the_paper_that_its_name_says():
    points = {"letter": (612, 792), "a4": (595, 842)}
    for file in READY_MADE:
        if file.paper:
            page = reader(FOLDER / file.name).pages[0].mediabox
            assert file.name.endswith(f"-{file.paper}.pdf")
            assert tuple(sorted([round(page.width), round(page.height)])) == points[file.paper]


def test_every_built_in_pad_and_game_is_offered():
    def built_in(game):
        return {name for name in built_in_layouts() if rollsheet.load(name).game == game}

    assert set(make_examples.SCORE_PADS) == built_in("scorepad")
    assert set(make_examples.CUSTOM_GAMES) == built_in("custom")
    assert {"dicolumns", *make_examples.MAZES} == set(STARTER_PACK)


def test_the_readmes_first_screen_links_every_file_and_then_has_its_two_commands():
    lines = (ROOT / "README.md").read_text("utf-8").splitlines()
    before, commands = "\n".join(lines[:27]).split("```sh\n")
    linked = re.findall(r"\]\(examples/ready-made/(.+?)\)", before)
    assert sorted(linked) == sorted(file.name for file in READY_MADE)
    assert re.findall(r"^make \w+", commands, re.MULTILINE) == ["make sheets", "make test"]
