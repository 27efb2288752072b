from pathlib import Path

import pytest

import rollsheet
from tests.support.layouts import maze_file


def check(drawing):
    Path("a.toml").write_text(maze_file(drawing))
    return rollsheet.check("a.toml", games=1)


def repairs(result):
    found = (note for note in result.notes if note.message.startswith(("trimmed", "slid", "made")))
    return [(note.message.split()[0], note.line, note.column) for note in found]


@pytest.mark.parametrize(
    ("drawing", "tiled", "repaired"),
    [
        ("S######F\n...#\n...#", "S<>[]<>F ...^.... ...v....", []),
        ("S<>##<>F\n...#\n...#", "S<>[]<>F ...^.... ...v....", []),
        ("S######F\n...#\n...#\n...#", "S<>[]<>F ...^.... ...v.... ........", [("trimmed", 6, 4)]),
        ("S<>###F", "S<><>F.", [("slid", 3, 6)]),
        ("S<><><>F\n...#\n...#", "S<>[]<>F ...^.... ...v....", [("made", 3, 4)]),
    ],
)
def test_corridors_become_dominoes(drawing, tiled, repaired):
    result = check(drawing)
    assert (result.map, repairs(result)) == (tiled.split(), repaired)


def test_a_spot_that_cannot_be_tiled_is_pointed_at():
    (problem,) = check("S<>#<>F").problems
    assert (problem.line, problem.column) == (3, 4)
    assert "left over" in problem.message
