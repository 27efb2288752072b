"""Mazes with real choices, and a maze's structure as worked out from its map alone."""

import networkx

CHOICES = {
    "easy": """
        <><><><>...
        ^......F<>.
        v..<>..^.^.
        <>^.<>.v.v.
        ..v..^.^.^.
        .<>.^v.v.v.
        .^.^v..^.^.
        .v.v...v.v.
        .<>S<>.^.^.
        ...^...v.v.
        ...v<>[]<>.
    """,
    "medium": """
        .<><><>^.F<>
        .^.....v<>.^
        .v..^<>....v
        .^..v.^.<><>
        .v..^.v.^...
        .n<>v.^.v.^.
        .u....v.n.v.
        <>....<>u<>.
        ^.......^...
        v.......v..^
        n<><><><>.^v
        u........^v.
        ^.S<><>..v..
        v<>...<><>..
    """,
    "hard": """
        <>.<><><><>^
        ^..^.......v
        v..v..^<><>F
        ^..^..v.....
        v^.v^.<><><>
        .v..v......^
        .^..<>^....v
        .v....v....n
        ^[]<>[]<><>u
        v.^........^
        ^.v.^<>...^v
        v.<>v.^...v.
        ^.....v..<>.
        v...^<>..^..
        ^...v....v..
        v.<>[]<><>..
        S<>.........
    """,
}
# Size, least routes, most top share, least wins, par, and 9 wins in 10 within.
LEVELS = {
    "easy": ((11, 11), 3, 0.8, 0.99, range(14, 23), 32),
    "medium": ((12, 14), 4, 0.75, 0.97, range(23, 34), 55),
    "hard": ((12, 17), 6, 0.75, 0.96, range(34, 49), 74),
}


class Structure:
    """Pieces are named by their first space. The graph has an edge wherever two spaces touch."""

    def __init__(self, drawing):
        rows = drawing.split()
        self.drawn = {(r, c): each for r, row in enumerate(rows) for c, each in enumerate(row)}
        back = {">": (0, 1), "]": (0, 1), "v": (1, 0), "u": (1, 0)}
        self.piece = piece = {
            (r, c): (r - back.get(each, (0, 0))[0], c - back.get(each, (0, 0))[1])
            for (r, c), each in self.drawn.items()
            if each != "."
        }
        self.graph = graph = networkx.MultiGraph()
        graph.add_nodes_from(piece.values())
        for r, c in piece:
            for other in ((r + 1, c), (r, c + 1)):
                if other in piece and piece[other] != piece[r, c]:
                    graph.add_edge(piece[r, c], piece[other], spaces=((r, c), other))
        self.starts, self.finishes, self.doubles, self.dominoes = (
            {each for each in graph if self.drawn[each] in kinds}
            for kinds in ("S", "F", "[n", "[n<^")
        )

    def routes(self):
        """Every chain from which no domino can be left out, by trying all of them."""
        simple = networkx.Graph(self.graph)
        chains = {
            frozenset(path[1:-1])
            for start in self.starts
            for finish in self.finishes
            for path in networkx.all_simple_paths(
                simple.subgraph([*self.dominoes, start, finish]), start, finish
            )
            if path[2:]
        }
        return {chain for chain in chains if not any(other < chain for other in chains)}

    def false_corners(self):
        meeting = {
            frozenset((piece, self.piece[other]))
            for (r, c), piece in self.piece.items()
            for other in ((r + 1, c - 1), (r + 1, c + 1))
            if piece in self.dominoes and self.piece.get(other) in self.dominoes - {piece}
        }
        return sum(networkx.shortest_path_length(self.graph, *pair) > 2 for pair in meeting)

    def assert_is_well_built(self):
        graph, doubles = self.graph, self.doubles
        assert networkx.is_connected(graph)
        assert networkx.Graph(graph).number_of_edges() == graph.number_of_edges()
        assert {piece for piece in self.dominoes if graph.degree(piece) >= 3} == doubles
        assert not graph.subgraph(doubles).edges
        contacts = [space for *_, spaces in graph.edges(data="spaces") for space in spaces]
        assert all(contacts.count(space) == 1 for space in contacts if self.drawn[space] in "<>^v")
        assert self.false_corners() <= 0.1 * len(self.dominoes)

    def assert_has_choices(self, level, spaces):
        routes = self.routes()
        assert len(routes) >= LEVELS[level][1]
        assert len(frozenset().union(*routes)) >= 0.55 * len(self.dominoes)
        assert self.doubles
        assert level != "easy" or any(map(self.doubles.isdisjoint, routes))
        assert len(self.piece) >= 0.48 * spaces


def inside(layout):
    rows = layout.shape.split()
    return {(r, c) for r, row in enumerate(rows) for c, each in enumerate(row) if each == "#"}
