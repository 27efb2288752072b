"""Which entries a position allows, and when the game is over. rules.js agrees."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, Literal, NamedTuple

from rollsheet.dice.takes import NOTHING_SPENT, Offer, Spent, offers
from rollsheet.formulas.evaluate import Entries, Supply, evaluate
from rollsheet.formulas.memory import Memory
from rollsheet.games.custom.areas import Area, Indexes, Space
from rollsheet.games.custom.keys import RuleName
from rollsheet.games.custom.names import AROUND, OF_THE_ENTRY
from rollsheet.games.custom.position import Position
from rollsheet.pads.tally import Tally
from rollsheet.playing.dice_series import Roll

ALLOW: Final = "allow"
AnyRule = RuleName | Literal["allow"]


class Move(NamedTuple):
    space: Space
    value: int
    taken: Sequence[Offer]  # each offer by which it can be made; none without `takes`


def spaces_around(name: str, area: Area, space: Space) -> Indexes:
    """List the spaces that `allow` means by neighbors, row, column or region."""
    match name:
        case "row":
            return area.rows[space.cell.row]
        case "column":
            return area.columns[space.cell.column]
        case "region":
            return area.regions.get(space.region, ())
    return space.neighbors


def _in_order(position: Position, area: Area, spaces: Sequence[Space]) -> Sequence[Space]:
    written = (each.index for each in reversed(area.open_spaces) if position.has(each.index))
    last = next(written, 0)
    return [space for space in spaces if space.index >= last]


def _skipping_nothing(position: Position, area: Area, spaces: Sequence[Space]) -> Sequence[Space]:
    first = next((index for index in area.indexes if not position.has(index)), area.indexes[-1])
    return [space for space in spaces if space.index <= first]


def _touching(position: Position, area: Area, spaces: Sequence[Space]) -> Sequence[Space]:
    entries, touching = position.entries, []
    for space in spaces:
        for index in space.neighbors:
            if entries[index] is not None:
                touching.append(space)
                break
    return touching if touching or any(map(position.has, area.indexes)) else spaces


def _stacked(position: Position, area: Area, spaces: Sequence[Space]) -> Sequence[Space]:
    return [space for space in spaces if space.below is None or position.has(space.below)]


# These depend only on which spaces are used. Each keeps those of some empty spaces that it allows.
_OF_PLACES: dict[str, Callable[[Position, Area, Sequence[Space]], Sequence[Space]]] = {
    "in-order": _in_order,
    "no-skipping": _skipping_nothing,
    "touching": _touching,
    "stacked": _stacked,
}


def _keeps(rule: RuleName, position: Position, area: Area, space: Space, value: int) -> bool:
    if rule.startswith("different-in-"):
        return value not in position.at(spaces_around(rule.rpartition("-")[2], area, space))
    sign = 1 if rule == "ascending" else -1
    for index in area.rows[space.cell.row]:
        entry = position.entries[index]
        if entry is not None and sign * (entry - value) * (index - space.index) <= 0:
            return False
    return True


def open_places(position: Position, area: Area) -> Sequence[Space]:
    """List the empty spaces where the named rules let something go now."""
    entries = position.entries
    spaces: Sequence[Space] = [each for each in area.open_spaces if entries[each.index] is None]
    for rule in area.rules:
        if rule in _OF_PLACES:
            spaces = _OF_PLACES[rule](position, area, spaces)
    return spaces


def rule_against_place(position: Position, space: Space) -> RuleName | None:
    """Name the first rule by which nothing can go in this empty space now."""
    area = position.design.area_of(space)
    of_places = (rule for rule in area.rules if rule in _OF_PLACES)
    return next((rule for rule in of_places if not _OF_PLACES[rule](position, area, [space])), None)


def rule_against_value(position: Position, space: Space, value: int) -> RuleName | None:
    """Name the first rule that this value breaks here, in whatever order the entries are made."""
    area = position.design.area_of(space)
    for rule in area.rules:
        if rule not in _OF_PLACES and not _keeps(rule, position, area, space, value):
            return rule
    return None


def supply_for_allow(position: Position, space: Space, value: int) -> Supply:
    area = position.design.area_of(space)

    def supply(name: str) -> Sequence[Entries]:
        if name in AROUND:
            return [position.at(spaces_around(name, area, space))]
        if name in OF_THE_ENTRY:
            facts = (value, space.wanted, space.cell.row + 1, space.cell.column + 1)
            return [(facts[OF_THE_ENTRY.index(name)],)]
        return position.supply(name)

    return supply


def is_allowed(position: Position, space: Space, value: int, memory: Memory | None = None) -> bool:
    """Say whether the area's own `allow` holds. It sees the sheet as it is before the entry."""
    allow = position.design.area_of(space).allow
    if allow is None:
        return True
    supply = supply_for_allow(position, space, value)
    return bool(evaluate(allow, [], [], supply=supply, memory=memory).number)


def broken_rule(position: Position, space: Space, value: int) -> AnyRule | None:
    """Name the first rule that refuses this entry in an empty space."""
    named = rule_against_place(position, space) or rule_against_value(position, space, value)
    return named or (None if is_allowed(position, space, value) else ALLOW)


def wanted_at(area: Area, space: Space, offered: Sequence[Offer] | None) -> list[Move]:
    """List what these offers would put in a space, whatever the rules. None is any roll."""
    if area.entry == "tick":
        taken = [offer for offer in offered or () if _ticks(offer.number, space)]
        return [Move(space, space.worth, taken)] if taken or offered is None else []
    if offered is None:
        return [Move(space, value, []) for value in area.values]
    by_number: dict[int, list[Offer]] = {}
    for offer in offered:
        by_number.setdefault(offer.number, []).append(offer)
    return [Move(space, value, taken) for value, taken in by_number.items() if value in area.values]


def moves_in(position: Position, area: Area, offered: Sequence[Offer] | None) -> Iterator[Move]:
    """Yield each entry that the rules allow in this area. Without offers, any roll will do."""
    for space in open_places(position, area):
        for move in wanted_at(area, space, offered):
            is_refused = rule_against_value(position, space, move.value)
            if not is_refused and is_allowed(position, space, move.value):
                yield move


def _ticks(offered: int, space: Space) -> bool:
    """A plain space takes any offer but 0, which is what a test gives when it fails."""
    return offered != 0 if space.wanted is None else offered == space.wanted


def moves_for(
    position: Position, roll: Roll | None, spent: Spent = NOTHING_SPENT
) -> Iterator[Move]:
    """Yield each move that this roll allows, or else any roll. Free entries are no moves."""
    design = position.design
    for area in design.areas:
        offered = None
        if roll is not None and area.takes is not None:
            offered = offers(area.takes, design.cup.supply(roll, position.supply), spent)
        if not area.is_free:
            yield from moves_in(position, area, offered)


def has_ended(position: Position, tally: Tally) -> bool:
    """Say whether the layout's `ends` holds."""
    ends = position.design.pad.ends
    return ends is not None and bool(tally.worked_out(ends, 1).number)


def is_over(position: Position, tally: Tally) -> bool:
    return has_ended(position, tally) or next(moves_for(position, None), None) is None
