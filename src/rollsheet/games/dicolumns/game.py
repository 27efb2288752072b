"""DiColumns, as the rest of Rollsheet sees it."""

from pathlib import Path

from rollsheet.game import EditorControls, Game, HasEditor, HasHighlights, HasRules
from rollsheet.games.dicolumns import check, draw, rules_page, score, words
from rollsheet.games.dicolumns.layout import DiColumnsLayout


class DiColumns(Game[DiColumnsLayout], HasRules, HasHighlights, HasEditor):
    title = "DiColumns"
    credit = words.CREDIT
    model = DiColumnsLayout
    most_players = 1
    score_details = score.ScoreDetails
    check_details = check.CheckDetails

    space_mm = staticmethod(draw.space_mm)
    draw = staticmethod(draw.draw)
    highlights = staticmethod(score.highlights)
    score = staticmethod(score.score)
    check = staticmethod(check.check)
    rules = staticmethod(rules_page.rules)

    def editor(self) -> EditorControls:
        return EditorControls(Path(__file__).with_name("editor"))


GAME = DiColumns()
