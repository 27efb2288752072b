"""From layouts and sheet options to a document. Whatever can be refused is refused here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rollsheet import limits
from rollsheet.document.boards import board_pages, space_mm
from rollsheet.document.imposition import Imposition, choose_imposition
from rollsheet.document.model import Document
from rollsheet.document.rules_pages import rules_pages
from rollsheet.document.texts import check_texts
from rollsheet.drawing.font_files import load_fonts
from rollsheet.errors import RollsheetError
from rollsheet.game import HasMirror, HasRules
from rollsheet.games import GAMES
from rollsheet.layout.loaded import LoadedLayout
from rollsheet.layout.model import Layout
from rollsheet.option_names import option
from rollsheet.options import SheetOptions
from rollsheet.phrases import listed

_SUBJECT = "Unofficial dice game sheets"


@dataclass(frozen=True)
class Composition:
    """A document, how it goes on the paper that was asked for, and what the user should know."""

    document: Document
    imposition: Imposition
    notes: list[str]


def compose(loaded: Sequence[LoadedLayout], options: SheetOptions) -> Composition:
    """This draws nothing yet, so it also serves to try options before a long job."""
    layouts = [each.layout for each in loaded]
    _check_count(len(layouts) * (options.boards or 1))
    fonts = load_fonts(options.font)
    notes = [*check_texts(loaded, fonts), *_unused_options(layouts, options)]
    imposition, paper_notes = choose_imposition(
        options.paper,
        options.per_page,
        lambda room: min(space_mm(layout, options, room) for layout in layouts),
    )
    pages = [page for each in layouts for page in board_pages(each, options, imposition.per_page)]
    _check_count(len(pages))
    if options.rules:
        pages += rules_pages(layouts)
    document = Document(_title(layouts), _SUBJECT, pages, fonts, options.theme)
    return Composition(document, imposition, notes + paper_notes)


def _title(layouts: Sequence[Layout]) -> str:
    titles = list(dict.fromkeys(layout.title or GAMES[layout.game].title for layout in layouts))
    return " & ".join(titles) if len(titles) <= 2 else "Rollsheet"


def _check_count(boards: int) -> None:
    if not boards:
        raise RollsheetError("There is nothing to build. Give at least one layout.")
    if boards > limits.BOARDS:
        raise RollsheetError(
            f"That makes {boards:,} boards; the limit for one PDF is {limits.BOARDS:,}. "
            "Make several files."
        )


def _unused_options(layouts: Sequence[Layout], options: SheetOptions) -> Iterator[str]:
    games = [GAMES[name] for name in dict.fromkeys(layout.game for layout in layouts)]
    titles = listed([game.title for game in games], "or")
    if options.mirror and not any(isinstance(game, HasMirror) for game in games):
        yield f"{option(mirror=None)} changes nothing here: there is no mirrored {titles} board."
    if options.players > 1 and all(game.most_players == 1 for game in games):
        yield f"{option(players=None)} changes nothing here: a {titles} board is for one player."
    if options.rules and not any(isinstance(game, HasRules) for game in games):
        yield f"{option(rules=None)} changes nothing here: there is no rules page for {titles}."
