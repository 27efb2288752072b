"""The page that phones play on: a round's web page, with the room's own scripts added."""

import string
from html import escape
from pathlib import Path
from typing import NamedTuple

from rollsheet import limits
from rollsheet.document.screen import Screen
from rollsheet.games.registry import GAMES
from rollsheet.hosting.program import blank_of
from rollsheet.hosting.words import PHONE_WORDS
from rollsheet.web.stored import json_element
from rollsheet.web.write import Addition, write_page

_FOLDER = Path(__file__).with_name("phone")
_SCRIPTS = ("merging.js", "link.js", "room_game.js", "lobby.js", "standings.js", "room_page.js")


class PhonePage(NamedTuple):
    id: str  # a phone that shows another loads this one
    html: bytes


def phone_page(screen: Screen, number: int, players: int) -> PhonePage:
    """Write the page for all tables of a round. It holds no name and no secret."""
    sheet = screen.boards[0].sheet
    words = sheet.language.for_script(PHONE_WORDS)
    game = GAMES[blank_of(screen).stored_layout.game]
    page_id = f"{number}.{players}"
    room = {
        "round": number,
        "page": page_id,
        "takesTurns": game.takes_turns and players > 1,
        "words": words,
    }
    markup = string.Template(_read("room.html")).substitute(
        {key: escape(text) for key, text in words.items()}, name_length=limits.NAME_LENGTH
    )
    addition = Addition(
        script="\n".join(map(_read, _SCRIPTS)),
        start="startRoom()",
        styles=_read("room.css"),
        markup=markup + json_element("rollsheet-room", room),
        in_bold=[words[key] for key in ("standings", "who", "join", "your_name")],
    )
    return PhonePage(page_id, write_page(screen, addition))


def _read(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")
