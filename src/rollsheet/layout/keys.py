"""What a layout's keys can hold, and what its model says about each of them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, TypeVar, get_args, get_origin

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo
from pydantic.fields import FieldInfo

from rollsheet import limits
from rollsheet.layout.colors import COLORS
from rollsheet.layout.decode import tidy
from rollsheet.layout.messages import BadValueError, Key
from rollsheet.locale.bundled import known_code, no_such_language
from rollsheet.wording.phrases import character_name, in_one_line, is_control, shortened, shown

M = TypeVar("M")

LONGEST_ID = 40
_ID = re.compile("[a-z_][a-z0-9_]*")


class Table(BaseModel):
    """Holds the keys at the top of a file, under a [heading], or under a [[heading]]."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)

    # What to write instead of the keys that people expect here, but that don't exist.
    _INSTEAD: ClassVar[Mapping[str, str]] = {}


def instead_of(name: str, model: type[Table]) -> str | None:
    return model._INSTEAD.get(name)


@dataclass(frozen=True)
class Printed:
    """Marks a key whose text is printed, so that a font must have its characters."""


@dataclass(frozen=True)
class PrintedSymbols:
    """The same for a symbol, or a list with symbols.

    They are never translated, as formulas name them and played sheets hold them.
    """


def _language_code(text: str) -> str:
    if code := known_code(text):
        return code
    message = no_such_language(text)
    if text.lower().endswith(".po"):
        raise BadValueError(f"{message} For a catalog of your own, use --lang.", on_page=message)
    raise BadValueError(message)


def _printable(text: str) -> str:
    if control := next(filter(is_control, text), None):
        problem = (
            "this text holds a tab, line break or other control character "
            f"({character_name(control)}). Remove it"
        )
        raise BadValueError(
            f"{problem}; for a backslash, write \\\\.",
            on_page=f"{problem}.",
            in_python=f"{problem}.",
        )
    return tidy(text).strip()


def checked_words(text: str) -> str:
    """Check an option's text as a key of `Words` is checked."""
    if len(text) > limits.TEXT_LENGTH:
        raise BadValueError(f"this is over the limit of {limits.TEXT_LENGTH} characters.")
    if re.search("[\ud800-\udfff]", text):
        raise BadValueError("this is not UTF-8 text. Type it again, in a terminal set to UTF-8.")
    return _printable(text)


def _color(text: str, info: ValidationInfo) -> str:
    plain = text.strip().lower()
    digits = COLORS.get(plain, plain).removeprefix("#")
    if not re.fullmatch("[0-9a-f]{3}|[0-9a-f]{6}", digits):
        names = ", ".join(name for name in COLORS if name != "grey")
        raise BadValueError(
            f'{info.field_name} must be a color written like "#0f6b72", or one of these: {names}.',
            on_page="the file's color can't be read. Pick one.",
        )
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def fault_of_id(text: str, example: str) -> str | None:
    """An id goes into formulas, and becomes part of a field's name."""
    if _ID.fullmatch(text):
        return None
    plain = re.sub("[^a-z0-9]+", "_", text).strip("_")
    return (
        f'the id "{shown(text)}" can have only the letters a to z, digits and _, and no digit '
        f"first. Use one like {plain if _ID.fullmatch(plain) else example}; the label can be any "
        "text."
    )


def _name(text: str) -> str:
    if fault := fault_of_id(text, "red"):
        raise BadValueError(fault)
    return text


def in_lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


_PRINTABLE = AfterValidator(_printable)
Words = Annotated[str, Field(max_length=limits.TEXT_LENGTH), _PRINTABLE, Printed()]
Sentences = Annotated[str, Field(max_length=limits.SENTENCES_LENGTH), _PRINTABLE, Printed()]
LanguageCode = Annotated[str, AfterValidator(_language_code)]
Color = Annotated[str, AfterValidator(_color)]
AnyCase = BeforeValidator(in_lower_case)
Name = Annotated[str, Field(max_length=LONGEST_ID), AfterValidator(_name), AnyCase]


@cache
def annotated_with(model: type[Table], kind: type[M]) -> dict[str, M]:
    """Find the model's keys that have an annotation of this class, each with that annotation."""
    return {
        name: part
        for name, info in model.model_fields.items()
        for part in (*info.metadata, *_parts(info.annotation))
        if isinstance(part, kind)
    }


