"""What is left of a layout without its faulty keys, so that those hide no further faults."""

import re
from collections.abc import Iterable
from copy import deepcopy
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from rollsheet.dice.keys import Dice, Turn
from rollsheet.games.custom.keys import AreaKeys
from rollsheet.layout.keys import Table, tables_in
from rollsheet.layout.messages import Finding, Key
from rollsheet.pads.rows import Row

# Nothing else depends on these.
_ONLY_SHOWN = ("label", "hint", "color", "text", "icon", "allow_message", "check_message")
# Formulas may name the words under these.
_GIVE_NAMES = ("dice", "areas", "id", "faces", "entry", "numbers", "legend", "symbol")


class Keys(NamedTuple):
    """The keys that decide how a game is played."""

    dice: list[Dice]
    turn: Turn | None
    areas: list[AreaKeys]
    rows: list[Row]
    ends: str | None
    arrangement: str | None


KEYS = TypeAdapter(Keys)


class Gaps(NamedTuple):
    """What was left out for its faults."""

    keys: frozenset[Key] = frozenset()
    words: frozenset[str] = frozenset()  # that stood there, and that may be ids or symbols

    def touch(self, *key: str | int) -> bool:
        """Say whether this key, one within it or one around it was left out."""
        return any(gap[: len(key)] == key[: len(gap)] for gap in self.keys)


def sound_keys(data: Any, model: type[Table], faults: list[Finding]) -> tuple[Keys, Gaps] | None:
    """Give None if too little is left to go on with."""
    data = deepcopy(data)
    tables = {key: table for key, table, _ in tables_in(data, model)}
    gaps, words = set[Key](), set[str]()
    for fault in (fault for fault in faults if fault.key):
        around = max((key for key in tables if _is_within(fault.key, key)), key=len)
        table, name = tables[around], fault.key[len(around)]
        left_out = table.pop(str(name), None)
        gap = fault.meant if fault.is_unknown_key else (*around, name)
        if gap is None or gap[-1] in _ONLY_SHOWN:
            continue
        gaps.add(gap)
        if gap[-1] in _GIVE_NAMES:
            words.update(_words_in([left_out, table.get("label") if gap[-1] == "id" else None]))
    for index, area in enumerate(data.get("areas", [])):
        area.setdefault("id", f"_{index}")
    left = [data.get(name, [] if name in ("dice", "rows") else None) for name in Keys._fields]
    try:
        return KEYS.validate_python(left), Gaps(frozenset(gaps), frozenset(words))
    except ValidationError:
        return None


def _is_within(key: Key, table: Key) -> bool:
    return len(key) > len(table) and key[: len(table)] == table


def _words_in(values: Iterable[object]) -> list[str]:
    return re.findall(r"\w+", " ".join(str(each) for each in values if each is not None).lower())
