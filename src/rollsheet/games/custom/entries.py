"""What players write in an area's spaces. entries.js agrees."""

from rollsheet.dice.symbols import meant_by
from rollsheet.games.custom.areas import Area, Space
from rollsheet.pads.entries import TICK, is_tick_sign
from rollsheet.playing.typed_numbers import is_dash, number_in


def is_blank(text: str, area: Area, space: Space) -> bool:
    """People put a dash in a space that they skip, or a 0 where they don't tick."""
    if entry_in(text, area, space) is not None:
        return False
    return not text or is_dash(text) or (area.entry == "tick" and number_in(text) == 0)


def entry_in(text: str, area: Area, space: Space) -> int | None:
    """Read what was typed into a space. Give None if no roll and no player can put it there."""
    number = number_in(text)
    if area.entry == "tick":
        return space.worth if is_tick_sign(text) or number == space.worth else None
    if area.entry == "symbol":
        meant = meant_by(text, area.symbols)
        number = None if meant is None else area.symbols[meant]
    return number if number in area.values else None


def text_of(entry: int, area: Area) -> str:
    """Spell an entry as the sheet does."""
    if area.entry == "tick":
        return TICK
    return next((text for text, number in area.symbols.items() if number == entry), str(entry))
