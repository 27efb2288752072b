"""Names that would stand for two things, or for what a sheet for one player lacks."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import pairwise

from rollsheet.dice.cup import TURNS
from rollsheet.formulas.tokens import FormulaError, tokens_of
from rollsheet.formulas.tree import ACROSS_PLAYERS, IT
from rollsheet.games.custom.arrangement import ROWS
from rollsheet.games.custom.names import AROUND, OF_THE_ENTRY
from rollsheet.games.custom.reading.sound_keys import Keys
from rollsheet.layout.messages import Finding, Key
from rollsheet.pads.rows import Part, Row

_ROUND, _PLAYERS = "n", "players"
# The scripts look names up in objects, all of which have a `constructor`.
_RESERVED = (ROWS, IT, TURNS, *OF_THE_ENTRY, *AROUND, _ROUND, _PLAYERS, "constructor")
_LIKE_A_ROWS_FIELD = re.compile(r"p[0-9]+(_\w*)?|__\w*")
_FOR_ONE = "a custom game's sheet is for one player"


def fault_of_id(
    area_id: str, its_names: Collection[str], of_areas: Collection[str], of_dice: Collection[str]
) -> str | None:
    """An area brings names such as fields_a and fields_r1c2, which are its fields' names too."""
    if area_id in _RESERVED or _LIKE_A_ROWS_FIELD.fullmatch(area_id):
        problem = f"the sheet needs the name {area_id} for itself"
    elif name := next((name for name in its_names if name in of_dice), None):
        problem = f"the name {name} already stands for dice"
    elif name := next((name for name in its_names if name in of_areas), None):
        problem = f"the name {name} already stands for another area, or for some of its spaces"
    else:
        return None
    return f"{problem}. Give this area another id."


def formulas_in(keys: Keys) -> dict[Key, str]:
    """Collect the text of every formula."""
    texts: dict[Key, object] = {("ends",): keys.ends}
    for index, area in enumerate(keys.areas):
        texts |= {("areas", index, "takes"): area.takes, ("areas", index, "allow"): area.allow}
    for key, row in _rows_and_parts(keys):
        texts |= {(*key, name): getattr(row, name) for name in ("formula", "only_if", "check")}
        texts |= {(*key, "symbols", sign): worth for sign, worth in (row.symbols or {}).items()}
    return {key: text for key, text in texts.items() if isinstance(text, str)}


def faults_of_words(
    keys: Keys, symbols: Collection[str], ids: Collection[str]
) -> Iterator[Finding]:
    """Find what a pad would take, but a custom game can't. `ids` are those of its dice."""
    taken = {*symbols, *ids, *(row.id for _, row in _rows_and_parts(keys))}
    for key, row in _rows_and_parts(keys):
        if row.shared:
            yield Finding(f"{_FOR_ONE}, so nothing is shared. Remove this.", (*key, "shared"))
    for key, text in formulas_in(keys).items():
        has_rounds = key[0] == "rows" and keys.rows[int(key[1])].repeat is not None
        for word, is_called, span in _words_of(text):
            if word in ACROSS_PLAYERS if is_called else word == _PLAYERS and word not in taken:
                advice = "For points that depend on them, add a row that players fill in."
                problem = f"{_FOR_ONE}, so this can't look at the others. {advice}"
            elif word == _ROUND and has_rounds and word in symbols:
                advice = "For the symbol, write 'n'. For the number, rename the symbol."
                problem = f"n is both the round's number and a symbol. {advice}"
            else:
                continue
            yield Finding(problem, key, span=span)
            break


def _words_of(formula: str) -> Iterator[tuple[str, bool, tuple[int, int]]]:
    """Yield each word, whether a bracket follows it, and where it stands."""
    with suppress(FormulaError):  # The parser reports that.
        for token, following in pairwise(tokens_of(formula)):
            yield token.text, following.text == "(", (token.start, token.end)


def _rows_and_parts(keys: Keys) -> Iterator[tuple[Key, Row | Part]]:
    for index, row in enumerate(keys.rows):
        yield ("rows", index), row
        yield from ((("rows", index, "parts", n), part) for n, part in enumerate(row.parts or []))
