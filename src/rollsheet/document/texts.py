"""Whether words can be printed, and if not, which font would print them."""

from collections.abc import Mapping

from rollsheet.drawing.characters import is_invisible
from rollsheet.drawing.fonts import Fonts
from rollsheet.layout.messages import Key, LayoutMessage
from rollsheet.locale.language import Language
from rollsheet.option_names import option
from rollsheet.phrases import character_name


def unprintable(texts: Mapping[Key, str], fonts: Fonts) -> list[LayoutMessage]:
    lacking = {key: fonts.missing(text) for key, text in texts.items() if not text.isascii()}
    every = "".join(lacking.values())  # so that one font is named for all of a script
    return [_no_font_for(missing + every, key) for key, missing in lacking.items() if missing]


def unprintable_in_catalog(language: Language, fonts: Fonts) -> list[str]:
    """Only its first such line. The bundled catalogs need no other font."""
    own = language.translations.values() if language.file else ()
    faults = unprintable({(each.line,): "".join(each.forms) for each in own}, fonts)
    return [f"{language.file}:{fault.key[0]}: {fault.message}" for fault in faults[:1]]


def not_in_title_font(title: str, fonts: Fonts) -> list[LayoutMessage]:
    font = fonts.title_font
    lacking = next((c for c in title if font and not font.has(c) and not is_invisible(c)), None)
    if not lacking or fonts.missing(title):
        return []
    note = f"this font lacks the title's {character_name(lacking)}, which is set in another."
    return [LayoutMessage(note, ("title_font",))]


def how_to_print(characters: str) -> str:
    """Ends a sentence, with the option that would print at least the first."""
    return _advice(characters)[0]


def _no_font_for(characters: str, key: Key) -> LayoutMessage:
    name, (advice, on_page) = character_name(characters[0]), _advice(characters)
    return LayoutMessage(
        f"no font here has the character {name}. Remove it, or {advice}",
        key,
        on_page=f"the sheet's fonts can't print {name}. Remove it, or {on_page}",
    )


def _advice(characters: str) -> tuple[str, str]:
    """For a command or a program, and for the editor."""
    from rollsheet.drawing.shaping.font_advice import font_for  # it loads HarfBuzz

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
