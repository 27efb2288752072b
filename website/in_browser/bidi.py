"""Stands in for python-bidi, which has no wheel for browsers.

Only a line that runs in both directions needs it. Most are refused earlier, at their boxes.
"""

from typing import NoReturn

from rollsheet.errors import RollsheetError
from rollsheet.wording.website import no_mixed_directions


def get_display(text: str, base_dir: str) -> NoReturn:
    visible = "".join(filter(str.isprintable, text))
    raise RollsheetError(f"Sorry, {no_mixed_directions(visible)}")
