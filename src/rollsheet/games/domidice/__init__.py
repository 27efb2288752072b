"""DomiDice: write rolls on a maze of dominoes until a chain joins START to FINISH."""

from pathlib import Path

from rollsheet.games.domidice import judge, referee, review, rules_page, sheet, words
from rollsheet.games.domidice.layout import DomiDiceLayout, mirrored
from rollsheet.games.game import Game

DOMIDICE = Game(
    name="domidice",
    title="DomiDice",
    credit=words.CREDIT,
    model=DomiDiceLayout,
    space_mm=sheet.space_mm,
    draw=sheet.draw,
    rules=rules_page.rules,
    mirrored=mirrored,
    can_be_shared=True,
    scripts=tuple(map(Path(__file__).with_name, ("rules.js", "play.js"))),
    words=words.STATUS,
    referee=referee.referee,
    judge=judge.judge,
    marks=judge.marks,
    review=review.review,
    review_keys=review.KEYS,
)
