"""DiColumns, as the rest of Rollsheet sees it."""

from pathlib import Path

from rollsheet.games.dicolumns import check, draw, rules_page, score, series, words
from rollsheet.games.dicolumns.coach import figures
from rollsheet.games.dicolumns.layout import DiColumnsLayout
from rollsheet.games.interface import DiceGame, EditorControls


class DiColumns(DiceGame[DiColumnsLayout]):
    title = "DiColumns"
    credit = words.CREDIT
    model = DiColumnsLayout
    most_players = 1
    paper_column = "score"
    paper_advice = "Type each player's points under score."
    called_reminder = words.CALLED_REMINDER
    called_rules = words.CALLED_RULES
    check_details = check.CheckDetails

    space_mm = staticmethod(draw.space_mm)
    draw = staticmethod(draw.draw)
    highlights = staticmethod(score.highlights)
    score_on_paper = staticmethod(score.score_on_paper)
    score = staticmethod(score.score)
    rolls = staticmethod(series.rolls)
    check = staticmethod(check.check)
    coach = staticmethod(figures.moves)
    rules = staticmethod(rules_page.rules)

    def editor(self) -> EditorControls:
        return EditorControls(Path(__file__).with_name("editor"))


GAME = DiColumns()
