"""A book's boards, with their names, sections and answers."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from rollsheet.document.boards import board_pages, versions_of
from rollsheet.document.editions import Edition
from rollsheet.document.model import Page
from rollsheet.games.interface import Answer, DiceGame, Puzzle
from rollsheet.games.registry import GAMES
from rollsheet.layout.keys import joined_words
from rollsheet.layout.model import Labels, Layout
from rollsheet.layout.translate import translated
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
    own_name: str  # what a maze is called beside its number, if anything
    maze: int | None  # its number among the mazes
    answer: Answer | None
    labels: Labels  # in the book's language, as the answer is
    is_copy: bool  # of a board that came before
    may_turn: bool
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
        game, layout = GAMES[edition.layout.game], edition.layout
        name, own_name, number = layout.title or game_name(edition), "", None
        if isinstance(game, Puzzle):
            number = mazes = mazes + 1
            name = language.say("Maze {number}", number=number)
            has_own_title = layout.title not in ("", game.title)
            own_name = layout.title if has_own_title else layout.subtitle
            edition = _named(edition, name, has_own_title)
        versions = versions_of(edition, options)
        may_turn = not level and options.per_page in (None, 1)
        section = language.say(_SECTIONS[level]) if level else game_name(edition)
        pages = [
            each._replace(section=section) for each in board_pages(versions, options, 1, may_turn)
        ]
        if number:
            pages[0] = pages[0]._replace(bookmark=joined_words(name, own_name))
        words = [_in_the_books_words(each, language) for each in versions]
        answers = [game.answer(*each) if isinstance(game, Puzzle) else None for each in words]
        labels, turns = words[0][0].labels, cycle(zip(versions, answers, strict=True))
        yield [
            Entry(
                version,
                page,
                name,
                own_name,
                number,
                answer,
                labels,
                copy >= len(versions),
                may_turn,
            )
            for copy, (page, (version, answer)) in enumerate(zip(pages, turns, strict=False))
        ]


def game_name(edition: Edition) -> str:
    """A sheet without dice only keeps the score, of whichever game its title names."""
    game = GAMES[edition.layout.game]
    if edition.layout.title and not isinstance(game, DiceGame):
        return edition.layout.title
    return edition.style.language.say(game.title)


def _named(edition: Edition, name: str, has_own_title: bool) -> Edition:
    """The name is printed large, unless a title of its own is. A ranking shows it too."""
    stored, layout, style = edition
    words = {"subtitle": joined_words(name if has_own_title else layout.title, layout.subtitle)}
    words |= {} if has_own_title else {"title": name}
    return Edition(stored.model_copy(update=words), layout.model_copy(update=words), style)


def _in_the_books_words(edition: Edition, language: Language) -> tuple[Layout, Language]:
    if edition.style.language.code == language.code:
        return edition.layout, edition.style.language
    return translated(edition.stored, language)
