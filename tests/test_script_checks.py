"""`make lint` checks every new JavaScript file, and leaves the older ones alone."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.programs import ROOT

NODE_TOOLS = ROOT / ".venv-node"
CHECKED = "// @ts-check\n"
DOUBLE = "/** @param {number} n */\nfunction double(n) { return 2 * n; }\n"


def lint_with(name, code):
    if not (NODE_TOOLS / ".installed").exists():
        pytest.skip("needs ESLint and tsc: make node-tools")
    shutil.copytree(ROOT / "tools", "tools")
    for folder in ("runtime", "editor", "formulas", "pads", "dice"):
        shutil.copytree(ROOT / "src/rollsheet" / folder, Path("src/rollsheet", folder))
    Path("src/rollsheet", name).write_text(code)
    installed = f"--assume-old={NODE_TOOLS}/.installed"
    command = [
        "make",
        "-f",
        ROOT / "Makefile",
        installed,
        f"NODE_TOOLS={NODE_TOOLS}",
        "lint-scripts",
    ]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_a_sound_new_script_may_use_an_old_one():
    done = lint_with("runtime/browser/new.js", f'{CHECKED}{DOUBLE}double(nameKey("a").length);\n')
    assert done.returncode == 0, done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "code", "complaint"),
    [
        ("runtime/browser/new.js", DOUBLE, "Start the file with"),
        ("runtime/browser/new.js", f'{CHECKED}{DOUBLE}double("a");\n', "not assignable"),
        ("runtime/browser/new.js", f"{CHECKED}nameKy();\n", "Cannot find name 'nameKy'"),
        ("editor/static/new.js", f"{CHECKED}export const same = 1 == 1;\n", "eqeqeq"),
        ("runtime/new.js", f"{CHECKED}const tooNewForPdfs = 1;\n", "Parsing error"),
    ],
    ids=range(5),
)
def test_a_faulty_new_script_fails(name, code, complaint):
    done = lint_with(name, code)
    assert done.returncode != 0
    assert complaint in done.stdout
