"""Files that users stored with each format. Never remake them: every release must read them so."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

import rollsheet
from rollsheet.editor.drafts import open_draft
from rollsheet.editor.inspection import inspect
from tests.support.pdfs import built, fill
from tests.support.programs import FIXTURES, cli

STORED = FIXTURES / "format-1"
RELEASED = STORED / "release-5d5f10d"  # built, and scored, by that very commit
SECOND = FIXTURES / "format-2"
PADS = SECOND / "pads"
SERIES = SECOND / "series"
PAGES = SECOND / "pages"
DIVISION = SECOND / "division"  # built and scored by 54b0aed, with formulas that are now faults
THIRD = FIXTURES / "format-3"
TINT = THIRD / "tint"
PARTS = THIRD / "parts"
CUSTOM = THIRD / "custom"
IN_THE_NEWEST_FORMAT = {"format": 3}  # as every layout is, once it has been read


def holds(found, promised):
    """Later releases may add keys, but not change or drop one."""
    if isinstance(promised, dict):
        return all(key in found and holds(found[key], value) for key, value in promised.items())
    if isinstance(promised, list):
        return len(found) == len(promised) and all(map(holds, found, promised))
    return found == promised


@pytest.mark.parametrize(
    "folder",
    [STORED, RELEASED, SECOND, PADS, SERIES, PAGES, DIVISION, THIRD, TINT, PARTS, CUSTOM],
    ids=lambda folder: folder.name,
)
def test_games_saved_by_chromium_and_firefox_score_the_same(folder, monkeypatch):
    monkeypatch.chdir(folder)
    promised = json.loads((folder / "scores.json").read_text())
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


@pytest.mark.parametrize("name", ["copied.toml", "generated.toml"])
def test_layouts_that_the_release_wrote_read_as_they_did_then(name):
    promised = json.loads((RELEASED / "layouts.json").read_text())[name]
    assert holds(rollsheet.load(RELEASED / name).model_dump(), promised | IN_THE_NEWEST_FORMAT)


@pytest.mark.parametrize(
    "path",
    [
        SECOND / "klasa.toml",
        PADS / "pirates.toml",
        THIRD / "quiz.toml",
        TINT / "tinted.toml",
        PARTS / "partners.toml",
        PARTS / "throws.toml",
        CUSTOM / "allotment.toml",
    ],
    ids=lambda p: p.name,
)
def test_a_layout_of_a_later_format_opens_whole(path):
    promised = json.loads(path.with_name("layouts.json").read_text("utf-8"))[path.name]
    assert holds(
        rollsheet.load(path).model_dump(exclude_unset=True), promised | IN_THE_NEWEST_FORMAT
    )


@pytest.mark.parametrize(
    ("name", "entries", "totals"),
    [
        # The first team makes 7 doubled, for 34, and has the most tricks, for 6.
        (
            "partners",
            {"p1_bid1": "all", "p1_won1": "7", "p1_doubled1": "X", "p2_bid1": "N", "p2_won1": "0"},
            [40, 10],
        ),
        # The ends score 10.5 and 10, so the average is 10.25. Style adds 9, and the tick 1.
        (
            "throws",
            {"wind": "0,5", "p1_first4": "X", "p1_first5": "½", "p1_second5": "/"}
            | {"p1_style": "+", "p1_clean": "X", "p2_first4": "1", "p2_second4": "m"},
            [20.3, 0.5],
        ),
    ],
)
def test_a_stored_pad_with_parts_keeps_its_fields_and_its_meaning(name, entries, totals):
    pdf = built(rollsheet.load(PARTS / f"{name}.toml"), boards=1, form="plain", players=2)
    played = fill(pdf, "a.pdf", {f"b1.{field}": typed for field, typed in entries.items()})
    (board,) = rollsheet.score(played).boards
    assert (board.problems, board.totals) == ([], totals)


def test_a_stored_custom_game_keeps_its_fields_and_its_meaning():
    # A group of two trees, both in region a, scores 6, and a bean 1. Then 5 + 3, 4 + 9, and -1.
    entries = {"beds_r1c2": "tree", "beds_r2c3": "bean", "pond_r2c1": 2, "pond_r1c1": 5}
    entries |= {"pond_r2c2": 3, "fence_r1c1": "X", "fence_r1c6": "X", "shed_r1c2": "X", "turns": 4}
    pdf = built(rollsheet.load(CUSTOM / "allotment.toml"), boards=1, form="plain")
    played = fill(pdf, "a.pdf", {f"b1.{field}": typed for field, typed in entries.items()})
    (board,) = rollsheet.score(played).boards
    assert (board.problems, board.state, board.score) == ([], "finished", 27)


def test_a_layout_whose_formula_is_now_a_fault_opens_whole_in_the_editor_with_its_mend():
    text = (DIVISION / "percent.toml").read_text("utf-8")
    draft = open_draft(text.encode(), "percent.toml")["data"]
    assert draft == tomllib.loads(text)
    for fault in inspect(draft)["faults"]:
        draft["rows"][fault["key"][1]]["formula"] = fault["mends"][0][1]
    formulas = [row.formula for row in rollsheet.load(draft).rows if row.formula]
    assert formulas == ["floor(right/asked)*100", "percent + min(percent, 1000) / 100"]


def test_the_releases_blank_sheet_is_replaced_and_its_played_one_is_kept():
    for name in ("blank.pdf", "half-played-firefox.pdf"):
        shutil.copy(RELEASED / name, name)
    assert cli("build dicolumns -o blank.pdf").exit_code == 0
    assert cli("build dicolumns -o half-played-firefox.pdf").exit_code == 1
    assert Path(name).read_bytes() == (RELEASED / name).read_bytes()
