"""The sheet options, as one value that the commands, the functions and the editor share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

from rollsheet import limits
from rollsheet.drawing.paper import LETTER, MARGIN_MM, Paper, parse_length, parse_paper
from rollsheet.drawing.theme import THEMES, Theme
from rollsheet.errors import OptionError, WrongTypeError, one_of, whole_number
from rollsheet.layout.keys import checked_words
from rollsheet.layout.messages import BadValueError
from rollsheet.locale.bundled import bundled, parse_language
from rollsheet.locale.language import ENGLISH, Language
from rollsheet.system.files import is_path, user_path
from rollsheet.wording.option_names import option

if TYPE_CHECKING:
    from rollsheet.lists.names import NameList

Form = Literal["smart", "plain", "none"]

FORMS: tuple[Form, ...] = get_args(Form)
PER_PAGE = (1, 2, 4)
PDF_OPTIONS = ("paper", "per_page", "margin", "crop_marks", "form")
LIST_OPTIONS = ("names", "column", "sheet")  # together they give `SheetOptions.names`


class _NotGiven(int):
    pass


# The keyword's default was released as 1. Unlike a 1 that is given, it leaves a layout its own.
USUAL_PLAYERS: int = _NotGiven(1)


@dataclass(frozen=True)
class SheetOptions:
    paper: Paper = LETTER
    margin: float = MARGIN_MM
    crop_marks: bool = False
    per_page: int | None = None  # None: two, or one if the boards or the print are large
    boards: int | None = None  # of each layout, and for each name; None: a page's worth
    mirror: bool = False
    players: int | None = None  # None: the layout's, or else one
    rules: bool | None = None  # None: only in the starter pack
    names: "NameList | None" = None
    dice: int | None = None  # the number of the series that every board rolls
    form: Form = "smart"
    theme: Theme = "color"
    font: tuple[Path, ...] = ()
    title: str | None = None  # None: the layout's
    subtitle: str | None = None
    lang: Language | None = None  # None: the layout's
    usual_lang: Language = ENGLISH  # for a layout that names none
    only_for_pdfs: tuple[str, ...] = ()  # those of `PDF_OPTIONS` that were asked for

    def language_for(self, code: str | None) -> Language:
        """Given a layout's own."""
        return self.lang or (bundled(code) if code else self.usual_lang)

    @classmethod
    def parse(cls, **given: object) -> "SheetOptions":
        """From values as a person gave them. After this, nothing needs to check them again."""
        names = _names(*(given.pop(name, None) for name in LIST_OPTIONS))
        parsed = {name: _PARSERS[name](value) for name, value in given.items()}
        usual = {name: getattr(cls, name) for name in PDF_OPTIONS}
        changed = tuple(name for name in usual if parsed.get(name, usual[name]) != usual[name])
        return cls(**parsed, names=names, only_for_pdfs=changed)


def _per_page(value: object) -> int:
    if type(value) is not int or value not in PER_PAGE:
        raise OptionError("per_page", f"{option(per_page=None)} must be 1, 2 or 4, not {value!r}.")
    return value


def _players(value: object) -> int | None:
    return None if value is USUAL_PLAYERS else whole_number("players", value, 1, limits.PLAYERS)


def _names(names: object, column: object, sheet: object) -> "NameList | None":
    columns = [] if column is None else column if isinstance(column, list | tuple) else [column]
    if not all(isinstance(each, str) for each in columns):
        raise WrongTypeError.of("column", "a heading or a letter, or a list of them", column)
    if sheet is not None and not isinstance(sheet, str):
        raise WrongTypeError.of("sheet", "the name of a sheet", sheet)
    if (columns or sheet is not None) and not is_path(names):
        unused = option(column=None) if columns else option(sheet=None)
        raise OptionError(
            "names", f"{unused} is for a list's file. Name it with {option(names=None)}."
        )
    if names is None:
        return None
    from rollsheet.lists.names import parse_names  # most builds need none of this

    return parse_names(names, [str(each).strip() for each in columns], sheet)


def parse_dice(value: object) -> int:
    return whole_number("dice", value, 0, limits.DICE)


def _fonts(value: object) -> tuple[Path, ...]:
    names = value if isinstance(value, list | tuple) else [value]
    if any(name and not is_path(name) for name in names):
        raise WrongTypeError.of("font", "the path of a font file, or a list of them", value)
    return tuple(user_path(name) for name in names if name and is_path(name))


def parse_words(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise WrongTypeError.of(name, "text", value)
    try:
        return checked_words(value)
    except BadValueError as error:
        raise OptionError(name, f"{option(**{name: None})}: {error.in_python}") from None


def _or_none(parse: Callable[[object], object]) -> Callable[[object], object]:
    return lambda value: None if value is None else parse(value)


_PARSERS: dict[str, Callable[[object], Any]] = {
    "paper": parse_paper,
    "margin": lambda value: MARGIN_MM if value is None else parse_length("margin", value),
    "crop_marks": bool,
    "per_page": _or_none(_per_page),
    "boards": _or_none(lambda value: whole_number("boards", value, 1, limits.BOARDS)),
    "mirror": bool,
    "players": _or_none(_players),
    "rules": _or_none(bool),
    "dice": _or_none(parse_dice),
    "form": lambda value: one_of("form", value, FORMS),
    "theme": lambda value: one_of("theme", value, THEMES),
    "font": _fonts,
    "title": _or_none(partial(parse_words, "title")),
    "subtitle": _or_none(partial(parse_words, "subtitle")),
    "lang": lambda value: None if value in (None, "") else parse_language(value),
}

# The editor's page may set these. It may not make Rollsheet open a file.
OPTIONS_WITHOUT_FILES = _PARSERS.keys() - {"font", "lang"}
