import runpy

import pytest

import rollsheet
from tests.support.pdfs import EXAMPLE, fill, on_board
from tests.support.programs import ROOT

EXAMPLES = ROOT / "examples"


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_a_layout_builds_and_needs_no_advice(path):
    rules = rollsheet.load(path).game != "scorepad"
    assert rollsheet.build(path, "a.pdf", rules=rules).pages == 1 + rules
    assert all("so that dominoes fit" in note.message for note in rollsheet.check(path).notes)


def test_game_night(capsys):
    runpy.run_path(EXAMPLES / "game_night.py")
    fill("game-night.pdf", "game-night.pdf", on_board(EXAMPLE, name="Owls"))
    runpy.run_path(EXAMPLES / "game_night.py")
    assert capsys.readouterr().out == "Wrote game-night.pdf: 6 pages\n1 Owls DiColumns finished\n"
