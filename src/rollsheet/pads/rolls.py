"""A pad's own dice, and what a roll gives in each of its boxes."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rollsheet.dice.cup import Cup, cup_of, faces_of, faults_of_dice
from rollsheet.dice.keys import Dice, Turn
from rollsheet.dice.symbol_use import holders_among, misuse_of_symbols
from rollsheet.dice.symbols import numbered
from rollsheet.dice.takes import Takes, can_offer, choices_in
from rollsheet.formulas.parse import parse_list
from rollsheet.formulas.scope import Names, RowlessScope
from rollsheet.formulas.tokens import FormulaError
from rollsheet.formulas.tree import ACROSS_PLAYERS, steps_of, uses
from rollsheet.formulas.two_meanings import two_meanings
from rollsheet.layout.messages import Finding, Key, WholeLayoutError
from rollsheet.locale.language import ENGLISH
from rollsheet.pads.entries import worth_of
from rollsheet.pads.ids import Ids
from rollsheet.pads.pad import Cell, Pad
from rollsheet.pads.rows import Row
from rollsheet.pads.words import rule_of

MOST_STEPS = 20_000  # to work out all that one roll offers

_WORDS_OF_FORMULAS = ("n", "players")
_NEED_TAKES = ("moves", "may_pass", "use_up")
_ONLY_DICE = "takes sees only the dice"


class Rolls(NamedTuple):
    cup: Cup
    takes: Mapping[str, Takes]  # by the id of a box


def rolls_of(
    pad: Pad, rows: Sequence[Row], dice: Sequence[Dice], turn: Turn | None, is_played: bool
) -> Rolls:
    """Read each `takes`, or raise `WholeLayoutError`. Without dice, the cup is empty."""
    reader = _Reader(Ids(rows), dice, turn, is_played)
    takes = {cell.id: found for cell in pad.cells if (found := reader.takes_of(cell))}
    faults = [*faults_of_dice(dice, turn), *reader.faults_of_keys(), *reader.faults.values()]
    if faults:
        raise WholeLayoutError(faults)
    return Rolls(reader.cup, takes)


def is_offered(number: int, cell: Cell) -> bool:
    """A roll offers only what the box takes. As for a tick, any number but 0 is one."""
    return number != 0 if cell.is_tick else worth_of(str(number), cell) is not None


class _Reader:
    """A formula is read for each round, but has one fault."""

    def __init__(self, ids: Ids, dice: Sequence[Dice], turn: Turn | None, is_played: bool) -> None:
        self._ids, self._turn, self._is_played = ids, turn, is_played
        self._has_takes = any(each.keys.takes is not None for each in ids.series)
        symbols = numbered(map(faces_of, dice))
        self.cup = cup_of(dice, turn, symbols, self._has_takes)
        rows = {name: f"{_ONLY_DICE}, and {name} is a row." for name in ids.meanings}
        refused = {name: why for name, why in rows.items() if name not in self.cup.names}
        self._names = Names(self.cup.supplied, symbols, refused, self.cup.kinds)
        self._steps = 0
        self.faults: dict[Key, Finding] = {}

    def faults_of_keys(self) -> Iterator[Finding]:
        cup, taken = self.cup, {*self._ids.meanings, *_WORDS_OF_FORMULAS}
        for kind, own in enumerate(cup.kinds):
            names = [own, *(die.name for die in cup.dice if die.kind == kind)]
            if name := next((name for name in names if name in taken), None):
                problem = f"the id {name} already stands for something else in formulas"
                yield Finding(f"{problem}. Give these dice another id.", ("dice", kind, "id"))
        for die in cup.dice:
            if die.field in self._ids.meanings and die.field not in cup.names:
                key = self._ids.meanings[die.field][0].key
                problem = f"the sheet needs the name {die.field} for a die"
                yield Finding(f"{problem}. Give this row another id.", ("rows", *key, "id"))
        for name in _NEED_TAKES:
            if cup.dice and getattr(self._turn, name, None) and not self._has_takes:
                problem = f"{name} does nothing while no row has takes"
                yield Finding(f"{problem}. Add that, or remove this.", ("turn", name))

    def takes_of(self, cell: Cell) -> Takes | None:
        text, key = self._ids.at[cell.place].keys.takes, ("rows", *cell.key, "takes")
        if text is None or cell.is_left_out or key in self.faults or self._steps > MOST_STEPS:
            return None
        found = self._read(text, cell)
        if isinstance(found, Finding):
            self.faults[key] = found.within(*key)
            return None
        return found

    def _read(self, text: str, cell: Cell) -> Takes | Finding:
        if not self.cup.dice:
            return Finding("this needs dice. Add [[dice]], or remove takes.")
        scope = RowlessScope(self._names)
        scope.round = cell.round
        try:
            tree = parse_list(text, scope)
        except FormulaError as error:
            return error.finding(())
        self._steps += steps_of(tree)
        if uses(tree, "players", *ACROSS_PLAYERS):
            return Finding(f"{_ONLY_DICE}, so this can't look at the players.")
        if self._steps > MOST_STEPS:
            problem = f"with this formula, a roll needs over {MOST_STEPS:,} steps, which is slow"
            return Finding(f"{problem}. Simplify it, or repeat it less.")
        takes = choices_in(tree, self.cup)
        if self._is_played:
            return takes
        if doubt := two_meanings(text, tree):
            return doubt
        if misuse := misuse_of_symbols(tree, holders_among(self.cup), must_give_a_number=True):
            return Finding(misuse)
        if can_offer(takes, self.cup, lambda number: is_offered(number, cell)):
            return takes
        where = "here" if cell.round is None else f"in round {cell.round}"
        return Finding(f"no roll can ever be written {where}. {rule_of(cell, ENGLISH)}")
