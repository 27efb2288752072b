"""From layouts and options to a book. Whatever can be refused is refused here."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rollsheet import limits
from rollsheet.document.boards import better_way_up, notes_on_names, smallest_space
from rollsheet.document.book.binding import Binding, fit_boards, gutter_for, printing_notes
from rollsheet.document.book.entries import Entry, entries_of, game_name
from rollsheet.document.book.options import BookOptions
from rollsheet.document.book.page_order import pages_in_order
from rollsheet.document.book.parts import Imprint
from rollsheet.document.compose import (
    Composition,
    check_count,
    check_fields,
    check_options,
    subject_of,
    uses_dice,
)
from rollsheet.document.editions import Edition, editions_of
from rollsheet.document.model import Document
from rollsheet.document.players import notes_on_long_names
from rollsheet.document.printable import check_large_print, unprintable
from rollsheet.drawing.fonts import load_fonts
from rollsheet.drawing.geometry import Size
from rollsheet.errors import OptionError, RollsheetError
from rollsheet.layout.model import Layout
from rollsheet.layout.source import LoadedLayout
from rollsheet.locale.language import Language, Plural
from rollsheet.options import SheetOptions
from rollsheet.wording.option_names import option, option_name
from rollsheet.wording.phrases import counted


def compose_book(
    named: Sequence[LoadedLayout], new: Sequence[Layout], book: BookOptions, options: SheetOptions
) -> Composition:
    """Compose a book of the layouts that the user named, and a new maze for each of `book.wanted`.

    To try the options before any maze is grown, pass stand-ins as `new`.
    """
    per_page = options.per_page or 1
    _check_book(len(named) + len(new), book, options)
    codes = {each.layout.language for each in named}
    language = options.language_for(codes.pop() if len(codes) == 1 else None)
    # The title and the subtitle are the cover's.
    for_boards = replace(options, title=None, subtitle=None, usual_lang=language)
    editions, notes = _editions(named, new, for_boards)
    notes += check_options(editions, options)
    levels = [None] * len(named) + [level for level, _ in book.wanted]
    copies = list(entries_of(editions, levels, for_boards, language))
    entries = [entry for of_one_layout in copies for entry in of_one_layout]
    imprint = _imprint(editions, entries, book, options, language)
    # Many mazes share one stand-in. Only the last is measured, as its number is the longest.
    distinct = {id(edition): boards[0] for edition, boards in zip(editions, copies, strict=True)}
    files = [each.source.file if each.source else "" for each in named] + [""] * len(new)
    measure = partial(_tightest, list(zip(distinct.values(), files, strict=False)), for_boards)

    # More pages call for a wider gutter, which may call for more pages.
    gutter, needed = 0.0, gutter_for(len(entries) // per_page)
    while gutter < needed:
        gutter = needed
        binding = Binding(
            options.paper.size,
            options.margin,
            gutter if book.gutter is None else book.gutter,
            book.fold,
            options.crop_marks,
            imprint.title,
            imprint.style,
        )
        binding, paper_notes = fit_boards(binding, options.paper, per_page, gutter, measure)
        pages = pages_in_order(imprint, entries, binding, book, options)
        count = binding.numbers(pages)[-1]
        needed = gutter_for(count)

    _check_length(count, "")
    check_fields([[entry.page for entry in each] for each in copies], binding.board_room)
    notes += [*_unused_options(book, options), *paper_notes]
    if imprint.style.large:
        notes += check_large_print(pages, binding)
    sheets = (entry.page.draw(binding.board_room) for entry in distinct.values())
    if options.player_names and imprint.style.large:
        notes += notes_on_long_names(sheets)
    elif names := options.names:
        notes += [*names.notes, *notes_on_names(sheets, names.names)]
    notes += printing_notes(binding, count)
    subject = imprint.subtitle or imprint.subject
    document = Document(
        imprint.title or "Rollsheet", subject, pages, load_fonts(), options.theme, language.code
    )
    return Composition(document._replace(flip="short" if book.fold else "long"), binding, notes)


def _editions(
    named: Sequence[LoadedLayout], new: Sequence[Layout], options: SheetOptions
) -> tuple[list[Edition], list[str]]:
    """Make the editions. A stand-in gets only one, however many mazes it stands for."""
    distinct = {id(layout): LoadedLayout(layout) for layout in new}
    editions, notes = editions_of([*named, *distinct.values()], options)
    edition_of = dict(zip(distinct, editions[len(named) :], strict=True))
    return editions[: len(named)] + [edition_of[id(layout)] for layout in new], notes


def _tightest(
    entries: Sequence[tuple[Entry, str]], options: SheetOptions, room: Size
) -> tuple[float, str]:
    """Given each entry with its layout's file, find the smallest space and the file that has it."""
    spaces = []
    for entry, file in entries:
        if entry.may_turn:
            space, _ = better_way_up(entry.edition, options, room)
        else:
            space = smallest_space([entry.edition], options, room)
        spaces.append((space, file))
    return min(spaces)


