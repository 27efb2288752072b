"""What a custom game needs to play itself. The types in scripts/position.js describe it."""

from pathlib import Path
from typing import Any

from rollsheet.dice import script as dice_script
from rollsheet.drawing.sheet import Script
from rollsheet.formulas.tree import for_the_script
from rollsheet.games.custom import words
from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.design import NAME_FIELD, Design
from rollsheet.games.custom.judging.ending import last_turn
from rollsheet.games.custom.judging.order import MOST_OPTIONAL, goes_one_way
from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.custom.names import MOST_TURNS
from rollsheet.games.custom.rules import ALLOW, AnyRule
from rollsheet.locale.language import Language
from rollsheet.pads import script as pad_script
from rollsheet.wording.phrases import shortened

_OWN_FILES = (
    "position",
    "entries",
    "rules",
    "order",
    "sheet",
    "typing",
    "status",
    "writing",
    "play",
)
_FILES = (
    *pad_script.FILES,
    *dice_script.FILES,
    *(Path(__file__).with_name("scripts") / f"{name}.js" for name in _OWN_FILES),
)


def script_of(layout: CustomLayout, language: Language) -> Script:
    design = design_of(layout)
    said = words.status_of(design)
    return Script(layout.game, _FILES, said, data_of(design, language), words.ONLY_IN_PDFS)


def data_of(design: Design, language: Language) -> dict[str, Any]:
    pad = pad_script.pad_data(design.pad, [[NAME_FIELD]], language)
    return {
        "spaces": [space.field for space in design.open_spaces] + pad["spaces"],
        "areas": [_area(area, design, language) for area in design.areas],
        "places": [_place(space) for space in design.spaces],
        "sources": {
            name: _source(design, name) for name in sorted(design.named & {*design.sources})
        },
        "mostOptional": MOST_OPTIONAL,
        "mostTurns": last_turn(design) or MOST_TURNS,
        "cup": dice_script.cup_data(design.cup),
        "pad": pad,
        **_lights(design, pad["spaces"]),
    }


def _lights(design: Design, boxes: list[str]) -> dict[str, Any]:
    if all(area.takes is None for area in design.areas):
        return {}
    free = [space.field for space in design.open_spaces if design.area_of(space).is_free]
    return {"lights": True, "unlit": free + boxes}


def _area(area: Area, design: Design, language: Language) -> dict[str, Any]:
    rules: list[AnyRule] = [*area.rules] if area.allow is None else [*area.rules, ALLOW]
    return {
        "id": area.id,
        "name": shortened(area.label, pad_script.LONGEST_LABEL),
        "height": area.height,
        "entry": area.entry,
        "symbols": list(area.symbols.items()),
        "values": area.values,
        "taken": words.entries_taken(area, language),
        "isFree": area.is_free,
        "rules": area.rules,
        "refusals": {rule: words.rule_of(rule, area, language) for rule in rules},
        "takes": None if area.takes is None else dice_script.takes_data(area.takes),
        "allow": None if area.allow is None else for_the_script(area.allow),
        "goesOneWay": goes_one_way(area, design),
    }


def _place(space: Space) -> list[object]:
    """A list is much shorter than an object, and a sheet may have hundreds."""
    return [
        *(space.area, *space.cell, space.region, space.neighbors, space.below),
        *(space.worth, space.wanted, space.given),
    ]


def _source(design: Design, name: str) -> dict[str, Any]:
    area, kind, lists = design.sources[name]
    return {
        "area": area,
        "kind": kind,
        "lists": design.areas[area].lines if kind == "runs" else lists,
    }
