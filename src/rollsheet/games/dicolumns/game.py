"""DiColumns, as the rest of Rollsheet sees it."""

from pathlib import Path

from rollsheet.games.dicolumns import check, draw, rules_page, score, series, words
from rollsheet.games.dicolumns.layout import DiColumnsLabels, DiColumnsLayout
from rollsheet.games.interface import (
    EditorControls,
    Game,
    HasEditor,
    HasHighlights,
    HasPaperResult,
    HasRolls,
    HasRules,
)
from rollsheet.layout.translate import label_messages
from rollsheet.locale.language import Message


class DiColumns(
    Game[DiColumnsLayout], HasRules, HasRolls, HasPaperResult, HasHighlights, HasEditor
):
    title = "DiColumns"
    credit = words.CREDIT
    model = DiColumnsLayout
    most_players = 1
    paper_column = "score"
    paper_advice = "Type each player's points under score."
    score_details = score.ScoreDetails
    check_details = check.CheckDetails

    space_mm = staticmethod(draw.space_mm)
    draw = staticmethod(draw.draw)
    highlights = staticmethod(score.highlights)
    score_on_paper = staticmethod(score.score_on_paper)
    score = staticmethod(score.score)
    rolls = staticmethod(series.rolls)
    check = staticmethod(check.check)
    rules = staticmethod(rules_page.rules)

    def words_for_called_rolls(self) -> dict[Message, Message]:
        reminder, _ = label_messages(DiColumnsLabels)["reminder"]
        cards = {words.RULES[card][1]: text for card, text in words.CALLED_RULES.items()}
        return {reminder: words.CALLED_REMINDER} | cards

    def editor(self) -> EditorControls:
        return EditorControls(Path(__file__).with_name("editor"))


GAME = DiColumns()
