"""Where a PDF starts and ends in a file that mail or a download may have added to, or cut."""

import re

from rollsheet.errors import RollsheetError

ASK_AGAIN = "Ask for it to be saved and sent again."

_LONGEST_PREFIX = 16_384
_NOT_PDFS = {
    rb"\Z": "is empty, not a PDF. Ask for the PDF that was played in.",
    rb"PK\x03\x04": "is a zip file or an office document, not a PDF. Unpack it, or ask again.",
    rb"(?i)\s*<(!doctype|html)": "is a web page, not a PDF. Download the file, not its link.",
    rb"": "is not a PDF. Ask for the PDF that was played in.",
}
# Each save ends so. The closing marker holds nothing, so it may be cut.
_END_OF_A_SAVE = re.compile(rb"startxref\s+\d+(?:\s+%%EOF|\s+%{0,2}E?O?(?=\s*\Z)|%%EOF)")
_START_OF_A_SAVE = re.compile(
    rb"[\0\s]*+(?:%[^\r\n]*+[\0\s]++)*+(?:\d+\s+\d+\s+obj|xref\b|[\d\s]{1,24}(?:ob?)?\Z)"
)


class UnreadableError(RollsheetError):
    """Why a file can't be read as a PDF, without the file's name."""


def pdf_within(data: bytes) -> bytes:
    """The PDF alone, without whatever came before or after it."""
    start = data.find(b"%PDF-", 0, _LONGEST_PREFIX)
    if start < 0:
        what = next(words for look, words in _NOT_PDFS.items() if re.match(look, data))
        raise UnreadableError(f"this file {what}")
    end = _last_end(data)
    # A save that was cut short would otherwise read as the earlier, empty file.
    if end is None or _START_OF_A_SAVE.match(data, end.end()):
        raise UnreadableError(f"this PDF was cut short while being saved or sent. {ASK_AGAIN}")
    if not start and end[0].endswith(b"%%EOF") and not data[end.end() :].strip():
        return data
    return data[start : end.start()] + end[0].rstrip(b"%EOF") + b"\n%%EOF\n"


def _last_end(data: bytes) -> re.Match[bytes] | None:
    position = len(data)
    while (position := data.rfind(b"startxref", 0, position)) >= 0:
        if found := _END_OF_A_SAVE.match(data, position):
            return found
    return None
