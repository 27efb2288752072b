"""Repairs for drawings that dominoes do not fit."""

import pytest

import rollsheet
from rollsheet.games.domidice.advice.fitting import fit_dominoes
from rollsheet.games.domidice.maze.parse import parse_map
from tests.support.initials import RINGED_LETTERS, paint


def check(drawing):
    return rollsheet.check({"game": "domidice", "map": drawing})


@pytest.mark.parametrize("letter", RINGED_LETTERS)
def test_a_letter_with_a_ring_is_repaired_and_keeps_its_strokes(letter):
    drawing = paint(RINGED_LETTERS[letter])
    assert "left over" in check(drawing).problems[0].message
    repair = fit_dominoes(drawing)
    assert check(repair.drawing).ok
    changes = [pair for pair in zip(drawing, repair.drawing, strict=True) if pair[0] != pair[1]]
    assert 0 < len(changes) <= 2 * len(repair.steps)
    assert "." not in [new for _, new in changes]


def test_a_drawing_with_no_marks_yet_gets_no_other_fault():
    drawing = "#####.#####\n#...#.#...#\n#...###...#\n#...#.#...#\n#####.#####"
    repaired = parse_map(fit_dominoes(drawing).drawing)
    assert [fault.message[:16] for fault in repaired.faults] == [
        "the map has no S",
        "the map has no F",
    ]


@pytest.mark.parametrize("drawing", ["S##F", "S<>#<>F", "S####\n####F\n#####"], ids=range(3))
def test_there_is_none_where_none_is_needed_or_none_helps(drawing):
    assert fit_dominoes(drawing) is None
