"""What the page may send. Nothing here can name a file."""

from typing import Any, TypeVar

from flask import abort, request
from pydantic import Base64Bytes, ValidationError

from rollsheet.api.options import SheetOptions
from rollsheet.layout.model import Table

T = TypeVar("T", bound=Table)


class Drafted(Table):
    data: dict[str, Any]


class Written(Drafted):
    text: str | None = None


class Saved(Written):
    key: str
    version: str | None = None
    overwrite: bool = False


class Uploaded(Table):
    name: str
    base64: Base64Bytes


class Options(Table):
    """The sheet options, less `font`."""

    paper: str = "letter"
    per_page: int | None = None
    boards: int | None = None
    mirror: bool = False
    players: int = 1
    rules: bool = False
    form: str = "smart"
    theme: str = "color"


class Printed(Drafted):
    options: Options = Options()

    def sheet_options(self) -> SheetOptions:
        return SheetOptions(**dict(self.options))


class Ordered(Table):
    level: str = "medium"
    seed: int | None = None
    size: str | None = None
    shape: str | None = None
    finishes: int = 1


def body(model: type[T]) -> T:
    # A form on another page can't send this type.
    if not request.is_json:
        abort(415, "The editor takes only JSON.")
    try:
        return model.model_validate_json(request.get_data())
    except ValidationError as error:
        first = error.errors()[0]
        abort(400, f"{first['loc'][-1] if first['loc'] else 'The request'}: {first['msg']}.")
