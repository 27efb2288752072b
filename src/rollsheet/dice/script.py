"""The dice as the scripts get them. The types at the top of cup.js describe this data."""

from pathlib import Path
from typing import Any

from rollsheet.dice.cup import Cup
from rollsheet.dice.takes import Takes
from rollsheet.formulas.tree import for_the_script

FILES = tuple(Path(__file__).with_name(f"{name}.js") for name in ("symbols", "cup", "takes"))


def cup_data(cup: Cup) -> dict[str, Any]:
    return {
        "dice": [{"faces": die.faces, "label": die.label, "color": die.color} for die in cup.dice],
        "names": cup.names,
        "throws": cup.throws,
        "moves": cup.moves,
        "mayPass": cup.may_pass,
        "usesUp": cup.uses_up,
        "isLoose": cup.is_loose,
    }


def takes_data(takes: Takes) -> list[dict[str, Any]]:
    return [{"tree": for_the_script(choice.tree), "dice": choice.dice} for choice in takes]
