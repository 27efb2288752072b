"""Which entries a position allows, and when the game is over. rules.js agrees."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, Literal, NamedTuple

from rollsheet.dice.takes import NOTHING_SPENT, Offer, Spent, offers
from rollsheet.formulas.evaluate import Entries, evaluate
from rollsheet.games.custom.areas import Area, Indexes, Space
from rollsheet.games.custom.keys import RuleName
from rollsheet.games.custom.names import AROUND, NUMBER, VALUE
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


def _is_in_order(position: Position, area: Area, space: Space) -> bool:
    later = (each for each in area.open_spaces if each.index > space.index)
    return not any(position.has(each.index) for each in later)


def _skips_nothing(position: Position, area: Area, space: Space) -> bool:
    return all(map(position.has, range(area.indexes[0], space.index)))


def _touches(position: Position, area: Area, space: Space) -> bool:
    return any(map(position.has, space.neighbors)) or not any(map(position.has, area.indexes))


def _is_stacked(position: Position, area: Area, space: Space) -> bool:
    return space.below is None or position.has(space.below)


# These depend only on which spaces are used.
_OF_PLACES: dict[str, Callable[[Position, Area, Space], bool]] = {
    "in-order": _is_in_order,
    "no-skipping": _skips_nothing,
    "touching": _touches,
    "stacked": _is_stacked,
}


def _keeps(rule: RuleName, position: Position, area: Area, space: Space, value: int) -> bool:
    if rule.startswith("different-in-"):
        return value not in position.at(spaces_around(rule.rpartition("-")[2], area, space))
    sign = 1 if rule == "ascending" else -1
    return all(
        sign * (entry - value) * (index - space.index) > 0
        for index in area.rows[space.cell.row]
        if (entry := position.entries[index]) is not None
    )


def rule_against_place(position: Position, space: Space) -> RuleName | None:
    """Name the first rule by which nothing can go in this empty space now."""
    area = position.design.area_of(space)
    of_places = (rule for rule in area.rules if rule in _OF_PLACES)
    return next((rule for rule in of_places if not _OF_PLACES[rule](position, area, space)), None)


def rule_against_value(position: Position, space: Space, value: int) -> RuleName | None:
    """Name the first rule that this value breaks here, in whatever order the entries are made."""
    area = position.design.area_of(space)
    of_values = (rule for rule in area.rules if rule not in _OF_PLACES)
    return next((r for r in of_values if not _keeps(r, position, area, space, value)), None)


def is_allowed(position: Position, space: Space, value: int) -> bool:
    """Say whether the area's own `allow` holds. It sees the sheet as it is before the entry."""
    area = position.design.area_of(space)
    if area.allow is None:
        return True

    def supply(name: str) -> Sequence[Entries]:
        if name in AROUND:
            return [position.at(spaces_around(name, area, space))]
        if name in (VALUE, NUMBER):
            return [[value if name == VALUE else space.wanted]]
        return position.supply(name)

    return bool(evaluate(area.allow, [], [], supply=supply).number)


def broken_rule(position: Position, space: Space, value: int) -> AnyRule | None:
    """Name the first rule that refuses this entry in an empty space."""
    named = rule_against_place(position, space) or rule_against_value(position, space, value)
    return named or (None if is_allowed(position, space, value) else ALLOW)


def moves_in(position: Position, area: Area, offered: Sequence[Offer] | None) -> Iterator[Move]:
    """Yield each entry that the rules allow in this area. Without offers, any roll will do."""
    by_number: dict[int, list[Offer]] = {}
    for offer in offered or ():
        by_number.setdefault(offer.number, []).append(offer)
    values = [each for each in area.values if offered is None or each in by_number]
    for space in area.open_spaces:
        if position.has(space.index):
            continue
        if area.entry != "tick":
            wanted = [Move(space, value, by_number.get(value, [])) for value in values]
        else:
            taken = [offer for offer in offered or () if _ticks(offer.number, space)]
            wanted = [Move(space, space.worth, taken)] if taken or offered is None else []
        if wanted and not rule_against_place(position, space):
            for move in wanted:
                if not rule_against_value(position, space, move.value) and is_allowed(
                    position, space, move.value
                ):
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
