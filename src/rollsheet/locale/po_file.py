"""Reading a .po file with polib, so that each mistake is named with its line."""

import codecs
import re
from typing import NamedTuple

import polib

from rollsheet.errors import RollsheetError

_MOST_LINES = 20_000  # polib takes quadratic time to join the lines of one text
_MO_FILE_STARTS = (b"\xde\x12\x04\x95", b"\x95\x04\x12\xde")
# "#~" marks an entry that is no longer in use.
_LINE = re.compile(
    r'(#~ )?(msgctxt|msgid|msgid_plural|msgstr|msgstr\[[0-9]\])?\s*"([^"\\]|\\[nt"\\])*"'
)
_NOT_A_LINE = 'this is no line of a .po file. They look like msgid "Roll" and msgstr "Tirar".'
_BADLY_QUOTED = (
    'this line can\'t be read. Put its text between two plain " marks. Within it, write \\" for '
    'a " mark, and \\\\ for a backslash.'
)
_OUT_OF_ORDER = (
    "this line is out of order. An entry is a msgid and a msgstr; or a msgid, a msgid_plural, "
    "and msgstr[0], msgstr[1] and so on."
)


class CatalogError(RollsheetError):
    @classmethod
    def at(cls, file: str, line: int, problem: str) -> "CatalogError":
        return cls(f"{file}:{line}: {problem}")


class Entry(NamedTuple):
    key: tuple[str, str]  # its msgctxt and msgid
    plural: str  # its msgid_plural
    line: int  # of its msgid
    forms: dict[int, str]  # each msgstr, by its line
    is_translated: bool


class PoFile(NamedTuple):
    header: dict[str, str]  # by names in lower case
    plural_rule_line: int
    entries: list[Entry]


def read_po(data: bytes, file: str) -> PoFile:
    lines = _checked_lines(_decode(data, file), file)
    try:
        # polib would open a text that is a file's name, but no such line passes the check.
        catalog = polib.pofile("\n".join(lines), encoding="utf-8")
    except OSError as error:  # its message ends with the line
        line = int(re.findall("[0-9]+", str(error))[-1])
        raise CatalogError.at(file, line, _OUT_OF_ORDER) from None
    header = {name.lower(): value for name, value in catalog.metadata.items()}
    rule_lines = (n for n, line in enumerate(lines, 1) if "plural-forms:" in line.lower())
    entries = [_entry(entry, lines, file) for entry in catalog if not entry.obsolete]
    return PoFile(header, next(rule_lines, 1), entries)


def _decode(data: bytes, file: str) -> str:
    """Take only Unicode. A guess at an old encoding would be misled by all the English."""
    if data.startswith(_MO_FILE_STARTS):
        raise CatalogError(f"{file}: this is a compiled .mo file. Name the .po file instead.")
    is_utf_16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_utf_16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise CatalogError.at(file, line, "this is not UTF-8 text. Save it as UTF-8.") from None


def _checked_lines(text: str, file: str) -> list[str]:
    """Refuse a line with a missing quote, from which polib would silently cut a letter.

    polib also needs a space after each keyword and "#", so the lines are given to it tidied.
    """
    lines = []
    for number, line in enumerate(text.splitlines(), 1):
        if number > _MOST_LINES:
            raise CatalogError(f"{file}: this catalog is over the limit of {_MOST_LINES:,} lines.")
        line = line.strip()
        if _LINE.fullmatch(line):
            lines.append(line.replace('"', ' "', 1))
        elif line.startswith("#,") and "fuzzy" in line:
            lines.append("#, fuzzy")
        elif not line or line.startswith("#"):
            lines.append("")
        else:
            problem = _BADLY_QUOTED if line.startswith(("msg", '"')) else _NOT_A_LINE
            raise CatalogError.at(file, number, problem)
    return lines


def _entry(entry: polib.POEntry, lines: list[str], file: str) -> Entry:
    def line_of(keyword: str) -> int:
        """Search from the start of the entry, which is the only line that polib gives."""
        for number in range(entry.linenum or 1, len(lines) + 1):
            if keyword in lines[number - 1].partition('"')[0].split():
                return number
        raise CatalogError.at(file, len(lines), f"the file ends before a {keyword}.")

    forms = {}
    for expected, (index, text) in enumerate(entry.msgstr_plural.items()):
        line = line_of(f"msgstr[{index}]")
        if index != expected:
            raise CatalogError.at(file, line, _OUT_OF_ORDER)
        forms[line] = text
    forms = forms or {line_of("msgstr"): entry.msgstr}
    is_translated = not entry.fuzzy and all(text.strip() for text in forms.values())
    key = (entry.msgctxt or "", entry.msgid)
    return Entry(key, entry.msgid_plural, line_of("msgid"), forms, is_translated)
