"""A new game needs nothing but its own folder and a line in the registry."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rollsheet.games.registry import GAMES
from tests.support.editor import serving
from tests.support.editor_browsers import browser
from tests.support.pdfs import values_in
from tests.support.programs import ROOT
from tests.support.readers import opened

WITH_TOY = [sys.executable, "-m", "tests.games.toy.register"]
LAYOUT = """\
game = "toy"

[[rows]]
label = "Apples"
times = 3

[[rows]]
label = "Pears"
"""


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(autouse=True)
def toy_layout(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    Path("toy.toml").write_text(LAYOUT)


def test_it_passes_the_conformance_suite():
    suite = [sys.executable, "-m", "pytest", "-q", ROOT / "tests/games/test_conformance.py"]
    printed = run(*suite, "-p", "tests.games.toy.register", "-k", "toy", "--basetemp", "inner")
    passed, others = map(int, re.search(r"(\d+) passed, (\d+) deselected", printed).groups())
    assert passed * len(GAMES) == others > 0


@pytest.mark.slow
def test_it_is_built_played_in_a_browser_and_scored():
    run(*WITH_TOY, "build", "toy.toml", "dicolumns", "--boards", "1", "-o", "sheet.pdf")
    with opened("chromium", "sheet.pdf") as hands:
        hands.type("r1c1", "2")
        hands.type("r2c1", "5")
        hands.type("b2.r6c1", "4")
        hands.save("saved.pdf")
    assert values_in("saved.pdf")["b1.status"].startswith("That makes 11.")
    toy, other = json.loads(run(*WITH_TOY, "score", "saved.pdf", "--format", "json"))["boards"]
    assert (toy["state"], toy["score"], other["state"]) == ("finished", 11, "playing")


@pytest.mark.slow
def test_without_controls_of_its_own_it_is_edited_by_its_words():
    with serving("toy.toml", program=WITH_TOY) as address, browser("chromium") as open_tab:
        tab = open_tab(address)
        tab.sees("#figures", "The worst sum is 36")
        assert "Mirror" not in tab.text("main")
        tab.type_into("Title", "Fruit")
        tab.save()
    assert Path("toy.toml").read_text() == LAYOUT.replace('"toy"', '"toy"\ntitle = "Fruit"')
