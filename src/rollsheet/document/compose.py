"""From layouts and sheet options to a PDF in memory."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from math import ceil

from rollsheet import limits
from rollsheet.document.hidden_layout import write_hidden_layout
from rollsheet.document.imposition import Imposition, Item, impose
from rollsheet.document.rules_pages import add_cards, add_page_frame, full_page
from rollsheet.drawing.fonts import Fonts
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import Field, Kind, Script
from rollsheet.errors import RollsheetError
from rollsheet.files import user_path
from rollsheet.games import GAMES
from rollsheet.layout.loaded import LoadedLayout
from rollsheet.layout.messages import Key, LayoutMessage
from rollsheet.layout.model import Layout
from rollsheet.option_names import option
from rollsheet.options import SheetOptions
from rollsheet.pdf.write import write_pdf
from rollsheet.phrases import character_name
from rollsheet.runtime.script import board_table, document_script, smart_fields

_SUBJECT = "Unofficial dice game sheets"


@dataclass(frozen=True)
class Composition:
    pdf: bytes
    pages: int
    boards: int
    notes: list[str]


def compose(loaded: Sequence[LoadedLayout], options: SheetOptions) -> Composition:
    layouts = [each.layout for each in loaded]
    _check_count(len(layouts) * (options.boards or 1))
    fonts = _fonts(options)
    notes = _check_texts(loaded, fonts) + _idle_options(layouts, options)
    imposition, remarks = _arrange(layouts, options)
    copies = [_copies(layout, options, imposition) for layout in layouts]
    _check_count(sum(copies))

    boards = _Boards(options, imposition.room)
    items = (item for pair in zip(layouts, copies, strict=True) for item in boards.items(*pair))
    rules = list(_rules_pages(layouts, imposition.whole_page().room)) if options.rules else []
    pages = chain(imposition.pages(items), imposition.whole_page().pages(rules))
    titles = list(dict.fromkeys(layout.title or GAMES[layout.game].title for layout in layouts))
    title = " & ".join(titles) if len(titles) <= 2 else "Rollsheet"
    pdf = write_pdf(pages, title, _SUBJECT, options.theme, fonts, boards.script)
    page_count = ceil(sum(copies) / imposition.per_page) + len(rules)
    return Composition(pdf, page_count, sum(copies), notes + remarks)


def require_buildable(layout: Layout, count: int, options: SheetOptions) -> None:
    """Refuse whatever `compose` would refuse for so many layouts like this one."""
    _check_count(count * (options.boards or 1))
    _check_texts([LoadedLayout(layout)], _fonts(options))
    _arrange([layout], options)


def _fonts(options: SheetOptions) -> Fonts:
    return Fonts(user_path(options.font) if options.font else None)


def _arrange(layouts: Sequence[Layout], options: SheetOptions) -> tuple[Imposition, list[str]]:
    def smallest_space(room: Size) -> float:
        return min(
            GAMES[each.game].space_mm(each, _players(each, options), room) for each in layouts
        )

    return impose(options.paper, options.per_page, smallest_space)


class _Boards:
    """Draws boards as the pages need them, so that a thick book is never in memory all at once."""

    def __init__(self, options: SheetOptions, room: Size) -> None:
        self._options = options
        self._room = room
        self._tables: list[tuple[str, str]] = []

    def items(self, layout: Layout, copies: int) -> Iterator[Item]:
        mirrored = GAMES[layout.game].mirrored if self._options.mirror and copies > 1 else None
        versions = [self._draw(layout), *([self._draw(mirrored(layout))] if mirrored else [])]
        name = ": ".join(filter(None, [layout.title, layout.subtitle])) or GAMES[layout.game].title
        for copy in range(copies):
            item, table = versions[copy % len(versions)]
            self._tables += [(layout.game, table)] if table else []
            yield item if copy else Item(item.sheet, name)

    def script(self) -> Script | None:
        return document_script(self._tables) if self._tables else None

    def _draw(self, layout: Layout) -> tuple[Item, str]:
        game, form = GAMES[layout.game], self._options.form
        players = _players(layout, self._options)
        sheet, table = game.draw(layout, players, self._room), ""
        # Hidden widgets must not overlap others either, so they sit in a row on the credit line.
        spots = Box(1, sheet.size.height - 2, 3, 1).columns(2, gap=1)
        stamp = write_hidden_layout(layout, players)
        sheet.fields.append(
            Field("layout", spots[0], "What board this is", 1, Kind.HIDDEN, value=stamp)
        )
        if form == "smart":
            referee = game.referee(layout, players, self._room)
            state = Field("state", spots[1], "The game in progress", 1, Kind.HIDDEN)
            sheet.fields = [*smart_fields(sheet.fields, referee, game.words), state]
            table = board_table(referee)
        elif form == "none":
            sheet.fields = []
        return Item(sheet), table


def _players(layout: Layout, options: SheetOptions) -> int:
    return options.players if GAMES[layout.game].can_be_shared else 1


def _copies(layout: Layout, options: SheetOptions, imposition: Imposition) -> int:
    least = 2 if options.mirror and GAMES[layout.game].mirrored else 1
    return options.boards or max(imposition.per_page, least)


def _check_count(boards: int) -> None:
    if not boards:
        raise RollsheetError("There is nothing to build. Give at least one layout.")
    if boards > limits.BOARDS:
        raise RollsheetError(
            f"That makes {boards:,} boards; the limit for one PDF is {limits.BOARDS:,}. "
            "Make several files."
        )


def _rules_pages(layouts: Sequence[Layout], room: Size) -> Iterator[Item]:
    seen = set()
    for layout in layouts:
        game = GAMES[layout.game]
        if (key := (game.name, rules := game.rules(layout))) not in seen:
            seen.add(key)
            sheet = full_page(room, layout.accent)
            body = add_page_frame(sheet, game.title, rules.subtitle, [6, 4], game.credit)
            add_cards(sheet, body, rules.cards)
            yield Item(sheet, f"Rules: {game.title}")


def unprintable(texts: Mapping[Key, str], fonts: Fonts) -> list[LayoutMessage]:
    return [
        LayoutMessage(
            f"no font here has the character {character_name(character)}. Remove it, or name a "
            "font that has it with --font FILE.ttf.",
            key,
            on_page=f"the sheet's fonts can't print {character_name(character)}. Remove it.",
        )
        for key, text in texts.items()
        if not text.isascii() and (character := fonts.missing(text))
    ]


def _check_texts(loaded: Sequence[LoadedLayout], fonts: Fonts) -> list[str]:
    """Refuse characters that would be dropped, and return the notes on each layout."""
    errors = [
        line for each in loaded for line in each.fault_lines(unprintable(each.texts(), fonts))
    ]
    if errors:
        raise RollsheetError("\n".join(dict.fromkeys(errors)))
    backward = "right-to-left scripts print left to right, and unjoined. Look at the sheet first."
    notes = []
    for each in loaded:
        warnings = [
            LayoutMessage(backward, key)
            for key, text in each.texts().items()
            if not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
        ]
        notes += each.note_lines(each.repairs + warnings)
    return list(dict.fromkeys(notes))


def _idle_options(layouts: Sequence[Layout], options: SheetOptions) -> list[str]:
    games = [GAMES[name] for name in {layout.game for layout in layouts}]
    idle = {
        "mirror": options.mirror and not any(game.mirrored for game in games),
        "players": options.players > 1 and not any(game.can_be_shared for game in games),
    }
    names = [option(**{name: None}) for name in idle if idle[name]]
    return [f"{name} changes only mazes, and there is none here." for name in names]
