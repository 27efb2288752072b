"""Reading all of a pad's formulas, and finding the faults that show only when they meet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from rollsheet.formulas.decimals import decimals_of
from rollsheet.formulas.parse import parse
from rollsheet.formulas.tokens import FormulaError, tokens_of
from rollsheet.formulas.tree import (
    ACROSS_PLAYERS,
    MOST_DECIMALS,
    OF_LISTS,
    Call,
    Cells,
    Chain,
    Tree,
    parts_of,
    places_in,
    steps_of,
    supplied_in,
    uses,
)
from rollsheet.formulas.two_meanings import two_meanings
from rollsheet.layout.messages import FaultsError, Finding, Key
from rollsheet.pads.ids import Ids, PadScope
from rollsheet.pads.pad import Cell
from rollsheet.pads.rows import rounds_of

MOST_STEPS = 10_000  # to work out one player's column
MOST_STEPS_OVER_SPACES = 100_000  # for the formulas that go through what a game supplies
_LETTERS_IN_A_STEP = 10


class FormulaReader:
    """Collects the faults while it reads. A formula is read for each round, but has one fault."""

    def __init__(self, ids: Ids, is_played: bool) -> None:
        self._ids, self._is_played = ids, is_played
        self._faults: dict[Key, Finding] = {}
        self._trees: list[tuple[Key, Tree]] = []  # of all formulas
        self._steps = self._steps_over_spaces = 0

    def note(self, key: Key, fault: Finding | str) -> None:
        finding = Finding(fault) if isinstance(fault, str) else fault
        self._faults.setdefault(key, replace(finding, key=key))

    def raise_faults(self) -> None:
        if self._faults:
            raise FaultsError(self._faults.values())

    def read(
        self, text: str | None, key: Key, scope: PadScope, is_exact: bool = False
    ) -> Tree | None:
        if text is None or key in self._faults:
            return None
        try:
            tree = parse(text, scope, is_exact)
        except FormulaError as error:
            self.note(key, error.finding(key))
            return None
        doubt = two_meanings(text, tree) or self._this_round_or_all(text, tree, scope)
        if doubt and not self._is_played:
            self.note(key, doubt)
        self._count_steps(key, text, tree, scope)
        self._trees.append((key, tree))
        return tree

    def _this_round_or_all(self, text: str, tree: Tree, scope: PadScope) -> Finding | None:
        """In a repeated row, max(a, 0) may mean all rounds of another row, or only this one."""
        if scope.row is None or scope.round is None:
            return None
        rounds = rounds_of(self._ids.rows[scope.row])
        for call in parts_of(tree):
            if not isinstance(call, Call) or call.name not in (*OF_LISTS, "everyone"):
                continue
            if len(call.operands) == 1 and call.name != "everyone":
                continue
            for operand, (start, end) in zip(call.operands, call.spans, strict=True):
                if not isinstance(operand, Cells) or len(operand.places) == 1:
                    continue
                series, words = self._ids.at[operand.places[0]], tokens_of(text[start:end])[:-1]
                if list(series.places) == rounds and len(words) == 1:
                    whole = f"{series.id_in(rounds[0])}:{series.id_in(rounds[-1])}"
                    return Finding(
                        f"{series.id} may mean this round's or all rounds'. For this round's, "
                        f"make the two rows parts of one. For all rounds', write {whole}.",
                        span=(start, end),
                        mends=((f"Write {whole}", text[:start] + whole + text[end:]),),
                    )
        return None

    def _count_steps(self, key: Key, text: str, tree: Tree, scope: PadScope) -> None:
        if supplied_in(tree):
            self._count_steps_over_spaces(key, tree)
            return
        # The length of a plain row's formula is limit enough, and stored pads have relied on that.
        is_plain = key[1:] == ("formula",) and scope.round is None
        if is_plain and not uses(tree, *ACROSS_PLAYERS):
            return
        # What belongs to a round that is missing is never worked out, but it has to be read.
        self._steps += max(steps_of(tree), len(text) // _LETTERS_IN_A_STEP)
        if self._steps > MOST_STEPS:
            self.note(
                key,
                f"with this formula, the pad needs over {MOST_STEPS:,} steps for each player, "
                "which would make it slow. Each round counts, and everyone, rank and ties count "
                "8 times what is in them. Work a part out in a row of its own, or repeat it less.",
            )
            self.raise_faults()

    def _count_steps_over_spaces(self, key: Key, tree: Tree) -> None:
        self._steps_over_spaces += steps_of(tree)
        if self._steps_over_spaces > MOST_STEPS_OVER_SPACES:
            self.note(
                key,
                f"with this formula, a move needs over {MOST_STEPS_OVER_SPACES:,} steps, which "
                "would make it slow. What is in each counts once for every list. Work a part out "
                "in a row of its own.",
            )
            self.raise_faults()

    def differs_by_player(self, tree: Tree) -> bool:
        match tree:
            case Cells(places):
                return not all(self._ids.at[place].keys.shared for place in places)
            case Call("everyone"):
                return False
            case Call("rank" | "ties"):
                return True
            case Call(_, operands) | Chain(_, operands):
                return any(map(self.differs_by_player, operands))
        return False

    def in_order(self, cells: Sequence[Cell]) -> list[int]:
        """List the places so that each comes after all that it needs, or name a circle."""
        try:
            return list(TopologicalSorter({c.place: c.needs for c in cells}).static_order())
        except CycleError as error:
            raise FaultsError([self._circle(cells, error.args[1][:0:-1])]) from None

    def _circle(self, cells: Sequence[Cell], places: list[int]) -> Finding:
        """Name a circle. Each of the places needs the next, and the last needs the first."""
        start = places.index(min(places))
        circle = [cells[place] for place in places[start:] + places[:start]]
        first, needed = circle[0], circle[1 % len(circle)]
        own = [(key, tree) for key, tree in self._trees if _belongs_to(key, first)]
        key = next(key for key, tree in own if needed.place in places_in(tree))
        if len(circle) == 1:
            advice = "Name only other rows and parts."
            if first.round is not None:
                advice = f"For the round before, write previous({self._ids.at[first.place].id})."
            return Finding(f"this goes in a circle: {first.id} needs itself. {advice}", key)
        chain = ", which needs ".join(cell.id for cell in [*circle[1:], first])
        advice = "Work one of them out from something else."
        return Finding(f"this goes in a circle: {first.id} needs {chain}. {advice}", key)

    def with_decimals(self, cells: list[Cell], order: list[int]) -> list[Cell]:
        """Give each result the decimals that it needs, and the same ones in every round."""
        decimals = [cell.decimals for cell in cells]

        def needed(tree: Tree, key: Key) -> float:
            try:
                return decimals_of(tree, decimals)
            except FormulaError as error:
                self.note(key, error.finding(key))
                return 0

        for cell in (cells[place] for place in order):
            if not cell.decimals:
                decimals[cell.place] = self._decimals_of(cell, needed)
        for key, tree in self._trees:
            needed(tree, key)
        settled = []
        for cell in cells:
            most = max(decimals[place] for place in self._ids.at[cell.place].places.values())
            settled.append(replace(cell, decimals=most))
        return settled

    def _decimals_of(self, cell: Cell, needed: Callable[[Tree, Key], float]) -> int:
        for sign, worth in cell.symbols.items():
            key = (*cell.key, "symbols", sign)
            if needed(worth, key):
                self.note(key, "this has decimals, but its box takes none. Add decimals = 1 or 2.")
        if cell.formula is None:
            return 0
        key = (*cell.key, "formula")
        count = needed(cell.formula, key)
        if count > MOST_DECIMALS:
            self.note(
                key,
                f"this can have more than {MOST_DECIMALS} decimals. Add decimals = 1 or 2 to round "
                "it, or write floor(...) around it for a whole number.",
            )
        return int(min(count, MOST_DECIMALS))


def _belongs_to(key: Key, cell: Cell) -> bool:
    """Say whether the formula under this key helps to work out the cell."""
    is_own = key[: len(cell.key)] == cell.key and key[-1] != "check"
    return is_own or key == (cell.key[0], "only_if")
