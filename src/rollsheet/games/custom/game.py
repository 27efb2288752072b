"""Custom games, as the rest of Rollsheet sees them."""

from types import MappingProxyType

from rollsheet.games.custom import check, draw, rules_page, score, series, words
from rollsheet.games.custom.judging.replay import can_be_replayed
from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.custom.reading import slips
from rollsheet.games.custom.sameness import board_key
from rollsheet.games.interface import DiceGame, EditorControls


class Custom(DiceGame[CustomLayout]):
    title = words.TITLE
    credit = words.CREDIT
    model = CustomLayout
    most_players = 1
    is_ones_own = True
    space_name = r"\w+_r[0-9]+c[0-9]+|p1_\w+"
    paper_column = "score"
    paper_advice = "Type each player's points under score."
    can_be_negative = True
    called_reminder = words.CALLED_REMINDER
    called_rules = MappingProxyType({})
    check_details = check.CheckDetails

    space_mm = staticmethod(draw.space_mm)
    draw = staticmethod(draw.draw)
    rules = staticmethod(rules_page.rules)
    score_on_paper = staticmethod(score.score_on_paper)
    is_ranked = staticmethod(score.is_ranked)
    paper_decimals = staticmethod(score.paper_decimals)
    score = staticmethod(score.score)
    rolls = staticmethod(series.rolls)
    called_dice = staticmethod(series.called_dice)
    board_key = staticmethod(board_key)
    slips = staticmethod(slips.slips)
    check = staticmethod(check.check)

    def has_series(self, layout: CustomLayout) -> bool:
        return bool(layout.dice)

    def checks_series(self, layout: CustomLayout) -> bool:
        return can_be_replayed(design_of(layout))

    def editor(self) -> EditorControls | None:
        from rollsheet.games.custom.editor.routes import CONTROLS

        return CONTROLS


GAME = Custom()
