"""From a .po file to a language. A user's own is first held against the template."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from rollsheet import limits
from rollsheet.locale.direction import has_right_to_left_letters
from rollsheet.locale.language import PLACEHOLDER, Language, Translation
from rollsheet.locale.plural_rules import ENGLISH_RULE, PluralRule, parse_plural_rule
from rollsheet.locale.po_file import CatalogError, Entry, decode_po, parse_po
from rollsheet.system.files import read_limited
from rollsheet.wording.phrases import character_name, counted, is_control, listed, shown

TEMPLATE = Path(__file__).with_name("rollsheet.pot")

_UNKNOWN_CODE = "und"  # the standard's own, for "undetermined"
# As gettext writes it, such as sr_RS.UTF-8@latin.
_CODE = re.compile(
    r"(?P<language>[A-Za-z]{2,3})(?P<rest>(?:[-_][A-Za-z0-9]{2,8}){0,4})"
    r"(?:\.[\w-]+)?(?:@(?P<modifier>\w+))?"
)
_SCRIPTS = {"latin": "Latn", "latn": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva"}
_VARIANTS = ("valencia", "tarask")
_MOST_FAULTS = 20

Key = tuple[str, str]


def read_bundled(path: Path) -> Language:
    """The tests have checked these."""
    return _language(parse_po(path.read_text("utf-8"), path.name), path.name)


def read_own(path: Path) -> Language:
    file = str(path)
    data = read_limited(path, limits.CATALOG_BYTES, "a catalog")
    entries = parse_po(unicodedata.normalize("NFC", decode_po(data, file)), file)
    if not entries:
        raise CatalogError(f"{file}: this catalog is empty. Start from a copy of {TEMPLATE}.")
    language = _language(entries, file)
    if faults := [*_faults(entries, language.plural_rule)][:_MOST_FAULTS]:
        raise CatalogError("\n".join(f"{file}:{line}: {fault}" for line, fault in faults))
    known = {key: each for key, each in language.translations.items() if key in _template()}
    turned = any(has_right_to_left_letters(each.forms[0]) for each in known.values())
    language = replace(language, translations=known, is_right_to_left=turned, file=file)
    return replace(language, notes=tuple(_notes(language, entries)))


@cache
def _template() -> Mapping[Key, Entry]:
    entries = parse_po(TEMPLATE.read_text("utf-8"), TEMPLATE.name)
    return {_key(entry): entry for entry in entries if entry.text("msgid")}


def _key(entry: Entry) -> Key:
    return entry.text("msgctxt"), entry.text("msgid")


def _is_translated(entry: Entry) -> bool:
    forms = (entry.text(form).strip() for form in entry.forms)
    return bool(entry.text("msgid")) and not entry.is_fuzzy and all(forms)


def _language(entries: Sequence[Entry], file: str) -> Language:
    written, line = _header(entries, "Plural-Forms")
    try:
        rule = parse_plural_rule(written) if written else ENGLISH_RULE
    except ValueError as error:
        example = "nplurals=2; plural=(n != 1);"
        problem = f"this plural rule is wrong: {error}. English has {example}"
        raise CatalogError.at(file, line, problem) from None
    translations = {
        _key(entry): Translation(tuple(map(entry.text, entry.forms)), entry.line(entry.forms[0]))
        for entry in filter(_is_translated, entries)
    }
    return Language(_standard_code(_header(entries, "Language")[0]), translations, rule)


def _standard_code(written: str) -> str:
    """Gives the code that PDFs and web pages take, such as sr-Latn-RS."""
    if not (found := _CODE.fullmatch(written)):
        return _UNKNOWN_CODE
    modifier = (found["modifier"] or "").lower()
    script = f"-{_SCRIPTS[modifier]}" if modifier in _SCRIPTS else ""
    variant = f"-{modifier}" if modifier in _VARIANTS else ""
    return found["language"] + script + found["rest"].replace("_", "-") + variant


def _header(entries: Sequence[Entry], name: str) -> tuple[str, int]:
    """A value in the entry that describes the catalog, and the line on which it starts."""
    header = next((entry for entry in entries if _key(entry) == ("", "")), Entry())
    found = re.search(rf"(?im)^{name}:(.*)", header.text("msgstr"))
    length = 0
    for piece in header.parts.get("msgstr", ()):
        length += len(piece.text)
        if found and length > found.start():
            return found[1].strip(), piece.line
    return "", 0


def _faults(entries: Sequence[Entry], rule: PluralRule) -> Iterator[tuple[int, str]]:
    seen: dict[Key, int] = {}
    for entry in filter(_is_translated, entries):
        key, line = _key(entry), entry.line("msgid")
        if key not in _template():
            continue
        if seen.setdefault(key, line) != line:
            yield line, f"this message is translated on line {seen[key]} too. Keep one."
        english = _template()[key]
        plural = english.text("msgid_plural")
        if len(entry.forms) != (rule.forms if plural else 1):
            wanted = f"{counted(rule.forms, 'form')}, by Plural-Forms" if plural else "one msgstr"
            yield entry.line(entry.forms[0]), f"this message needs {wanted}."
        for form in entry.forms:
            if fault := _fault_in(entry.text(form), plural or english.text("msgid"), bool(plural)):
                yield entry.line(form), fault


def _fault_in(text: str, english: str, is_plural: bool) -> str | None:
    wanted, used = PLACEHOLDER.findall(english), PLACEHOLDER.findall(text)
    takes = listed([f"{{{name}}}" for name in dict.fromkeys(wanted)]) or "no placeholder"
    if unknown := [name for name in used if name not in wanted]:
        return f"{{{shown(unknown[0])}}} can't be filled in here. This message takes {takes}."
    if re.search("[{}]", PLACEHOLDER.sub("", text)):
        return f"a brace here belongs to no placeholder. This message takes {takes}."
    # One form may say "a turn" for "1 turn".
    if lost := [name for name in wanted if name not in used and (name != "count" or not is_plural)]:
        return f"{{{lost[0]}}} is missing. This message takes {takes}."
    if control := next((c for c in text if is_control(c) and c not in english), None):
        return f"this text holds a control character ({character_name(control)}). Remove it."
    if len(text) > limits.MESSAGE_LENGTH:
        return f"this text is over the limit of {limits.MESSAGE_LENGTH:,} characters."
    return None


def _notes(language: Language, entries: Sequence[Entry]) -> Iterator[str]:
    if language.code == _UNKNOWN_CODE:
        yield (
            f"{language.file}: its Language line has no code such as sv, so a screen reader can't "
            "tell how to say the words."
        )
    if unknown := [e for e in filter(_is_translated, entries) if _key(e) not in _template()]:
        first, others = unknown[0], f", like {len(unknown) - 1} more" if unknown[1:] else ""
        yield (
            f'{language.file}:{first.line("msgid")}: "{shown(first.text("msgid"))}" is no message '
            f"of Rollsheet's, and is passed over{others}. Keep each msgid and msgctxt as the "
            "template has it."
        )
    if missing := [key for key in _template() if key not in language.translations]:
        lines = {_key(entry): entry.line("msgid") for entry in entries}
        place = f"{language.file}:{lines[missing[0]]}" if missing[0] in lines else language.file
        more = f", and so {'do' if missing[2:] else 'does'} {len(missing) - 1} more"
        yield (
            f'{place}: "{shown(missing[0][1])}" has no translation, or one marked fuzzy. '
            f"It stays English{more if missing[1:] else ''}."
        )
