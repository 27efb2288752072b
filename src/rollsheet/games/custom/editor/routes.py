"""What a custom game's controls in this folder ask of Python."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args

from rollsheet import limits
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.icons import IconName, icon
from rollsheet.drawing.shapes import Polygon
from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.custom.paper.colors import colors_of
from rollsheet.games.custom.reading.slips import slips
from rollsheet.games.interface import EditorControls
from rollsheet.layout.messages import Finding

_ICON_BOX = Box(-50, -50, 100, 100)


def _outline_of(name: IconName) -> dict[str, Any]:
    shape = icon(name, _ICON_BOX)
    assert isinstance(shape, Polygon)
    rings = [[(round(x), round(y)) for x, y in ring] for ring in shape.rings]
    return {"rings": rings, "isCurved": shape.radius > 0}


def _inspect(
    draft: Mapping[str, Any], layout: CustomLayout | None
) -> tuple[dict[str, Any], list[Finding]]:
    """Give the regions' colors, and the key of the total, which some advice offers to change."""
    if layout is None:
        return {"total": None, "colors": []}, []
    design = design_of(layout)
    total, of_region = design.pad.total, colors_of(design).of_region
    colors = [{s.region: of_region(s) for s in area.spaces if s.region} for area in design.areas]
    key = ("rows", *total.key, "formula") if total else None
    return {"total": key, "colors": colors}, slips(layout)


CONTROLS = EditorControls(
    Path(__file__).parent,
    setup={
        "icons": {name: _outline_of(name) for name in get_args(IconName)},
        "longestSide": limits.MAP_SIDE,
    },
    inspect=_inspect,
)
