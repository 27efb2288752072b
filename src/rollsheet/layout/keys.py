"""What a layout's keys can hold, and what its model says about each of them."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
)
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, core_schema

from rollsheet import limits
from rollsheet.layout.decode import tidy
from rollsheet.layout.messages import BadValueError, Key
from rollsheet.locale.bundled import known_code, no_such_language
from rollsheet.wording.phrases import character_name, in_one_line, is_control, shortened

M = TypeVar("M")


class Table(BaseModel):
    """The keys at the top of a file, under one [heading], or in one of its [[tables]]."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)


class Printed(NamedTuple):
    """Annotates a key whose text is printed, so that a font must have its characters."""

    length: int

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> CoreSchema:
        """Pydantic's own annotations are slow to apply, and there are many labels."""
        text = core_schema.str_schema(max_length=self.length)
        return core_schema.no_info_after_validator_function(_printable, text)


def _language_code(text: str) -> str:
    if not (code := known_code(text)):
        own = " For a catalog of your own, use --lang." * text.lower().endswith(".po")
        raise BadValueError(no_such_language(text) + own)
    return code


def _printable(text: str) -> str:
    if control := next(filter(is_control, text), None):
        problem = (
            "this text holds a tab, line break or other control character "
            f"({character_name(control)}). Remove it"
        )
        raise BadValueError(
            f"{problem}; for a backslash, write \\\\.", f"{problem}.", f"{problem}."
        )
    return tidy(text).strip()


def checked_words(text: str) -> str:
    """For text that takes the place of a key of `Words`, and doesn't pass through pydantic."""
    if len(text) > limits.TEXT_LENGTH:
        raise BadValueError(f"this is over the limit of {limits.TEXT_LENGTH} characters.")
    if re.search("[\ud800-\udfff]", text):
        raise BadValueError("this is not UTF-8 text. Type it again, in a terminal set to UTF-8.")
    return _printable(text)


def _color(text: str) -> str:
    digits = text.strip().lower().removeprefix("#")
    if not re.fullmatch("[0-9a-f]{3}|[0-9a-f]{6}", digits):
        raise BadValueError(
            'accent must be a color written like "#0f6b72".',
            "the file's color can't be read. Pick one.",
        )
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _in_lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


Words = Annotated[str, Printed(limits.TEXT_LENGTH)]
Sentences = Annotated[str, Printed(limits.SENTENCES_LENGTH)]
LanguageCode = Annotated[str, AfterValidator(_language_code)]
Color = Annotated[str, AfterValidator(_color)]
AnyCase = BeforeValidator(_in_lower_case)


@cache
def annotated_with(model: type[Table], kind: type[M]) -> dict[str, M]:
    """The model's keys that have an annotation of this class, and that annotation."""
    return {
        name: part
        for name, info in model.model_fields.items()
        for part in (*info.metadata, *_parts(info.annotation))
        if isinstance(part, kind)
    }


@cache
def inner_tables(model: type[Table]) -> dict[str, type[Table]]:
    """The model of each [table] and of each list of [[tables]] in this one."""
    return {
        name: part
        for name, info in model.model_fields.items()
        for part in _parts(info.annotation)
        if isinstance(part, type) and issubclass(part, Table)
    }


def container_of(info: FieldInfo) -> type | None:
    """What holds this key's value in a file's data: a list, a dict, or neither."""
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
    data: Mapping[str, Any], model: type[Table], above: Key = ()
) -> Iterator[tuple[Key, Any, type[Table]]]:
    """The data and every table in it, each with its key and model. The data may be invalid."""
    yield above, data, model
    for name, inner in inner_tables(model).items():
        value = data.get(name)
        if isinstance(value, Mapping):
            yield from tables_in(value, inner, (*above, name))
        for index, row in enumerate(value if isinstance(value, list) else []):
            if isinstance(row, Mapping):
                yield from tables_in(row, inner, (*above, name, index))


def printed_texts(data: Mapping[str, Any], model: type[Table]) -> dict[Key, str]:
    """The words that these keys bring to the sheet."""
    return {
        (*key, name): table[name]
        for key, table, inner in tables_in(data, model)
        for name in annotated_with(inner, Printed)
        if isinstance(table.get(name), str)
    }


def defaults(model: type[Table]) -> dict[str, Any]:
    """What each key is when a file leaves it out."""
    optional = {key: info for key, info in model.model_fields.items() if not info.is_required()}
    values = {
        key: info.get_default(call_default_factory=True, validated_data={})
        for key, info in optional.items()
    }
    return {key: dict(each) if isinstance(each, Table) else each for key, each in values.items()}


def joined_words(*phrases: str) -> str:
    """In one line that a layout can hold, as a board's hidden one must. The longest gives way."""
    kept = list(phrases)
    if (excess := len(in_one_line(*kept)) - limits.TEXT_LENGTH) > 0:
        longest = max(kept, key=len)
        kept[kept.index(longest)] = shortened(longest, max(len(longest) - excess, 4))
    return in_one_line(*kept)[: limits.TEXT_LENGTH]
