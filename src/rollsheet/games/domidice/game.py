"""DomiDice, as the rest of Rollsheet sees it."""

from rollsheet import limits
from rollsheet.game import (
    EditorControls,
    Game,
    HasEditor,
    HasHighlights,
    HasLevels,
    HasMirror,
    HasRules,
)
from rollsheet.games.domidice import check, draw, rules_page, score, words
from rollsheet.games.domidice.layout import DomiDiceLayout, mirrored


class DomiDice(
    Game[DomiDiceLayout], HasRules, HasMirror[DomiDiceLayout], HasLevels, HasHighlights, HasEditor
):
    title = "DomiDice"
    credit = words.CREDIT
    model = DomiDiceLayout
    most_players = limits.PLAYERS
    score_details = score.SharedPageDetails
    check_details = check.CheckDetails

    space_mm = staticmethod(draw.space_mm)
    draw = staticmethod(draw.draw)
    highlights = staticmethod(score.highlights)
    score = staticmethod(score.score)
    check = staticmethod(check.check)
    rules = staticmethod(rules_page.rules)
    mirror = staticmethod(mirrored)

    def level(self, layout: DomiDiceLayout) -> str | None:
        return layout.level

    def editor(self) -> EditorControls:
        from rollsheet.games.domidice.editor.routes import CONTROLS  # it loads the generator

        return CONTROLS


GAME = DomiDice()
