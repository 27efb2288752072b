"""The editor's routes. They serve its own page alone, and are no part of the public interface."""

import base64
import mimetypes
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

from flask import Blueprint, Flask, Response, current_app, send_from_directory
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from rollsheet import limits
from rollsheet.api.composing import Composition, compose
from rollsheet.api.generating import generate_maze, read_size
from rollsheet.api.loading import Loaded, load
from rollsheet.api.options import SheetOptions
from rollsheet.editor import inspection, requests
from rollsheet.editor.backups import Backups
from rollsheet.editor.document import AskFirstError, Document
from rollsheet.editor.drafts import Draft, draft_of, mended, open_draft, printable_layout
from rollsheet.editor.guards import guard
from rollsheet.editor.options import BoxError, as_boxes, at_box
from rollsheet.editor.requests import body, whole_number
from rollsheet.errors import RollsheetError, require_choice
from rollsheet.games import GAMES
from rollsheet.games.domidice.levels import LEVELS
from rollsheet.games.domidice.mirroring import mirror_drawing
from rollsheet.layout.faults import PictureError
from rollsheet.layout.model import as_data, defaults
from rollsheet.option_names import options_named
from rollsheet.pdf.png import render_png
from rollsheet.resources import FONTS, built_in_layouts, built_in_shapes
from rollsheet.sheet.imposition import PER_PAGE
from rollsheet.sheet.paper import PAPERS

Answer = dict[str, Any]

_PREVIEW_DPI = 110

routes = Blueprint("editor", __name__)


def create_app(document: Document, port: int, backups: Backups, paper: str = "letter") -> Flask:
    # Windows takes this from its registry, where it is often wrong, and modules then don't load.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    app.config.update(DEBUG=False, DOCUMENT=document, BACKUPS=backups, PAPER=paper, TICKETS=count())
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app, port)
    app.register_blueprint(routes)
    return app


def _document() -> Document:
    document: Document = current_app.config["DOCUMENT"]
    return document


def _backups() -> Backups:
    backups: Backups = current_app.config["BACKUPS"]
    return backups


@routes.get("/")
def page() -> Response:
    return current_app.send_static_file("index.html")


@routes.get("/fonts/<name>")
def font(name: str) -> Response:
    return send_from_directory(FONTS, name)


@routes.get("/api/alive")
def alive() -> Answer:
    document, version = _document(), None
    with suppress(RollsheetError):  # Save says what is wrong with the file
        version = document.version()
    return {"key": document.key, "version": version}


@routes.get("/api/setup")
def setup() -> Answer:
    document = _document()
    return {
        "file": {"name": document.name, "key": document.key, "canSave": document.can_save},
        "backups": _backups().all(),
        "defaults": {name: defaults(game.model) for name, game in GAMES.items()},
        "layouts": {name: as_data(load(name)) for name in built_in_layouts()},
        "levelAccents": [level.accent for level in LEVELS.values()],
        "shapes": built_in_shapes(),
        "papers": list(PAPERS),
        "paper": current_app.config["PAPER"],
        "largestSide": limits.MAP_SIDE,
    } | file()


@routes.get("/api/file")
def file() -> Answer:
    document = _document()
    try:
        return {"key": document.key, "opened": document.open()}
    except RollsheetError as error:  # the page must still come up, with the tab's work
        return {"key": document.key, "opened": None, "unreadable": str(error)}


@routes.post("/api/backup")
def backup() -> Answer:
    wanted = body(requests.BackedUp)
    if wanted.key != _document().key:
        raise RollsheetError("The editor now has another file open.")
    _backups().keep(wanted.tab, wanted.backup)
    for tab, time in wanted.replaces.items():
        _backups().drop(tab, time)
    return {}


@routes.post("/api/open")
def open_upload() -> Answer:
    upload = body(requests.Uploaded)
    return open_draft(upload.base64, upload.name)


@routes.post("/api/generate")
@options_named(as_boxes)
def generate() -> Answer:
    order = body(requests.Ordered)
    if order.shape is not None:
        require_choice("shape", order.shape, built_in_shapes())  # anything else would be a path
    with at_box("size"):
        size = None if order.size is None else read_size(order.size)
    seed = whole_number("seed", order.seed, 0, limits.SEED)
    maze = generate_maze(**order.model_dump(exclude={"size", "seed"}), size=size, seed=seed)
    return {"data": as_data(maze)}


@routes.post("/api/mirror")
def mirror() -> Answer:
    try:
        return {"map": mirror_drawing(body(requests.Mirrored).map)}
    except PictureError as error:
        raise RollsheetError(str(error)) from None


@routes.post("/api/inspect")
def inspect() -> Answer:
    wanted = body(requests.Written)
    if wanted.data is None:
        return inspection.inspect_text(wanted.text or "")
    return inspection.inspect(wanted.data)


@routes.post("/api/figures")
def figures() -> Answer:
    wanted, config = body(requests.Played), current_app.config
    if wanted.to_the_end:
        return inspection.figures(wanted.data, lambda: True)
    ticket = config["LATEST_TICKET"] = next(config["TICKETS"])
    return inspection.figures(wanted.data, lambda: config["LATEST_TICKET"] == ticket)


@routes.post("/api/preview")
@options_named(as_boxes)
def preview() -> Answer:
    wanted = body(requests.Printed)
    options = wanted.sheet_options()
    boards = options.boards and min(options.boards, max(PER_PAGE))
    first_page = replace(options, boards=boards, rules=False, form="none")
    made = _composed(wanted.data, first_page)
    picture = base64.b64encode(render_png(made.pdf, _PREVIEW_DPI)).decode()
    return {"picture": f"data:image/png;base64,{picture}", "notes": made.notes}


@routes.post("/api/pdf")
@options_named(as_boxes)
def pdf() -> Response:
    wanted = body(requests.Printed)
    made = _composed(wanted.data, wanted.sheet_options())
    return Response(made.pdf, mimetype="application/pdf")


def _composed(draft: Draft, options: SheetOptions) -> Composition:
    layout = printable_layout(draft)
    with at_box("paper"):  # all that is left to go wrong is that the board doesn't fit it
        return compose([Loaded(layout)], options)


@routes.post("/api/text")
def text() -> Answer:
    return {"text": body(requests.Written).as_text()}


@routes.post("/api/mend")
def mend() -> Answer:
    wanted = body(requests.Mended)
    changed = mended(wanted.as_text(), wanted.key, wanted.meant)
    return {"text": changed, "data": draft_of(changed)}


@routes.post("/api/save")
def save() -> Answer:
    wanted = body(requests.Saved)
    return _document().save(wanted.as_text(), wanted.key, wanted.version, wanted.overwrite)


@routes.app_errorhandler(RollsheetError)
def explain_mistake(error: RollsheetError) -> tuple[Answer, int]:
    answer = {"error": str(error), "box": error.box if isinstance(error, BoxError) else None}
    return answer, 409 if isinstance(error, AskFirstError) else 422


@routes.app_errorhandler(HTTPException)
def explain_refusal(error: HTTPException) -> tuple[Answer, int]:
    too_large = isinstance(error, RequestEntityTooLarge)
    message = "That is over 1 MB, the limit for a layout." if too_large else error.description
    return {"error": message}, error.code or 500
