"""The room's routes. Those for phones lie under its code, and the host's under a key."""

from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response, abort, render_template, request, send_file
from pydantic import BaseModel, PositiveInt
from werkzeug.exceptions import HTTPException

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.hosting import guards
from rollsheet.hosting.host_screen import players_address, screen_data
from rollsheet.hosting.room import RefusedError, Room
from rollsheet.hosting.scoreboard import Scoreboard
from rollsheet.hosting.table import BadStateError, Change, Table
from rollsheet.hosting.words import SCREEN_WORDS, WRONG_ADDRESS
from rollsheet.web.sharing import qr_picture

Json = dict[str, Any]

_SCREEN = Path(__file__).with_name("screen")


class _Named(BaseModel):
    name: str


class _Freeing(_Named):
    clear: bool = False


class _OfRound(BaseModel):
    round: PositiveInt


class _Sync(_OfRound):
    version: str  # of the game, as the phone last heard of it
    change: Change | None = None
    results: str = ""  # the id of those that it shows


def create_app(room: Room, scoreboard: Scoreboard) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=_SCREEN)
    app.config["MAX_CONTENT_LENGTH"] = limits.ROOM_REQUEST_BYTES
    app.config["PROVIDE_AUTOMATIC_OPTIONS"] = False
    failures: dict[Table, str] = {}  # why a game can't be written, until it can
    app.register_blueprint(_for_phones(room, scoreboard, failures), url_prefix="/<code>")
    app.register_blueprint(_for_the_host(room, scoreboard, failures), url_prefix="/host/<code>")
    app.after_request(guards.add_headers)

    @app.before_request
    def require_a_code() -> None:
        """This comes before every route, and before any word on which routes there are."""
        first, _, rest = request.path.removeprefix("/").partition("/")
        if first == "host":
            guards.require_this_computer()
            guards.require_code(rest.partition("/")[0], room.evening.key)
        else:
            guards.require_code(first, room.evening.code)

    @app.url_value_preprocessor
    def leave_out_the_code(endpoint: str | None, values: Json | None) -> None:
        if values:
            del values["code"]

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> tuple[Json | str, int]:
        if error.code == 404 and "text/html" in request.accept_mimetypes.values():
            language = room.program.language
            text = language.say(WRONG_ADDRESS)
            return render_template("wrong_address.html", text=text, language=language.code), 404
        return {"error": error.description}, error.code or 500

    @app.errorhandler(RefusedError)
    def say_why_not(error: RefusedError) -> tuple[Json, int]:
        return {"error": str(error)}, 409

    @app.errorhandler(RollsheetError)
    def fail(error: RollsheetError) -> tuple[Json, int]:
        """The message names a file, which is no business of a phone's."""
        return {"error": str(error) if request.blueprint == "host" else "Try again."}, 503

    return app


def _for_phones(room: Room, scoreboard: Scoreboard, failures: dict[Table, str]) -> Blueprint:
    routes, rates = Blueprint("phones", __name__), guards.Rates()

    def count_by_address() -> None:
        rates.count(f"address {request.remote_addr}", limits.ADDRESS_REQUESTS)

    @routes.get("/")
    def page() -> Response:
        count_by_address()
        return Response(room.page.html, mimetype="text/html")

    @routes.get("/lobby")
    def lobby() -> Json:
        """Tell a phone its seat if it has one, and which names there are to tap."""
        count_by_address()
        with room.lock:
            own, seats = room.seat_with(guards.secret()), room.evening.seats
            names = room.program.names or [seat.name for seat in seats if seat.is_free]
            taken = room.joined
            return {
                "name": own.name if own else None,
                "names": [{"name": name, "isTaken": name in taken} for name in names],
                "hasList": bool(room.program.names),
            }

    @routes.post("/join")
    def join() -> Json:
        count_by_address()
        return {"name": room.join(guards.secret(), guards.body(_Named).name).name}

    @routes.post("/sync")
    def sync() -> Json:
        seat = room.seat_with(guards.secret())
        if not seat:
            count_by_address()
            abort(401, "This phone has no seat.")
        rates.count(f"seat {seat.name}", limits.SEAT_REQUESTS)
        asked, results = guards.body(_Sync), scoreboard.for_phones
        room.require_saved()
        table = room.table_of(seat.name, asked.round)
        return {
            "game": exchange(table, seat.name, asked) if table else None,
            "page": room.page.id,
            "results": None if results["id"] == asked.results else results,
        }

    def exchange(table: Table, name: str, asked: _Sync) -> Json:
        try:
            answer = table.exchange(name, asked.version, asked.change)
        except BadStateError as error:
            abort(400, str(error))
        except RollsheetError as error:
            failures[table] = str(error)
            raise
        if asked.change:
            failures.pop(table, None)
        return {
            "names": list(table.names),
            "version": answer.version,
            "state": None if answer.version == asked.version else answer.state,
            "taken": answer.taken,
            "isRefused": answer.is_refused,
        }

    return routes


def _for_the_host(room: Room, scoreboard: Scoreboard, failures: dict[Table, str]) -> Blueprint:
    routes = Blueprint("host", __name__)

    @routes.get("/")
    def page() -> str:
        language = room.program.language
        words = language.for_script(SCREEN_WORDS)
        return render_template("screen.html", words=words, language=language.code)

    @routes.get("/screen.<any(css, js):kind>")
    def file(kind: str) -> Response:
        return send_file(
            _SCREEN / f"screen.{kind}", f"text/{'css' if kind == 'css' else 'javascript'}"
        )

    @routes.get("/qr.svg")
    def qr() -> Response:
        return Response(qr_picture(players_address(room)), mimetype="image/svg+xml")

    @routes.get("/view")
    def view() -> Json:
        data = screen_data(room, scoreboard)
        data["notices"] += list(failures.values())[:1]
        return data

    @routes.post("/free")
    def free() -> Json:
        asked = guards.body(_Freeing)
        room.free(asked.name, clear=asked.clear)
        return view()

    @routes.post("/next")
    def next_round() -> Json:
        """A second click names a round that is past, and so skips none."""
        with room.lock:
            if guards.body(_OfRound).round == room.number:
                room.next_round()
        return view()

    @routes.post("/end")
    def end() -> Json:
        guards.body(_OfRound)
        room.end()
        return view()

    @routes.post("/new")
    def new_evening() -> Json:
        guards.body(_OfRound)
        room.new_evening()
        return view()

    return routes
