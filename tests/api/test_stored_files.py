"""Files that users stored with format 1. Never remake them: every release must read them so."""

import json

import pytest

import rollsheet
from tests.support.programs import FIXTURES, cli

STORED = FIXTURES / "format-1"


def holds(found, promised):
    """Later releases may add keys, but not change or drop one."""
    if isinstance(promised, dict):
        return all(key in found and holds(found[key], value) for key, value in promised.items())
    if isinstance(promised, list):
        return len(found) == len(promised) and all(map(holds, found, promised))
    return found == promised


def test_games_saved_by_chromium_and_firefox_score_the_same(monkeypatch):
    monkeypatch.chdir(STORED)
    promised = json.loads((STORED / "scores.json").read_text())
    assert holds(json.loads(cli("score . --format json").stdout), promised)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("big-columns", {"title": "Big Columns", "board": {"rows": 8}, "scoring": {"7": 500}}),
        ("deutsch", {"labels": {"line": "{length} in Reihe", "roll": "Würfeln"}}),
        ("freehand", {"subtitle": "The Hedge", "par": 48}),
        ("heart", {"level": "medium", "seed": 14, "accent": "#b8234f"}),
    ],
)
def test_layouts_open_whole(name, expected):
    assert holds(rollsheet.load(STORED / f"{name}.toml").model_dump(), expected)
