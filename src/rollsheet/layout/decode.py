"""From the bytes that Notepad, TextEdit or Word saved to plain text."""

import codecs
import locale
import re
import unicodedata

from rollsheet.layout.messages import Finding, LayoutError
from rollsheet.option_names import option

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_AS_PLAIN_TEXT = "Save it as plain text (in TextEdit: Format > Make Plain Text)."
RICH_TEXT = b"{\\rtf"
# By its first bytes: what a file is, and what to do with it.
_NOT_TEXT = {
    RICH_TEXT: ("rich text (RTF), not plain text", _AS_PLAIN_TEXT),
    b"PK\x03\x04": ("a Word document or a zip file, not plain text", _AS_PLAIN_TEXT),
    b"\xd0\xcf\x11\xe0": ("a Word document, not plain text", _AS_PLAIN_TEXT),
    b"%PDF": ("a PDF, not a layout", "To read a played sheet, use `rollsheet score`."),
    b"\x89PNG": ("a picture, not a layout", "To fill it, use it as a maze's {shape}."),
}
_LINE_BREAKS = re.compile("\r{1,2}\n|[\r\x0b\x85\u2028\u2029]")
_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLES = re.compile("[\xad\u200b\u2060\ufeff]")
_SLICES = re.compile(r"[^\n]{1,2000}|\n+")


def decode(data: bytes, file: str) -> str:
    if other := other_format(data):
        advice = other[1].format(shape=option(shape=None))
        raise LayoutError(file, [Finding(f"this is {other[0]}. {advice}", 1, 1)])
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        # Windows-1252 can't be told from its Cyrillic or Greek cousins, so don't guess.
        lines = tidy(data[: error.start].decode(encoding, "replace")).split("\n")
        message = (
            "this character is not UTF-8; the file was probably saved as Windows-1252 (ANSI). "
            "Save it again with the encoding UTF-8."
        )
        raise LayoutError(file, [Finding(message, len(lines), len(lines[-1]) + 1)]) from None
    return tidy(text.removesuffix("\x1a"))


def other_format(data: bytes) -> tuple[str, str] | None:
    """What the file is instead of plain text, and what to do with it."""
    return next((told for start, told in _NOT_TEXT.items() if data.startswith(start)), None)


def decode_anyway(data: bytes) -> tuple[str, str | None]:
    """The text as Notepad would show it, and the encoding if that had to be guessed."""
    encoding = _encoding(data)
    try:
        return tidy(data.decode(encoding).removesuffix("\x1a")), None
    except UnicodeDecodeError:
        if encoding != "utf-8":
            return tidy(data.decode(encoding, "replace")), f"damaged {encoding[:6].upper()}"
    own = locale.getencoding().lower()
    ansi = own if re.fullmatch(r"cp(125\d|874|9\d\d)", own) else "cp1252"

    def line_as_text(line: bytes) -> str:  # two editors can each have written some lines
        try:
            return line.decode()
        except UnicodeDecodeError:
            return line.decode(ansi, "replace")

    text = "\n".join(map(line_as_text, data.split(b"\n")))
    return tidy(text.removesuffix("\x1a")), f"Windows-{ansi[2:]}"


def tidy(text: str) -> str:
    """One spelling for everything that looks the same on the screen."""
    text = _LINE_BREAKS.sub("\n", text)
    text = _INVISIBLES.sub("", _ODD_SPACES.sub(" ", text))
    # In slices, because composing an endless run of accents takes quadratic time.
    return "".join(unicodedata.normalize("NFC", part) for part in _SLICES.findall(text))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"