@cache
def inner_tables(model: type[Table]) -> dict[str, type[Table]]:
    """Find the model of each [table] and of each list of [[tables]] in this one."""
    return {
        name: part
        for name, info in model.model_fields.items()
        for part in _parts(info.annotation)
        if isinstance(part, type) and issubclass(part, Table)
    }


def all_tables(model: type[Table]) -> Iterator[type[Table]]:
    """Yield the model, and those of the tables within it at every level."""
    yield model
    for inner in inner_tables(model).values():
        yield from all_tables(inner)


def takes_text(info: FieldInfo) -> bool:
    """Say whether this key's value, or each entry of it, may be text."""
    return any(part is str or isinstance(part, str) for part in _parts(info.annotation))


def takes_numbers(info: FieldInfo) -> bool:
    return any(part is int for part in _parts(info.annotation))


def holds_named_tables(model: type[Table], name: str) -> bool:
    """Say whether this key holds tables under names of the user's choice, as a legend does."""
    return name in inner_tables(model) and any(
        get_origin(part) is dict for part in _parts(model.model_fields[name].annotation)
    )


def container_of(info: FieldInfo) -> type | None:
    """Say whether this key's value is a list, a dict or neither in a file's data."""
    for part in _parts(info.annotation):
        if get_origin(part) in (list, dict):
            return list if get_origin(part) is list else dict
        if isinstance(part, type) and issubclass(part, Table):
            return dict
    return None


def _parts(annotation: object) -> Iterator[object]:
    yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)


def tables_in(
    data: Any, model: type[Table], key: Key = ()
) -> Iterator[tuple[Key, dict[str, Any], type[Table]]]:
    """Yield this table and all those within it, each with its key and model. They may be faulty."""
    if not isinstance(data, dict):
        return
    yield key, data, model
    for written, value in data.items():
        name = written.strip().lower()
        if name not in inner_tables(model):
            continue
        inner: dict[Key, Any] = {(*key, name): value}
        if isinstance(value, list):
            inner = {(*key, name, index): row for index, row in enumerate(value)}
        elif isinstance(value, dict) and holds_named_tables(model, name):
            inner = {(*key, name, own_name): table for own_name, table in value.items()}
        for inner_key, table in inner.items():
            yield from tables_in(table, inner_tables(model)[name], inner_key)


def printed_words(data: Mapping[str, Any], model: type[Table]) -> dict[Key, str]:
    """Collect the words that a catalog may translate. The data may be invalid."""
    return _texts_marked(data, model, Printed)


def printed_texts(data: Mapping[str, Any], model: type[Table]) -> dict[Key, str]:
    """Collect the words and symbols that these keys bring to the sheet. The data may be invalid."""
    return printed_words(data, model) | _texts_marked(data, model, PrintedSymbols)


def _texts_marked(data: Mapping[str, Any], model: type[Table], mark: type) -> dict[Key, str]:
    values: dict[Key, object] = {}
    for key, table, its_model in tables_in(dict(data), model):
        for name in annotated_with(its_model, mark):
            value = values[(*key, name)] = table.get(name)
            if isinstance(value, list):
                values |= {(*key, name, index): entry for index, entry in enumerate(value)}
    return {key: value for key, value in values.items() if isinstance(value, str)}


def defaults(model: type[Table]) -> dict[str, Any]:
    """Give the value that each key has when a file leaves it out."""
    values = {}
    for key, info in model.model_fields.items():
        if not info.is_required():
            value = info.get_default(call_default_factory=True, validated_data={})
            values[key] = dict(value) if isinstance(value, Table) else value
    return values


def joined_words(*phrases: str) -> str:
    """Join the phrases into a line that fits a key of `Words`, by shortening the longest."""
    kept = list(phrases)
    excess = len(in_one_line(*kept)) - limits.TEXT_LENGTH
    if excess > 0:
        longest = max(kept, key=len)
        kept[kept.index(longest)] = shortened(longest, max(len(longest) - excess, 4))
    return in_one_line(*kept)[: limits.TEXT_LENGTH]
