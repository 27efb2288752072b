"""Every shape, word and field of the built-in sheets, the rules and the report."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.pdf_as_text import pdf_as_text
from tests.support.pdfs import built
from tests.support.programs import FIXTURES, ROOT, cli

BUILT_IN = [each["name"] for each in json.loads(cli("list --format json").stdout)["layouts"]]
VARIANTS = {
    "shared-page": ("domidice-1", {"players": 3, "boards": 1, "theme": "high-contrast"}),
    "mirrored-plain": ("domidice-1", {"mirror": True, "form": "plain", "paper": "a4"}),
    "shape-ink-saver": (ROOT / "examples/heart.toml", {"form": "none", "theme": "ink-saver"}),
    "rules": (["dicolumns", "domidice-1"], {"rules": True, "boards": 1, "form": "none"}),
}


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_layout(name, assert_snapshot):
    assert_snapshot(name, pdf_as_text(built(name, boards=1)))


@pytest.mark.parametrize("name", VARIANTS)
def test_sheet_options(name, assert_snapshot):
    layouts, options = VARIANTS[name]
    assert_snapshot(name, pdf_as_text(built(layouts, **options)))


def test_the_report(assert_snapshot):
    for name in ("dicolumns-chromium.pdf", "dicolumns-firefox.pdf", "shared-firefox.pdf"):
        shutil.copy(FIXTURES / "format-1" / name, name)
    assert cli("score . --report report.pdf").exit_code == 0
    assert_snapshot("report", pdf_as_text(Path("report.pdf").read_bytes()))
