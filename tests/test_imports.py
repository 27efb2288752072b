"""Imports run one way, and nobody pays for a library that they don't use."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from tests.support.programs import ROOT

PACKAGE = ROOT / "src" / "rollsheet"
# The layers that each may import. The modules at the package's top are open to all.
BELOW = {
    "cli": {
        "api",
        "document",
        "drawing",
        "editor",
        "game",
        "games",
        "layout",
        "options",
        "output",
        "results",
    },
    "editor": {"api", "document", "drawing", "games", "layout", "options", "pdf"},
    "api": {
        "document",
        "drawing",
        "game",
        "games",
        "layout",
        "options",
        "output",
        "results",
        "values",
    },
    "results": {"api", "document", "drawing", "games", "layout", "pdf", "values"},
    "document": {"drawing", "games", "layout", "options", "pdf", "runtime"},
    "games": {"api", "document", "drawing", "game", "layout", "runtime", "values"},
    "pdf": {"document", "drawing"},
    "runtime": {"drawing", "game", "games"},
    "layout": set(),
    "drawing": set(),
    "game": {"document", "drawing", "layout", "values"},
    "options": {"document", "drawing"},
    "output": {"pdf"},
    "schema": {"games"},
    "values": set(),
}
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imports(module):
    found = set()
    for node in ast.walk(ast.parse(MODULES[module].read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            named = (f"{node.module}.{each.name}" for each in node.names)
            found |= {name if name in MODULES else node.module for name in named}
        elif isinstance(node, ast.Import):
            found |= {each.name for each in node.names}
    return found


def layer(module):
    return module.split(".")[1] if module.startswith("rollsheet.") else None


def test_layers():
    for module in MODULES.keys() - {"rollsheet", "rollsheet.__main__"}:
        used = {layer(other) for other in imports(module)} & BELOW.keys()
        assert used - {layer(module)} <= BELOW.get(layer(module), set()), module


def test_no_cycles():
    graph = {module: imports(module) & MODULES.keys() for module in MODULES}
    assert set(TopologicalSorter(graph).static_order()) == MODULES.keys()


def test_only_the_pdf_layer_knows_pdf_and_only_the_command_line_prints():
    homes = {
        "reportlab": "pdf",
        "pypdf": "pdf",
        "pypdfium2": "pdf",
        "click": "cli",
        "flask": "editor",
    }
    for module in MODULES:
        for other in imports(module):
            home = homes.get(other.split(".")[0], layer(module))
            assert home == layer(module) or module.endswith(("fonts", "text_fitting")), module


@pytest.mark.parametrize(
    ("work", "unused"),
    [
        ("build(None, 'a.pdf')", "pypdf flask networkx pypdfium2 tomlkit"),
        ("check('domidice', games=1)", "reportlab pypdf networkx"),
        ("score('a.pdf')", "reportlab flask"),
    ],
)
def test_heavy_libraries_load_only_when_needed(work, unused):
    code = f"import sys, rollsheet; rollsheet.{work}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not set(unused.split()) & set(loaded.stdout.split())
