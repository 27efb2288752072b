"""What the page sends to have games scored: a form with one field of JSON, and the files."""

from typing import Annotated, Literal, NamedTuple

from flask import abort, request
from pydantic import Field, ValidationError
from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import RequestEntityTooLarge

from rollsheet import limits
from rollsheet.editor.requests import Typed
from rollsheet.layout.keys import Table

_JSON_BYTES = 4 * limits.MEGABYTE
_HEADER_BYTES = 1_000  # that the form adds to each file
_DEEPEST = 40  # folders within folders
_TOO_MUCH = (
    f"That is over the limit of {limits.DROPPED_FILES:,} files or "
    f"{limits.DROPPED_BYTES // limits.MEGABYTE} MB at once. Choose fewer, or use the commands "
    "`rollsheet score` and `rollsheet league`."
)

Steps = Annotated[list[str], Field(min_length=1, max_length=_DEEPEST)]  # the names along a path


class Source(Table):
    """One file or folder, as a command would be given it."""

    name: str
    files: list[Steps] | None = None  # the paths inside it, if it is a folder
    empty_folders: list[Steps] = Field(default_factory=list)  # a round may be yet to be played

    @property
    def file_count(self) -> int:
        return 1 if self.files is None else len(self.files)


class Wanted(Table):
    sources: list[Source]
    is_league: bool = False
    best: Typed = None
    # These are for the report.
    top: Typed = None
    title: str | None = None
    paper: str | None = None
    language: str | None = None
    # This is for the spreadsheet.
    ending: Literal["xlsx", "csv"] = "xlsx"


class ScoringRequest(NamedTuple):
    wanted: Wanted
    contents: list[FileStorage]  # of each source's files, in their order


def scoring_request() -> ScoringRequest:
    """Read the request. A form on another page can send this type, but `guard` has refused that."""
    if request.mimetype != "multipart/form-data":
        abort(415, "Files to score must come as a form.")
    overhead = _JSON_BYTES + limits.DROPPED_FILES * _HEADER_BYTES
    request.max_content_length = limits.DROPPED_BYTES + overhead
    request.max_form_memory_size = _JSON_BYTES
    request.max_form_parts = limits.DROPPED_FILES + 1
    try:
        wanted = Wanted.model_validate_json(request.form["wanted"])
    except RequestEntityTooLarge:
        abort(422, _TOO_MUCH)
    except ValidationError as error:
        abort(400, f"The list of files can't be used: {error.errors()[0]['msg']}.")
    empty_folders = sum(len(source.empty_folders) for source in wanted.sources)
    if max(len(wanted.sources), empty_folders) > limits.DROPPED_FILES:
        abort(422, _TOO_MUCH)
    contents = request.files.getlist("file")
    if len(contents) != sum(source.file_count for source in wanted.sources):
        abort(400, "The files are not those in the list.")
    return ScoringRequest(wanted, contents)
