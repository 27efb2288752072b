"""How a pad stands: what each column comes to, what is wrong, and who leads. tally.js agrees."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from rollsheet.formulas.evaluate import Supply, Value, evaluate, no_supply
from rollsheet.formulas.tree import Tree
from rollsheet.pads.entries import is_nothing, worth_of
from rollsheet.pads.pad import Cell, Check, Line, Pad
from rollsheet.playing.values import Values


class Trouble(NamedTuple):
    """An entry that must be corrected before anybody can win."""

    kind: Literal["bad-value", "closed-box", "failed-check"]
    player: int | None  # None if it concerns them all
    cells: list[Cell]
    check: Check | None = None


class Tally:
    """Works out a pad from its names and boxes. Players are counted from 1."""

    def __init__(
        self,
        pad: Pad,
        teams: Sequence[Sequence[str]],
        typed: Values,
        lowest_wins: bool = False,
        supply: Supply = no_supply,
    ) -> None:
        """`teams` has the fields for the names over each column."""
        self.pad, self._typed, self._lowest_wins, self._supply = pad, typed, lowest_wins, supply
        self.players = range(1, len(teams) + 1)
        self.names = {player: self._names_in(team) for player, team in enumerate(teams, 1)}
        self._boxes = [cell for cell in self.pad.cells if cell.is_box and cell.has_field]
        self._writers = [player for player in self.players if self._has_written(player)]
        self.taking_part = [n for n in self.players if self.names[n] or n in self._writers]
        self.begun_lines = {
            cell.line
            for cell in self._boxes
            if not cell.is_shared and any(self.text(cell, player) for player in self._writers)
        }
        is_used = any(self.text(cell, n) for cell in self._boxes for n in self.players)
        self.is_blank = pad.stands_alone and not is_used

        self.columns = {player: [Value()] * len(self.pad.cells) for player in self.players}
        self._everyone = [self.columns[player] for player in self.taking_part]
        self.closed: set[str] = set()  # the fields whose only_if doesn't hold
        for cell in self.pad.order:
            for player in self.players:
                self.columns[player][cell.place] = self._value(cell, player)
        self.troubles = [*self._wrong_entries(), *self._failed_checks()]

    def text(self, cell: Cell, player: int) -> str:
        return self._typed.text(cell.field(player)) if cell.has_field else ""

    def number(self, cell: Cell, player: int) -> Fraction | None:
        return self.columns[player][cell.place].number

    def _names_in(self, fields: Sequence[str]) -> list[str]:
        return [name for name in map(self._typed.text, fields) if name]

    def _has_written(self, player: int) -> bool:
        if not self.pad.stands_alone:  # only its game can tell
            return True
        return any(self.text(cell, player) for cell in self._boxes if not cell.is_shared)

    def worked_out(self, tree: Tree, player: int, decimals: int | None = None) -> Value:
        return evaluate(tree, self.columns[player], self._everyone, decimals, self._supply)

    def _value(self, cell: Cell, player: int) -> Value:
        """Work out a cell, once all that it needs are worked out."""
        carried = Value() if cell.carries is None else self.columns[player][cell.carries]
        if cell.is_left_out:
            return Value(carried.number, waits=carried.waits)
        test = Value(None) if cell.only_if is None else self.worked_out(cell.only_if, player)
        if test.number == 0:
            self.closed.add(cell.field(player))
            return Value(carried.number, waits=carried.waits or test.waits)
        if cell.formula is not None:
            result = self.worked_out(cell.formula, player, cell.decimals)
            waits = result.waits or test.waits
            is_blank = waits and cell.round is not None
            return Value(waits=True) if is_blank else result._replace(waits=waits, is_filled=True)
        if not self.text(cell, player):
            return Value(waits=not cell.may_stay_blank or self._is_still_to_come(cell))
        worth = worth_of(self.text(cell, player), cell)
        if worth is None:
            return Value(None, is_used=True, is_filled=True)
        entry = self.worked_out(worth, player, cell.decimals)
        return entry._replace(is_used=True, is_filled=True)

    def _is_still_to_come(self, cell: Cell) -> bool:
        """A box that may stay blank counts as 0, once its round or a later one is begun."""
        if cell.round is None and not self.pad.is_all_optional:
            return False
        lines = self.pad.lines
        later = [lines[n] for n in self.begun_lines if n >= cell.line]
        if cell.round is None:
            return not later
        return all(line.source != lines[cell.line].source for line in later)

    def _wrong_entries(self) -> Iterator[Trouble]:
        for cell in self._boxes:
            for player in self.players[:1] if cell.is_shared else self.players:
                text, whose = self.text(cell, player), None if cell.is_shared else player
                if not text:
                    continue
                if cell.field(player) in self.closed:
                    if not is_nothing(text, cell):
                        yield Trouble("closed-box", whose, [cell])
                elif worth_of(text, cell) is None:
                    yield Trouble("bad-value", whose, [cell])

    def _failed_checks(self) -> Iterator[Trouble]:
        for check in self.pad.checks:
            cells = [self.pad.cells[place] for place in check.places]
            if not self._is_due(check, cells):
                continue
            named = [self.pad.cells[place] for place in check.named]
            failing = [player for player in self.taking_part if self._fails(check, cells, player)]
            if failing and check.is_for_all:
                yield Trouble("failed-check", None, named or cells, check)
            else:
                yield from (Trouble("failed-check", n, named or cells, check) for n in failing)

    def _is_due(self, check: Check, cells: Sequence[Cell]) -> bool:
        """Say whether play has come to a check. Its test may still wait for a box, even so."""
        if check.waits_for_its_line and not self._is_complete(self.pad.lines[check.line]):
            return False
        boxes = [cell for cell in cells if cell.is_box]
        if not boxes:
            return not self.is_blank
        if any(self.text(cell, player) for cell in boxes for player in self.players):
            return True
        return self.is_full and all(cell.may_stay_blank for cell in boxes)

    def _fails(self, check: Check, cells: Sequence[Cell], player: int) -> bool:
        if all(cell.field(player) in self.closed for cell in cells):
            return False
        result = self.worked_out(check.test, player)
        return result.number == 0 and not result.waits

    def _blanks(self, line: Line) -> Iterator[tuple[Cell, int]]:
        """Yield each box that must still be filled in, with its player."""
        for cell in line.cells:
            if not cell.is_box or cell.place in self.pad.optional:
                continue
            for player in self.taking_part:
                value = self.columns[player][cell.place]
                if value.waits and not value.is_used and cell.field(player) not in self.closed:
                    yield cell, player

    def _is_complete(self, line: Line) -> bool:
        return not any(self._blanks(line))

    @cached_property
    def is_full(self) -> bool:
        return bool(self._writers) and all(map(self._is_complete, self.pad.lines))

    @property
    def skipped(self) -> tuple[Cell, int] | None:
        """Find the first box that was left blank in an earlier round, whose results wait for it."""
        lines = self.pad.lines
        latest = {lines[index].source: index for index in sorted(self.begun_lines)}
        for index, line in enumerate(lines):
            has_result = any(not cell.is_box for cell in line.cells)
            if has_result and index < latest.get(line.source, 0) and not self._is_complete(line):
                return next(self._blanks(line))
        return None

    @cached_property
    def is_finished(self) -> bool:
        if self.troubles or not self._writers:
            return False
        if self.is_full:
            return True
        ends = self.pad.ends
        if ends is None or not any(self.worked_out(ends, n).number for n in self.taking_part):
            return False
        return all(self._is_complete(self.pad.lines[line]) for line in self.begun_lines)

    @cached_property
    def scoring(self) -> list[int]:
        """List the players who have results. One with only a name must not lead with 0."""
        needs_no_entry = self.is_finished or (self.pad.is_all_optional and bool(self._writers))
        return self.taking_part if needs_no_entry else self._writers

    def is_spoiled(self, player: int | None = None) -> bool:
        """Say whether this player's box, or else anybody's, holds what it doesn't take."""
        spoiled = [each.player for each in self.troubles if each.kind == "bad-value"]
        return bool(spoiled) if player is None else player in spoiled

    def has_result(self, cell: Cell, player: int) -> bool:
        """Say whether a result can be told yet. If so and it has no number, it is too large."""
        value = self.columns[player][cell.place]
        if cell.is_box or not cell.has_field or cell.field(player) in self.closed:
            return False
        if value.waits and cell.round is not None:
            return False
        if value.number is None and self.is_spoiled():
            return False
        return cell.is_shared or not self.is_spoiled(player)

    def is_shown(self, cell: Cell, player: int) -> bool:
        has_begun = not self.is_blank if cell.is_shared else player in self.scoring
        return has_begun and self.has_result(cell, player)

    def total(self, player: int) -> Fraction | None:
        total = self.pad.total
        return self.number(total, player) if total and self.has_result(total, player) else None

    @cached_property
    def best_totals(self) -> list[int]:
        """List the players who have the best total. Nobody has, while anything is wrong."""
        if self.troubles:
            return []
        totals = {player: self.total(player) for player in self.scoring}
        return _best(totals, is_lowest=self._lowest_wins)

    @cached_property
    def leaders(self) -> list[int]:
        leaders = self.best_totals
        for tiebreak in self.pad.tiebreaks:
            if len(leaders) > 1:
                leaders = _best({n: self.worked_out(tiebreak, n).number for n in leaders})
        return leaders


def _best(numbers: dict[int, Fraction | None], is_lowest: bool = False) -> list[int]:
    known = [number for number in numbers.values() if number is not None]
    if not known or len(known) < len(numbers):
        return []
    best = min(known) if is_lowest else max(known)
    return [player for player, number in numbers.items() if number == best]
