"""Playtesting a custom game."""

from dataclasses import dataclass

from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.interface import Analysis, Watch
from rollsheet.wording.phrases import counted


@dataclass(frozen=True)
class CheckDetails:
    """The playtest's figures."""


def check(layout: CustomLayout, games: int, seed: int, watch: Watch) -> Analysis[CheckDetails]:
    return Analysis(CheckDetails(), [counted(len(design_of(layout).open_spaces), "space")])
