"""Which color each region and space has, and which mark stands for it in black and white."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count

from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.paper.lattice import can_wrap
from rollsheet.games.custom.paper.marks import Mark

# For regions without a color. Those that follow each other are far apart in hue.
_PALETTE = (
    *("#2f7fc1", "#e0a116", "#3f9a4d", "#d1495b", "#8460c4"),
    *("#e2711d", "#8aa61e", "#c4529f", "#14a3a0", "#66748c"),
)
_ALIKE = 70  # colors that are nearer than this, in steps of red, green and blue, get confused


class Colors:
    def __init__(self, design: Design) -> None:
        self._design = design
        self._of_regions = [_region_colors(area, design.spaces) for area in design.areas]
        self._numbers = count()
        self.marks = {color: self._new_mark(color) for color in self._chosen_colors()}
        self._region_marks = {
            (index, letter): next(self._numbers)
            for index, area in enumerate(design.areas)
            for letter in _regions_to_mark(area, design.spaces)
        }

    def mark_of(self, color: str) -> Mark:
        return self.marks[color.lower()]

    def of_region(self, space: Space) -> str:
        return self._of_regions[space.area].get(space.region, "")

    def of_space(self, space: Space) -> str:
        return self._chosen_for(space) or self.of_region(space)

    def mark_in(self, space: Space) -> int | None:
        """Give its color's mark, or else its region's. If that is an icon, it is there already."""
        of_region = self._region_marks.get((space.area, space.region))
        mark = self.marks.get(self._chosen_for(space), of_region)
        return mark if isinstance(mark, int) else None

    def _chosen_for(self, space: Space) -> str:
        return chosen_for(self._design.area_of(space), space)

    def _chosen_colors(self) -> list[str]:
        design = self._design
        colors = [self._chosen_for(space) for space in design.spaces]
        colors += [area.keys.color or "" for area in design.areas]
        colors += [each.color for each in (*design.pad.printed, *design.pad.cells)]
        return list(dict.fromkeys(color.lower() for color in colors if color))

    def _new_mark(self, color: str) -> Mark:
        """Use an icon that all spaces of this color have, and no others."""
        pairs = {
            (self._chosen_for(space), space.legend.icon if space.legend else None)
            for space in self._design.spaces
        }
        icons = [icon for its_color, icon in pairs if its_color == color]
        if len(icons) == 1 and icons[0] and sum(icon == icons[0] for _, icon in pairs) == 1:
            return icons[0]
        return next(self._numbers)


colors_of = lru_cache(maxsize=32)(Colors)


def chosen_for(area: Area, space: Space) -> str:
    """Give the color that the layout names for a space or its region, if it does."""
    own = space.legend.color if space.legend else None
    return (own or _chosen_color(area, space.region)).lower()


def _chosen_color(area: Area, letter: str) -> str:
    legend = (area.keys.legend or {}).get(letter)
    return (legend.color or "").lower() if legend else ""


def _region_colors(area: Area, spaces: Sequence[Space]) -> dict[str, str]:
    """Give each region without a color the least used one that is unlike those it touches."""
    colors = {str(letter): _chosen_color(area, str(letter)) for letter in area.regions}
    chosen = [legend.color for legend in (area.keys.legend or {}).values() if legend.color]
    uses = Counter(color for color in _PALETTE if any(_are_alike(color, c) for c in chosen))
    for letter in [letter for letter, color in colors.items() if not color]:
        near = {spaces[n].region for index in area.regions[letter] for n in spaces[index].neighbors}
        taken = [colors[other] for other in near if colors.get(other)]
        clashes = {color: sum(_are_alike(color, each) for each in taken) for color in _PALETTE}
        colors[letter] = min(_PALETTE, key=lambda color: (clashes[color], uses[color]))
        uses[colors[letter]] += 1
    return colors


def _are_alike(color: str, other: str) -> bool:
    return math.dist(bytes.fromhex(color[1:]), bytes.fromhex(other[1:])) < _ALIKE


def _regions_to_mark(area: Area, spaces: Sequence[Space]) -> Iterator[str]:
    """An outline can't show that separate pieces are one region. A chosen color has a mark."""
    for letter, indexes in area.regions.items():
        may_be_cut = can_wrap(area) and len(indexes) > 1
        if (may_be_cut or not _is_one_piece(indexes, spaces)) and not _chosen_color(
            area, str(letter)
        ):
            yield str(letter)


def _is_one_piece(indexes: Sequence[int], spaces: Sequence[Space]) -> bool:
    reached, left = [indexes[0]], set(indexes[1:])
    for index in reached:
        found = left.intersection(spaces[index].neighbors)
        left -= found
        reached.extend(found)
    return not left
