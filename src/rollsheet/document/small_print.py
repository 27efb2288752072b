"""Whether every word of a document is as large as large print promises."""

from collections.abc import Iterable

from rollsheet.document.model import Page
from rollsheet.document.sides import Imposer
from rollsheet.drawing import large_print
from rollsheet.drawing.geometry import POINTS_PER_MM
from rollsheet.drawing.shapes import LEFT_OUT, Text, flattened
from rollsheet.drawing.text_fitting import fit_text
from rollsheet.errors import OptionError
from rollsheet.wording.option_names import option
from rollsheet.wording.phrases import shown


def check_large_print(pages: Iterable[Page], imposition: Imposer) -> list[str]:
    """Refuse words that would be small, and return a note on each that a board leaves out."""
    notes = []
    for page in {page.draw: page for page in pages}.values():
        sheet = page.draw(imposition.room_of(page))
        assert sheet.large
        for shape, scale in flattened(sheet.shapes, sheet.scale):
            if not isinstance(shape, Text) or not shape.text.strip():
                continue
            if is_large_enough(shape, sheet.large, scale):
                continue
            if not shape.if_small:
                raise _no_room(shape.text, page, imposition)
            if page.is_board and shape.if_small is LEFT_OUT:
                notes.append(
                    f'Large print has no room for "{shown(shape.text)}", and leaves it out.'
                )
    return list(dict.fromkeys(notes))


def is_large_enough(text: Text, large: large_print.LargePrint, scale: float) -> bool:
    runs = fit_text(text, large.fonts, large_print.SIZE / scale)
    return bool(runs) and runs[0].size * scale * POINTS_PER_MM >= large_print.LEAST_POINTS


def _no_room(text: str, page: Page, imposition: Imposer) -> OptionError:
    where, remedy = "on the board", "shorten these words"
    if page.is_rules:
        where, remedy = "in the rules", f"leave the rules out with {option(rules=False)}"
    elif not page.is_board:
        where = "in the book"
    elif imposition.per_page > 1:
        remedy = option(per_page=1)
    return OptionError(
        "theme",
        f'Large print has no room for "{shown(text)}" {where} at {large_print.LEAST_POINTS} pt. '
        f"Use larger paper, or {remedy}.",
    )
