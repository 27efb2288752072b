"""What a room asks of a game in play: whose turn it is, and how far it has come."""

from collections.abc import Sequence

from rollsheet.games.domidice.draw import owner_name
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.playing.values import Values

# A domino's two numbers, and its owner.
Domino = tuple[int, str, str, int | None]


def may_move(
    layout: DomiDiceLayout, players: int, player: int, before: Values, after: Values
) -> bool:
    """A player may take their turn, or take their last one back until the next player rolls."""
    if after.text("passes") != str(max(_passes(after), 0) or ""):  # it must be a plain count
        return False
    maze = maze_of(layout.map)
    old, new = _dominoes(maze, before), _dominoes(maze, after)
    old_turns, new_turns = len(old) + _passes(before), len(new) + _passes(after)
    added, removed = new - old, old - new
    if len(added) > 1 or len(removed) > 1 or any(each[-1] != player for each in added | removed):
        return False
    if new == old and after.text("winner") != before.text("winner"):
        return False
    if after.text("winner") and after.number("winner") != player:
        return False
    is_taken_back = bool(removed) or _passes(after) < _passes(before)
    if old_turns % players == player - 1:
        return not is_taken_back and new_turns - old_turns in (0, 1)
    was_up = old_turns > 0 and (old_turns - 1) % players == player - 1
    # A turn that is taken back and then made just as before arrives as a change of nothing.
    is_made_again = new == old and new_turns == old_turns and not after.text("die1")
    is_one_turn = new_turns == old_turns or (new_turns == old_turns - 1 and not added)
    return was_up and (is_taken_back or is_made_again) and is_one_turn and not before.text("die1")


def progress(layout: DomiDiceLayout, values: Values, spaces: Sequence[str]) -> float:
    """Give the written share of the route that lacks the fewest dominoes."""
    maze = maze_of(layout.map)
    written = {index for index, *_ in _dominoes(maze, values)}
    route = maze.cheapest_route(lambda index: 1 if index in written else len(maze.dominoes))
    return len(written.intersection(route)) / len(route) if route else 0


def _dominoes(maze: Maze, values: Values) -> set[Domino]:
    found = set()
    for index, domino in enumerate(maze.dominoes):
        first, second = (values.text(half.name) for half in domino.halves)
        if first or second:
            found.add((index, first, second, values.number(owner_name(maze, index))))
    return found


def _passes(values: Values) -> int:
    return values.number("passes") or 0
