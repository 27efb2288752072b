"""The table from which play.js referees a DiColumns board."""

from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import Field, Paint
from rollsheet.game import Referee
from rollsheet.games.dicolumns import art
from rollsheet.games.dicolumns.draw import plan
from rollsheet.games.dicolumns.layout import DiColumnsLayout, reroll_names, scoring_table
from rollsheet.games.dicolumns.rules import lines, scores_as
from rollsheet.grid import Cell, all_cells
from rollsheet.runtime.controls import button
from rollsheet.runtime.words import BUTTON_TIPS
from rollsheet.values import names


def referee(layout: DiColumnsLayout, players: int, room: Size) -> Referee:
    board, table = layout.board, scoring_table(layout)
    spaces = names(all_cells(board.columns, board.rows)) + reroll_names(layout)
    upward = range(board.rows - 1, -1, -1)
    columns = [names(Cell(row, n) for row in upward) for n in range(board.columns)]
    planned = plan(layout, room)
    tabs = [
        _start_button(number, box, layout.labels.start)
        for number, box in enumerate(art.start_tabs(planned.columns, board.columns), 1)
    ]
    return Referee(
        frame=planned.frame,
        buttons={name: (getattr(layout.labels, name), tip) for name, tip in BUTTON_TIPS.items()},
        targets=tabs,
        table={
            "dice": ["die1"],
            "sides": board.die,
            "least": 1,
            "spaces": spaces,
            "marks": [],
            "names": [],
            "standsFor": {tab.name: column[0] for tab, column in zip(tabs, columns, strict=True)},
            "results": [f"{box}{n}" for n in table for box in ("count", "points")] + ["total"],
            "columns": columns,
            "rerolls": reroll_names(layout),
            "lines": [names(line) for line in lines(board.columns, board.rows)],
            "scoresAs": [scores_as(n, table) for n in range(max(board.columns, board.rows) + 1)],
            "points": table,
        },
    )


def _start_button(number: int, box: Box, caption: str) -> Field:
    look = art.start_tab(Box(0, 0, box.width, box.height), caption)
    tooltip = f"Drop the roll into column {number}"
    return button(f"start{number}", box, caption, tooltip, Paint.TINT, look)
