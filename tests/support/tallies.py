"""Pads that are worked out without a file."""

from rollsheet.games.scorepad.layout import tally_of
from rollsheet.pads.entries import written
from rollsheet.playing.values import Values


def tallied(layout, **typed):
    return tally_of(
        layout, layout.players, Values({name: str(text) for name, text in typed.items()})
    )


def results(layout, **typed):
    """What the pad shows, by field."""
    tally = tallied(layout, **typed)
    return {
        cell.field(player): written(tally.number(cell, player), cell.decimals)
        for cell in tally.pad.cells
        for player in tally.players
        if tally.is_shown(cell, player)
    }
