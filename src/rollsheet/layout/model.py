"""The keys that every game's layout has."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field, ValidationInfo, field_validator

from rollsheet.errors import RollsheetError
from rollsheet.layout import formats
from rollsheet.layout.keys import AnyCase, Color, Table, Words, container_of, inner_tables
from rollsheet.layout.python_data import validate_mapping
from rollsheet.layout.validate import game_named
from rollsheet.phrases import listed

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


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

    format: int = Field(
        formats.FIRST,
        ge=formats.FIRST,
        description="The version of this file format",
        json_schema_extra={"maximum": formats.NEWEST},
    )
    game: Annotated[str, AnyCase]
    title: Words = Field(description="Printed large at the top")
    subtitle: Words = Field("", description="Printed under the title")
    author: Words = Field("", description="Printed beside the designers' credit")
    accent: Color = Field("#0f6b72", description="The sheet's color")
    labels: Labels

    def replace(self, /, **keys: object) -> Self:
        """A checked copy with these keys changed. None gives a key its default again.

        A table with fixed keys, such as `labels`, is merged. Any other value is replaced whole.
        """
        data, model = as_data(self), type(self)
        for written, value in keys.items():
            name = written.lower()
            is_merged = (
                name in inner_tables(model) and container_of(model.model_fields[name]) is dict
            )
            if is_merged and isinstance(value, Mapping):
                changes = {
                    key.strip().lower() if isinstance(key, str) else key: each
                    for key, each in value.items()
                }
                value = data.get(name, {}) | changes
            data[name] = value
        if game_named(data) != self.game:
            raise RollsheetError("game: a layout can't become another game's. Use `load`.")
        return validate_mapping(data, [self.game], lambda _: model).or_raise()


def as_data(layout: Layout) -> dict[str, Any]:
    """The layout as its file would hold it."""
    data = layout.model_dump(mode="json", exclude_none=True)
    data["labels"] = layout.labels.model_dump(exclude_defaults=True)
    formats.drop_unused_later_keys(data, type(layout))
    return data
