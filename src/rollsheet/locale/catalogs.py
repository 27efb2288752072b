"""From a .po file to a language. A user's own catalog is first checked against the template."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from rollsheet import limits
from rollsheet.locale.language import PLACEHOLDER, Language, Translation, has_right_to_left_letters
from rollsheet.locale.plural_rules import ENGLISH_RULE, PluralRule, parse_plural_rule
from rollsheet.locale.po_file import CatalogError, Entry, PoFile, read_po
from rollsheet.system.files import read_limited
from rollsheet.wording.phrases import character_name, counted, is_control, listed, shown

TEMPLATE = Path(__file__).with_name("rollsheet.pot")

_UNKNOWN_CODE = "und"  # the standard code for "undetermined"
# gettext writes a language's code like sr_RS.UTF-8@latin.
_CODE = re.compile(
    r"(?P<language>[A-Za-z]{2,3})(?P<rest>(?:[-_][A-Za-z0-9]{2,8}){0,4})"
    r"(?:\.[\w-]+)?(?:@(?P<modifier>\w+))?"
)
_SCRIPTS = {"latin": "Latn", "latn": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva"}
_VARIANTS = ("valencia", "tarask")
_MOST_FAULTS = 20

Key = tuple[str, str]


def read_bundled(path: Path) -> Language:
    """Read a catalog that the tests have already checked."""
    catalog = read_po(path.read_bytes(), path.name)
    rule = _plural_rule(catalog, path.name)
    return Language(_standard_code(catalog), _translations(catalog.entries), rule)


def read_own(path: Path) -> Language:
    file = str(path)
    catalog = read_po(read_limited(path, limits.CATALOG_BYTES, "a catalog"), file)
    if not catalog.header and not catalog.entries:
        raise CatalogError(f"{file}: this catalog is empty. Start from a copy of {TEMPLATE}.")
    rule = _plural_rule(catalog, file)
    known = [entry for entry in catalog.entries if entry.is_translated and entry.key in _template()]
    if faults := list(islice(_faults(known, rule), _MOST_FAULTS)):
        raise CatalogError("\n".join(f"{file}:{line}: {fault}" for line, fault in faults))
    translations = _translations(known)
    right_to_left = any(has_right_to_left_letters(forms[0]) for forms, _ in translations.values())
    language = Language(_standard_code(catalog), translations, rule, right_to_left, file)
    return replace(language, notes=tuple(_notes(language, catalog.entries)))


@cache
def _template() -> Mapping[Key, Entry]:
    return {entry.key: entry for entry in read_po(TEMPLATE.read_bytes(), TEMPLATE.name).entries}


def _translations(entries: Iterable[Entry]) -> dict[Key, Translation]:
    translations = {}
    for entry in entries:
        if entry.is_translated:
            forms = tuple(unicodedata.normalize("NFC", text) for text in entry.forms.values())
            translations[entry.key] = Translation(forms, line=min(entry.forms))
    return translations


def _plural_rule(catalog: PoFile, file: str) -> PluralRule:
    written = catalog.header.get("plural-forms")
    try:
        return parse_plural_rule(written) if written else ENGLISH_RULE
    except ValueError as error:
        example = "nplurals=2; plural=(n != 1);"
        problem = f"this plural rule is wrong: {shown(error, 80)}. English has {example}"
        raise CatalogError.at(file, catalog.plural_rule_line, problem) from None


def _standard_code(catalog: PoFile) -> str:
    """Give the language's code as PDFs and web pages take it, such as sr-Latn-RS."""
    if not (found := _CODE.fullmatch(catalog.header.get("language", ""))):
        return _UNKNOWN_CODE
    modifier = (found["modifier"] or "").lower()
    script = f"-{_SCRIPTS[modifier]}" if modifier in _SCRIPTS else ""
    variant = f"-{modifier}" if modifier in _VARIANTS else ""
    return found["language"] + script + found["rest"].replace("_", "-") + variant


def _faults(entries: Iterable[Entry], rule: PluralRule) -> Iterator[tuple[int, str]]:
    """Give each fault in these translations, after its line."""
    first_lines: dict[Key, int] = {}
    for entry in entries:
        first_line = first_lines.setdefault(entry.key, entry.line)
        if first_line != entry.line:
            yield entry.line, f"this message is translated on line {first_line} too. Keep one."
        plural = _template()[entry.key].plural
        if plural and len(entry.forms) != rule.forms:
            wanted = counted(rule.forms, "form")
            yield min(entry.forms), f"this message needs {wanted}, by Plural-Forms."
        elif not plural and len(entry.forms) != 1:
            yield min(entry.forms), "this message needs one msgstr."
        _, singular = entry.key
        for line, text in entry.forms.items():
            if fault := _fault_in(text, plural or singular, is_plural=bool(plural)):
                yield line, fault


def _fault_in(text: str, english: str, is_plural: bool) -> str | None:
    wanted, used = PLACEHOLDER.findall(english), PLACEHOLDER.findall(text)
    takes = listed(["{" + name + "}" for name in dict.fromkeys(wanted)]) or "no placeholder"
    if unknown := [name for name in used if name not in wanted]:
        return f"{{{shown(unknown[0])}}} can't be filled in here. This message takes {takes}."
    if re.search("[{}]", PLACEHOLDER.sub("", text)):
        return f"a brace here belongs to no placeholder. This message takes {takes}."
    for name in wanted:
        is_optional = is_plural and name == "count"  # a form may say "a turn" for "1 turn"
        if name not in used and not is_optional:
            return f"{{{name}}} is missing. This message takes {takes}."
    for character in text:
        if is_control(character) and character not in english:
            return f"this text holds a control character ({character_name(character)}). Remove it."
    if len(text) > limits.MESSAGE_LENGTH:
        return f"this text is over the limit of {limits.MESSAGE_LENGTH:,} characters."
    return None


def _notes(language: Language, entries: Sequence[Entry]) -> Iterator[str]:
    if language.code == _UNKNOWN_CODE:
        yield (
            f"{language.file}: its Language line has no code such as sv, so a screen reader can't "
            "tell how to say the words."
        )
    unknown = [entry for entry in entries if entry.is_translated and entry.key not in _template()]
    if unknown:
        _, english = unknown[0].key
        others = f", like {len(unknown) - 1} more" if len(unknown) > 1 else ""
        yield (
            f'{language.file}:{unknown[0].line}: "{shown(english)}" is no message of Rollsheet\'s, '
            f"and is passed over{others}. Keep each msgid and msgctxt as the template has it."
        )
    if missing := [key for key in _template() if key not in language.translations]:
        first, more = missing[0], len(missing) - 1
        _, english = first
        lines = {entry.key: entry.line for entry in entries}
        place = f"{language.file}:{lines[first]}" if first in lines else language.file
        verb = "does" if more == 1 else "do"
        others = f", and so {verb} {more} more" if more else ""
        yield (
            f'{place}: "{shown(english)}" has no translation, or one marked fuzzy. '
            f"It stays English{others}."
        )
