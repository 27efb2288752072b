"""Which of a layout's words come from a built-in one, so that the catalogs may translate them.

A copy of a built-in pad is translated. A pad that only shares a few words with one is not, as it
would come out in two languages. The cards of rules have no say in this: a played sheet lacks them,
and its report must have the words that it was built with. A custom game counts as a pad here.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import tomli

from rollsheet.layout.keys import printed_words
from rollsheet.layout.model import Layout
from rollsheet.system.resources import LAYOUTS, built_in_layouts

Keys = Mapping[str, Any]

# These share their words, and their copies are known by looser signs than those of later pads.
# Stored layouts rely on both, so add no pad here.
_FIRST_PADS = ("categories", "rounds", "yacht")
_WORDS_OF_A_ROW = ("heading", "label", "hint")
_WORDS_OF_AN_AREA = ("id", "label", "hint")
_LEAST_KEPT = 3  # Many a pad has a running score and a total just like ours.


def built_in_words(layout: Layout) -> set[str]:
    """Collect the words of the built-in pads of which this layout is a copy."""
    pads = _built_in_pads(layout.game)
    keys = layout.model_dump(exclude_defaults=True) | {"title": layout.title}
    keys["labels"] = layout.labels.model_dump(exclude_unset=True)
    first = [pad for name, pad in pads.items() if name in _FIRST_PADS]
    later = [pad for name, pad in pads.items() if name not in _FIRST_PADS]
    originals = [pad for pad in later if _is_a_copy(keys, pad)]
    if first and _is_a_copy_of_the_first(keys, first):
        originals += first
    return {text for pad in originals for text in printed_words(pad, type(layout)).values()}


@cache
def _built_in_pads(game: str) -> dict[str, Keys]:
    layouts = {
        name: tomli.loads((LAYOUTS / f"{name}.toml").read_text("utf-8"))
        for name in built_in_layouts()
    }
    return {name: keys for name, keys in layouts.items() if keys["game"] == game and "rows" in keys}


def _is_a_copy(keys: Keys, pad: Keys) -> bool:
    """A copy has kept the pad's reminder, or several of its rows, parts and areas as they were."""
    reminder = pad.get("labels", {}).get("reminder")
    if reminder and keys["labels"].get("reminder") == reminder:
        return True
    given = list(_tables_of(keys))
    telling = [each for each in _tables_of(pad) if "id" in each or "check" in each]
    return sum(each in given for each in telling) >= _LEAST_KEPT


def _tables_of(keys: Keys) -> Iterator[Keys]:
    for area in keys.get("areas", []):  # A copy may well have other maps.
        yield {name: area[name] for name in _WORDS_OF_AN_AREA if name in area}
    for row in keys.get("rows", []):
        yield {name: value for name, value in _without_takes(row).items() if name != "parts"}
        yield from row.get("parts", [])


def _is_a_copy_of_the_first(keys: Keys, pads: list[Keys]) -> bool:
    known = {text for pad in pads for text in _words_on_the_board(pad)}
    texts = list(_words_on_the_board(keys))
    if sum(text in known for text in texts) > len(texts) / 2:
        return True
    return any(_has_rows_of(pad, keys["rows"]) for pad in pads)


def _words_on_the_board(keys: Keys) -> Iterator[str]:
    yield keys["title"]
    yield from keys.get("labels", {}).values()
    for row in keys["rows"]:
        yield from (row[name] for name in _WORDS_OF_A_ROW if row.get(name))
        # A part without a label shows its id.
        yield from (part.get("label", part.get("id", "")) for part in row.get("parts", []))


def _has_rows_of(pad: Keys, rows: list[Keys]) -> bool:
    """Look for a whole row of the pad, or for two with the same ids and words.

    One id and its word are not enough, as many a pad has a row `total` that says "Total".
    """

    def id_and_words(row: Keys) -> list[object]:
        return [row.get(name) for name in ("id", *_WORDS_OF_A_ROW)]

    given = [id_and_words(row) for row in rows]
    alike = [row for row in pad["rows"] if "id" in row and id_and_words(row) in given]
    whole = [_without_takes(row) for row in rows]
    return len(alike) >= 2 or any(_without_takes(row) in whole for row in alike)


def _without_takes(row: Keys) -> Keys:
    """A copy may be from before its pad had dice."""
    return {name: value for name, value in row.items() if name != "takes"}