def _check_book(layouts: int, book: BookOptions, options: SheetOptions) -> None:
    if not layouts:
        raise OptionError(
            "easy", "This book would have no boards. Give it a layout, or some mazes."
        )
    if book.fold and (options.per_page or 1) > 1:
        raise OptionError(
            "fold",
            f"{option(fold=None)} and {option(per_page=options.per_page)} clash: folding already "
            "puts two pages on each side of the paper. Leave one of them out.",
        )
    boards = layouts * (options.boards or 1)
    _check_length(math.ceil(boards / (options.per_page or 1)), "over ")
    check_count(boards)


def _check_length(pages: int, about: str) -> None:
    if pages > limits.BOOK_PAGES:
        raise RollsheetError(
            f"This book would have {about}{counted(pages, 'page')}; the limit is "
            f"{limits.BOOK_PAGES}. Give it fewer boards, or make several books."
        )


def _imprint(
    editions: Sequence[Edition],
    entries: Sequence[Entry],
    book: BookOptions,
    options: SheetOptions,
    language: Language,
) -> Imprint:
    """Choose the book's words and look. If a layout has a logo, the look is that layout's."""
    has_only_new_mazes = len(editions) == len(book.wanted)  # then the middle level lends its color
    first = editions[len(editions) // 2] if has_only_new_mazes else editions[0]
    _, layout, style = next((each for each in editions if each.style.logo), first)
    games = list(dict.fromkeys(map(game_name, editions)))
    has_dice = uses_dice(each.layout for each in editions)
    title = " & ".join(games) if len(games) <= 2 else "Rollsheet"
    if all(entry.maze for entry in entries):
        # Translators: under the title on a book's cover.
        subtitle = language.say(
            Plural("{count} dice maze", "{count} dice mazes"), count=len(editions)
        )
    elif has_dice:
        # Translators: under the title on a book's cover.
        subtitle = language.say("A book of dice games")
    else:
        # Translators: under the title on a book's cover.
        subtitle = language.say("A book of score sheets")
    words = {
        "title": title if options.title is None else options.title,
        "subtitle": subtitle if options.subtitle is None else options.subtitle,
        "author": book.author,
    }
    assert style.fonts
    for fault in unprintable({(key,): text for key, text in words.items()}, style.fonts):
        name = str(fault.key[0])
        raise OptionError(name, f"{option_name(name)}: {fault.message}", fault.on_page)
    style = style._replace(language=language)
    subject = subject_of([each.layout for each in editions], language)
    return Imprint(**words, accent=layout.accent, style=style, uses_dice=has_dice, subject=subject)


def _unused_options(book: BookOptions, options: SheetOptions) -> Iterator[str]:
    if book.is_seed_given and not book.counts:
        yield f"{option(seed=None)} changes nothing here: this book has no new mazes."
    if book.gutter is not None and book.gutter < options.margin:
        yield f"{option(gutter=None)} changes nothing here: the margin all round is wider."
