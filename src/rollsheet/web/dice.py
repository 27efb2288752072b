"""The dice that a layout describes, as runtime/browser/dock_dice.js takes them."""

from typing import Any

from rollsheet.drawing.shapes import Paint
from rollsheet.drawing.sheet import TrayDie
from rollsheet.drawing.theme import Theme, screen_palette
from rollsheet.web.svg import css_color


def die_data(die: TrayDie, theme: Theme) -> dict[str, Any]:
    colors = screen_palette(theme, die.color)
    return {
        "name": die.name,
        "color": css_color(colors.fills[Paint.SWATCH]),
        "ink": css_color(colors.colors[Paint.ON_SWATCH]),
        "faces": die.faces,
        "hasPips": die.has_pips,
    }
