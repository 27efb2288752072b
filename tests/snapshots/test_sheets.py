"""Every shape, word and field of the built-in sheets, the rules and the report."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.books import book
from tests.support.layouts import FORK, maze
from tests.support.pdf_as_text import pdf_as_text
from tests.support.pdfs import built
from tests.support.programs import FIXTURES, ROOT, cli
from tests.support.tag_tree import tag_tree

BUILT_IN = [each["name"] for each in json.loads(cli("list --format json").stdout)["layouts"]]
VARIANTS = {
    "shared-page": ("domidice-1", {"players": 3, "boards": 1, "theme": "high-contrast"}),
    "mirrored-plain": ("domidice-1", {"mirror": True, "form": "plain", "paper": "a4"}),
    "shape-ink-saver": (ROOT / "examples/heart.toml", {"form": "none", "theme": "ink-saver"}),
    "large-print": (["dicolumns", "domidice-easy"], {"theme": "large-print", "form": "none"}),
    "rules": (["dicolumns", "domidice-1"], {"rules": True, "boards": 1, "form": "none"}),
}


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_layout(name, assert_snapshot):
    assert_snapshot(name, pdf_as_text(built(name, boards=1)))


@pytest.mark.parametrize("name", VARIANTS)
def test_sheet_options(name, assert_snapshot):
    layouts, options = VARIANTS[name]
    assert_snapshot(name, pdf_as_text(built(layouts, **options)))


def test_what_a_screen_reader_says(assert_snapshot):
    pdf = built(["dicolumns", "domidice-easy"], boards=1, players=2, rules=True)
    assert_snapshot("tags", tag_tree(pdf))


def test_a_book(assert_snapshot):
    pdf = book(["dicolumns", maze(FORK, par=9)], rules=False, paper="a5", author="Ann")
    assert_snapshot("book-tags", tag_tree(pdf))


def test_the_report(assert_snapshot):
    for name in ("dicolumns-chromium.pdf", "dicolumns-firefox.pdf", "shared-firefox.pdf"):
        shutil.copy(FIXTURES / "format-1" / name, name)
    assert cli("score . --report report.pdf").exit_code == 0
    assert_snapshot("report", pdf_as_text(Path("report.pdf").read_bytes()))
    assert_snapshot("report-tags", tag_tree("report.pdf"))
