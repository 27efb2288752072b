"""The entries of a gettext .po file, each with its lines.

Babel reads these too, but would add a third to the install, and passes over most mistakes.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from rollsheet.errors import RollsheetError

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[[0-9]\])?\s*"((?:[^"\\]|\\.)*)"')
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", '"': '"', "\\": "\\"}
# What may come before each keyword in an entry. Plural forms are seen to apart.
_COMES_AFTER = {
    "msgctxt": ("",),
    "msgid": ("", "msgctxt"),
    "msgid_plural": ("msgid",),
    "msgstr": ("msgid",),
    "msgstr[0]": ("msgid_plural",),
}


class CatalogError(RollsheetError):
    @classmethod
    def at(cls, file: str, line: int, problem: str) -> "CatalogError":
        return cls(f"{file}:{line}: {problem}")


class Piece(NamedTuple):
    """One quoted part of a text, which may go on over several lines."""

    line: int
    text: str


@dataclass
class Entry:
    is_fuzzy: bool = False  # marked by a translator's tool as needing work
    parts: dict[str, list[Piece]] = field(default_factory=dict)  # by keyword

    def text(self, keyword: str) -> str:
        return "".join([piece.text for piece in self.parts.get(keyword, ())])

    def line(self, keyword: str) -> int:
        return self.parts[keyword][0].line

    @property
    def forms(self) -> list[str]:
        """The keywords of its translations."""
        return [keyword for keyword in self.parts if keyword.startswith("msgstr")]


def decode_po(data: bytes, file: str) -> str:
    if data.startswith((b"\xde\x12\x04\x95", b"\x95\x04\x12\xde")):
        raise CatalogError(f"{file}: this is a compiled .mo file. Name the .po file instead.")
    is_utf_16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))  # Notepad's "Unicode"
    try:
        return data.decode("utf-16" if is_utf_16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise CatalogError.at(file, line, "this is not UTF-8 text. Save it as UTF-8.") from None


def parse_po(text: str, file: str) -> list[Entry]:
    entries: list[Entry] = []
    keyword, is_fuzzy = "", False  # the latest keyword, and the mark on the next entry
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1):
        if not line or line[0] == "#":
            is_marked = line.startswith("#,") and "fuzzy" in line
            is_fuzzy = (is_fuzzy or is_marked) and not line.startswith("#~")
            continue
        if not (found := _LINE.fullmatch(line)) or not (found[1] or keyword):
            raise CatalogError.at(file, number, _unreadable(line))
        if found[1]:
            is_complete = not keyword or keyword.startswith("msgstr")
            if is_complete and found[1] in ("msgctxt", "msgid"):
                entries.append(Entry(is_fuzzy))
                keyword, is_fuzzy = "", False
            if not _may_follow(found[1], keyword):
                raise CatalogError.at(file, number, _out_of_order(found[1], keyword))
            keyword = found[1]
        piece = Piece(number, _unescaped(found[2], file, number))
        entries[-1].parts.setdefault(keyword, []).append(piece)
    if entries and not entries[-1].forms:
        raise CatalogError.at(file, entries[-1].line(keyword), "the file ends before a msgstr.")
    return entries


def _may_follow(keyword: str, before: str) -> bool:
    if keyword in _COMES_AFTER:
        return before in _COMES_AFTER[keyword]
    return before == f"msgstr[{int(keyword[-2]) - 1}]"


def _out_of_order(keyword: str, before: str) -> str:
    return (
        f"{keyword} can't come {f'after {before}' if before else 'first'}. An entry is a msgid "
        "and a msgstr; or a msgid, a msgid_plural, and msgstr[0], msgstr[1] and so on."
    )


def _unreadable(line: str) -> str:
    if not line.startswith(("msg", '"')):
        return 'this is no line of a .po file. They look like msgid "Roll" and msgstr "Tirar".'
    return (
        'this line can\'t be read. Put its text between two plain " marks, and write any " '
        'within it as \\".'
    )


def _unescaped(text: str, file: str, line: int) -> str:
    try:
        return _ESCAPE.sub(lambda found: _ESCAPED[found[1]], text) if "\\" in text else text
    except KeyError:
        raise CatalogError.at(file, line, "for a backslash, write \\\\.") from None
