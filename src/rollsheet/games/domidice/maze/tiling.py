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


def tile(placed: Maze, corridors: Collection[Cell]) -> tuple[Maze, list[Finding], list[Finding]]:
    """The maze with its corridors laid, the repairs made, and the spots that can't be tiled."""
    marks = {*placed.starts, *placed.finishes}
    solid = {*corridors, *placed.domino_at, *marks}
    beside = {cell: [other for other in cell.around() if other in solid] for cell in solid}
    slides = {
        beside[mark][0]: mark
        for mark in sorted(marks)
        if len(beside[mark]) == 1
        and beside[mark][0] in corridors
        and len(marks.intersection(beside[beside[mark][0]])) == 1
    }

    def cost_to_leave_out(cell: Cell) -> int:
        if len(beside[cell]) <= 1:
            return _STUB_COST if any(len(beside[o]) > 2 for o in beside[cell]) else _TRIM_COST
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
            mark = "START" if slides[cell] in placed.starts else "FINISH"
            repairs.append(
                Finding(f"slid {mark} to {cell.place}, so that dominoes fit.", cell=cell)
            )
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
    maze = replace(
        placed,
        dominoes=tuple(sorted([*placed.dominoes, *map(Domino, pairs)])),
        starts=tuple(sorted(moved.get(mark, mark) for mark in placed.starts)),
        finishes=tuple(sorted(moved.get(mark, mark) for mark in placed.finishes)),
    )
    maze, promotions = _with_doubles(maze, set(corridors))
    return maze, repairs + promotions, faults


def _match(
    leaving_out: Mapping[Cell, int], beside: Mapping[Cell, list[Cell]]
) -> list[tuple[Cell, Cell]]:
    import networkx  # slow to load, and only freehand maps need it

    graph = networkx.DiGraph()
    black = {cell for cell in leaving_out if sum(cell) % 2}
    graph.add_node("left out", demand=2 * len(black) - len(leaving_out))
    for rank, (cell, cost) in enumerate(leaving_out.items()):
        graph.add_node(cell, demand=-1 if cell in black else 1)
        ends = (cell, "left out") if cell in black else ("left out", cell)
        # The small extras settle ties, so that the result doesn't hang on the solver's order.
        graph.add_edge(*ends, weight=cost + rank)
        for other in beside[cell] if cell in black else []:
            if other in leaving_out:
                junction = len(beside[cell]) + len(beside[other]) > 4
                weight = _DOUBLE_COST * junction + (cell.row * 31 + other.column * 17) ** 2 % 97
                graph.add_edge(cell, other, weight=weight)
    _, flow = networkx.network_simplex(graph)
    return [
        (min(cell, other), max(cell, other))
        for cell in sorted(black)
        for other, amount in flow[cell].items()
        if amount and other != "left out"
    ]


def _with_doubles(maze: Maze, corridors: Collection[Cell]) -> tuple[Maze, list[Finding]]:
    """Doubles at the junctions that the corridors make, also where one joins a placed domino."""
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
