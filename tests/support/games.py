"""Whole games in a real reader, played in each of the ways that people play."""

import random

from rollsheet.games.domidice.maze.notation import maze_of
from tests.support.one_game import OneGame


class Clicks:
    """The sheet's own dice, and nothing but the mouse."""

    def __init__(self, hands):
        self.hands = hands

    def roll(self, dice):
        self.hands.click("roll")

    def dice(self):
        """What the two dice boxes show; None if the sheet found no fit, and counted a pass."""
        values = self.look()
        return (int(values["die1"]), int(values["die2"])) if values["die1"] else None

    def look(self):
        return self.hands.values()

    def zero(self):
        self.hands.click("zero")

    def place(self, space):
        self.hands.click(space)


class RealDice(Clicks):
    """The dice are typed into their boxes, and placed with the mouse."""

    def __init__(self, hands):
        super().__init__(hands)
        self._random = random.Random(1)

    def roll(self, dice):
        self.hands.click("die1")
        self.hands.press("".join(f"{self._random.randint(1, 6)}\n" for _ in range(dice)))


class Keys(Clicks):
    """The sheet's own dice, and no mouse at all."""

    def __init__(self, hands, paths):
        super().__init__(hands)
        self._paths = paths
        self._tab_to_the_board()

    def _tab_to_the_board(self):
        for _ in range(40):  # past the viewer's own controls, and Roll
            if self.hands.viewer.is_in_a_text_field():
                return
            self.hands.press("\t")
            self._at = "die1"
        raise AssertionError("Tab never reached the board")

    def roll(self, dice):
        self.hands.press("r")

    def look(self):
        values = self.hands.values(with_keys=True)
        self._tab_to_the_board()  # saving in Chromium drops the focus
        return values

    def zero(self):
        self.hands.press("z")

    def place(self, space):
        self.hands.press(self._paths[self._at, space] + " ")
        self._at = space


def play_dicolumns(way, moves=range(27)):
    """Use the three Re-Rolls, then fill the columns in turn."""
    for move in moves:
        way.roll(dice=1)
        way.place(f"reroll{move + 1}" if move < 3 else f"r{move % 6 + 1}c{move % 4 + 1}")


def play_domidice(way, layout, turns=1000):
    """Follow the simulated player until the game ends, and return the turns taken."""
    maze = maze_of(layout.map)
    player = OneGame(maze)
    players = max(sum(name.startswith("player") for name in way.look()), 1)
    runs = [0] * players
    for turn in range(turns):
        if player.has_won or player.has_lost:
            return turn
        way.roll(dice=2)
        passes, runs[turn % players] = runs[turn % players], 0
        if (roll := way.dice()) is None:
            runs[turn % players] = passes + 1
            continue
        index, pair = player.move(roll, passes)
        for _ in range(4):
            if sorted(roll) != sorted(pair):
                way.zero()
                roll = way.dice()
        way.place(maze.dominoes[index].halves[roll != pair].name)
    return turns
