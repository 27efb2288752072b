"""A page's id, by which it finds the games that a browser has stored for it.

Release 1.0.0 stored a page's moves under this id and nothing else. A page that is built again
must get the same id, or those games are lost. So it is still computed as that release did.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

from rollsheet.games.registry import GAMES

_LONGEST_LABEL_IN_FORMAT_1 = 200


def page_id(kinds: Sequence[Mapping[str, str]], boards: Sequence[Mapping[str, Any]]) -> str:
    old_kinds = [{**kind, "layout": _with_format_of_1_0_0(kind["layout"])} for kind in kinds]
    text = ascii({"kinds": old_kinds, "boards": boards})
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _with_format_of_1_0_0(hidden_layout: str) -> str:
    """That release marked a board as format 1, unless it used something that format 2 added."""
    hidden = json.loads(hidden_layout)
    layout = hidden["layout"]
    needs_format_2 = (
        "dice" in hidden
        or "language" in layout
        or layout["game"] == "scorepad"
        or any(len(label) > _LONGEST_LABEL_IN_FORMAT_1 for label in layout["labels"].values())
    )
    if layout["game"] == "scorepad":
        _take_out_dice(layout)
    hidden["layout"] = GAMES[layout["game"]].as_first_released(layout)
    hidden["format"] = 2 if needs_format_2 else 1
    return json.dumps(hidden, separators=(",", ":"))


def _take_out_dice(pad: dict[str, Any]) -> None:
    """Pads had no dice then, and one that has gained some must still find its games."""
    pad.pop("dice", None)
    pad.pop("turn", None)
    for row in pad["rows"]:
        for keys in [row, *row.get("parts", [])]:
            keys.pop("takes", None)
