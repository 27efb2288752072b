"""Hands the page's requests to the editor's own routes, with no server in between."""

from collections.abc import Callable

from rollsheet.editor.app import create_app
from rollsheet.editor.layout_file import LayoutFile
from rollsheet.editor.progress import TELL_PROGRESS

CLIENT = create_app(LayoutFile(None), port=80, backups=None).test_client()


def answer(
    method: str,
    path: str,
    content_type: str,
    body: memoryview,
    tell_progress: Callable[[int, int, str], None],
) -> tuple[int, str, bytes]:
    """Give the status, the content type and the body of the response."""
    with CLIENT.open(
        path,
        method=method,
        content_type=content_type,
        data=bytes(body),
        environ_overrides={TELL_PROGRESS: tell_progress},
    ) as response:
        return response.status_code, response.content_type, response.data
