"""What the conformance suite needs to know of a game. Each has it in tests/games/NAME/sample.py."""

from dataclasses import dataclass
from importlib import import_module


@dataclass(frozen=True)
class Sample:
    keys: dict  # of a small layout, less `game`
    moves: dict  # a finished game: numbers by field name, in the order of play
    worse_moves: dict  # another, which ranks lower
    scored: dict  # some of the game's own figures for `moves`
    checked: dict  # and for the layout
    rules_pages: int = 1
    name_field: str = "name"
    bad_value: str = "x"  # which no space takes
    ranks: tuple = (2, 1)  # of the worse game and the better one


def sample_of(game):
    return import_module(f"tests.games.{game}.sample").SAMPLE
