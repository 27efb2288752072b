"""What play.js needs to know about a pad."""

from pathlib import Path
from typing import Any

from rollsheet.drawing.sheet import Script
from rollsheet.games.scorepad import words
from rollsheet.games.scorepad.formula.tree import for_the_script
from rollsheet.games.scorepad.layout import ScorePadLayout
from rollsheet.games.scorepad.pad import Line, Pad
from rollsheet.games.scorepad.rules import TOO_LARGE
from rollsheet.locale.language import Language

_FILES = (Path(__file__).with_name("formula") / "evaluate.js", Path(__file__).with_name("play.js"))
_LONGEST_LABEL = 24


def script(layout: ScorePadLayout, pad: Pad, language: Language) -> Script:
    data = {
        "lines": [_described(line, language) for line in pad.lines],
        "total": pad.total and pad.total.number - 1,
        "lowestWins": layout.winner == "lowest",
        "tooLarge": TOO_LARGE,
    }
    return Script(layout.game, _FILES, words.STATUS, data)


def _described(line: Line, language: Language) -> dict[str, Any]:
    names = {"id": line.id, "row": words.name_of(line, language, _LONGEST_LABEL)}
    if line.formula is not None:
        return {**names, "formula": for_the_script(line.formula)}
    allowed = {"values": line.values} if line.values else {"least": line.least, "most": line.most}
    return {**names, **allowed, "rule": words.rule_of(line, language, is_short=True)}
