"""`rollsheet.rolls`."""

from collections.abc import Sequence

from rollsheet.api.build import BuildResult, write_composition
from rollsheet.api.load import AnyLayout, open_layout
from rollsheet.api.outputs import Output, check_outputs
from rollsheet.document.rolls_pages import compose_rolls
from rollsheet.errors import RollsheetError
from rollsheet.games.interface import DiceGame
from rollsheet.games.registry import GAMES
from rollsheet.layout.source import LoadedLayout
from rollsheet.options import SheetOptions, parse_dice
from rollsheet.playing.dice_series import Roll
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
) -> list[list[int]]:
    """List the dice of each turn, on a board of this layout that was built with `dice`.

    With `output`, it also writes them as a page for whoever calls the rolls.
    """
    options = SheetOptions.parse(dice=parse_dice(dice), paper=paper, lang=lang, font=font)
    loaded = open_layout(layout)
    if output is not None:
        write_rolls(loaded, output, options, force)
    return [list(roll) for roll in series_of(loaded, dice)]


def series_of(loaded: LoadedLayout, dice: int) -> list[Roll]:
    game = GAMES[loaded.layout.game]
    if not isinstance(game, DiceGame) or not game.has_series(loaded.layout):
        file = f"{loaded.source.file}: " if loaded.source else ""
        raise RollsheetError(f"{file}this kind of sheet rolls no dice, so it has no rolls to call.")
    return game.rolls(loaded.layout).of(dice)


def write_rolls(
    loaded: LoadedLayout, output: Output, options: SheetOptions, force: bool
) -> BuildResult:
    series = series_of(loaded, parse_dice(options.dice))
    check_outputs([output], force)
    return write_composition(compose_rolls(loaded, series, options), output, force)
