"""A maze in words, for a player who can't see it."""

from collections.abc import Sequence

from rollsheet.games.domidice.maze.model import Maze
from rollsheet.locale.language import Language, Plural, message
from rollsheet.playing.grid import Cell

_MARKS_NAMED = 4
# Translators: a space's tooltip. {half} is one of the four messages that follow.
_PLAIN = message("Row {row}, column {column}: domino {number}, {half}, any roll.")
_DOUBLE = message("Row {row}, column {column}: domino {number}, {half}, doubles only.")
_UPRIGHT_HALVES = message("top half"), message("bottom half")
_LYING_HALVES = message("left half"), message("right half")
# Translators: the tooltip goes on with a list of what touches this half: START, FINISH or dominoes.
_JOINS = message("Joins {others}")
_NEIGHBOR = message("domino {number} (row {row}, column {column})")
_ALONE = message("Joins nothing")


class Descriptions:
    """Dominoes are numbered in the order of play: a shortest route, then each branch to its end."""

    def __init__(self, maze: Maze, language: Language) -> None:
        self._maze = maze
        self._language = language
        self._route = maze.cheapest_route(lambda index: 1) or []
        self.numbers = {index: number for number, index in enumerate(self._route, 1)}
        branches = [other for index in self._route for other in maze.neighbors[index]]
        waiting = [*maze.at_start, *branches, *range(len(maze.dominoes))]
        while waiting:
            index = waiting.pop(0)
            if index not in self.numbers:
                self.numbers[index] = len(self.numbers) + 1
                waiting = maze.neighbors[index] + waiting

    def of_maze(self) -> str:
        maze, say = self._maze, self._language.say
        doubles = sum(domino.double for domino in maze.dominoes)
        # Translators: screen readers say this and the next few sentences in place of the maze.
        size = Plural("A maze of {count} domino.", "A maze of {count} dominoes.")
        heavy = Plural("{count} is for doubles only.", "{count} are for doubles only.")
        route = Plural(
            "The shortest route takes {count} domino.", "The shortest route takes {count} dominoes."
        )
        sentences = [
            say(size, count=len(maze.dominoes)),
            say(heavy, count=doubles) if doubles else say("None is for doubles only."),
            say("Rows: {rows}. Columns: {columns}.", rows=maze.rows, columns=maze.columns),
            *self._marks(say("{START}"), maze.starts),
            *self._marks(say("{FINISH}"), maze.finishes),
            say(route, count=len(self._route)),
        ]
        return " ".join(sentences)

    def of_half(self, half: Cell) -> str:
        maze, say = self._maze, self._language.say
        index = maze.domino_at[half]
        domino = maze.dominoes[index]
        joins = []
        if any(cell in maze.starts for cell in half.around()):
            joins.append(say("{START}"))
        for other in maze.touching[half]:
            number = self.numbers[maze.domino_at[other]]
            joins.append(say(_NEIGHBOR, number=number, **other.from_one))
        if any(cell in maze.finishes for cell in half.around()):
            joins.append(say("{FINISH}"))
        first, second = domino.halves
        first_name, second_name = _LYING_HALVES if first.row == second.row else _UPRIGHT_HALVES
        which = say(
            _DOUBLE if domino.double else _PLAIN,
            number=self.numbers[index],
            half=say(first_name if half == first else second_name),
            **half.from_one,
        )
        return f"{which} {say(_JOINS if joins else _ALONE, others=self._language.listed(joins))}"

    def of_owner(self, index: int) -> str:
        return self._language.say(
            "Number of the player who wrote domino {number} (row {row}, column {column})",
            number=self.numbers[index],
            **self._maze.dominoes[index].halves[0].from_one,
        )

    def _marks(self, word: str, marks: Sequence[Cell]) -> list[str]:
        # Translators: {mark} is the word for START or FINISH.
        one = message("{mark} is at row {row}, column {column}.")
        many = Plural("{mark} is in {count} place.", "{mark} is in {count} places.")
        if len(marks) > _MARKS_NAMED:
            return [self._language.say(many, mark=word, count=len(marks))]
        return [self._language.say(one, mark=word, **mark.from_one) for mark in marks]
