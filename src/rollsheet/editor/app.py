"""The editor's routes. They serve its own page alone, and are no part of the public interface."""

import base64
import io
import mimetypes
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from flask import Blueprint, Flask, Response, current_app, send_from_directory
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from rollsheet.api.build import count_pdf, make_page, make_pdf
from rollsheet.api.build_book import write_book
from rollsheet.api.load import load
from rollsheet.document.book.options import BookOptions
from rollsheet.drawing.paper import PAPERS
from rollsheet.editor import inspection, requests
from rollsheet.editor.backups import Backups
from rollsheet.editor.drafts import draft_of, mended, open_draft, printable_layout
from rollsheet.editor.games import describe_game, game_controls
from rollsheet.editor.guards import guard
from rollsheet.editor.layout_file import AskFirstError, LayoutFile
from rollsheet.editor.option_names import as_boxes
from rollsheet.editor.requests import body
from rollsheet.errors import OptionError, RollsheetError, one_of
from rollsheet.games.interface import EditorControls, EditorRoute
from rollsheet.games.registry import GAMES, STARTER_PACK
from rollsheet.layout.loaded import LoadedLayout
from rollsheet.layout.model import as_data
from rollsheet.lists.columns import UnclearError
from rollsheet.lists.names import pasted_names
from rollsheet.locale.bundled import LANGUAGES, bundled
from rollsheet.locale.language import ENGLISH, Language
from rollsheet.options import LIST_OPTIONS, PDF_OPTIONS, PER_PAGE, SheetOptions
from rollsheet.pdf.png import render_png
from rollsheet.system.resources import FONTS, built_in_layouts
from rollsheet.wording.option_names import options_named
from rollsheet.wording.phrases import counted

Answer = dict[str, Any]

_PREVIEW_DPI = 110

routes = Blueprint("editor", __name__)


def create_app(
    layout_file: LayoutFile,
    port: int,
    backups: Backups,
    paper: str = "letter",
    lang: Language = ENGLISH,
) -> Flask:
    # Windows takes this from its registry, where it is often wrong, and modules then don't load.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    app.config.update(
        DEBUG=False,
        LAYOUT_FILE=layout_file,
        BACKUPS=backups,
        PAPER=paper,
        LANG=lang,
        TICKETS=count(),
    )
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app, port)
    app.register_blueprint(routes)
    for name, controls in game_controls().items():
        app.register_blueprint(_routes_of_game(name, controls))
    return app


def _routes_of_game(name: str, controls: EditorControls) -> Blueprint:
    own = Blueprint(name, __name__, static_folder=controls.folder, static_url_path=f"/games/{name}")
    for path, route in controls.routes.items():
        own.add_url_rule(f"/api/{path}", path, partial(_answer, route), methods=["POST"])
    return own


