"""From the bytes that Notepad, TextEdit or Word saved to plain text."""

import re
import unicodedata
from typing import NamedTuple

from rollsheet.layout.messages import Finding, LayoutError
from rollsheet.wording.option_names import option

_AS_PLAIN_TEXT = "Save it as plain text (in TextEdit: Format > Make Plain Text)."
RICH_TEXT = b"{\\rtf"
BYTE_ORDER_MARK = "\ufeff"
# A file's first bytes tell what it is, and so what to do with it.
_NOT_TEXT = {
    RICH_TEXT: ("rich text (RTF), not plain text", _AS_PLAIN_TEXT),
    b"PK\x03\x04": ("a Word document or a zip file, not plain text", _AS_PLAIN_TEXT),
    b"\xd0\xcf\x11\xe0": ("a Word document, not plain text", _AS_PLAIN_TEXT),
    b"%PDF": ("a PDF, not a layout", "To read a played sheet, use `rollsheet score`."),
    b"\x89PNG": ("a picture, not a layout", "To fill it, use it as a maze's {shape}."),
}
LINE_BREAKS = re.compile("\r{1,2}\n|[\r\x0b\x85\u2028\u2029]")
_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLES = re.compile("[\x1a\xad\u200b\u2060\ufeff]")
_SLICES = re.compile(r"[^\n]{1,2000}|\n+")


class Decoded(NamedTuple):
    text: str
    old_encoding: str | None  # its name, unless it is Unicode


def as_text(data: bytes) -> Decoded | None:
    """Give None for a file that is not text."""
    from chardet import EncodingEra, detect  # here, as a built-in layout needs none of it

    # Without mainframes' and other rare encodings, among which "Zoë" can pass for Arabic.
    usual = EncodingEra.ALL & ~EncodingEra.MAINFRAME & ~EncodingEra.LEGACY_REGIONAL
    found = detect(data, encoding_era=usual, max_bytes=len(data) + 1)
    encoding = found["encoding"]
    if encoding is None:
        return None
    is_unicode = encoding.lower().startswith(("utf", "ascii"))
    return Decoded(data.decode(encoding, "replace"), None if is_unicode else encoding)


def decode(data: bytes, file: str) -> str:
    if other := other_format(data):
        kind, advice = other
        message = f"this is {kind}. {advice.format(shape=option(shape=None))}"
    elif decoded := as_text(data):
        return tidy(decoded.text)
    else:
        message = f"this file is not text. {_AS_PLAIN_TEXT}"
    raise LayoutError(file, [Finding(message, line=1, column=1)])


def other_format(data: bytes) -> tuple[str, str] | None:
    """Say what the file is instead of plain text, and what to do with it."""
    return next((told for start, told in _NOT_TEXT.items() if data.startswith(start)), None)


def tidy(text: str) -> str:
    """Give one spelling to everything that looks the same on the screen."""
    text = LINE_BREAKS.sub("\n", text)
    text = _INVISIBLES.sub("", _ODD_SPACES.sub(" ", text))
    # This goes in slices, because composing an endless run of accents takes quadratic time.
    return "".join(unicodedata.normalize("NFC", part) for part in _SLICES.findall(text))
