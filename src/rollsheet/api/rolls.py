"""`rollsheet.rolls`."""

from collections.abc import Sequence
from typing import Any

from rollsheet.api.build import BuildResult, write_composition
from rollsheet.api.load import AnyLayout, open_layout
from rollsheet.api.outputs import Output, check_outputs
from rollsheet.document.rolls_pages import compose_rolls
from rollsheet.errors import RollsheetError
from rollsheet.games.interface import DiceGame
from rollsheet.games.registry import GAMES
from rollsheet.layout.source import LoadedLayout
from rollsheet.options import SheetOptions, parse_dice
from rollsheet.system.files import StrPath


def rolls(
    layout: AnyLayout,
    *,
    dice: int,
    output: Output | None = None,
    paper: str = "letter",
    lang: StrPath | None = None,
    font: StrPath | Sequence[StrPath] | None = None,
    force: bool = False,
) -> list[list[Any]]:
    """List the dice of each roll, on a board of this layout that was built with `dice`.

    A die is a number, or a word if a custom game has that on its face.
    With `output`, it also writes them as a page for whoever calls the rolls.
    """
    options = SheetOptions.parse(dice=parse_dice(dice), paper=paper, lang=lang, font=font)
    loaded = open_layout(layout)
    if output is not None:
        write_rolls(loaded, output, options, force)
    return series_of(loaded, dice)


def series_of(loaded: LoadedLayout, dice: int) -> list[list[int | str]]:
    """List the faces of each roll. A turn with rerolls has several rolls."""
    game = _game_of(loaded)
    called = game.called_dice(loaded.layout)
    return [
        [die.faces[side - 1] for die, side in zip(called, roll, strict=True)]
        for roll in game.rolls(loaded.layout).of(dice)
    ]


def _game_of(loaded: LoadedLayout) -> DiceGame[Any]:
    game = GAMES[loaded.layout.game]
    if not isinstance(game, DiceGame) or not game.has_series(loaded.layout):
        file = f"{loaded.source.file}: " if loaded.source else ""
        raise RollsheetError(
            f"{file}this sheet follows no series of dice, so it has no rolls to call."
        )
    return game


def write_rolls(
    loaded: LoadedLayout, output: Output, options: SheetOptions, force: bool
) -> BuildResult:
    game, series = _game_of(loaded), parse_dice(options.dice)
    check_outputs([output], force)
    return write_composition(compose_rolls(loaded, game, series, options), output, force)
