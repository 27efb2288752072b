"""The structure of generated and tiled mazes, checked from their maps alone."""

import networkx
from hypothesis import given, reject
from hypothesis import strategies as st

import rollsheet
from rollsheet.games.domidice.maze.parse import parse_map
from rollsheet.resources import built_in_shapes

# Size, dominoes and doubles on the shortest route, loops, and the range of par.
LEVELS = {
    "easy": ((11, 11), 6, 1, 0, range(15, 25)),
    "medium": ((12, 14), 13, 2, 1, range(30, 44)),
    "hard": ((12, 17), 26, 3, 1, range(47, 67)),
}


def read(drawing):
    """What is on each space, and a graph of the pieces with an edge wherever two spaces touch."""
    drawn = {(r, c): each for r, row in enumerate(drawing.split()) for c, each in enumerate(row)}
    back = {">": (0, 1), "]": (0, 1), "v": (1, 0), "u": (1, 0)}
    piece = {
        (r, c): (r - back.get(each, (0, 0))[0], c - back.get(each, (0, 0))[1])
        for (r, c), each in drawn.items()
        if each != "."
    }
    graph = networkx.MultiGraph()
    graph.add_nodes_from(piece.values())
    for r, c in piece:
        for other in ((r + 1, c), (r, c + 1)):
            if other in piece and piece[other] != piece[r, c]:
                graph.add_edge(piece[r, c], piece[other], spaces=((r, c), other))
    return drawn, graph


@given(
    level=st.sampled_from(list(LEVELS)),
    seed=st.integers(0, 10**9),
    size=st.none() | st.tuples(st.integers(8, 26), st.integers(8, 26)),
    shape=st.sampled_from([None] * 5 + built_in_shapes()),
    finishes=st.sampled_from([1, 1, 1, 2, 3, 4]),
)
def test_generated_mazes_keep_every_rule(level, seed, size, shape, finishes):
    try:
        maze = rollsheet.generate_maze(
            level=level, seed=seed, size=size, shape=shape, finishes=finishes
        )
    except rollsheet.RollsheetError as error:
        assert "Try " in str(error)
        assert size or finishes > 2  # the standard orders never fail
        reject()
    usual_size, length, doubles_on_route, loops, pars = LEVELS[level]
    drawn, graph = read(maze.map)
    doubles = {piece for piece in graph if drawn[piece] in "[n"}
    (start,), ends = ([piece for piece in graph if drawn[piece] == mark] for mark in "SF")
    dominoes = set(graph) - {start, *ends}

    assert len(ends) == finishes
    assert networkx.is_connected(graph)
    assert graph.number_of_edges() - len(graph) + 1 == loops
    assert networkx.Graph(graph).number_of_edges() == graph.number_of_edges()
    assert {piece for piece in dominoes if graph.degree(piece) >= 3} == doubles
    assert not graph.subgraph(doubles).edges
    contacts = [space for *_, spaces in graph.edges(data="spaces") for space in spaces]
    assert all(contacts.count(space) == 1 for space in contacts if drawn[space] in "<>^v")

    route = min((networkx.shortest_path(graph, start, end) for end in ends), key=len)
    assert (len(route) - 2, len(doubles.intersection(route))) == (length, doubles_on_route)
    assert len(dominoes) >= 20 + 10 * doubles_on_route
    assert all(abs(start[0] - row) + abs(start[1] - column) >= 6 for row, column in ends)
    assert maze.par in pars

    covered = {space for space, each in drawn.items() if each != "."}
    area = set(drawn)
    if shape:
        area = {(r, c) for r, c in drawn if maze.shape.split()[r][c] == "#"}
    else:
        assert (len(maze.map.split()[0]), len(maze.map.split())) == (size or usual_size)
    assert covered <= area
    assert len(covered) >= 0.48 * len(area)


@given(st.lists(st.text("##.", min_size=8, max_size=8), min_size=1, max_size=8))
def test_every_corridor_space_is_tiled_or_reported(rows):
    drawing = "\n".join(["S" + rows[0], *("." + row for row in rows[1:]), "F"])
    found = parse_map(drawing)
    corridors = {
        (r, c) for r, row in enumerate(drawing.split()) for c, x in enumerate(row) if x == "#"
    }
    reported = {fault.cell for fault in (*found.faults, *found.repairs)}
    assert corridors - reported <= found.maze.domino_at.keys() <= corridors
    for index, domino in enumerate(found.maze.dominoes):
        assert domino.double == found.maze.is_junction(index)
    assert parse_map.__wrapped__(drawing) == found
