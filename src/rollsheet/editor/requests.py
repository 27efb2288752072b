"""What the page may send. Only a draft can name a file, and only in its layout's folder."""

from typing import Annotated, Any, Literal, TypeVar

from flask import abort, request
from pydantic import Base64Bytes, Field, ValidationError, field_validator

from rollsheet.editor.drafts import draft_text
from rollsheet.layout.keys import Table
from rollsheet.options import OPTIONS_WITHOUT_FILES

T = TypeVar("T", bound=Table)

Key = Annotated[tuple[str | int, ...], Field(min_length=1, max_length=3)]
Tab = Annotated[str, Field(pattern="^[0-9a-f-]{1,36}$")]  # part of a file's name
Typed = bool | int | str | None  # an option, as it was typed
BookOption = Literal[
    "easy", "medium", "hard", "seed", "author", "fold", "gutter", "cover", "answers"
]


class DraftRequest(Table):
    data: dict[str, Any]


class FiguresRequest(DraftRequest):
    to_the_end: bool = False  # not cut short by the next edit's games


class TextRequest(Table):
    """A draft and the text that lends it comments; or, from the text view, the text alone."""

    data: dict[str, Any] | None = None
    text: str | None = None
    renamed: list[tuple[Key, Key]] = Field(default_factory=list)
    origins: dict[str, list[int | None]] | None = None  # None in work that an older release kept

    def as_text(self) -> str:
        return draft_text(self.data, self.text, self.renamed, self.origins)


class MendRequest(TextRequest):
    key: Key
    meant: Key | None = None


class SaveRequest(TextRequest):
    key: str
    version: str | None = None
    overwrite: bool = False


class OpenRequest(Table):
    name: str
    base64: Base64Bytes


class BackupRequest(Table):
    key: str
    tab: Tab
    backup: dict[str, Any]
    replaces: dict[Tab, int] = Field(default_factory=dict)  # closed tabs, as they were at that time


class _WithOptions(Table):
    options: dict[str, Typed] = Field(default_factory=dict)

    @field_validator("options")
    @classmethod
    def _without_files(cls, options: dict[str, Any]) -> dict[str, Any]:
        if not options.keys() <= {*OPTIONS_WITHOUT_FILES, "names", "column"}:  # names are pasted
            raise ValueError("the editor has no such option")
        return options


class PrintRequest(_WithOptions, DraftRequest):
    pass


class BookRequest(_WithOptions):
    data: dict[str, Any] | None = None
    language: str = ""  # a bundled one's code, or nothing for the usual one
    book: dict[BookOption, Typed] = Field(default_factory=dict)


def body(model: type[T]) -> T:
    # A form on another page can't send this type.
    if not request.is_json:
        abort(415, "The editor takes only JSON.")
    try:
        return model.model_validate_json(request.get_data())
    except ValidationError as error:
        first = error.errors()[0]
        abort(400, f"{first['loc'][-1] if first['loc'] else 'The request'}: {first['msg']}.")
