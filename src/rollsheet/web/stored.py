"""The games in a page, and the seal of a page that nobody has saved a game in.

Saved pages depend on this format: docs/formats.md describes it, and runtime/browser/ writes it too.
"""

import hashlib
import json
import re
from typing import Any

from rollsheet import limits
from rollsheet.errors import RollsheetError
from rollsheet.system.json_text import parse_json

FORMAT = 1
GAMES_ID = "rollsheet-games"
GAMES_FILE_START = b'{"rollsheet":"games"'

_START = re.compile(rb"<script\s[^<>]{0,80}id=[\"']?%s\b[^<>]{0,80}>" % GAMES_ID.encode())
_JSON_START = re.compile(rb"[^{<%]{0,8}\{")  # after any byte order mark
_MARK = re.compile(rb'"rollsheet"\s*:\s*"games"')
_HEAD = 4096  # a page's games start within this many bytes
_SEAL = b"<!-- Rollsheet %s -->\n"
_AGAIN = "Ask for the file as the page's own Save button gave it."


def json_element(name: str, data: object) -> str:
    """Put data in a script element, escaped so that no text can end it or start a comment."""
    text = json.dumps(data, ensure_ascii=name == GAMES_ID, separators=(",", ":"))
    safe = text.replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{safe}</script>'


def sealed(page: bytes) -> bytes:
    return page + _SEAL % hashlib.sha256(page).hexdigest().encode()


def is_untouched_page(data: bytes) -> bool:
    seal_length = len(sealed(b""))
    return sealed(data[:-seal_length]) == data


def is_page(data: bytes, is_html: bool) -> bool:
    """Search all of a file that is named .html, as other programs may add to its start."""
    return bool(_START.search(data, 0, len(data) if is_html else _HEAD))


def is_games_file(data: bytes) -> bool:
    """Where a page can't save a copy of itself, it saves only its games, as JSON."""
    if not _JSON_START.match(data):
        return False
    return bool(_MARK.search(data.replace(b"\0", b"")))  # UTF-16 has the zeros


def boards_in(page: bytes) -> list[dict[str, str]]:
    """Read each board's values by field name. Nothing in the page is run or trusted."""
    games = _games_in(page)
    if type(games.get("format")) is int and games["format"] > FORMAT:
        raise RollsheetError(
            "this page was made by a newer Rollsheet. Upgrade Rollsheet to score it."
        )
    kinds, boards = games.get("kinds"), games.get("boards")
    if not (isinstance(kinds, list) and isinstance(boards, list) and boards):
        raise RollsheetError(f"the games in this page are damaged. {_AGAIN}")
    if len(boards) > limits.PAGE_BOARDS:
        raise RollsheetError(f"this page is over the limit of {limits.PAGE_BOARDS} boards.")
    return [_values(board, kinds) for board in boards]


def _games_in(page: bytes) -> dict[str, Any]:
    text = page if is_games_file(page) else _element_in(page)
    if len(text) > limits.PAGE_GAMES_BYTES:
        most = limits.PAGE_GAMES_BYTES // limits.MEGABYTE
        raise RollsheetError(f"the games in this page are over the limit of {most} MB.")
    try:
        games = parse_json(text.decode(json.detect_encoding(text)))
    except ValueError:
        return {}
    return games if isinstance(games, dict) else {}


def _element_in(page: bytes) -> bytes:
    start = _START.search(page)
    assert start
    if (end := page.find(b"</", start.end())) < 0:
        raise RollsheetError("this page is cut short. Ask for it to be sent again.")
    return page[start.end() : end]


def _values(board: Any, kinds: list[Any]) -> dict[str, str]:
    """Give a board's values. A damaged board gets none, and scoring then reports it."""
    try:
        kind = kinds[board["kind"]]
        names = kind["fields"].split(" ", limits.BOARD_FIELDS)
        values = dict.fromkeys(names, "") | board["values"] | {"layout": kind["layout"]}
    except (LookupError, TypeError, AttributeError):
        return {}
    is_all_text = all(isinstance(value, str) for value in values.values())
    if len(values) > limits.BOARD_FIELDS or not is_all_text:
        return {}
    # JSON can hold half a character, which nothing can print.
    return {name: text.encode(errors="replace").decode() for name, text in values.items()}
