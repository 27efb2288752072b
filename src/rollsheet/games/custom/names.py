"""What a custom game's formulas call its areas, and the lists of spaces behind those names."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from rollsheet.dice.cup import TURNS, Cup
from rollsheet.dice.keys import LEAST_NUMBER, MOST_NUMBER
from rollsheet.formulas.scope import Names
from rollsheet.formulas.tree import Supplied
from rollsheet.games.custom.areas import Area, Indexes, Outline

# What `allow` sees of the entry that is to be made.
VALUE, NUMBER, ROW_NUMBER, COLUMN_NUMBER = "value", "number", "row_number", "column_number"
OF_THE_ENTRY = (VALUE, NUMBER, ROW_NUMBER, COLUMN_NUMBER)
AROUND = ("neighbors", "row", "column", "region")
MOST_TURNS = 999

_USUAL_LEAST, _USUAL_MOST = 0, 99
_MOST_NEIGHBORS = 6
_DIRECTIONS = 4  # of straight lines


class Source(NamedTuple):
    """Says where the lists of one name come from. For groups and runs, the entries decide."""

    area: int
    kind: Literal["number", "list", "lists", "groups", "runs"]
    lists: Sequence[Indexes] = ()


def range_of(area: Outline) -> range:
    """Give the numbers that an area takes, unless its dice offer fewer."""
    keys = area.keys
    least, most = (
        (LEAST_NUMBER, MOST_NUMBER) if keys.takes is not None else (_USUAL_LEAST, _USUAL_MOST)
    )
    if keys.min is not None:
        least, most = keys.min, most if keys.min <= most else MOST_NUMBER
    if keys.max is not None:
        least, most = least if least <= keys.max else LEAST_NUMBER, keys.max
    return range(least, most + 1)


def sources_of(index: int, area: Outline) -> dict[str, Source]:
    lists = {area.id: area.indexes}
    lists |= {f"{area.id}_{letter}": spaces for letter, spaces in area.letters.items()}
    for row in range(area.height):
        lists[f"{area.id}_r{row + 1}"] = area.rows.get(row, ())
    for column in range(area.width):
        lists[f"{area.id}_c{column + 1}"] = area.columns.get(column, ())
    several = {
        "rows": list(area.rows.values()),
        "columns": list(area.columns.values()),
        "regions": list(area.regions.values()),
        "diagonals": area.diagonals if _has_diagonals(area) else [],
    }
    sources = {name: Source(index, "list", [spaces]) for name, spaces in lists.items() if spaces}
    sources |= {space.field: Source(index, "number", [(space.index,)]) for space in area.spaces}
    for function, found in several.items():
        if found:
            sources[f"{function}({area.id})"] = Source(index, "lists", found)
    sources[f"groups({area.id})"] = Source(index, "groups")
    sources[f"runs({area.id})"] = Source(index, "runs")
    return sources


def _has_diagonals(area: Outline) -> bool:
    return area.width == area.height and not area.is_hex


class Vocabulary:
    """Gives each kind of formula the names that it may use."""

    def __init__(
        self,
        areas: Sequence[Area],
        sources: Mapping[str, Source],
        cup: Cup,
        symbols: Mapping[str, int],
    ) -> None:
        self._areas, self._cup, self._symbols = areas, cup, symbols
        ends = [(min([0, *area.held]), max([0, *area.held])) for area in areas]
        self._of_areas = {
            name: _supplied(name, source, areas[source.area], *ends[source.area])
            for name, source in sources.items()
        }
        self._ids = tuple(area.id for area in areas)
        self._turns = {TURNS: Supplied(TURNS, "number", 0, MOST_TURNS)} if cup.dice else {}

    def for_takes(self) -> Names:
        supplied = self._of_areas | self._turns | self._cup.supplied
        return self._names(supplied, (*self._cup.kinds, *self._ids))

    def for_rows(self) -> Names:
        return self._names(self._of_areas | self._turns, (*self._ids, *self._turns))

    def for_allow(self, index: int) -> Names:
        area, values = self._areas[index], self._areas[index].held or [0]
        numbers = [space.wanted or 0 for space in area.spaces]
        lengths = (_MOST_NEIGHBORS, area.width, area.height, len(area.spaces))
        own = {
            VALUE: Supplied(VALUE, "number", min(values), max(values)),
            NUMBER: Supplied(NUMBER, "number", min(numbers), max(numbers)),
            ROW_NUMBER: Supplied(ROW_NUMBER, "number", 1, area.height),
            COLUMN_NUMBER: Supplied(COLUMN_NUMBER, "number", 1, area.width),
        }
        for name, length in zip(AROUND, lengths, strict=True):
            own[name] = Supplied(name, "list", min(0, *values), max(0, *values), length, length)
        return self._names(self._of_areas | own, (*own, *self._ids))

    def _names(self, supplied: dict[str, Supplied], offered: tuple[str, ...]) -> Names:
        refused = {name: why for name, why in self._refusals() if name not in supplied}
        return Names(supplied, self._symbols, refused, offered)

    def _refusals(self) -> Iterator[tuple[str, str]]:
        for name in self._cup.names:
            yield name, f"only takes can see the dice, such as {name}. Name an area instead."
        for name in (*OF_THE_ENTRY, *AROUND):
            yield name, f"only allow can use {name}, as that is about one entry."
        if self._cup.dice:
            yield TURNS, f"allow can't see {TURNS}. To let the turn matter, use it in takes."
        else:
            yield TURNS, f"a game without [[dice]] has no {TURNS}. Count an area's entries instead."
        for name in self._ids:
            yield f"regions({name})", f"{name} has no regions. Draw them with letters in its map."
            yield f"diagonals({name})", f"{name} needs as many rows of squares as columns for this."


def _supplied(name: str, source: Source, area: Outline, least: int, most: int) -> Supplied:
    count = len(area.spaces)
    if source.kind == "groups":
        return Supplied(name, "lists", least, most, count, count, count)
    if source.kind == "runs":
        size, longest = _DIRECTIONS * count, max(area.width, area.height)
        return Supplied(name, "lists", least, most, size, longest, size // 2)
    lengths = [len(each) for each in source.lists]
    return Supplied(name, source.kind, least, most, sum(lengths), max(lengths), len(lengths))
