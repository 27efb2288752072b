"""What can be told of a game's end from its sheet, which shows neither order nor time."""

from collections.abc import Iterator
from functools import lru_cache

from rollsheet.dice.cup import TURNS
from rollsheet.formulas.evaluate import evaluate
from rollsheet.formulas.tree import Call, Cells, Tree, places_in, supplied_in
from rollsheet.formulas.trend import only_helps
from rollsheet.games.custom.areas import Space
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.judging.order import queues_of, without
from rollsheet.games.custom.names import MOST_TURNS
from rollsheet.games.custom.position import Position


def _ways_to_end(ends: Tree | None) -> Iterator[Tree]:
    if isinstance(ends, Call) and ends.name == "or":
        for operand in ends.operands:
            yield from _ways_to_end(operand)
    elif ends is not None:
        yield Call("or", (ends,))  # it may be a list


@lru_cache(maxsize=32)
def last_turn(design: Design) -> int | None:
    """Find the number of turns that ends every game, whatever is written."""
    ways = _ways_to_end(design.pad.ends)
    by_turns = [way for way in ways if supplied_in(way) == {TURNS} and not [*places_in(way)]]
    position = Position(design)
    for position.turns in range(MOST_TURNS + 1 if by_turns else 0):
        if any(evaluate(way, [], [], supply=position.supply).number for way in by_turns):
            return position.turns
    return None


def names_behind(design: Design, tree: Tree) -> set[str]:
    """Give the supplied names that a formula needs, by itself or through the rows."""
    trees: list[Tree | None] = [tree]
    for place in design.pad.needed_by({*places_in(tree)}):
        cell = design.pad.cells[place]
        trees += [cell.formula, cell.only_if, *cell.symbols.values()]
    return {name for each in trees if each is not None for name in supplied_in(each)}


def sees_free_entries(design: Design, names: set[str]) -> bool:
    """Those may have come at any time, and have been changed since."""
    return any(design.areas[design.sources[n].area].is_free for n in names & design.sources.keys())


def moves_made(final: Position) -> list[Space]:
    return [space for space in final.written() if not final.design.area_of(space).is_free]


def was_played_on(final: Position) -> bool:
    """Say whether the game was over before its last move, whichever that was."""
    design, cup, last = final.design, final.design.cup, last_turn(final.design)
    if last is not None and not cup.is_loose and len(moves_made(final)) > last * cup.moves:
        return True
    ways = [way for way in _ways_to_end(design.pad.ends) if _is_sure_by_the_moves(design, way)]
    ends = [queue[-1] for queue in queues_of(final) if not design.area_of(queue[0]).is_free]
    only_moves = without(final, (s.index for s in design.open_spaces if design.area_of(s).is_free))
    only_moves.turns = 0

    def was_over_before(space: Space) -> bool:
        before = without(only_moves, [space.index])
        rows = before.tally().columns[1] if any([*places_in(way)] for way in ways) else []
        return any(evaluate(way, rows, [], supply=before.supply).number for way in ways)

    return bool(ways and ends) and all(map(was_over_before, ends))


def _is_sure_by_the_moves(design: Design, way: Tree) -> bool:
    """Say whether this holds at any time, if it does without turns, boxes and free entries."""

    def are_of_moves(names: set[str]) -> bool:
        return TURNS not in names and not sees_free_entries(design, names)

    places = tuple(design.pad.needed_by({*places_in(way)}))
    if any(design.pad.cells[place].is_box for place in places):
        return False
    of_moves = {name for name in supplied_in(way) if are_of_moves({name})}
    return are_of_moves(names_behind(design, Cells(places))) and only_helps(way, of_moves)
