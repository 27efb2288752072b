"""What play.js needs to know about a DiColumns board."""

from pathlib import Path

from rollsheet.drawing.sheet import Script
from rollsheet.games.dicolumns.layout import DiColumnsLayout, reroll_names, scoring_table
from rollsheet.games.dicolumns.rules import lines, scores_as
from rollsheet.games.dicolumns.words import STATUS
from rollsheet.playing.grid import Cell, cell_names

_FILES = (Path(__file__).with_name("play.js"),)


def script(layout: DiColumnsLayout) -> Script:
    board, table = layout.board, scoring_table(layout)
    upward = range(board.rows - 1, -1, -1)
    data = {
        "least": 1,
        "most": board.die,
        "sides": board.die,
        "columns": [cell_names(Cell(row, n) for row in upward) for n in range(board.columns)],
        "rerolls": reroll_names(layout),
        "lines": [cell_names(line) for line in lines(board.columns, board.rows)],
        "scoresAs": [scores_as(n, table) for n in range(max(board.columns, board.rows) + 1)],
        "points": table,
    }
    return Script(layout.game, _FILES, STATUS, data)
