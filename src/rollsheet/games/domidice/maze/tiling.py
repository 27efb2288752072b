"""Laying dominoes along freehand corridors.

A domino covers one black and one white space of a checkerboard, so a tiling is a matching between
the colors. Most drawings have a space too many somewhere. A dead end's tip may be left out, and so
may the space next to START or FINISH, which then slides onto it. The matching that needs the fewest
such repairs is found as a flow of least cost.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace

from rollsheet.games.domidice.maze.model import Domino, Maze
from rollsheet.layout.messages import Finding
from rollsheet.playing.grid import Cell

TOO_THICK = "corridors are two or more spaces thick, as at {place}. Paint them one space wide."

_TRIM_COST = 10_000
_STUB_COST = 15_000  # trimming a dead end of one space removes it altogether
_SLIDE_COST = 20_000
_IMPOSSIBLE_COST = 100_000_000
_DOUBLE_COST = 3_000
_LEFT_OUT = "left out"  # the node that takes up the flow of spaces without a partner


def tile(placed: Maze, corridors: Collection[Cell]) -> tuple[Maze, list[Finding], list[Finding]]:
    """Return the maze with its corridors laid, the repairs made, and the spaces left over."""
    marks = {*placed.starts, *placed.finishes}
    solid = {*corridors, *placed.domino_at, *marks}
    beside = {cell: [other for other in cell.around() if other in solid] for cell in solid}
    slides = {}  # a space of a corridor, and the mark that may slide onto it
    for mark in marks:
        if len(beside[mark]) == 1:
            [cell] = beside[mark]
            if cell in corridors and marks.intersection(beside[cell]) == {mark}:
                slides[cell] = mark

    def cost_to_leave_out(cell: Cell) -> int:
        if len(beside[cell]) <= 1:
            is_stub = any(len(beside[other]) > 2 for other in beside[cell])
            return _STUB_COST if is_stub else _TRIM_COST
        return _SLIDE_COST if cell in slides else _IMPOSSIBLE_COST

    pairs = _match({cell: cost_to_leave_out(cell) for cell in sorted(corridors)}, beside)
    repairs, faults, moved = [], [], {}
    for cell in sorted(set(corridors).difference(*pairs)):
        if len(beside[cell]) <= 1:
            what = "the tip of the dead end" if beside[cell] else "the lone space"
            message = f"trimmed {what} at {cell.place}, so that dominoes fit."
            repairs.append(Finding(message, cell=cell))
        elif cell in slides:
            moved[slides[cell]] = cell
            name = "START" if slides[cell] in placed.starts else "FINISH"
            message = f"slid {name} to {cell.place}, so that dominoes fit."
            repairs.append(Finding(message, cell=cell))
        else:
            problem = (
                f"dominoes don't fit this corridor: the space at {cell.place} is left over. "
                "No detour changes that."
            )
            advice = (
                "Moving one end of this stretch by one space may help. "
                "If not, the grid in `rollsheet edit` can look for a repair."
            )
            faults.append(Finding(f"{problem} {advice}", cell=cell, on_page=problem))
    dominoes = [*placed.dominoes, *(Domino(pair) for pair in pairs)]
    maze = replace(
        placed,
        dominoes=tuple(sorted(dominoes)),
        starts=tuple(sorted(moved.get(mark, mark) for mark in placed.starts)),
        finishes=tuple(sorted(moved.get(mark, mark) for mark in placed.finishes)),
    )
    maze, promotions = _with_doubles(maze, set(corridors))
    return maze, repairs + promotions, faults


def _match(
    leaving_out: Mapping[Cell, int], beside: Mapping[Cell, list[Cell]]
) -> list[tuple[Cell, Cell]]:
    """Pair up the spaces, given what it costs to leave each one out."""
    import networkx  # slow to load, and only freehand maps need it

    # One unit flows out of each black space, and one into each white space.
    graph = networkx.DiGraph()
    black = {cell for cell in leaving_out if (cell.row + cell.column) % 2}
    whites = len(leaving_out) - len(black)
    graph.add_node(_LEFT_OUT, demand=len(black) - whites)
    # `rank` and `tie_break` settle ties, so that the result doesn't hang on the solver's order.
    for rank, (cell, cost) in enumerate(leaving_out.items()):
        if cell not in black:
            graph.add_node(cell, demand=1)
            graph.add_edge(_LEFT_OUT, cell, weight=cost + rank)
            continue
        graph.add_node(cell, demand=-1)
        graph.add_edge(cell, _LEFT_OUT, weight=cost + rank)
        for other in beside[cell]:
            if other in leaving_out:
                tie_break = (cell.row * 31 + other.column * 17) ** 2 % 97
                is_junction = len(beside[cell]) + len(beside[other]) > 4
                graph.add_edge(cell, other, weight=tie_break + (_DOUBLE_COST if is_junction else 0))
    _, flow = networkx.network_simplex(graph)
    pairs = []
    for cell in sorted(black):
        for other, amount in flow[cell].items():
            if amount and other != _LEFT_OUT:
                pairs.append((min(cell, other), max(cell, other)))
    return pairs


def _with_doubles(maze: Maze, corridors: Collection[Cell]) -> tuple[Maze, list[Finding]]:
    """Put a double at each junction that a corridor makes, even on a domino that was placed."""
    dominoes, notes = list(maze.dominoes), []
    for index, domino in enumerate(maze.dominoes):
        laid = domino.halves[0] in corridors
        joined = any(other in corridors for half in domino.halves for other in maze.touching[half])
        if (laid or joined) and not domino.double and maze.is_junction(index):
            dominoes[index] = replace(domino, double=True)
            if not laid:
                message = f"made the domino at {domino.place} a double, as a corridor joins it."
                notes.append(Finding(message, cell=domino.halves[0]))
    return replace(maze, dominoes=tuple(dominoes)), notes
