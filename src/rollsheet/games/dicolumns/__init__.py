"""DiColumns: drop each roll into a column, and line up equal numbers."""

from pathlib import Path

from rollsheet.games.dicolumns import judge, referee, review, rules_page, sheet, words
from rollsheet.games.dicolumns.layout import DiColumnsLayout
from rollsheet.games.game import Game

DICOLUMNS = Game(
    name="dicolumns",
    title="DiColumns",
    credit=words.CREDIT,
    model=DiColumnsLayout,
    space_mm=sheet.space_mm,
    draw=sheet.draw,
    rules=rules_page.rules,
    mirrored=None,
    can_be_shared=False,
    scripts=(Path(__file__).with_name("play.js"),),
    words=words.STATUS,
    referee=referee.referee,
    judge=judge.judge,
    marks=judge.marks,
    review=review.review,
    review_keys=("max_score",),
)
