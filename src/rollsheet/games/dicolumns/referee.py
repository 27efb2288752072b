"""The table from which play.js referees a DiColumns board."""

from rollsheet.games.dicolumns.layout import DiColumnsLayout, reroll_names, scoring_table
from rollsheet.games.dicolumns.rules import lines, scores_as
from rollsheet.games.dicolumns.sheet import plan
from rollsheet.games.game import Referee
from rollsheet.games.verdict import names
from rollsheet.games.words import BUTTON_TIPS
from rollsheet.grid import Cell, all_cells
from rollsheet.sheet.geometry import Size


def referee(layout: DiColumnsLayout, players: int, room: Size) -> Referee:
    board, table = layout.board, scoring_table(layout)
    spaces = names(all_cells(board.columns, board.rows)) + reroll_names(layout)
    upward = range(board.rows - 1, -1, -1)
    return Referee(
        frame=plan(layout, room).frame,
        buttons={name: (getattr(layout.labels, name), tip) for name, tip in BUTTON_TIPS.items()},
        spaces=spaces,
        tallies=[],
        table={
            "dice": ["die1"],
            "sides": board.die,
            "least": 1,
            "spaces": spaces,
            "results": [f"{box}{n}" for n in table for box in ("count", "points")] + ["total"],
            "columns": [names(Cell(row, n) for row in upward) for n in range(board.columns)],
            "rerolls": reroll_names(layout),
            "lines": [names(line) for line in lines(board.columns, board.rows)],
            "scoresAs": [scores_as(n, table) for n in range(max(board.columns, board.rows) + 1)],
            "points": table,
        },
    )
