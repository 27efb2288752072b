"""The JSON Schema of layout files. `make schema` writes it to layouts/layout.schema.json."""

import json
from typing import Any

from pydantic.json_schema import models_json_schema

from rollsheet.games.registry import GAMES

# A new file explains these all at once, above its rows. A text editor shows one at a time.
_KEYS_OF_ROWS = {
    "heading": "Makes this row a heading over the rows below it",
    "id": "Its name in formulas, of the letters a to z, digits and _",
    "label": "Printed beside or over its boxes; {n} stands for the round's number",
    "hint": "Printed small, with the label",
    "values": "The only numbers that its boxes take",
    "min": "The least that its boxes take",
    "max": "The most that its boxes take",
    "repeat": "Repeats the row for so many rounds",
    "start": "The number of a repeated row's first round",
    "formula": "Works it out from other boxes, as in sum(first:last) - penalty",
    "symbols": "Signs that its boxes take, each with the number or formula that it is worth",
    "tick": "Makes it a box to tick, which is worth 1",
    "optional": "Lets its boxes stay blank, which counts as 0",
    "shared": "Makes it one box for all players",
    "decimals": "The number of places after the point",
    "parts": "Boxes and formulas that stand side by side in each player's column",
    "only_if": "Its boxes are open only while this formula holds",
    "check": "A formula that must hold once the boxes that it names are used",
    "check_message": "What to say if the check fails; {n} stands for the round's number",
    "color": 'The color of its label, such as "red" or "#0f6b72"',
    "takes": "What a roll of the pad's dice gives in its boxes",
}
_KEYS_OF_RULES = {"heading": "Printed at the top of the card", "text": "The rule, in one paragraph"}
_DESCRIPTIONS = {"Row": _KEYS_OF_ROWS, "Part": _KEYS_OF_ROWS, "Rule": _KEYS_OF_RULES}


def layout_schema() -> dict[str, Any]:
    references, definitions = models_json_schema(
        [(game.model, "validation") for game in GAMES.values()], title="Rollsheet layout"
    )
    for table, schema in definitions["$defs"].items():
        if table in _DESCRIPTIONS:
            for name, key in schema["properties"].items():
                key["description"] = _DESCRIPTIONS[table][name]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "oneOf": list(references.values()),
        **definitions,
    }


if __name__ == "__main__":
    print(json.dumps(layout_schema(), indent=2))
