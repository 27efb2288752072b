"""What the web page's coach is made of."""

from pathlib import Path
from typing import Any

from rollsheet.games.dicolumns.coach.player import SIDEWAYS_SHARE, TIE, coach_of
from rollsheet.games.dicolumns.coach.stretches import stretch_points
from rollsheet.games.dicolumns.layout import (
    DiColumnsLayout,
    column_names,
    reroll_names,
    scoring_table,
)
from rollsheet.games.dicolumns.rules import lines
from rollsheet.playing.grid import cell_names

SCRIPTS = tuple(Path(__file__).with_name(f"{name}.js") for name in ("positions", "player", "costs"))


def coach_data(layout: DiColumnsLayout) -> dict[str, Any]:
    """The script cuts the lines into stretches itself, as a large board has thousands."""
    board, table = layout.board, scoring_table(layout)
    lengths = range(max(board.columns, board.rows) + 1)
    return {
        "sides": board.die,
        "columns": column_names(layout),
        "rerolls": reroll_names(layout),
        "lines": [cell_names(line) for line in lines(board.columns, board.rows)],
        "stretchPoints": [stretch_points(length, table) for length in lengths],
        "method": coach_of(layout).method,
        "sidewaysShare": SIDEWAYS_SHARE,
        "tie": TIE,
    }
