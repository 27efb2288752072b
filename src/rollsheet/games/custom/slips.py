"""What a valid custom layout most likely doesn't mean."""

from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.layout.messages import Finding


def slips(layout: CustomLayout) -> list[Finding]:
    if design_of(layout).pad.total is None:
        return [Finding("no row has a formula, so this game has no score, and is not ranked.")]
    return []
