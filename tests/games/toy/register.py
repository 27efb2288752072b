"""All that it takes to add the toy game. As a program, this is `rollsheet` with that game."""

from rollsheet.__main__ import main
from rollsheet.games.registry import GAMES

GAMES.register("toy", "tests.games.toy.game")

if __name__ == "__main__":
    main()
