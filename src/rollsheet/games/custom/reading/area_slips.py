"""What an area of a valid layout most likely doesn't mean. The notes' keys start at the area."""

from collections.abc import Iterator
from itertools import islice

from rollsheet.dice.takes import offers, rolls_for
from rollsheet.formulas.tree import COMPARISONS, Chain, Tree, is_call, steps_of, supplied_in
from rollsheet.games.custom.areas import Area, Indexes
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.maps import PLAIN
from rollsheet.games.custom.names import NUMBER, range_of
from rollsheet.games.custom.position import Position
from rollsheet.games.custom.reading.unplayable import spelled
from rollsheet.layout.messages import Finding

_MOST_STEPS_TRIED = 5_000  # for one area
_ALONG_ROWS = ("ascending", "descending", "different-in-row")


def slips_of_area(area: Area, design: Design) -> Iterator[Finding]:
    if slip := _ticks_meant(area):
        yield slip
    else:
        yield from _slips_of_takes(area, design)
    yield from _slips_of_rules(area, design)
    yield from _givens_out_of_range(area)


def _ticks_meant(area: Area) -> Finding | None:
    if area.entry != "number":
        return None
    wanted = area.wanted - {None}
    is_track = area.keys.map is None and area.offered is None
    is_about_them = area.allow is not None and NUMBER in supplied_in(area.allow)
    if wanted and not is_about_them and (is_track or wanted <= (area.offered or set())):
        return Finding(
            "these spaces take any number, whatever is printed in them. To have the printed ones "
            'ticked off, add entry = "tick".',
            ("numbers",) if area.keys.numbers else ("legend",),
        )
    if area.takes and all(_is_a_test(choice.tree) for choice in area.takes):
        note = "this is a test, so players write 1 or 0 here. For a tick when it holds, add"
        return Finding(f'{note} entry = "tick".', ("takes",))
    return None


def _is_a_test(tree: Tree) -> bool:
    is_comparison = isinstance(tree, Chain) and tree.operators[0] in COMPARISONS
    return is_comparison or is_call(tree, "and", "or", "not")


def _slips_of_takes(area: Area, design: Design) -> Iterator[Finding]:
    if area.offered is None:
        # A space that is ticked in place of a roll is a usual kind of penalty.
        if not area.is_free and area.entry != "tick" and any(each.takes for each in design.areas):
            yield Finding(
                "this area has no takes, so any roll lets one write anything here. Add takes, or "
                "free = true if its entries need no roll."
            )
        return
    if area.entry == "tick":
        if unticked := {each for each in area.wanted if each is not None} - area.offered:
            note = f"this never gives {spelled(unticked, design)}, so some spaces can't be ticked."
            yield Finding(f"{note} Change it, or what is printed in them.", ("takes",))
    elif unused := {*area.symbols.values()} - area.offered - {s.given for s in area.spaces}:
        note = f"no roll gives {spelled(unused, design)} here."
        yield Finding(f"{note} Put it on a die, or remove it from this list.", ("entry",))
    # A test that fails gives 0.
    if lost := _of_lost_rolls(area, design) - ({0} if area.entry == "tick" else set()):
        note = f"this can give {spelled(lost, design)}, which no area takes, so such a roll may be"
        yield Finding(f"{note} lost. If it shouldn't, make room for it.", ("takes",))


def _of_lost_rolls(area: Area, design: Design) -> set[int]:
    """Try some rolls on an empty sheet. Collect what those that fit nowhere give in this area."""
    areas = [each for each in design.areas if not each.is_free]
    if any(each.takes is None for each in areas):
        return set()
    cup, start, lost = design.cup, Position(design), set[int]()
    trees = [choice.tree for each in areas for choice in each.takes or ()]
    for roll in islice(rolls_for(trees, cup), _MOST_STEPS_TRIED // sum(map(steps_of, trees))):
        supply = cup.supply(roll, start.supply)
        given = {each: {o.number for o in offers(each.takes or (), supply)} for each in areas}
        if not any(each.takes_one_of(given[each]) for each in areas):
            lost |= given[area]
    return lost


def _slips_of_rules(area: Area, design: Design) -> Iterator[Finding]:
    for rule in area.rules:
        key = ("rules", (area.keys.rules or []).index(rule))
        if rule == "touching" and _has_islands(area, design):
            note = "some of these spaces are cut off from the others, and can never touch them."
            yield Finding(f"{note} Join them, or give each part a given entry.", key)
        elif rule == "stacked" and all(space.below is None for space in area.spaces):
            yield Finding("no space lies on another, so this rule does nothing. Remove it.", key)
        elif lines := _lines_of(rule, area):
            noun, groups = lines
            longest = max(map(len, groups))
            if longest == 1:
                advice = "Remove it, or change the map."
                yield Finding(f"each {noun} has one space, so this does nothing. {advice}", key)
            elif longest > (different := len(set(area.held))):
                note = f"a {noun} has {longest} spaces, but only {different} different entries"
                yield Finding(f"{note} can go in it, so it can never be full.", key)


def _lines_of(rule: str, area: Area) -> tuple[str, list[Indexes]] | None:
    """Give the spaces that this rule compares with each other, and what those are called."""
    if rule in _ALONG_ROWS:
        return "row", list(area.rows.values())
    if rule == "different-in-column":
        return "column", list(area.columns.values())
    return ("region", list(area.regions.values())) if rule == "different-in-region" else None


def _has_islands(area: Area, design: Design) -> bool:
    """Play spreads from the givens, or else from any one space."""
    starts = [space for space in area.spaces if space.given is not None] or area.spaces[:1]
    reached, waiting = set[int](), [space.index for space in starts]
    while waiting:
        if (index := waiting.pop()) not in reached:
            reached.add(index)
            waiting += design.spaces[index].neighbors
    return len(reached) < len(area.spaces)


def _givens_out_of_range(area: Area) -> Iterator[Finding]:
    if area.keys.min is None and area.keys.max is None:
        return
    taken = range_of(area)
    givens = {space.letter or PLAIN: space.given for space in area.spaces}
    for letter, given in givens.items():
        if given is not None and given not in taken:
            note = f"this area takes {taken[0]} to {taken[-1]}, but {given} is given here."
            yield Finding(f"{note} Change it, or min and max.", ("legend", letter, "given"))
