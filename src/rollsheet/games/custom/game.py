"""Custom games, as the rest of Rollsheet sees them."""

from rollsheet.games.custom import check, draw, rules_page, score, slips, words
from rollsheet.games.custom.layout import CustomLayout
from rollsheet.games.interface import EditorControls, Game


class Custom(Game[CustomLayout]):
    title = words.TITLE
    credit = words.CREDIT
    model = CustomLayout
    most_players = 1
    space_name = r"\w+_r[0-9]+c[0-9]+|p1_\w+"
    check_details = check.CheckDetails

    space_mm = staticmethod(draw.space_mm)
    draw = staticmethod(draw.draw)
    rules = staticmethod(rules_page.rules)
    score = staticmethod(score.score)
    slips = staticmethod(slips.slips)
    check = staticmethod(check.check)

    def editor(self) -> EditorControls | None:
        from rollsheet.games.custom.editor.routes import CONTROLS

        return CONTROLS


GAME = Custom()
