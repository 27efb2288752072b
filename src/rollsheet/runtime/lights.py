"""The bars by which a PDF shows where a roll fits. pdf_lights.js turns them on and off.

No reader lets a script color a field for good. So each bar is a button of its own, which is hidden
until it is needed, and never prints. A click on it counts as one on its space.
"""

from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.parts import SEAM
from rollsheet.drawing.shapes import HAIRLINE, Paint, Rect
from rollsheet.drawing.sheet import Sheet

_SHARE = 0.11  # of a space's height, for its bar
_TALLEST = 1.6
_CLEARANCE = 0.5  # in a bar's heights. On the line under its space, it might be the next one's


def lit_spaces(sheet: Sheet) -> set[str]:
    """Name the spaces that have a light: all but the "unlit", if the script's data has "lights"."""
    if not sheet.script or not sheet.script.data.get("lights"):
        return set()
    spaces = {field.name for field in sheet.fields if field.role is Role.SPACE}
    return spaces - set(sheet.script.data.get("unlit", ()))


def with_lights(sheet: Sheet) -> list[Field]:
    """List a sheet's fields, and then their lights."""
    lit, fields, lights = lit_spaces(sheet), [], []
    for field in sheet.fields:
        if field.name in lit:
            strip, rest = _strip_and_rest(field)
            lights.append(_light(field, strip))
            fields.append(field._replace(box=rest))
        else:
            fields.append(field)
    return fields + lights


def _height_of_bar(space: Field) -> float:
    return round(min((space.hexagon or space.box).height * _SHARE, _TALLEST), 3)


def _strip_and_rest(space: Field) -> tuple[Box, Box]:
    """Widgets must not overlap. So a field gives up a strip, unless its hexagon has room below."""
    box, hexagon = space.box, space.hexagon
    height = _height_of_bar(space)
    if hexagon:
        top = box.bottom + SEAM
        # The lowest quarter of a hexagon narrows to its corner.
        width = min(hexagon.width * 4 * (hexagon.bottom - top - height) / hexagon.height, box.width)
        if width >= 2 * height:
            return Box(box.center[0] - width / 2, top, width, height), box
    return box.cut_bottom(height * (1 + _CLEARANCE), SEAM)


def _light(space: Field, strip: Box) -> Field:
    # Rounded sizes let all the lights of an area share one look.
    box = strip._replace(width=round(strip.width, 3), height=round(strip.height, 3))
    bar = Box(0, 0, box.width, _height_of_bar(space)).inset(box.width * 0.12, HAIRLINE / 2)
    look = (Rect(bar, bar.height / 2, Paint.HIGHLIGHT, Paint.INK, HAIRLINE),)
    name = f"{space.name}_light"
    return Field(name, box, space.tooltip, role=Role.LIGHT, stands_for=space.name, look=look)
