"""From an area's keys to its spaces, and to what can be written in them."""

from collections.abc import Mapping

from rollsheet.dice.cup import Cup
from rollsheet.dice.symbols import meant_by, number_of
from rollsheet.dice.takes import Takes, possible_numbers
from rollsheet.games.custom.areas import Area, Outline, Space, neighbors_of
from rollsheet.games.custom.keys import AreaKeys, Legend
from rollsheet.games.custom.maps import PLAIN, letters_in
from rollsheet.games.custom.names import range_of
from rollsheet.pads.entries import is_tick_sign
from rollsheet.playing.grid import Cell


def letters_of(keys: AreaKeys) -> dict[Cell, str]:
    """Give the letter of each space, in reading order.

    An area without spaces is a fault. It gets one all the same, so that formulas can name it.
    """
    if keys.map is not None:
        return letters_in(keys.map)
    return {Cell(0, column): PLAIN for column in range(len(keys.numbers or PLAIN))}


def symbols_named(keys: AreaKeys) -> list[int | str]:
    """List the symbols that go in an area, and those that its spaces ask for."""
    named = [*(keys.entry if isinstance(keys.entry, list) else ()), *(keys.numbers or ())]
    named += [legend.symbol for legend in (keys.legend or {}).values() if legend.symbol]
    return [each for each in named if isinstance(each, str)]


def outline_of(
    keys: AreaKeys, letters: Mapping[Cell, str], area: int, first: int, symbols: Mapping[str, int]
) -> Outline:
    """`first` is the index of its first space, and `symbols` has those of the whole layout."""
    entries = keys.entry if isinstance(keys.entry, list) else []
    own_symbols = {text: number_of(text, symbols) for text in entries}
    indexes = {cell: index for index, cell in enumerate(letters, first)}
    neighbors = neighbors_of(list(letters), keys.cells == "hex")
    numbers, spaces = keys.numbers or [], []
    for place, (cell, letter) in enumerate(letters.items()):
        legend = (keys.legend or {}).get(letter)
        printed = numbers[place] if place < len(numbers) else _printed_by(legend)
        spaces.append(
            Space(
                index=indexes[cell],
                area=area,
                cell=cell,
                field=f"{keys.id}_{cell.name}",
                letter=letter.replace(PLAIN, ""),
                region=_region_of(letter, legend),
                legend=legend,
                printed=printed,
                wanted=None if printed is None else number_of(printed, symbols),
                given=_given(keys, legend, printed, own_symbols),
                neighbors=tuple(first + other for other in neighbors[place]),
                below=indexes.get(cell.step(1, 0)),
            )
        )
    height, width = (max(counts) + 1 for counts in zip(*letters, strict=True))
    return Outline(keys, tuple(spaces), width, height, own_symbols)


def _printed_by(legend: Legend | None) -> int | str | None:
    return None if legend is None else legend.symbol or legend.number


def _region_of(letter: str, legend: Legend | None) -> str:
    if legend is None or legend.region is None:
        return letter.replace(PLAIN, "")
    return legend.region if isinstance(legend.region, str) else ""


def _given(
    keys: AreaKeys, legend: Legend | None, printed: int | str | None, symbols: Mapping[str, int]
) -> int | None:
    """Give None as well for an entry that doesn't suit the area."""
    given = None if legend is None else legend.given
    if keys.entry == "tick":
        is_ticked = given is True or (isinstance(given, str) and is_tick_sign(given))
        return (printed if isinstance(printed, int) else 1) if is_ticked else None
    if keys.entry == "number":
        return given if type(given) is int else None
    meant = meant_by(given, symbols) if isinstance(given, str) else None
    return None if meant is None else symbols[meant]


def area_of(outline: Outline, takes: Takes | None, cup: Cup) -> Area:
    """Its `allow` is still to be read, as that needs to know what the areas can hold."""
    offered = None if takes is None else frozenset(possible_numbers(takes, cup))
    values = range_of(outline) if outline.entry == "number" else list(outline.symbols.values())
    return Area(
        *(outline.keys, outline.spaces, outline.width, outline.height, outline.symbols),
        values=tuple(value for value in values if offered is None or value in offered),
        offered=offered,
        takes=takes,
        allow=None,
    )
