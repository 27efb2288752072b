"""What a web page gets beside play.js: the coach, its hints and its look back at a game."""

from functools import partial
from pathlib import Path

from rollsheet.drawing.sheet import PagePart
from rollsheet.games.dicolumns import words
from rollsheet.games.dicolumns.coach.page import SCRIPTS, coach_data
from rollsheet.games.dicolumns.layout import DiColumnsLayout

_FILES = ("hint.js", "review_study.js", "review_board.js", "review.js", "review.css")


def coach_part(layout: DiColumnsLayout) -> PagePart:
    files = (*SCRIPTS, *(Path(__file__).with_name(name) for name in _FILES))
    return PagePart(files, words.COACH, partial(coach_data, layout))
