"""The routes that score games. Each request brings all its files, and nothing is kept."""

import base64
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from flask import Blueprint, current_app

from rollsheet import limits
from rollsheet.editor.requests import Typed
from rollsheet.editor.scoring.copies import Copies, copied
from rollsheet.editor.scoring.request import Wanted, scoring_request
from rollsheet.errors import RollsheetError, one_of, whole_number
from rollsheet.locale.bundled import LANGUAGES
from rollsheet.options import SheetOptions
from rollsheet.wording.option_names import as_flags, options_named
from rollsheet.wording.phrases import at_most, listed, without_controls

if TYPE_CHECKING:
    from rollsheet.editor.scoring.outcomes import Ranking, Standings

Answer = dict[str, Any]

_ON_THE_PAGE = {
    "best": "“Best rounds”",
    "top": "“Top places”",
    "font": "“Choose files”",  # a font is added like a played file
    "boards": "“Boards in all”",
    "form": "“no fields”",
}
_ONLY_FOR_THE_PAGE = {"best", "top", "font", "paper", "title"}  # no downloaded file names these

scoring_routes = Blueprint("scoring", __name__, url_prefix="/api/scoring")


def _as_boxes(options: Mapping[str, object]) -> str:
    return listed([_ON_THE_PAGE.get(name, f"“{name.capitalize()}”") for name in options])


def _as_in_files(options: Mapping[str, object]) -> str:
    """A downloaded file is the command's, byte for byte, so its notes name the command's flags."""
    return _as_boxes(options) if options.keys() <= _ONLY_FOR_THE_PAGE else as_flags(options)


@scoring_routes.post("/results")
@options_named(_as_boxes)
def results() -> Answer:
    request = scoring_request()
    with copied(request) as copies:
        outcome = _outcome(copies, request.wanted)
    sections = [
        {
            "heading": without_controls(heading),
            "table": [list(map(without_controls, row)) for row in table],
            "lines": list(map(without_controls, lines)),
        }
        for heading, table, lines in outcome.sections
        if table or lines
    ]
    return {
        "heading": outcome.heading,
        "hasResults": outcome.has_results,
        "errors": list(map(without_controls, outcome.errors)),
        "sections": sections,
        "read": list(map(without_controls, [*at_most(copies.notes), *outcome.read])),
    }


@scoring_routes.post("/report")
@options_named(_as_in_files)
def report() -> Answer:
    request = scoring_request()
    with copied(request) as copies:
        options = _report_options(copies, request.wanted)
        outcome = _outcome(copies, request.wanted)
        pdf, notes = outcome.report(options)
    return _download(f"{outcome.name}.pdf", pdf, [copies.without_base(note) for note in notes])


@scoring_routes.post("/spreadsheet")
@options_named(_as_in_files)
def spreadsheet() -> Answer:
    request = scoring_request()
    with copied(request) as copies:
        outcome = _outcome(copies, request.wanted)
    name = f"{outcome.name}.{request.wanted.ending}"
    return _download(name, outcome.spreadsheet(name), [])


def _outcome(copies: Copies, wanted: Wanted) -> "Ranking | Standings":
    # This is imported here, so that the editor can start without loading pypdf.
    from rollsheet.editor.scoring.outcomes import Ranking, Standings

    if not copies.to_score:
        raise RollsheetError(" ".join([*at_most(copies.notes), "Add the played files."]))
    if wanted.is_league:
        return Standings(copies, _count("best", wanted.best), _count("top", wanted.top))
    return Ranking(copies)


def _count(name: str, typed: Typed) -> int | None:
    return None if typed is None else whole_number(name, typed, 1, limits.BOARDS)


def _report_options(copies: Copies, wanted: Wanted) -> SheetOptions:
    options = SheetOptions.parse(
        paper=wanted.paper or current_app.config["PAPER"],
        # Any other value would be taken for the path of a catalog.
        lang=one_of("language", wanted.language, LANGUAGES) if wanted.language else None,
        title=wanted.title if wanted.is_league else None,
        font=copies.fonts,
    )
    return replace(options, usual_lang=current_app.config["LANG"])


def _download(name: str, content: bytes, notes: list[str]) -> Answer:
    return {"name": name, "base64": base64.b64encode(content).decode(), "notes": notes}
