"""What the page may send. Nothing here can name a file."""

from typing import Annotated, Any, TypeVar

from flask import abort, request
from pydantic import Base64Bytes, Field, ValidationError

from rollsheet import limits
from rollsheet.drawing.paper import paper_size
from rollsheet.editor.drafts import draft_text
from rollsheet.editor.options import BoxError, at_box
from rollsheet.layout.keys import Table
from rollsheet.options import SheetOptions

T = TypeVar("T", bound=Table)

Key = Annotated[tuple[str | int, ...], Field(min_length=1, max_length=3)]
Tab = Annotated[str, Field(pattern="^[0-9a-f-]{1,36}$")]  # part of a file's name
Typed = int | str | None  # what isn't a whole number comes as it was typed


class Drafted(Table):
    data: dict[str, Any]


class Played(Drafted):
    to_the_end: bool = False  # not cut short by the next edit's games


class Written(Table):
    """A draft and the text that lends it comments; or, from the text view, the text alone."""

    data: dict[str, Any] | None = None
    text: str | None = None
    renamed: list[tuple[Key, Key]] = Field(default_factory=list)

    def as_text(self) -> str:
        return draft_text(self.data, self.text, self.renamed)


class Mended(Written):
    key: Key
    meant: Key | None = None


class Saved(Written):
    key: str
    version: str | None = None
    overwrite: bool = False


class Mirrored(Table):
    map: str


class Uploaded(Table):
    name: str
    base64: Base64Bytes


class BackedUp(Table):
    key: str
    tab: Tab
    backup: dict[str, Any]
    replaces: dict[Tab, int] = Field(default_factory=dict)  # closed tabs, as they were at that time


class Options(Table):
    """The sheet options, less `font`."""

    paper: str = "letter"
    per_page: int | None = None
    boards: Typed = None
    mirror: bool = False
    players: int = 1
    rules: bool = False
    form: str = "smart"
    theme: str = "color"


class Printed(Drafted):
    options: Options = Options()

    def sheet_options(self) -> SheetOptions:
        with at_box("paper"):
            paper_size(self.options.paper)
        boards = whole_number("boards", self.options.boards, 1, limits.BOARDS)
        return SheetOptions(**self.options.model_dump(exclude={"boards"}), boards=boards)


class Ordered(Table):
    level: str = "medium"
    seed: Typed = None
    size: str | None = None
    shape: str | None = None
    finishes: int = 1


def whole_number(box: str, typed: Typed, least: int, most: int) -> int | None:
    if isinstance(typed, str) or (typed is not None and not least <= typed <= most):
        raise BoxError(box, f"Type a whole number from {least:,} to {most:,}, or nothing.")
    return typed


def body(model: type[T]) -> T:
    # A form on another page can't send this type.
    if not request.is_json:
        abort(415, "The editor takes only JSON.")
    try:
        return model.model_validate_json(request.get_data())
    except ValidationError as error:
        first = error.errors()[0]
        abort(400, f"{first['loc'][-1] if first['loc'] else 'The request'}: {first['msg']}.")
