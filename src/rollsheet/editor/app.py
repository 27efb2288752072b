"""The editor's routes. They serve its own page alone, and are no part of the public interface."""

import base64
import mimetypes
from dataclasses import replace
from itertools import count
from typing import Any

from flask import Blueprint, Flask, Response, current_app, send_from_directory
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from rollsheet import limits
from rollsheet.api.composing import compose
from rollsheet.api.generating import generate_maze
from rollsheet.api.loading import Loaded, load
from rollsheet.editor import inspection
from rollsheet.editor.document import ChangedOnDiskError, Document
from rollsheet.editor.drafts import draft_text, open_draft, valid_layout
from rollsheet.editor.guards import guard
from rollsheet.editor.requests import Drafted, Ordered, Printed, Saved, Uploaded, Written, body
from rollsheet.errors import RollsheetError, require_choice
from rollsheet.games import GAMES
from rollsheet.layout.model import as_data, defaults
from rollsheet.pdf.png import render_png
from rollsheet.resources import FONTS, built_in_layouts, built_in_shapes
from rollsheet.sheet.imposition import PER_PAGE
from rollsheet.sheet.paper import PAPERS

Answer = dict[str, Any]

_PREVIEW_DPI = 110

routes = Blueprint("editor", __name__)


def create_app(document: Document, port: int, paper: str = "letter") -> Flask:
    # Windows takes this from its registry, where it is often wrong, and modules then don't load.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    app.config.update(DEBUG=False, DOCUMENT=document, PAPER=paper, TICKETS=count())
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app, port)
    app.register_blueprint(routes)
    return app


def _document() -> Document:
    document: Document = current_app.config["DOCUMENT"]
    return document


@routes.get("/")
def page() -> Response:
    return current_app.send_static_file("index.html")


@routes.get("/fonts/<name>")
def font(name: str) -> Response:
    return send_from_directory(FONTS, name)


@routes.get("/api/alive")
def alive() -> Answer:
    return {}


@routes.get("/api/setup")
def setup() -> Answer:
    document = _document()
    return {
        "file": {"name": document.name, "key": document.key, "canSave": document.can_save},
        "opened": document.open(),
        "defaults": {name: defaults(game.model) for name, game in GAMES.items()},
        "layouts": {name: as_data(load(name)) for name in built_in_layouts()},
        "shapes": built_in_shapes(),
        "papers": list(PAPERS),
        "paper": current_app.config["PAPER"],
        "largestSide": limits.MAP_SIDE,
    }


@routes.post("/api/open")
def open_upload() -> Answer:
    upload = body(Uploaded)
    return open_draft(upload.base64, upload.name)


@routes.post("/api/generate")
def generate() -> Answer:
    order = body(Ordered)
    if order.shape is not None:
        require_choice("shape", order.shape, built_in_shapes())  # anything else would be a path
    return {"data": as_data(generate_maze(**dict(order)))}


@routes.post("/api/inspect")
def inspect() -> Answer:
    return inspection.inspect(body(Drafted).data)


@routes.post("/api/figures")
def figures() -> Answer:
    data, config = body(Drafted).data, current_app.config
    ticket = config["LATEST_TICKET"] = next(config["TICKETS"])
    return inspection.figures(data, lambda: config["LATEST_TICKET"] == ticket)


@routes.post("/api/preview")
def preview() -> Answer:
    wanted = body(Printed)
    options = wanted.sheet_options()
    boards = options.boards and min(options.boards, max(PER_PAGE))
    first_page = replace(options, boards=boards, rules=False, form="none")
    made = compose([Loaded(valid_layout(wanted.data))], first_page)
    picture = base64.b64encode(render_png(made.pdf, _PREVIEW_DPI)).decode()
    return {"picture": f"data:image/png;base64,{picture}", "notes": made.notes}


@routes.post("/api/pdf")
def pdf() -> Response:
    wanted = body(Printed)
    made = compose([Loaded(valid_layout(wanted.data))], wanted.sheet_options())
    return Response(made.pdf, mimetype="application/pdf")


@routes.post("/api/text")
def text() -> Answer:
    wanted = body(Written)
    return {"text": draft_text(wanted.data, wanted.text)}


@routes.post("/api/save")
def save() -> Answer:
    wanted = body(Saved)
    written = draft_text(wanted.data, wanted.text)
    return {"version": _document().save(written, wanted.key, wanted.version, wanted.overwrite)}


@routes.app_errorhandler(RollsheetError)
def explain_mistake(error: RollsheetError) -> tuple[Answer, int]:
    return {"error": str(error)}, 409 if isinstance(error, ChangedOnDiskError) else 422


@routes.app_errorhandler(HTTPException)
def explain_refusal(error: HTTPException) -> tuple[Answer, int]:
    too_large = isinstance(error, RequestEntityTooLarge)
    message = "That is over 1 MB, the limit for a layout." if too_large else error.description
    return {"error": message}, error.code or 500
