"""Whole games, played with the mouse in a real reader."""

from rollsheet.games.domidice.notation import maze_of
from rollsheet.games.domidice.player import Player


def play_dicolumns(hands):
    """Use the three Re-Rolls, then put each roll on an equal number where there is one."""
    for move in range(3 + 24):
        hands.click("b1.roll")
        values = hands.values()
        stacks = {c: "".join(values[f"b1.r{r}c{c}"] for r in range(1, 7)) for c in range(1, 5)}
        free = [column for column, stack in stacks.items() if len(stack) < 6]
        best = max(free, key=lambda c: (stacks[c][:1] == values["b1.die1"], -len(stacks[c])))
        hands.click(f"b1.reroll{move + 1}" if move < 3 else f"b1.r{move % 6 + 1}c{best}")


def play_domidice(hands, layout, turns=1000):
    """Follow the simulated player until the game ends, and return the turns taken."""
    maze = maze_of(layout.map)
    player, passes = Player(maze), 0
    for turn in range(turns):
        if player.has_won or player.has_lost:
            return turn
        hands.click("b1.roll")
        if (roll := _dice(hands)) is None:  # the sheet found no fit, and counted the pass
            passes += 1
            continue
        index, pair = player.move(roll, passes)
        for _ in range(4):
            if sorted(roll) != sorted(pair):
                hands.click("b1.zero")
                roll = _dice(hands)
        hands.click(f"b1.{maze.dominoes[index].halves[roll != pair].name}")
        passes = 0
    return turns


def _dice(hands):
    values = hands.values()
    return (int(values["b1.die1"]), int(values["b1.die2"])) if values["b1.die1"] else None
