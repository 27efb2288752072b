"""The JSON Schema of layout files. `make schema` writes it to layouts/layout.schema.json."""

import json
from typing import Any

from pydantic.json_schema import models_json_schema

from rollsheet.games.registry import GAMES


def layout_schema() -> dict[str, Any]:
    references, definitions = models_json_schema(
        [(game.model, "validation") for game in GAMES.values()], title="Rollsheet layout"
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "oneOf": list(references.values()),
        **definitions,
    }


if __name__ == "__main__":
    print(json.dumps(layout_schema(), indent=2))
