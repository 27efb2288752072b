"""Options as the page has them: by the names on its boxes."""

from collections.abc import Mapping

from rollsheet.drawing.paper import PAPERS
from rollsheet.wording.phrases import listed

_BOXES = {
    "per_page": "Boards on a page",
    "players": "Players on a board",
    "dice": "Same dice for all",
    "fold": "Fold and staple",
}


def as_boxes(options: Mapping[str, object]) -> str:
    return listed([_as_box(name, value) for name, value in options.items()])


def _as_box(name: str, value: object) -> str:
    if name == "paper":
        return f"{value} paper" if value in PAPERS else f"a size of {value}"
    box = f"“{_BOXES.get(name, name.capitalize())}”"
    return box if value is None else f"{box} at {value}"
