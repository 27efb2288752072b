"""Hands the page's requests to the editor's own routes, with no server in between."""

from collections.abc import Callable

from chosen_fonts import FOLDER, font_routes
from werkzeug.exceptions import InternalServerError

from rollsheet.editor.app import create_app
from rollsheet.editor.layout_file import LayoutFile
from rollsheet.editor.progress import TELL_PROGRESS
from rollsheet.wording.website import CHOSEN_FONTS, ON_WEBSITE

_APP = create_app(LayoutFile(None, chosen_fonts=FOLDER), port=80, backups=None)
_APP.register_blueprint(font_routes)
CLIENT = _APP.test_client()


@_APP.errorhandler(InternalServerError)
def explain_failure(error: InternalServerError) -> tuple[dict[str, str], int]:
    """Flask's own words would speak of a server, and there is none."""
    cause = type(error.original_exception).__name__
    if isinstance(error.original_exception, MemoryError):
        return {"error": "That was too much for this browser. Try fewer boards or files."}, 500
    advice = "Your work is kept. Undo your last change, or reload the page and try again."
    return {"error": f"Rollsheet could not do that in this browser ({cause}). {advice}"}, 500


def answer(
    method: str,
    path: str,
    content_type: str,
    body: memoryview,
    tell_progress: Callable[[int, int, str], None],
) -> tuple[int, str, bytes]:
    """Give the status, the content type and the body of the response."""
    ON_WEBSITE.set(True)
    CHOSEN_FONTS.set(tuple(sorted(FOLDER.glob("*"))))
    with CLIENT.open(
        path,
        method=method,
        content_type=content_type,
        data=bytes(body),
        environ_overrides={TELL_PROGRESS: tell_progress},
    ) as response:
        return response.status_code, response.content_type, response.data
