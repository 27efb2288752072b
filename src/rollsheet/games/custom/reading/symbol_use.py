"""Which of a custom game's names stand for symbols, so that no formula reckons with those."""

from collections.abc import Iterator

from rollsheet.dice.symbol_use import Holder, holders_among, misuse_of_symbols
from rollsheet.games.custom.areas import Area
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.names import AROUND, NUMBER, VALUE
from rollsheet.layout.messages import Finding


def faults_of_symbols(design: Design) -> Iterator[Finding]:
    holders = holders_among(design.cup)
    holders = {name: holders[name] for name in design.named & holders.keys()}
    for name in design.named & design.sources.keys():
        area = design.areas[design.sources[name].area]
        if area.entry == "symbol":
            holders[name] = Holder(area.id, has_numbers=False)
    # One round of a repeated row stands for all, but a `takes` has a tree for each choice.
    of_takes = [(key, tree) for key, tree in design.trees if key[-1] == "takes"]
    for key, tree in [*dict(design.trees).items(), *of_takes]:
        around = _holders_around(design.areas[int(key[1])]) if key[-1] == "allow" else {}
        gives_points = key[-1] == "formula" or "symbols" in key
        if problem := misuse_of_symbols(tree, holders | around, gives_points):
            yield Finding(problem, key)


def _holders_around(area: Area) -> dict[str, Holder]:
    names = (VALUE, *AROUND) if area.entry == "symbol" else ()
    holders = {name: Holder(name, has_numbers=False) for name in names}
    if any(isinstance(space.printed, str) for space in area.spaces):
        has_numbers = any(space.number is not None for space in area.spaces)
        holders[NUMBER] = Holder(NUMBER, has_numbers)
    return holders
