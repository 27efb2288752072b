"""DomiDice: write rolls on a maze of dominoes until a chain joins START to FINISH."""

from pathlib import Path

from rollsheet.game import Game
from rollsheet.games.domidice import check, draw, rules_page, score, script, words
from rollsheet.games.domidice.layout import DomiDiceLayout, mirrored

DOMIDICE = Game(
    name="domidice",
    title="DomiDice",
    credit=words.CREDIT,
    model=DomiDiceLayout,
    space_mm=draw.space_mm,
    draw=draw.draw,
    rules=rules_page.rules,
    mirrored=mirrored,
    can_be_shared=True,
    scripts=tuple(map(Path(__file__).with_name, ("rules.js", "play.js"))),
    words=words.STATUS,
    referee=script.referee,
    judge=score.judge,
    marks=score.marks,
    review=check.review,
    review_keys=check.KEYS,
)
