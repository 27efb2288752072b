"""Score pads, as the rest of Rollsheet sees them."""

from typing import Any

from rollsheet import limits
from rollsheet.games.interface import EditorControls, Game
from rollsheet.games.scorepad import check, draw, rules_page, score, screen, slips, words
from rollsheet.games.scorepad.layout import ScorePadLayout, pad_of
from rollsheet.games.scorepad.paper import plan
from rollsheet.layout.model import Layout
from rollsheet.pads.pad import name_fields
from rollsheet.playing.values import Values

_TAKES: dict[str, Any] = {"takes": True, "parts": {"__all__": {"takes"}}}


class ScorePad(Game[ScorePadLayout]):
    title = words.TITLE
    credit = words.CREDIT
    model = ScorePadLayout
    most_players = limits.PLAYERS
    space_name = r"p[0-9]_\w+"
    check_details = check.CheckDetails

    space_mm = staticmethod(plan.space_mm)
    draw = staticmethod(draw.draw)
    rules = staticmethod(rules_page.rules)
    draw_for_screen = staticmethod(screen.draw_for_screen)
    score = staticmethod(score.score)
    slips = staticmethod(slips.slips)
    check = staticmethod(check.check)

    def board_key(self, layout: ScorePadLayout) -> str:
        """A pad is the same with dice as without, as they change no score."""
        left_out: dict[str, Any] = dict.fromkeys([*Layout.model_fields, "dice", "turn"], True)
        return layout.model_dump_json(exclude=left_out | {"rows": {"__all__": _TAKES}})

    def usual_players(self, layout: ScorePadLayout) -> int:
        return layout.players

    def other_spaces(self, layout: ScorePadLayout) -> set[str]:
        return {cell.id for cell in pad_of(layout).cells if cell.is_box and cell.is_shared}

    def name_fields(self, layout: ScorePadLayout, player: int) -> list[str]:
        return name_fields(player, layout.team_size)

    def has_entries(self, layout: ScorePadLayout, player: int, values: Values) -> bool:
        boxes = [cell for cell in pad_of(layout).cells if cell.is_box and not cell.is_shared]
        return any(values.text(cell.field(player)) for cell in boxes)

    def editor(self) -> EditorControls:
        from rollsheet.games.scorepad.editor.routes import CONTROLS

        return CONTROLS


GAME = ScorePad()
