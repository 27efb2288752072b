"""Plain DiColumns players to hold the coach against. They know only `rules.py`."""

from functools import cache

import rollsheet
from rollsheet.games.dicolumns.coach.player import coach_of
from rollsheet.games.dicolumns.layout import scoring_table
from rollsheet.games.dicolumns.rules import runs
from rollsheet.playing.grid import Cell

ASIDE = None  # the move that takes a Re-Roll box; any other is a column's index


class Game:
    """A position is the columns, each from the bottom up, and the Re-Rolls left."""

    def __init__(self, layout):
        self.layout = rollsheet.load(layout)
        self.board, self.table = self.layout.board, scoring_table(self.layout)
        self.start = ((),) * self.board.columns, self.board.rerolls

    def moves(self, position):
        stacks, rerolls = position
        columns = [at for at, stack in enumerate(stacks) if len(stack) < self.board.rows]
        return [*columns, ASIDE] if columns and rerolls else columns

    def after(self, position, move, roll):
        assert move in self.moves(position)
        stacks, rerolls = position
        if move is ASIDE:
            return stacks, rerolls - 1
        return (*stacks[:move], (*stacks[move], roll), *stacks[move + 1 :]), rerolls

    def points(self, position):
        columns, rows = self.board.columns, self.board.rows
        written = {
            Cell(rows - 1 - height, column): number
            for column, stack in enumerate(position[0])
            for height, number in enumerate(stack)
        }
        return sum(run.points for run in runs(written, columns, rows, self.table))

    def score(self, player, series, random):
        position = self.start
        for (roll,) in rollsheet.rolls(self.layout, dice=series):
            if self.moves(position):
                position = self.after(position, player(self, position, roll, random), roll)
        return self.points(position)

    def coach_score(self, series):
        rolls, position = rollsheet.rolls(self.layout, dice=series), self.start
        for field, (roll,) in zip(rollsheet.coach(self.layout, rolls), rolls, strict=False):
            position = self.after(position, move_of(field), roll)
        assert not self.moves(position)
        return self.points(position)

    def best_mean(self):
        """The mean score of perfect play, from every position that there is."""

        @cache
        def mean(position):
            if not (moves := self.moves(position)):
                return self.points(position)
            rolls = range(1, self.board.die + 1)
            afters = ([self.after(position, move, roll) for move in moves] for roll in rolls)
            return sum(max(mean(_renamed(each)) for each in after) for after in afters) / len(rolls)

        return mean(self.start)

    def coach_mean(self):
        """The coach's mean score over every way in which the dice can fall."""
        coach, means = coach_of(self.layout), {}

        def mean(position, as_it_sees_it):
            if not self.moves(position):
                return self.points(position)
            if (key := _renamed(position)) not in means:
                total = 0
                for roll in range(1, self.board.die + 1):
                    field, after = coach.best_move(as_it_sees_it, roll)
                    total += mean(self.after(position, move_of(field), roll), after)
                means[key] = total / self.board.die
            return means[key]

        return mean(self.start, coach.positions.start)


def move_of(field):
    return ASIDE if field.startswith("reroll") else int(field.partition("c")[2]) - 1


def _renamed(position):
    """Numbers matter only as equal or not, which makes far fewer positions."""
    stacks, rerolls = position
    names = {}
    return tuple(tuple(names.setdefault(n, len(names) + 1) for n in s) for s in stacks), rerolls


def at_random(game, position, roll, random):
    return random.choice(game.moves(position))


def greedy(game, position, roll, random):
    """It takes the move that scores most at once, and any one among equals."""
    moves = game.moves(position)
    random.shuffle(moves)
    return max(moves, key=lambda move: game.points(game.after(position, move, roll)))


def stacker(game, position, roll, random):
    """It gives each column a number, and breaks the shortest stack when it must."""
    stacks, rerolls = position
    columns = [move for move in game.moves(position) if move is not ASIDE]

    def height(column):
        stack = stacks[column]
        equal = next((n for n, each in enumerate(stack[::-1]) if each != stack[-1]), len(stack))
        can_score = equal + game.board.rows - len(stack) >= min(game.table)
        return equal if can_score else 0

    if fitting := [column for column in columns if stacks[column][-1:] == (roll,)]:
        return max(fitting, key=height)
    lowest = min(columns, key=lambda column: (height(column), len(stacks[column])))
    return ASIDE if rerolls and height(lowest) > 1 else lowest
