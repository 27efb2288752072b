"""The keys that every game's layout has."""

import re
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
)

from rollsheet import limits
from rollsheet.layout.decode import tidy
from rollsheet.layout.messages import BadValueError, Key
from rollsheet.phrases import character_name, is_control, listed

FORMAT = 1
PICTURE_KEYS = ("map", "shape")  # their values are rows of characters

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def _printable(text: str) -> str:
    if control := next(filter(is_control, text), None):
        problem = (
            "this text holds a tab, line break or other control character "
            f"({character_name(control)}). Remove it"
        )
        raise BadValueError(f"{problem}; for a backslash, write \\\\.", f"{problem}.")
    return tidy(text).strip()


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


Words = Annotated[str, Field(max_length=limits.TEXT_LENGTH), AfterValidator(_printable)]
Color = Annotated[str, AfterValidator(_color)]
AnyCase = BeforeValidator(_in_lower_case)


class Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)


class Labels(Table):
    """Words printed on the board, and the buttons' captions."""

    name: Words = "Name"
    date: Words = "Date"
    roll: Words = "Roll"
    undo: Words = "Undo"
    new: Words = "New"

    @field_validator("*")
    @classmethod
    def _known_placeholders(cls, text: str, info: ValidationInfo) -> str:
        known = _PLACEHOLDER.findall(cls.model_fields[str(info.field_name)].default)
        for name in _PLACEHOLDER.findall(text):
            if name.lower() not in known:
                offer = listed([f"{{{each}}}" for each in known]) or "no placeholder"
                raise ValueError(f"{{{name}}} can't be filled in here. This label takes {offer}.")
        return text


def fill_in(label: str, **values: object) -> str:
    return _PLACEHOLDER.sub(lambda found: str(values[found[1].lower()]), label)


class Layout(Table):
    """One board of one game. Its attributes are the keys of its file."""

    format: int = Field(FORMAT, ge=1, le=FORMAT, description="The version of this file format")
    game: Annotated[str, AnyCase]
    title: Words = Field(description="Printed large at the top")
    subtitle: Words = Field("", description="Printed under the title")
    author: Words = Field("", description="Printed beside the designers' credit")
    accent: Color = Field("#0f6b72", description="The sheet's color")
    labels: Labels


def as_data(layout: Layout) -> dict[str, Any]:
    """The layout as its file would hold it."""
    data = layout.model_dump(mode="json", exclude_none=True)
    return data | {"labels": layout.labels.model_dump(exclude_defaults=True)}


def defaults(model: type[Layout]) -> dict[str, Any]:
    """What each key is when a file leaves it out."""
    optional = {key: info for key, info in model.model_fields.items() if not info.is_required()}
    values = {
        key: info.get_default(call_default_factory=True, validated_data={})
        for key, info in optional.items()
    }
    return {key: dict(each) if isinstance(each, Table) else each for key, each in values.items()}


def printed_texts(layout: Layout) -> dict[Key, str]:
    """The words that a layout brings to the sheet, by key."""
    texts: dict[Key, str] = {
        (key,): getattr(layout, key) for key in ("title", "subtitle", "author")
    }
    return texts | {("labels", key): text for key, text in layout.labels}
