"""Score pads, as the rest of Rollsheet sees them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rollsheet import limits
from rollsheet.games.interface import EditorControls, Game
from rollsheet.games.scorepad import check, draw, plan, score, words
from rollsheet.games.scorepad.layout import ScorePadLayout
from rollsheet.layout.messages import Finding


class ScorePad(Game[ScorePadLayout]):
    title = words.TITLE
    credit = words.CREDIT
    model = ScorePadLayout
    most_players = limits.PLAYERS
    space_name = r"p[0-9]_\w+"
    check_details = check.CheckDetails

    space_mm = staticmethod(plan.space_mm)
    draw = staticmethod(draw.draw)
    score = staticmethod(score.score)
    slips = staticmethod(check.slips)
    check = staticmethod(check.check)

    def usual_players(self, layout: ScorePadLayout) -> int:
        return layout.players

    def editor(self) -> EditorControls:
        return EditorControls(Path(__file__).with_name("editor"), inspect=_inspect)


def _inspect(
    draft: Mapping[str, Any], layout: ScorePadLayout | None
) -> tuple[dict[str, Any], list[Finding]]:
    advice = check.slips(layout) if layout else []
    return {}, advice


GAME = ScorePad()
