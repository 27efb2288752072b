"""The languages that come with Rollsheet, and choosing one."""

import re
from functools import cache
from pathlib import Path

from rollsheet.errors import OptionError, WrongTypeError
from rollsheet.locale.catalogs import read_bundled, read_own
from rollsheet.locale.language import ENGLISH, Language
from rollsheet.system.files import exists, is_path, user_path
from rollsheet.wording.phrases import shown

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pl": "Polski",
    "pt": "Português",
    "ru": "Русский",
    "uk": "Українська",
}

_TAG = re.compile(r"([a-z]{2})(?:[-_][a-z0-9]{2,8})*(?:\.utf-?8)?")


def known_code(text: str) -> str | None:
    """ES, es-MX and es_MX.UTF-8 all mean es."""
    found = _TAG.fullmatch(text.strip().lower())
    return found[1] if found and found[1] in LANGUAGES else None


def no_such_language(text: str) -> str:
    return f'there is no language "{shown(text)}". Choose from: {", ".join(LANGUAGES)}.'


@cache
def bundled(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    return read_bundled(Path(__file__).with_name(f"{code}.po"))


def parse_language(value: object) -> Language:
    """Take a language's code, or the path of a user's own catalog."""
    if isinstance(value, str) and (code := known_code(value)):
        return bundled(code)
    if not is_path(value):
        raise WrongTypeError.of("lang", "a language's code, or the path of a .po file", value)
    path = user_path(value)
    is_a_file = path.suffix or (path.name and exists(path))
    if isinstance(value, str) and not is_a_file:
        problem = no_such_language(value).replace("there", "There", 1)
        raise OptionError("lang", f"{problem} Or name a .po file of your own.")
    return read_own(path)
