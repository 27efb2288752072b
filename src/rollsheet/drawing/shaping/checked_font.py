"""A user's font, or an error that says what to use instead."""

from functools import lru_cache

from rollsheet.drawing.shaping.font_advice import font_for
from rollsheet.drawing.shaping.font_faults import COLOR_FONT, fault_in_bytes, fault_in_font
from rollsheet.drawing.shaping.outline_font import FontFile
from rollsheet.errors import RollsheetError

_EMOJI = "😀🎲❤"


def checked_font(data: bytes, name: str) -> FontFile:
    file, fault = _opened(data)
    if file and not fault:
        return file
    advice = "Use a .ttf, .otf or .ttc file."
    if fault == COLOR_FONT:
        installed, to_get = font_for(_EMOJI)
        advice = f"For emoji, {f'use {installed}, or ' if installed else ''}get {to_get}."
    raise RollsheetError(f"{name}: can't use this font: {fault}. {advice}")


@lru_cache(maxsize=6)
def _opened(data: bytes) -> tuple[FontFile | None, str | None]:
    """The same bytes give the same font, which a PDF then embeds only once."""
    if fault := fault_in_bytes(data):
        return None, fault
    file = FontFile(data)
    return file, fault_in_font(file)
