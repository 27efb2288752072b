"""DiColumns: drop each roll into a column, and line up equal numbers."""

from pathlib import Path

from rollsheet.game import Game
from rollsheet.games.dicolumns import check, draw, rules_page, score, script, words
from rollsheet.games.dicolumns.layout import DiColumnsLayout

DICOLUMNS = Game(
    name="dicolumns",
    title="DiColumns",
    credit=words.CREDIT,
    model=DiColumnsLayout,
    space_mm=draw.space_mm,
    draw=draw.draw,
    rules=rules_page.rules,
    mirrored=None,
    can_be_shared=False,
    scripts=(Path(__file__).with_name("play.js"),),
    words=words.STATUS,
    referee=script.referee,
    judge=score.judge,
    marks=score.marks,
    review=check.review,
    review_keys=("max_score",),
)
