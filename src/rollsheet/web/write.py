"""Boards as one web page, which makes no request."""

import base64
import hashlib
import re
import string
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from typing import Any

from rollsheet.document.screen import Screen, ScreenBoard
from rollsheet.drawing.fields import Role
from rollsheet.drawing.fonts import PlainFont, load_fonts
from rollsheet.drawing.sheet import Sheet
from rollsheet.runtime.script import DocumentScript
from rollsheet.web.kinds import board_data, board_markup, parts_of, rules_markup
from rollsheet.web.page_id import page_id
from rollsheet.web.stored import FORMAT, GAMES_ID, json_element, sealed
from rollsheet.web.svg import SvgPainter
from rollsheet.web.words import IN_BOLD, ONLY_IN_MARKUP, WORDS
from rollsheet.wording.phrases import in_one_line

_BROWSER_SCRIPTS = "dom storage records game view zoom dock input saving game_list page"
_HOST = [f"browser/{name}.js" for name in _BROWSER_SCRIPTS.split()]
_COMMENT = re.compile(r"//|/\*|\*/|\* [@\w]")  # the last two are the inner lines of a block
_NAMES = (Role.TEXT, Role.PLAYER_NAME)
_WRITTEN_IN = (*_NAMES, Role.SPACE, Role.MARK, Role.RESULT)


def write_page(screen: Screen) -> bytes:
    script, painter, theme = DocumentScript(is_web_page=True), SvgPainter(), screen.theme
    kinds = {board.sheet: board.rules for board in screen.boards}
    rules_numbers: dict[str, int] = {}  # by markup, so that kinds with the same rules share them
    described, templates = [], []
    for number, (sheet, rules) in enumerate(kinds.items()):
        script.add_board(sheet)
        markup = rules_markup(sheet, rules, theme, painter)
        rules_number = rules_numbers.setdefault(markup, len(rules_numbers))
        described.append(board_data(sheet, theme) | {"rules": rules_number})
        templates.append(_template(f"kind{number}", board_markup(sheet, theme, painter)))
    templates += [_template(f"rules{number}", markup) for markup, number in rules_numbers.items()]

    language = screen.boards[0].sheet.language
    words = language.for_script(WORDS)
    for_script = {key: text for key, text in words.items() if key not in ONLY_IN_MARKUP}
    data = {"script": script.data(), "kinds": described, "words": for_script}
    data["labels"] = [_label(board) for board in screen.boards]
    _embed_bold_letters(painter, screen, [words[key] for key in IN_BOLD])
    code = "(function(){" + _compact(script.code(*_HOST)) + "\nRollsheet.start()})()"
    page = string.Template(_read("page.html")).substitute(
        {key: escape(text) for key, text in words.items()},
        language=escape(language.code),
        theme=theme,
        title=escape(screen.title),
        saved_games=json_element(GAMES_ID, _games(screen.boards, list(kinds))),
        code_digest=base64.b64encode(hashlib.sha256(code.encode()).digest()).decode(),
        styles=_compact(_read("page.css")) + painter.styles(),
        boards="\n".join([*templates, json_element("rollsheet-boards", data)]),
        code=code,
    )
    return sealed(page.encode())


def _read(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")


def _compact(source: str) -> str:
    """Drop indentation and comments, so that a page stays under 150 kB.

    This relies on no string in the scripts holding " // ".
    """
    lines = (line.partition(" // ")[0].strip() for line in source.splitlines())
    return "\n".join(line for line in lines if line and not _COMMENT.match(line))


def _template(name: str, markup: str) -> str:
    return f'<template id="{name}">{markup}</template>'


def _label(board: ScreenBoard) -> str:
    parts = parts_of(board.sheet)
    return in_one_line(board.player, parts.title, parts.subtitle)


def _embed_bold_letters(painter: SvgPainter, screen: Screen, words: Iterable[str]) -> None:
    """Embed the letters of numbers, buttons and headings. Other text is in the phone's font."""
    font = load_fonts().choices["bold"][0]
    assert isinstance(font, PlainFont)
    texts = [*words, string.digits, " +-±×"]
    for sheet, rules, _ in screen.boards:
        # A pad's names and marks are typed on its picture.
        if sheet.name_line and parts_of(sheet).body.contains(sheet.name_line.box.center):
            texts.append(string.printable)
        texts += [each.tooltip if each.role in _NAMES else each.caption for each in sheet.fields]
        if rules:
            texts += [card.heading for card in rules.cards]
    painter.use(font, "".join(texts))


def _games(boards: Sequence[ScreenBoard], sheets: list[Sheet]) -> dict[str, Any]:
    kinds = []
    for sheet in sheets:
        layout = next(field.value for field in sheet.fields if field.name == "layout")
        names = [field.name for field in sheet.fields if field.role in _WRITTEN_IN]
        kinds.append({"layout": layout, "fields": " ".join(names)})
    blanks = []
    for board in boards:
        line = board.sheet.name_line
        values = {line.name: board.player} if line and board.player else {}
        blanks.append({"kind": sheets.index(board.sheet), "values": values})
    return {"format": FORMAT, "id": page_id(kinds, blanks), "kinds": kinds, "boards": blanks}
