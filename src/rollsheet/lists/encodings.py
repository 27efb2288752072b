"""Which of the old encodings a list was saved in, told by whether its words could be names.

General detectors need more text than a class list has: they read Muñoz as Muńoz.
"""

import re
import unicodedata

from rollsheet.layout.decode import decode_anyway, tidy

# What spreadsheets save in for our languages. Of two that read equally well, the first wins.
_ENCODINGS = {
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "mac_roman": "Mac Roman",
    "cp850": "DOS-850",
    "iso8859_2": "ISO 8859-2",
    "cp866": "DOS-866",
    "koi8_u": "KOI8",
}
_PUNCTUATION = "\xa0‘’“”„«»–—•°№"
_RARE_LETTERS = "ªºµƒˆˇŸÿŽžŠšÐðÞþŒœĽľŔŕĹĺЂђЃѓЉљЊњЌќЋћЏџЎўЈјЅѕ"  # that a misreading brings up
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_SAMPLE = 20_000  # bytes


def text_of(data: bytes) -> tuple[str, str | None]:
    """The text, and the name of its encoding if that had to be guessed."""
    text, guess = decode_anyway(data)
    if not guess or not guess.startswith("Windows"):
        return text, guess
    lines = data.removesuffix(b"\x1a").split(b"\n")
    sample = b"\n".join(line for line in lines if not _is_utf8(line))[:_SAMPLE]
    # This computer's own encoding comes first.
    known = sorted(_ENCODINGS, key=lambda each: _ENCODINGS[each] != guess)
    best = min(known, key=lambda each: _oddities(sample.decode(each, "replace")))
    text = "\n".join(line.decode("utf-8" if _is_utf8(line) else best, "replace") for line in lines)
    return tidy(text), _ENCODINGS[best]


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _oddities(text: str) -> int:
    words = _WORD.findall(re.sub(r"(?<=[^\W\d_])’(?=[^\W\d_])|\xa0", " ", text))
    return sum(_oddities_of_word(word) for word in words if not word.isascii())


def _oddities_of_word(word: str) -> int:
    inner = word.lstrip("‘“„«–—•°№").rstrip("’”“»°")
    letters = "".join(filter(str.isalpha, inner))
    symbols = sum(not each.isalpha() for each in inner) if inner not in _PUNCTUATION else 0
    cyrillic = sum(unicodedata.name(each).startswith("CYRILLIC") for each in letters)
    has_usual_case = letters.isupper() or letters[1:] == letters[1:].lower()
    return (
        2 * symbols
        + 2 * (0 < cyrillic < len(letters))
        + 2 * (not cyrillic and len(letters) > 1 and not any(map(str.isascii, letters)))
        + 2 * (not has_usual_case)
        + letters[:1].islower()
        + sum(each in _RARE_LETTERS for each in letters)
        + (len(letters) > 1 and inner != word)
    )
