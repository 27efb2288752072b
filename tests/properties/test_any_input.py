"""Whatever is thrown at Rollsheet gives a result or a RollsheetError, and nothing else."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollsheet
from rollsheet.editor.drafts import draft_text, mended, open_draft
from rollsheet.editor.inspection import inspect, inspect_text
from rollsheet.layout.decode import other_format
from tests.support.custom_spellings import WOOD
from tests.support.layouts import LOOP, maze, maze_file
from tests.support.pdfs import built, fill, values_in
from tests.support.programs import FIXTURES, ROOT, cli

SAMPLES = [path.read_bytes() for path in sorted((ROOT / "examples").glob("*.toml"))]
PLAYED = [path.read_bytes() for path in sorted((FIXTURES / "format-1").glob("di*.pdf"))]
SCRAPS = [
    *("'''", '"', "[", "]", "[[a]]", "{", "}", "=", ".", "\n", "\\", "#", "\t", "\0", "é", "…"),
    *("-1", "1e9", "nan", "true", "[1]", "{a=1}", "2020-01-01", "\\ud800", "[labels]", "[board]"),
    *(" 0 R", "<<", ">>", "/Kids", "/Parent", "(", "endobj", "null", "%%EOF"),
]
scraps = st.sampled_from([each.encode() for each in SCRAPS]) | st.binary(max_size=4)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=5,
)


@st.composite
def damaged(draw, originals):
    content = bytearray(originals[draw(st.integers(0, len(originals) - 1))])
    chance = draw(st.randoms(use_true_random=True))
    for scrap in draw(st.lists(scraps, min_size=1, max_size=6)):
        at = chance.randrange(len(content))
        content[at : at + chance.choice([0, 1, len(scrap), len(scrap), 30])] = scrap
    return bytes(content)


def try_as_layout(content):
    Path("a.toml").write_bytes(content)
    result = rollsheet.check("a.toml", games=2)
    assert result.ok != bool(result.problems)
    assert all(problem.line and problem.column for problem in result.problems)
    with suppress(rollsheet.RollsheetError):
        assert built("a.toml", boards=1).startswith(b"%PDF")
        assert result.ok
    try:
        opened = open_draft(content, "a.toml")
    except rollsheet.RollsheetError:
        assert other_format(content) or re.search(rb"[\0-\x08\x0e-\x1f]", content)
        return
    seen = inspect_text(opened["text"])
    assert opened["data"] or seen["faults"]
    for fault in seen["faults"]:
        if fault["isUnknownKey"]:
            with suppress(rollsheet.RollsheetError):
                assert mended(opened["text"], fault["key"], fault["meant"]) != opened["text"]
    if opened["data"]:
        inspect(opened["data"])
        changed = opened["data"] | {"title": "New"}
        assert open_draft(draft_text(changed, opened["text"]).encode(), "")["data"] == changed


@pytest.mark.slow
@given(st.binary() | st.text().map(str.encode) | damaged([*SAMPLES, WOOD.encode()]))
def test_any_text_as_a_layout(content):
    try_as_layout(content)


@pytest.mark.slow
@given(
    st.text("SF<>[]^vnu#. \n\tx", max_size=60)
    | st.lists(st.text("####.SF", min_size=4, max_size=9), max_size=9).map("\n".join)
)
def test_any_text_as_a_map(drawing):
    try_as_layout(maze_file(drawing).encode())


@pytest.mark.slow
@given(damaged(PLAYED))
def test_any_damage_to_a_played_pdf(content):
    Path("a.pdf").write_bytes(content)
    result = rollsheet.score("a.pdf")
    assert result.boards or result.errors


@cache
def shared_page():
    pdf = built([maze(LOOP, par=9), "dicolumns"], players=2, boards=1, form="plain")
    return pdf, values_in(pdf)


@pytest.mark.slow
@given(st.data())
def test_anything_typed_into_a_pdf_can_be_reported(data):
    pdf, blank = shared_page()
    typed = st.sampled_from("0123") | st.text(max_size=300)
    entries = data.draw(st.dictionaries(st.sampled_from(sorted(blank)), typed, max_size=30))
    fill(pdf, "a.pdf", entries)
    assert cli("score a.pdf --report report.pdf").exit_code in (0, 1)


@pytest.mark.slow
@given(st.sampled_from(["format", "players", "game", "map", "shape", "par", "labels", "x"]), values)
def test_anything_in_a_hidden_layout(key, value):
    pdf, blank = shared_page()
    hidden = json.loads(blank["b1.layout"])
    (hidden if key in hidden else hidden["layout"])[key] = value
    result = rollsheet.score(fill(pdf, "a.pdf", {"b1.layout": json.dumps(hidden)}))
    assert len(result.boards) + len(result.errors) == 2
