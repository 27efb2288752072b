"""What a page holds once for all copies of a board: its pictures, its fields and its rules."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

from rollsheet.drawing import parts
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.font_files import load_fonts
from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Size
from rollsheet.drawing.shapes import (
    PLAYER_PAINTS,
    FieldSpot,
    Group,
    Paint,
    Shape,
    Tagged,
    Text,
    bounds,
    flattened,
)
from rollsheet.drawing.sheet import BoardParts, Sheet
from rollsheet.drawing.theme import Theme, palette, screen_palette
from rollsheet.games.interface import Rules
from rollsheet.web.svg import Pen, SvgPainter, css_color

_TITLE = Box(0, 0, 62, 10)
_LOGO = Size(16, 8.6)
_DIAGRAM = Box(0, 0, 86, 42)
# The style sheet's variables.
_AREAS = {"area": Paint.ACCENT_AREA, "tint": Paint.TINT, "highlight": Paint.HIGHLIGHT}
_LINES = {
    "accent": Paint.ACCENT,
    "on-area": Paint.ON_ACCENT,
    "ink": Paint.INK,
    "muted": Paint.MUTED,
}
_LINES |= {f"player{number}": paint for number, paint in enumerate(PLAYER_PAINTS, 1)}


def parts_of(sheet: Sheet) -> BoardParts:
    assert sheet.parts, "a board starts with `Frame.new_sheet`"
    return sheet.parts


def board_markup(sheet: Sheet, theme: Theme, painter: SvgPainter) -> str:
    """Two pictures: the title, and the part of the sheet where the game is played."""
    own, fonts = parts_of(sheet), sheet.style.fonts or load_fonts()
    title = Text(_TITLE, own.title, 21, Paint.ON_ACCENT, "title")
    logo = parts.logo_figure(_TITLE, _LOGO, sheet.style)
    heading: list[Shape] = [title]
    if logo:
        box = bounds([logo])
        rest = _TITLE.cut_left(box.width + 2.5)[1]
        heading = [Group((logo,), (0.6 - box.x, 0)), title._replace(box=rest)]
    inside = [each for each in sheet.shapes if _lies_in(each, own.body)]
    description = " ".join(_descriptions(inside))
    pen = Pen(palette(theme, sheet.accent), fonts)
    return painter.picture(
        heading, _TITLE, Pen(screen_palette(theme, sheet.accent), fonts), ""
    ) + painter.picture(inside, own.body, pen, description, sheet.scale)


def rules_markup(sheet: Sheet, rules: Rules | None, theme: Theme, painter: SvgPainter) -> str:
    pen = Pen(palette(theme, sheet.accent), sheet.style.fonts or load_fonts())
    markup = []
    for card in rules.cards if rules else ():
        shapes = card.diagram(_DIAGRAM)
        words = [each.text for each, _ in flattened(shapes) if isinstance(each, Text)]
        said = " ".join([*_descriptions(shapes)] or words)
        picture = painter.picture(shapes, _DIAGRAM.inset(-2), pen, said)
        markup.append(f"<h3>{escape(card.heading)}</h3>{picture}<p>{escape(card.text)}</p>")
    return "".join(markup)


def board_data(sheet: Sheet, theme: Theme) -> dict[str, Any]:
    """As runtime/browser/view.js takes it. Lengths are in mm, from the corner of the picture."""
    own, colors = parts_of(sheet), screen_palette(theme, sheet.accent)
    by_name = {field.name: field for field in sheet.fields}
    spots = (each for each, _ in flattened(sheet.shapes) if isinstance(each, FieldSpot))
    fields = [by_name[spot.name] for spot in spots]
    shown = [each for each in fields if each.role not in (Role.DIE, Role.STATUS)]
    buttons = [each for each in shown if each.role is Role.BUTTON and not each.stands_for]
    wordings: dict[tuple[str, ...], int] = {}
    described = [_field_data(each, own.body, wordings) for each in shown if each not in buttons]
    return {
        **{key: text for key, text in own._asdict().items() if key != "body"},
        "language": sheet.language.code,
        "size": [round(length, 1) for length in own.body.size],
        "colors": {name: css_color(colors.colors[paint]) for name, paint in _LINES.items()}
        | {name: css_color(colors.fills[paint]) for name, paint in _AREAS.items()},
        "buttons": {each.name: each.caption for each in buttons},
        "fields": described,
        "wordings": [*wordings],
    }


def _field_data(field: Field, body: Box, wordings: dict[tuple[str, ...], int]) -> list[object]:
    """Its name and label; and, if it lies on the picture, its box and its type size.

    Most labels differ only in their numbers, so each is the place of its wording and then those.
    """
    # What stands for a space is read out with that space.
    pieces = re.split("([1-9][0-9]{0,8})", "" if field.stands_for else field.tooltip)
    wording = wordings.setdefault(tuple(pieces[::2]), len(wordings))
    data: list[object] = [field.name, [wording, *map(int, pieces[1::2])]]
    if body.contains(field.box.center):
        lengths = (*field.box.moved(-body.x, -body.y), field.size / POINTS_PER_MM)
        data += [round(length, 1) for length in lengths]
    return data


def _lies_in(shape: Shape, body: Box) -> bool:
    has_ink = any(not isinstance(each, FieldSpot) for each, _ in flattened([shape]))
    return has_ink and body.contains(bounds([shape]).center)


def _descriptions(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        if isinstance(shape, Tagged) and shape.description:
            yield shape.description
        elif isinstance(shape, Tagged | Group):
            yield from _descriptions(shape.shapes)
