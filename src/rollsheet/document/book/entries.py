"""A book's boards, with their names, sections and answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollsheet.document.boards import board_pages, versions_of
from rollsheet.document.editions import Edition
from rollsheet.document.model import Page
from rollsheet.game import Answer, HasAnswer
from rollsheet.games import GAMES
from rollsheet.layout.keys import joined_words
from rollsheet.locale.language import Language, message
from rollsheet.options import SheetOptions

# Translators: a section of a book.
_EASY, _MEDIUM, _HARD = message("Easy mazes"), message("Medium mazes"), message("Hard mazes")
_SECTIONS = {"easy": _EASY, "medium": _MEDIUM, "hard": _HARD}


class Entry(NamedTuple):
    """One board."""

    edition: Edition
    page: Page
    name: str
    maze: int | None  # its number among the mazes
    answer: Answer | None
    is_copy: bool  # of a board that came before
    page_number: int = 0


def entries_of(
    editions: Sequence[Edition],
    levels: Sequence[str | None],
    options: SheetOptions,
    language: Language,
) -> Iterator[list[Entry]]:
    """Those of each edition. One that has a level was generated; the others go by their game."""
    mazes = 0
    for edition, level in zip(editions, levels, strict=True):
        game = GAMES[edition.layout.game]
        name, number = edition.layout.title or game.title, None
        answer_to = game.answer if isinstance(game, HasAnswer) else None
        if answer_to:
            number = mazes = mazes + 1
            name = language.say("Maze {number}", number=number)
            edition = _named(edition, name, is_new=bool(level))
        versions = versions_of(edition, options)
        answers = [answer_to and answer_to(each.layout, each.style.language) for each in versions]
        section = language.say(_SECTIONS[level]) if level else game.title
        pages = [page._replace(section=section) for page in board_pages(versions, options, 1)]
        if answer_to:
            pages[0] = pages[0]._replace(bookmark=edition.stored.subtitle)
        yield [
            Entry(versions[turn], page, name, number, answers[turn], copy >= len(versions))
            for copy, page in enumerate(pages)
            for turn in [copy % len(versions)]
        ]


def _named(edition: Edition, name: str, is_new: bool) -> Edition:
    """A new maze has no title of its own, so its number is printed large."""
    stored, layout, style = edition
    # The stored layout gets it too, so that a ranking tells the mazes apart.
    words = {"subtitle": joined_words(name, layout.subtitle)}
    printed = {"title": name, "subtitle": layout.title} if is_new else words
    return Edition(stored.model_copy(update=words), layout.model_copy(update=printed), style)
