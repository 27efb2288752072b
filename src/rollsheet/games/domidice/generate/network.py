"""A maze while it is being planned: marks and doubles, and the corridors between them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from rollsheet.games.domidice.generate.ground import Ground, RoomToBend
from rollsheet.games.domidice.maze.bit_sets import bit_set
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.playing.seeded_random import SeededRandom


@dataclass(eq=False)
class Node:
    kind: Literal["start", "finish", "double"]
    spaces: list[int]
    corridors: list["Corridor"] = field(default_factory=list)


@dataclass(eq=False)
class Corridor:
    """A corridor is a row of plain dominoes. Each two of its spaces make one."""

    start: Node
    spaces: list[int]
    end: Node | None  # None in a dead end


@dataclass(eq=False)
class Way:
    """A way is a planned route: its corridors, and the nodes before, between and after them."""

    nodes: list[Node]
    corridors: list[Corridor]
    double_cost: float

    def __post_init__(self) -> None:
        self.doubles = len(self.corridors) - 1
        plain = sum(len(corridor.spaces) for corridor in self.corridors) / 2
        self.cost = plain + (1 + self.double_cost) * self.doubles


class Network:
    def __init__(
        self, ground: Ground, start: int, keeps_plain_route: bool, double_cost: float
    ) -> None:
        self.ground, self._double_cost = ground, double_cost
        self._keeps_plain_route = keeps_plain_route
        self._ways: list[Way] | None = None
        self.nodes: list[Node] = []
        self.corridors: list[Corridor] = []
        self.start = self.add_mark("start", start)

    def add_mark(self, kind: Literal["start", "finish"], space: int) -> Node:
        self.ground.taken |= 1 << space
        self.nodes.append(Node(kind, [space]))
        return self.nodes[-1]

    def add_corridor(self, start: Node, spaces: list[int], end: Node | None) -> None:
        corridor = Corridor(start, spaces, end)
        self.ground.taken |= bit_set(spaces)
        self.corridors.append(corridor)
        start.corridors.append(corridor)
        if end:
            end.corridors.append(corridor)
            self._ways = None

    def node_at(self, space: int) -> Node:
        """Return the node on this space. A plain domino there becomes a double, as a new node."""
        for node in self.nodes:
            if space in node.spaces:
                return node
        corridor = next(corridor for corridor in self.corridors if space in corridor.spaces)
        spaces, end = corridor.spaces, corridor.end
        at = spaces.index(space) // 2 * 2  # the first half of its domino
        double = Node("double", spaces[at : at + 2], [corridor])
        self.nodes.append(double)
        if end:
            end.corridors.remove(corridor)
        corridor.spaces, corridor.end = spaces[:at], double
        self.add_corridor(double, spaces[at + 2 :], end)
        return double

    def bend(self, corridor: Corridor, room: RoomToBend, random: SeededRandom) -> bool:
        if not self.ground.bend(corridor.spaces, room, random):
            return False
        if corridor.end and self._ways:
            for way in self._ways:
                if corridor in way.corridors:
                    way.cost += 1
            self._ways.sort(key=lambda way: way.cost)
        return True

    def may_fork(self, corridor: Corridor) -> bool:
        """Refuse a double on the last route that has none, if such a route is to be kept."""
        if not self._keeps_plain_route:
            return True
        return [way.corridors[0] for way in self.ways if not way.doubles] != [corridor]

    @property
    def ways(self) -> list[Way]:
        """List the ways from START to a FINISH, the cheapest first."""
        if self._ways is None:
            self._ways = sorted(self._ways_onward([self.start], []), key=lambda way: way.cost)
        return self._ways

    def maze(self, columns: int, rows: int) -> Maze:
        ground = self.ground
        dominoes, finishes = [], []
        for corridor in self.corridors:
            dominoes += ground.dominoes(corridor.spaces)
        for node in self.nodes:
            if node.kind == "double":
                dominoes += ground.dominoes(node.spaces, double=True)
            elif node.kind == "finish":
                finishes.append(ground.cell(node.spaces[0]))
        start = ground.cell(self.start.spaces[0])
        return Maze(columns, rows, tuple(sorted(dominoes)), (start,), tuple(sorted(finishes)))

    def _ways_onward(self, nodes: list[Node], corridors: list[Corridor]) -> Iterator[Way]:
        """Yield every way that begins with these nodes and corridors."""
        for corridor in nodes[-1].corridors:
            node = corridor.end if corridor.start is nodes[-1] else corridor.start
            if node and node.kind == "finish":
                yield Way([*nodes, node], [*corridors, corridor], self._double_cost)
            elif node and node not in nodes:
                yield from self._ways_onward([*nodes, node], [*corridors, corridor])
