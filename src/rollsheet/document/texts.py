"""Whether the words of a layout can be printed."""

import unicodedata
from collections.abc import Mapping, Sequence

from rollsheet.drawing.fonts import Fonts
from rollsheet.errors import RollsheetError
from rollsheet.layout.loaded import LoadedLayout
from rollsheet.layout.messages import Key, LayoutMessage
from rollsheet.option_names import option
from rollsheet.phrases import character_name

_RIGHT_TO_LEFT = "right-to-left scripts print left to right, and unjoined. Look at the sheet first."


def unprintable(texts: Mapping[Key, str], fonts: Fonts) -> list[LayoutMessage]:
    return [
        LayoutMessage(
            f"no font here has the character {character_name(character)}. Remove it, or name a "
            f"font that has it with {option(font='FILE.ttf')}.",
            key,
            on_page=f"the sheet's fonts can't print {character_name(character)}. Remove it.",
        )
        for key, text in texts.items()
        if not text.isascii() and (character := fonts.missing(text))
    ]


def check_texts(loaded: Sequence[LoadedLayout], fonts: Fonts) -> list[str]:
    """Refuse characters that would be dropped, and return the notes on each layout."""
    errors, notes = [], []
    for each in loaded:
        texts = each.texts()
        errors += each.fault_lines(unprintable(texts, fonts))
        warnings = [
            LayoutMessage(_RIGHT_TO_LEFT, key) for key in texts if _is_right_to_left(texts[key])
        ]
        notes += each.note_lines(each.repairs + warnings)
    if errors:
        raise RollsheetError("\n".join(dict.fromkeys(errors)))
    return list(dict.fromkeys(notes))


def _is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
