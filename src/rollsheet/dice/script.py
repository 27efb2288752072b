"""The dice as the scripts get them. The types at the top of cup.js describe this data."""

from pathlib import Path
from typing import Any

from rollsheet.dice.cup import Cup, Die
from rollsheet.dice.takes import Takes
from rollsheet.formulas.tree import for_the_script
from rollsheet.wording.phrases import shortened

_LONGEST_NAME = 14
FILES = tuple(Path(__file__).with_name(f"{name}.js") for name in ("symbols", "cup", "takes"))


def cup_data(cup: Cup) -> dict[str, Any]:
    return {
        "dice": [{"faces": die.faces, "name": _short_name(cup, die)} for die in cup.dice],
        "names": cup.names,
        "throws": cup.throws,
        "moves": cup.moves,
        "mayPass": cup.may_pass,
        "usesUp": cup.uses_up,
        "isLoose": cup.is_loose,
    }


def _short_name(cup: Cup, die: Die) -> str:
    """The status line names dice only to tell their kinds apart."""
    return shortened(cup.name_of_kind(die.kind), _LONGEST_NAME) if len(cup.kinds) > 1 else ""


def takes_data(takes: Takes) -> list[dict[str, Any]]:
    return [{"tree": for_the_script(choice.tree), "dice": choice.dice} for choice in takes]
