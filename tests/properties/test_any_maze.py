"""The structure of generated and tiled mazes, checked from their maps alone."""

from hypothesis import given, reject, settings
from hypothesis import strategies as st

import rollsheet
from rollsheet.games.domidice.generate.layouts import generate_layout
from rollsheet.games.domidice.generate.options import MazeOptions
from rollsheet.games.domidice.maze.notation import maze_of, write_map
from rollsheet.games.domidice.maze.parse import parse_map
from rollsheet.games.domidice.maze.routes import MOST_ROUTES, find_routes
from rollsheet.system.resources import built_in_shapes
from tests.support.mazes import LEVELS, Structure, inside


@settings(max_examples=settings().max_examples // 2)
@given(
    level=st.sampled_from(list(LEVELS)),
    seed=st.integers(0, 10**9),
    size=st.none() | st.tuples(st.integers(8, 26), st.integers(8, 26)),
    shape=st.sampled_from([None] * 10 + built_in_shapes()),
    finishes=st.sampled_from([1, 1, 1, 2, 3, 4]),
)
def test_generated_mazes_keep_every_rule(level, seed, size, shape, finishes):
    try:
        options = MazeOptions.parse(level, size, shape, finishes)
    except rollsheet.RollsheetError as error:
        assert "Try " in str(error)
        assert size  # the usual sizes are never refused
        reject()
    maze, note, _ = generate_layout(options, seed)
    built = Structure(maze.map)
    built.assert_is_well_built()
    ((row, column),) = built.starts
    assert len(built.finishes) == finishes
    assert all(abs(row - r) + abs(column - c) >= 6 for r, c in built.finishes)
    area = inside(maze) if shape else set(built.drawn)
    assert built.piece.keys() <= area
    if not shape:
        assert (len(maze.map.split()[0]), len(maze.map.split())) == (size or LEVELS[level][0])
    if note:
        assert size or shape  # the usual grids never fall short
    else:
        built.assert_has_choices(level, len(area))
        assert maze.par >= LEVELS[level][4][0]


@given(st.lists(st.text("###.", min_size=5, max_size=5), min_size=2, max_size=5))
def test_routes_are_the_chains_with_no_domino_to_spare(rows):
    drawing = "\n".join(["S" + rows[0] + ".", *(f".{row}." for row in rows[1:-1]), f".{rows[-1]}F"])
    tiled = write_map(parse_map(drawing).maze)
    maze, expected = maze_of(tiled), Structure(tiled).routes()
    found = [frozenset(maze.dominoes[i].halves[0] for i in route) for route in find_routes(maze)]
    assert len(found) == len(set(found)) == min(len(expected), MOST_ROUTES)
    assert set(found) <= expected


@given(st.lists(st.text("##.", min_size=8, max_size=8), min_size=1, max_size=8))
def test_every_corridor_space_is_tiled_or_reported(rows):
    drawing = "\n".join(["S" + rows[0], *("." + row for row in rows[1:]), "F"])
    found = parse_map(drawing)
    corridors = {
        (r, c) for r, row in enumerate(drawing.split()) for c, x in enumerate(row) if x == "#"
    }
    reported = {fault.cell for fault in (*found.faults, *found.repairs)}
    if any("one space wide" in fault.message for fault in found.faults):
        reported = corridors  # one fault stands for all that is left over of thick paint
    assert corridors - reported <= found.maze.domino_at.keys() <= corridors
    for index, domino in enumerate(found.maze.dominoes):
        assert domino.double == found.maze.is_junction(index)
    assert parse_map.__wrapped__(drawing) == found
