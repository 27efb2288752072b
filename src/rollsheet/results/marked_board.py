"""A played board as the report shows it: filled in, marked, and with its result."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rollsheet.drawing import parts
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.icons import icon, icon_named
from rollsheet.drawing.shapes import (
    BOLD_LINE,
    HAIRLINE,
    FieldSpot,
    Paint,
    Rect,
    Shape,
    Tagged,
    Text,
    figure,
)
from rollsheet.drawing.sheet import Sheet
from rollsheet.games.interface import Board
from rollsheet.games.registry import GAMES
from rollsheet.locale.language import Language, Plural, message
from rollsheet.results.ranking import RankedBoard
from rollsheet.wording.phrases import shown

LONGEST_NAME = 60
LONGEST_RESULT = 300
_ICON_SHARE = 0.7  # of its space


def as_played(board: RankedBoard, blank: Board) -> Sheet:
    """Put each value in the place of its field, and the result in that of the reminder."""
    game, score, language = GAMES[board.layout.game], board.score, board.context.language
    fields = {field.name: field for field in blank.sheet.fields}
    boxes = {name: field.box for name, field in fields.items()}
    places = {place.name: (place, name) for name in fields for place in fields[name].places()}
    wrong = {name for problem in score.problems for name in problem.cells}
    # These lie on the artwork and under the numbers, so they come just before the first space.
    highlights = list(game.highlights(board.layout, language, score.details, boxes))
    strip = _result_strip(blank.result_box, board)

    def filled(shapes: Iterable[Shape]) -> Iterator[Shape]:
        for shape in shapes:
            if isinstance(shape, FieldSpot):
                field, name = places[shape.name]
                if field.role is Role.SPACE:
                    yield from highlights
                    highlights.clear()
                value = score.totals.get(name, board.values.text(name))
                yield _value(field, shown(value, LONGEST_NAME), name in wrong, language)
            elif isinstance(shape, Tagged) and shape.tag == "H1":  # a class has many of one title
                who = shown(board.who, LONGEST_NAME)
                yield replace(shape, description=f"{board.layout.title or game.title}: {who}")
            elif isinstance(shape, Tagged) and shape.tag != "Figure":
                yield replace(shape, shapes=tuple(filled(shape.shapes)))
            elif isinstance(shape, Text) and blank.result_box.contains(shape.box.center):
                yield from strip
                strip.clear()
            else:
                yield shape

    shapes = list(filled(blank.sheet.shapes))
    return replace(blank.sheet, shapes=shapes + strip, fields=[])  # if no reminder made way for it


def _value(field: Field, value: str, is_wrong: bool, language: Language) -> Shape:
    paint = Paint.FAULT if is_wrong else Paint.INK
    text = Text(field.box, value, field.size * 0.9, paint, "bold", field.align)
    if field.has_words and not is_wrong and (name := icon_named(value)):
        side = min(field.box.size) * _ICON_SHARE
        return figure(f"{value}. {field.tooltip}", icon(name, field.box.centered(side, side)))
    if is_wrong:
        ring = Rect(field.box, min(field.box.size) / 2, None, paint, BOLD_LINE)
        # Translators: screen readers say this of a space that breaks a rule.
        filled, empty = message("{value}, ringed in red."), message("Empty, ringed in red.")
        ringed = language.say(filled if value else empty, value=value)
        return figure(f"{ringed} {field.tooltip}", text, ring)
    is_on_the_grid = field.role is Role.SPACE or field.stands_for
    return Tagged("Span", (text,), f"{value}. {field.tooltip}") if is_on_the_grid else text


def _result_strip(box: Box, board: RankedBoard) -> list[Shape]:
    problems, say, words = board.score.problems, board.context.language.say, board.outcome
    if board.rank:
        # Translators: a place in the ranking.
        words = say("No. {rank}: {result}", rank=board.rank, result=words)
    if problems:
        # Translators: after the first broken rule on a board.
        more = say(Plural("And {count} more.", "And {count} more."), count=len(problems) - 1)
        words = f"{problems[0].message} {more}" if len(problems) > 1 else problems[0].message
    paint = Paint.FAULT if problems else Paint.ACCENT
    return [
        Rect(box, parts.CORNER, Paint.PAPER, paint, HAIRLINE),
        Text(box.inset(3, 0.8), shown(words, LONGEST_RESULT), 12, paint, "bold", "center"),
    ]
