"""What can be seen to be wrong with a maze at a glance, and the edits that might mend it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from rollsheet.games.domidice.maze.model import Maze, covered, thick_spot
from rollsheet.games.domidice.maze.tiling import TOO_THICK
from rollsheet.layout.messages import Finding
from rollsheet.playing.grid import Cell, pieces


@dataclass(frozen=True)
class Flaw:
    cell: Cell
    text: str
    # The dominoes that it is about. A remedy changes one of them, or erases a dead end beside one.
    dominoes: list[int] = field(default_factory=list)

    def message(self, remedy: str = "") -> Finding:
        return Finding(f"{self.text} {remedy}".rstrip(), ("map",), self.cell)


def find_flaws(maze: Maze, shape: Collection[Cell] = ()) -> list[Flaw]:
    if spot := thick_spot(maze.domino_at):
        return [Flaw(spot, TOO_THICK.format(place=spot.place))]  # every other flaw follows from it
    flaws = [*_crowding(maze), *_loose_parts(maze)]
    outside = sorted(set(covered(maze)).difference(shape)) if shape else []
    if outside:
        text = f"the maze leaves its shape at {outside[0].place}. Widen the shape, or remove it."
        flaws.append(Flaw(outside[0], text))
    return flaws


def remedies(maze: Maze, flaw: Flaw) -> Iterator[tuple[str, Maze]]:
    """Yield edits in words, each with the maze it leaves. All work on a freehand maze too."""
    for index in flaw.dominoes:
        domino = maze.dominoes[index]
        if domino.double != maze.is_junction(index):
            kind = "a plain domino" if domino.double else "a double"
            yield f"Make the one at {domino.place} {kind}", _edited(maze, toggled=index)
    for index in flaw.dominoes:
        for other in maze.neighbors[index]:
            if branch := _dead_end(maze, index, other):
                text = f"Erase the dead end that begins at {maze.dominoes[other].place}"
                stays_junction = maze.count_joins(index) > 3
                if maze.dominoes[index].double and not stays_junction:
                    text += f", and leave a plain domino at {maze.dominoes[index].place}"
                    yield text, _edited(maze, branch, toggled=index)
                else:
                    yield text, _edited(maze, branch)
        yield f"Erase the one at {maze.dominoes[index].place}", _edited(maze, {index})


def _crowding(maze: Maze) -> Iterator[Flaw]:
    for index, domino in enumerate(maze.dominoes):
        cell, this = domino.halves[0], f"the domino at {domino.place}"
        for other in maze.neighbors[index]:
            if index < other and domino.double and maze.dominoes[other].double:
                places = f"{domino.place} and {maze.dominoes[other].place}"
                text = f"these two doubles touch, at {places}, so both need the same number."
                yield Flaw(cell, text, [index, other])
        # These are the dominoes that each of its halves touches.
        first, second = ({maze.domino_at[c] for c in maze.touching[half]} for half in domino.halves)
        alongside = sorted(other for other in first & second if other > index)
        if alongside:
            text = f"{this} lies alongside another, so both need the same pair."
            yield Flaw(cell, text, [index, *alongside])
        elif not domino.double and maze.is_junction(index):
            yield Flaw(cell, f"{this} is a junction, but not a double.", [index])
        elif not domino.double and max(len(first), len(second)) > 1:
            text = f"{this} touches two others with one half, which can block it."
            yield Flaw(cell, text, [index])


def _loose_parts(maze: Maze) -> Iterator[Flaw]:
    for piece in pieces(covered(maze)):
        cell = piece[0]
        if maze.starts and not any(start in piece for start in maze.starts):
            text = f"the part at {cell.place} is cut off from START, so it only takes spare rolls."
            yield Flaw(cell, text)
        elif len(piece) == 1:
            yield Flaw(cell, f"the mark at {cell.place} touches no domino. Remove it.")


def _dead_end(maze: Maze, junction: int, first: int) -> set[int]:
    """Collect the branch that begins at `first`. Give nothing if it meets a mark or loops back."""
    found = [first]
    for index in found:
        if maze.marks_touching(index) or (index != first and junction in maze.neighbors[index]):
            return set()
        found += [other for other in maze.neighbors[index] if other not in (junction, *found)]
    return set(found)


def _edited(maze: Maze, erased: Collection[int] = (), toggled: int | None = None) -> Maze:
    dominoes = []
    for index, domino in enumerate(maze.dominoes):
        if index == toggled:
            dominoes.append(replace(domino, double=not domino.double))
        elif index not in erased:
            dominoes.append(domino)
    return replace(maze, dominoes=tuple(dominoes))
