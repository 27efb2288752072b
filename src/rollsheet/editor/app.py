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
from rollsheet.api.generate_maze import generate_maze, read_size
from rollsheet.api.load import load
from rollsheet.document.compose import Composition, compose
from rollsheet.document.imposition import PER_PAGE
from rollsheet.drawing.paper import PAPERS
from rollsheet.editor import inspection, requests
from rollsheet.editor.backups import Backups
from rollsheet.editor.drafts import Draft, draft_of, mended, open_draft, printable_layout
from rollsheet.editor.guards import guard
from rollsheet.editor.layout_file import AskFirstError, LayoutFile
from rollsheet.editor.options import BoxError, as_boxes, at_box
from rollsheet.editor.requests import body, whole_number
from rollsheet.errors import RollsheetError, require_choice
from rollsheet.games import GAMES
from rollsheet.games.domidice.generate.levels import LEVELS
from rollsheet.games.domidice.maze.mirror import mirror_drawing
from rollsheet.layout.keys import defaults
from rollsheet.layout.loaded import LoadedLayout
from rollsheet.layout.messages import PictureError
from rollsheet.layout.model import as_data
from rollsheet.option_names import options_named
from rollsheet.options import SheetOptions
from rollsheet.pdf.png import render_png
from rollsheet.resources import FONTS, built_in_layouts, built_in_shapes

Answer = dict[str, Any]

_PREVIEW_DPI = 110

routes = Blueprint("editor", __name__)


def create_app(
    layout_file: LayoutFile, port: int, backups: Backups, paper: str = "letter"
) -> Flask:
    # Windows takes this from its registry, where it is often wrong, and modules then don't load.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    app.config.update(
        DEBUG=False, LAYOUT_FILE=layout_file, BACKUPS=backups, PAPER=paper, TICKETS=count()
    )
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app, port)
    app.register_blueprint(routes)
    return app


def _layout_file() -> LayoutFile:
    layout_file: LayoutFile = current_app.config["LAYOUT_FILE"]
    return layout_file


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
    layout_file, version = _layout_file(), None
    with suppress(RollsheetError):  # Save says what is wrong with the file
        version = layout_file.version()
    return {"key": layout_file.key, "version": version}


@routes.get("/api/setup")
def setup() -> Answer:
    layout_file = _layout_file()
    return {
        "file": {"name": layout_file.name, "key": layout_file.key, "canSave": layout_file.can_save},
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
    layout_file = _layout_file()
    try:
        return {"key": layout_file.key, "opened": layout_file.open()}
    except RollsheetError as error:  # the page must still come up, with the tab's work
        return {"key": layout_file.key, "opened": None, "unreadable": str(error)}


@routes.post("/api/backup")
def backup() -> Answer:
    wanted = body(requests.BackedUp)
    if wanted.key != _layout_file().key:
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
        return compose([LoadedLayout(layout)], options)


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
    return _layout_file().save(wanted.as_text(), wanted.key, wanted.version, wanted.overwrite)


@routes.app_errorhandler(RollsheetError)
def explain_mistake(error: RollsheetError) -> tuple[Answer, int]:
    answer = {"error": str(error), "box": error.box if isinstance(error, BoxError) else None}
    return answer, 409 if isinstance(error, AskFirstError) else 422


@routes.app_errorhandler(HTTPException)
def explain_refusal(error: HTTPException) -> tuple[Answer, int]:
    too_large = isinstance(error, RequestEntityTooLarge)
    message = "That is over 1 MB, the limit for a layout." if too_large else error.description
    return {"error": message}, error.code or 500
