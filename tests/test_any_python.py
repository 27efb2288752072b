"""What would differ between versions of Python. The website runs a newer one than most desktops."""

import builtins
import json
import sys

import pytest

import rollsheet
from rollsheet.document.hidden_layout import read_hidden_layout
from rollsheet.layout.source import Source
from rollsheet.system.json_text import parse_json
from tests.support.programs import cli


def test_floats_are_added_with_fsum(monkeypatch):
    """`sum` rounds them differently since Python 3.12, and that can move a box or a figure."""
    usual_sum, places = sum, set()

    def watched_sum(numbers, start=0):
        total, caller = usual_sum(numbers, start), sys._getframe(1)
        if isinstance(total, float) and caller.f_globals["__name__"].startswith("rollsheet."):
            places.add(f"{caller.f_code.co_filename}:{caller.f_lineno}")
        return total

    monkeypatch.setattr(builtins, "sum", watched_sum)
    for name in ("switchback", "star-quilt", "bowling", "yacht", "domidice-1"):
        # On a paper that no other test uses, no plan is remembered.
        rollsheet.build(name, "a.pdf", paper="211x299mm", rules=True, form="none")
    assert cli("book --easy 1 --seed 1 --jobs 1").exit_code == 0
    assert cli("check contours --games 2").exit_code == 0
    assert places == set()


NESTED = {
    "lists": lambda depth: "a = " + "[" * depth + "]" * depth,
    "tables": lambda depth: "a = " + "{a=" * depth + "1" + "}" * depth,
    "a dotted key": lambda depth: "a." * depth + "a = 1",
    "a heading": lambda depth: "[" + "a." * (depth - 1) + "a]",
    "dots and tables": lambda depth: "a.b = {" * 50 + "c." * (depth - 100) + "c = 1" + "}" * 50,
}


@pytest.mark.parametrize("kind", NESTED)
def test_a_layout_may_be_nested_100_deep(kind):
    assert list(Source("a.toml", NESTED[kind](100)).parse()) == ["a"]
    with pytest.raises(rollsheet.RollsheetError, match="1:1: this file is nested too deeply"):
        Source("a.toml", NESTED[kind](101)).parse()


def test_neighbors_texts_and_comments_are_not_nested():
    lines = [f"a.b{n}.c = [0.5, {{ d.e = '[[' }}]  # [[" for n in range(200)]
    assert len(Source("a.toml", "\n".join(lines)).parse()["a"]) == 200


def test_json_may_be_nested_100_deep():
    deepest = '[{"a":' * 50 + "1" + "}]" * 50
    assert parse_json(deepest) == json.loads(deepest)
    with pytest.raises(ValueError, match="nested too deeply"):
        parse_json(f"[{deepest}]")


def test_brackets_in_a_json_text_are_not_nested():
    texts = ['\\"' + "[" * 200, "\\", "{" * 200, *[[]] * 200]
    assert parse_json(json.dumps(texts)) == texts


def test_a_hidden_layout_that_is_nested_too_deeply():
    title = "[" * 500 + "]" * 500
    text = f'{{"format":3,"players":1,"layout":{{"game":"dicolumns","title":{title}}}}}'
    with pytest.raises(rollsheet.RollsheetError, match="missing or unreadable"):
        read_hidden_layout(text)
