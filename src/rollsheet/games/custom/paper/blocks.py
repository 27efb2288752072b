"""Placing the panels as the layout's `arrangement` says."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rollsheet.drawing.geometry import Box
from rollsheet.games.custom.arrangement import Block
from rollsheet.games.custom.paper.panel import Panel
from rollsheet.games.custom.paper.ruler import BETWEEN_PANELS

_LEAST_STEP = 3.0  # what each word and each line gets, so that a gap shows


class _Need(NamedTuple):
    """A panel needs this length between two of the arrangement's edges."""

    start: int
    end: int
    length: float  # with the gap after it


def as_arranged(
    blocks: Mapping[str, Block], is_even: bool, panels: Sequence[Panel], body: Box, side: float
) -> Iterator[list[Box]]:
    """Yield the ways in which the panels fit. If `is_even`, all words must be equally wide."""
    columns = max(block.column + block.width for block in blocks.values())
    rows = max(block.row + block.height for block in blocks.values())
    # Without scoring rows, the count of turns has no word. It goes underneath.
    own = [blocks.get(panel.name, Block(rows, 0, 1, columns)) for panel in panels]
    width, height = body.width + BETWEEN_PANELS, body.height + BETWEEN_PANELS
    even = [width * column / columns for column in range(columns + 1)]
    for across in [even] if is_even else _uneven_edges(panels, own, even, side):
        widths = [across[b.column + b.width] - across[b.column] - BETWEEN_PANELS for b in own]
        least = [panel.height(each, side) for panel, each in zip(panels, widths, strict=True)]
        tight = _earliest(_down(own, least))
        if tight[-1] > height + 1e-6:
            continue
        ample = [
            max(panel.ample_height(each, side), lowest)
            for panel, each, lowest in zip(panels, widths, least, strict=True)
        ]
        down = _between(_centered(_down(own, least)), _centered(_down(own, ample)), height)
        yield [
            Box(
                body.x + across[block.column],
                body.y + down[block.row],
                each,
                down[block.row + block.height] - down[block.row] - BETWEEN_PANELS,
            )
            for block, each in zip(own, widths, strict=True)
        ]


def _down(blocks: Sequence[Block], heights: Sequence[float]) -> list[_Need]:
    return [
        _Need(block.row, block.row + block.height, height + BETWEEN_PANELS)
        for block, height in zip(blocks, heights, strict=True)
    ]


def _uneven_edges(
    panels: Sequence[Panel], blocks: Sequence[Block], even: list[float], side: float
) -> Iterator[list[float]]:
    """Move the edges as little as will do, for each panel's widest form, its next, and so on."""
    forms = [panel.widths(side) for panel in panels]
    for narrowed in range(max(map(len, forms))):
        needs = [
            _Need(block.column, block.column + block.width, width + BETWEEN_PANELS)
            for block, widths in zip(blocks, forms, strict=True)
            for width in [widths[max(len(widths) - 1 - narrowed, 0)]]
        ]
        latest = _latest(needs, even[-1])
        if latest[0] < -1e-6:
            continue
        edges = [0.0]
        for index in range(1, len(even)):
            edges.append(min(max(even[index], _after(edges, needs)), latest[index]))
        yield edges


def _after(edges: Sequence[float], needs: Sequence[_Need]) -> float:
    """Give the earliest place for the edge that follows these."""
    ends = [edges[need.start] + need.length for need in needs if need.end == len(edges)]
    return max([edges[-1] + _LEAST_STEP, *ends])


def _earliest(needs: Sequence[_Need]) -> list[float]:
    edges = [0.0]
    for _ in range(max(need.end for need in needs)):
        edges.append(_after(edges, needs))
    return edges


def _latest(needs: Sequence[_Need], length: float) -> list[float]:
    last = max(need.end for need in needs)
    mirrored = [_Need(last - need.end, last - need.start, need.length) for need in needs]
    edges = [0.0]
    for _ in range(last):
        edges.append(_after(edges, mirrored))
    return [length - edge for edge in reversed(edges)]


def _centered(needs: Sequence[_Need]) -> list[float]:
    """Place the edges in the least length. One that is free to move goes midway."""
    earliest = _earliest(needs)
    return [(a + b) / 2 for a, b in zip(earliest, _latest(needs, earliest[-1]), strict=True)]


def _between(least: list[float], ample: list[float], length: float) -> list[float]:
    """Go from the tightest edges toward the amplest and beyond, until they fill the length."""
    if length >= ample[-1] - 1e-3:
        return [edge * length / ample[-1] for edge in ample]
    share = (length - least[-1]) / (ample[-1] - least[-1])
    return [a + (b - a) * share for a, b in zip(least, ample, strict=True)]
