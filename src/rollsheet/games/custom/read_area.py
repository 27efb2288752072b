"""From an area's keys to its spaces, and the faults that an area can have by itself.

The faults' keys start at the area.
"""

from collections.abc import Iterator, Mapping

from rollsheet.dice.symbols import meant_by, number_of
from rollsheet.games.custom.areas import Outline, Space, entry_kind, neighbors_of
from rollsheet.games.custom.keys import LONGEST_TRACK, PLAIN, AreaKeys, Legend
from rollsheet.games.custom.maps import letters_in
from rollsheet.layout.messages import FaultsError, Finding
from rollsheet.pads.entries import is_tick_sign
from rollsheet.playing.grid import Cell
from rollsheet.wording.phrases import counted, listed, shown

_NEED_NUMBERS = ("ascending", "descending")
_NEED_DIFFERENCES = ("different-in-row", "different-in-column", "different-in-region")


def letters_of(keys: AreaKeys) -> dict[Cell, str]:
    """Give the letter of each space, in reading order, or raise `FaultsError`."""
    if keys.map is None:
        return {Cell(0, column): PLAIN for column in range(_length_of_track(keys))}
    return letters_in(keys.map)


def _length_of_track(keys: AreaKeys) -> int:
    if keys.numbers is None:
        problem = 'this area has no spaces. Give it a map, such as map = "#####", or numbers.'
        raise FaultsError([Finding(problem, on_page="this area has no spaces. Paint some.")])
    if len(keys.numbers) > LONGEST_TRACK:
        problem = f"a track has at most {LONGEST_TRACK} spaces. For more, give the area a map."
        raise FaultsError([Finding(problem, ("numbers",))])
    return len(keys.numbers)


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


def faults_of_keys(keys: AreaKeys) -> Iterator[Finding]:
    """Find the faults that show without the map."""
    kind = entry_kind(keys)
    for key in ("min", "max"):
        if getattr(keys, key) is not None and kind != "number":
            yield Finding(f"{key} is for numbers, but this area takes {kind}s. Remove it.", (key,))
    if keys.min is not None and keys.max is not None and keys.min > keys.max:
        yield Finding(
            f"min is {keys.min}, which is more than max, {keys.max}. Swap them.", ("min",)
        )
    if keys.allow_message is not None and keys.allow is None:
        problem = "allow_message does nothing without allow. Add that, or remove this."
        yield Finding(problem, ("allow_message",))
    if keys.free and keys.takes is not None:
        yield Finding("a free area needs no roll, so it can't have takes. Remove one.", ("free",))
    for index, rule in enumerate(keys.rules or ()):
        if why := _why_unsuited(rule, keys):
            yield Finding(f"{why}. Remove the rule, or change the area.", ("rules", index))


def _why_unsuited(rule: str, keys: AreaKeys) -> str | None:
    kind = entry_kind(keys)
    if rule in _NEED_NUMBERS and kind != "number":
        hint = " (for ticks from left to right, use in-order)" if kind == "tick" else ""
        return f"{rule} compares numbers, but this area takes {kind}s{hint}"
    if rule in _NEED_DIFFERENCES and kind == "tick":
        return f"{rule} needs numbers or symbols, as all ticks are alike"
    if rule == "descending" and "ascending" in (keys.rules or ()):
        return "a row can't be both ascending and descending"
    if rule == "stacked" and keys.cells == "hex":
        return "stacked needs squares, as no hex lies straight under another"
    return None


def faults_of_outline(outline: Outline) -> Iterator[Finding]:
    """Find what doesn't agree with the map."""
    keys, count = outline.keys, len(outline.spaces)
    if keys.numbers is not None and len(keys.numbers) != count:
        problem = f"these are {len(keys.numbers)}, but the map has {counted(count, 'space')}."
        yield Finding(f"{problem} Give one for each space, in reading order.", ("numbers",))
    if "different-in-region" in outline.rules and not outline.regions:
        index = (keys.rules or []).index("different-in-region")
        problem = "this area has no regions. Draw each with a letter of its own in the map."
        yield Finding(problem, ("rules", index))
    if not outline.open_spaces:
        yield Finding("every space here is given, so there is nothing to write.", ("legend",))
    first_spaces = {space.letter or PLAIN: space for space in reversed(outline.spaces)}
    for letter, legend in (keys.legend or {}).items():
        if letter not in first_spaces:
            advice = f"It has {listed(sorted(first_spaces))}." if keys.map else "Give it a map."
            problem = f'this area has no space with the letter "{shown(letter)}". {advice}'
            yield Finding(problem, ("legend", letter))
            continue
        for key, problem in _faults_of_legend(legend, first_spaces[letter], outline):
            yield Finding(problem, ("legend", letter, key))


def _faults_of_legend(legend: Legend, space: Space, outline: Outline) -> Iterator[tuple[str, str]]:
    printed = [key for key in ("number", "symbol") if getattr(legend, key) is not None]
    if len(printed) > 1:
        yield "symbol", "a space can't have both a number and a symbol. Remove one."
    elif printed and outline.keys.numbers is not None:
        yield printed[0], "this area's spaces have their numbers already. Remove one of the two."
    if legend.given is not None and legend.given is not False and space.given is None:
        examples = {
            "number": "a number, without quotes",
            "tick": "true, for a tick",
            "symbol": listed([f'"{shown(text)}"' for text in outline.symbols] or [""], "or"),
        }
        yield "given", f"this area takes {outline.entry}s. Write {examples[outline.entry]}."
    if isinstance(legend.region, str):
        of_its_own = (each.letter == each.region == legend.region for each in outline.spaces)
        if not any(of_its_own):
            problem = f"the map has no region with the letter {legend.region}."
            yield "region", f"{problem} Name a letter that is in no other region."
