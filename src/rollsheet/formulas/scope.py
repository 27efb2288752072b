"""What the names in a formula stand for. A game tells the parser through a `Scope`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field

from rollsheet.errors import nearest
from rollsheet.formulas.tokens import FormulaError, Token, strange_character
from rollsheet.formulas.tree import Cells, Supplied
from rollsheet.playing.typed_numbers import plain_sign
from rollsheet.wording.phrases import listed, shown

_MOST_OFFERED = 12


@dataclass(frozen=True, eq=False)
class Names:
    """What a formula can name besides a pad's rows."""

    supplied: Mapping[str, Supplied] = field(default_factory=dict)
    symbols: Mapping[str, int] = field(default_factory=dict)  # by `plain_sign`, with their numbers
    refused: Mapping[str, str] = field(default_factory=dict)  # names that won't do here, and why
    offered: tuple[str, ...] = ()  # the main ones, for the advice on an unknown name

    def symbol(self, quoted: Token) -> int:
        """Give the number of the symbol between these quotes, or raise a fault."""
        if not self.symbols:
            raise strange_character(quoted)
        name = plain_sign(quoted.text[1:-1])
        if name not in self.symbols:
            known = listed([shown(each) for each in self.symbols][:_MOST_OFFERED], "or")
            raise FormulaError(f'there is no symbol "{shown(name)}". Write {known}.', quoted)
        return self.symbols[name]

    def unknown(self, word: Token, others: tuple[str, ...] = ()) -> FormulaError:
        """Refuse a word that names nothing. `others` are the ids that the scope has besides."""
        choices = [*self.offered, *others]
        if close := nearest(word.text, [*choices, *self.symbols]):
            advice = f"Did you mean {close}?"
        else:
            ending = ", ..." if len(choices) > _MOST_OFFERED else "."
            advice = f"Choose from: {', '.join(choices[:_MOST_OFFERED])}{ending}"
        return FormulaError(f'nothing here has the id "{shown(word.text)}". {advice}', word)


NO_NAMES = Names()


class Scope(ABC):
    """Knows what the names in one formula stand for."""

    round: int | None = None  # the value of n, if the formula belongs to a round

    @property
    def names(self) -> Names:
        return NO_NAMES

    @abstractmethod
    def has(self, name: str) -> bool:
        """Say whether anything has this id."""

    @abstractmethod
    def cells(self, first: Token, last: Token, is_list: bool) -> Cells:
        """Find the cells of an id, or of a range from one id to another, or raise a fault.

        Unless a list may stand here, it must be just one cell.
        """

    @abstractmethod
    def is_box(self, place: int) -> bool:
        """Say whether players write in this cell."""

    def later(self, rounds: int) -> "Scope | None":
        """Give the scope of the round so much later, or earlier, if there is such a round."""
        return None


class RowlessScope(Scope):
    """The scope of a formula that sees only what the game supplies."""

    def __init__(self, names: Names) -> None:
        self._names = names

    @property
    def names(self) -> Names:
        return self._names

    def has(self, name: str) -> bool:
        return False

    def cells(self, first: Token, last: Token, is_list: bool) -> Cells:
        if first is not last:
            raise FormulaError("a range is of rows, which this formula can't see.", first, last)
        raise self.names.unknown(first)

    def is_box(self, place: int) -> bool:
        return False