def _answer(route: EditorRoute) -> Answer:
    with options_named(as_boxes):
        return route.answer(body(route.request))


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
    layout_file, usual = _layout_file(), current_app.config["LANG"]
    return {
        "file": {"name": layout_file.name, "key": layout_file.key, "canSave": layout_file.can_save},
        "backups": _backups().all(),
        "games": {name: describe_game(name, usual) for name in GAMES},
        "languages": {"": f"as usual ({LANGUAGES.get(usual.code, usual.code)})", **LANGUAGES},
        "layouts": {name: as_data(load(name)) for name in (*STARTER_PACK, *built_in_layouts())},
        "papers": list(PAPERS),
        "paper": current_app.config["PAPER"],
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
    wanted = body(requests.BackupRequest)
    if wanted.key != _layout_file().key:
        raise RollsheetError("The editor now has another file open.")
    _backups().keep(wanted.tab, wanted.backup)
    for tab, time in wanted.replaces.items():
        _backups().drop(tab, time)
    return {}


@routes.post("/api/open")
def open_upload() -> Answer:
    upload = body(requests.OpenRequest)
    return open_draft(upload.base64, upload.name)


@routes.post("/api/inspect")
def inspect() -> Answer:
    wanted = body(requests.TextRequest)
    if wanted.data is None:
        return inspection.inspect_text(wanted.text or "", _layout_file().folder)
    return inspection.inspect(wanted.data, _layout_file().folder)


@routes.post("/api/figures")
def figures() -> Answer:
    wanted, config = body(requests.FiguresRequest), current_app.config
    if wanted.to_the_end:
        return inspection.figures(wanted.data, lambda: True)
    ticket = config["LATEST_TICKET"] = next(config["TICKETS"])
    return inspection.figures(wanted.data, lambda: config["LATEST_TICKET"] == ticket)


@routes.post("/api/preview")
@options_named(as_boxes)
def preview() -> Answer:
    layout, options = _to_print(body(requests.PrintRequest))
    boards = options.boards and min(options.boards, max(PER_PAGE))
    first_page = replace(options, boards=boards, rules=False, form="none")
    pdf, result = make_pdf([layout], first_page, most_boards=max(PER_PAGE))
    picture = base64.b64encode(render_png(pdf, _PREVIEW_DPI)).decode()
    columns = options.names.columns if options.names else []
    whole = count_pdf([layout], options)
    return {
        "size": f"The PDF has {counted(whole.boards, 'board')} on {counted(whole.pages, 'page')}.",
        "picture": f"data:image/png;base64,{picture}",
        "notes": result.notes,
        "columns": columns,
    }


@routes.post("/api/pdf")
@options_named(as_boxes)
def download_pdf() -> Response:
    layout, options = _to_print(body(requests.PrintRequest))
    return Response(make_pdf([layout], options)[0], mimetype="application/pdf")


@routes.post("/api/page")
@options_named(as_boxes)
def download_page() -> Answer:
    """The boxes that are for paper are passed over, as is the one that adds the rules."""
    wanted = body(requests.PrintRequest)
    own = {key: x for key, x in wanted.options.items() if key not in (*PDF_OPTIONS, "rules")}
    layout, options = _to_print(wanted.model_copy(update={"options": own}))
    return {"page": make_page([layout], options)[0].decode()}


@routes.post("/api/book")
@options_named(as_boxes)
def download_book() -> Answer:
    wanted, pdf = body(requests.BookRequest), io.BytesIO()
    named = [] if wanted.data is None else [printable_layout(wanted.data, _layout_file().folder)]
    # In this one process, as a server with threads can't safely fork.
    book = BookOptions.parse(bool(named), jobs=1, **{str(k): v for k, v in wanted.book.items()})
    options = _sheet_options(wanted.options)
    code = wanted.language and one_of("language", wanted.language, LANGUAGES)
    # It is the whole book's, also where the layout names another.
    options = replace(options, lang=bundled(code) if code else options.usual_lang)
    result = write_book(named, pdf, book, options, force=False)
    return {"pdf": base64.b64encode(pdf.getvalue()).decode(), "notes": result.notes}


def _to_print(wanted: requests.PrintRequest) -> tuple[LoadedLayout, SheetOptions]:
    options = _sheet_options(wanted.options)
    return printable_layout(wanted.data, _layout_file().folder), options


def _sheet_options(typed: dict[str, requests.Typed]) -> SheetOptions:
    options = SheetOptions.parse(
        **{key: each for key, each in typed.items() if key not in LIST_OPTIONS}
    )
    columns = str(typed.get("column") or "").split()  # their letters
    names = pasted_names(str(typed["names"]), columns) if typed.get("names") else None
    return replace(options, names=names, usual_lang=current_app.config["LANG"])


@routes.post("/api/text")
def text() -> Answer:
    return {"text": body(requests.TextRequest).as_text()}


@routes.post("/api/mend")
def mend() -> Answer:
    wanted = body(requests.MendRequest)
    changed = mended(wanted.as_text(), wanted.key, wanted.meant)
    return {"text": changed, "data": draft_of(changed)}


@routes.post("/api/save")
def save() -> Answer:
    wanted = body(requests.SaveRequest)
    return _layout_file().save(wanted.as_text(), wanted.key, wanted.version, wanted.overwrite)


@routes.app_errorhandler(RollsheetError)
def explain_mistake(error: RollsheetError) -> tuple[Answer, int]:
    if isinstance(error, UnclearError):
        message = (
            f"{error.reason[0].upper()}{error.reason[1:]} Choose under “Columns with the names”."
        )
        return {"error": message, "box": "names", "columns": error.columns}, 422
    if isinstance(error, OptionError):
        return {"error": error.on_page, "box": error.option}, 422
    return {"error": str(error), "box": None}, 409 if isinstance(error, AskFirstError) else 422


@routes.app_errorhandler(HTTPException)
def explain_refusal(error: HTTPException) -> tuple[Answer, int]:
    too_large = isinstance(error, RequestEntityTooLarge)
    message = "That is over 1 MB, the limit for a layout." if too_large else error.description
    return {"error": message}, error.code or 500
