"""Whether words can be printed, and if not, which font would print them."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rollsheet.drawing.characters import is_invisible
from rollsheet.drawing.fonts import Fonts
from rollsheet.errors import OptionError
from rollsheet.layout.messages import Finding, Key
from rollsheet.locale.language import Language
from rollsheet.wording.option_names import option
from rollsheet.wording.phrases import character_name, shown

if TYPE_CHECKING:
    from rollsheet.drawing.shaping.outline_font import FontFile

_MOST_SEARCHES = 20  # each goes through all of this computer's fonts


def unprintable(texts: Mapping[Key, str], fonts: Fonts) -> list[Finding]:
    lacking = {key: fonts.missing(text) for key, text in texts.items() if not text.isascii()}
    every = "".join(lacking.values())  # so that one font is named for all of a script
    return [_no_font_for(missing + every, key) for key, missing in lacking.items() if missing]


def unprintable_in_catalog(language: Language, fonts: Fonts) -> list[str]:
    """Only its first such line. The bundled catalogs need no other font."""
    own = language.translations.values() if language.file else ()
    faults = unprintable({(each.line,): "".join(each.forms) for each in own}, fonts)
    return [f"{language.file}:{fault.key[0]}: {fault.message}" for fault in faults[:1]]


def not_in_title_font(title: str, fonts: Fonts) -> list[Finding]:
    font = fonts.title_font
    lacking = next((c for c in title if font and not font.has(c) and not is_invisible(c)), None)
    if not lacking or fonts.missing(title):
        return []
    note = f"this font lacks the title's {character_name(lacking)}, which is set in another."
    return [Finding(note, ("title_font",))]


def installed_fonts_for(
    texts: Sequence[str], fonts: Fonts
) -> tuple[tuple["FontFile", ...], list[str]]:
    """Fonts on this computer that have what these lack, with a note on each."""
    missing = fonts.missing("".join(text for text in texts if not text.isascii()))
    if not missing:
        return (), []
    # Here, as they load ReportLab and HarfBuzz.
    from rollsheet.drawing.font_files import read_font
    from rollsheet.drawing.shaping.checked_font import font_for

    found, notes = [], []
    for _ in range(_MOST_SEARCHES):
        if not missing:
            break
        first, rest = missing[0], missing[1:]
        if path := font_for(missing).installed:
            found.append(read_font(path))
            example = next(text for text in texts if first in text)
            notes.append(f'"{shown(example)}" is printed in this computer\'s font {path}.')
            rest = "".join(c for c in rest if not found[-1].at_weight(400).has(c))
        missing = rest
    return tuple(found), notes


def require_printable(names: Sequence[tuple[str, str]], fonts: Fonts) -> None:
    """Given each name after its place."""
    for place, name in names:
        if missing := fonts.missing(name):
            problem = (
                f'{place}: "{shown(name)}" can\'t be printed, as no font here has '
                f"{character_name(missing[0])}. Change the name, or"
            )
            advice, on_page = _advice(missing)
            raise OptionError("names", f"{problem} {advice}", f"{problem} {on_page}")


def how_to_print(characters: str) -> str:
    """Ends a sentence, with the option that would print at least the first."""
    return _advice(characters)[0]


def _no_font_for(characters: str, key: Key) -> Finding:
    name, (advice, on_page) = character_name(characters[0]), _advice(characters)
    return Finding(
        f"no font here has the character {name}. Remove it, or {advice}",
        key,
        on_page=f"the sheet's fonts can't print {name}. Remove it, or {on_page}",
    )


def _advice(characters: str) -> tuple[str, str]:
    """For a command or a program, and for the editor."""
    from rollsheet.drawing.shaping.checked_font import font_for  # it loads HarfBuzz

    installed, to_get = font_for("".join(dict.fromkeys(characters)))
    in_the_box = "beside the layout's file, and name it under “Font for other characters”."
    if installed:
        return (
            f"use a font on this computer that has it: {option(font=installed)}",
            f"copy {installed} {in_the_box}",
        )
    return (
        f"get {to_get} and name it with {option(font='FILE.ttf')}.",
        f"get {to_get}, put it {in_the_box}",
    )
