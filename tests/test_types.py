"""What a type checker makes of programs that use Rollsheet."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import rollsheet
from rollsheet.api.load import BuiltInCustom, BuiltInMaze, BuiltInPad
from rollsheet.games.registry import ALIASES
from rollsheet.system.resources import built_in_layouts
from tests.support.programs import ROOT

RIGHT = [
    'rollsheet.load("dicolumns").board.rows + 1',
    'rollsheet.load("domidice-easy").map.splitlines()',
    'rollsheet.load("yacht").replace(players=2).rows[0].label',
    'rollsheet.generate_maze(level="easy").par',
    'rollsheet.build(None, "a.pdf", theme="ink-saver", form="none", per_page=4).pages + 1',
    'rollsheet.build_book(None, "a.pdf", easy=2, theme="large-print").files[0].upper()',
    'rollsheet.build("yacht", "a.pdf", players=["Ann", "Bo"])',
    'rollsheet.build_book("yacht", "a.pdf", players=("Ann", "Bo"))',
    'rollsheet.check("dicolumns").max_score',
    '[run.points for run in rollsheet.score("a.pdf").boards[0].runs or []]',
    "rollsheet.__version__.split()",
]
WRONG = [
    'rollsheet.build(None, "a.pdf", theme="colour")',
    'rollsheet.build(None, "a.pdf", them="color")',
    'rollsheet.build(None, "a.pdf", form="smrt")',
    'rollsheet.build(None, "a.pdf", per_page=3)',
    'rollsheet.build("yacht", "a.pdf", players=[1, 2])',
    'rollsheet.build_book(None, "a.pdf", theme="inksaver")',
    'rollsheet.generate_maze(level="meduim")',
    'rollsheet.load("dicolumns").bord',
    'rollsheet.load("dicolumns").board.colums',
    'rollsheet.load("dicolumns").map',
    'rollsheet.check("dicolumns").max_scor',
    'rollsheet.score("a.pdf").boards[0].turn',
    'rollsheet.score("a.pdf").boards[0].state == "finshed"',
    "rollsheet.biuld",
]


def test_the_names_that_load_knows_by_type_are_the_built_in_layouts():
    names_by_class = {
        rollsheet.DiColumnsLayout: {"dicolumns"},
        rollsheet.DomiDiceLayout: set(get_args(BuiltInMaze)),
        rollsheet.ScorePadLayout: set(get_args(BuiltInPad)),
        rollsheet.CustomLayout: set(get_args(BuiltInCustom)),
    }
    found = {}
    for name in (*built_in_layouts(), *ALIASES):
        found.setdefault(type(rollsheet.load(name)), set()).add(name)
    assert found == names_by_class


@pytest.mark.slow
def test_strict_mypy_passes_the_manuals_python_and_fails_each_misspelling():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    text = "\n".join(page.read_text("utf-8") for page in pages)
    programs = re.findall("```python\n(.*?)```", text, re.DOTALL)
    programs += [path.read_text("utf-8") for path in (ROOT / "examples").glob("*.py")]
    assert len(programs) >= 2
    programs.append("\n".join(["import rollsheet", *RIGHT]))
    for number, program in enumerate(programs):
        Path(f"right_{number}.py").write_text(program, "utf-8")
    Path("wrong.py").write_text("\n".join(["import rollsheet", *WRONG]))

    command = [sys.executable, "-m", "mypy", "--strict", *map(str, Path().glob("*.py"))]
    printed = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    errors = set(re.findall(r"^(\S+):(\d+): error", printed, re.MULTILINE))
    assert errors == {("wrong.py", str(line)) for line, _ in enumerate(WRONG, 2)}, printed
