"""The script in the PDF against the Python rules."""

import random

import pytest

from rollsheet.games.dicolumns.layout import reroll_names, scoring_table
from rollsheet.games.dicolumns.rules import counts, open_spaces, runs
from rollsheet.playing.grid import all_cells
from tests.support.layouts import columns
from tests.support.scripts import ScriptedBoard


class Game:
    """Does something at random to the sheet, and knows from the rules what must come of it."""

    def __init__(self, sheet, layout, seed):
        self.sheet, self.layout, self.random = sheet, layout, random.Random(seed)
        self.size, self.sides = (layout.board.columns, layout.board.rows), layout.board.die
        self.cells = {cell.name: cell for cell in all_cells(*self.size)}
        self.spaces = [*self.cells, *reroll_names(layout)]
        self.written, self.die, self.earlier = {}, None, []
        self.source = None  # of the die: "thrown", "typed", or "restored" by Undo

    @property
    def on_board(self):
        return {self.cells[name]: n for name, n in self.written.items() if name in self.cells}

    @property
    def is_over(self):
        return len(self.on_board) == len(self.cells)

    def step(self):
        acts = [self.roll, self.type_die, self.click, self.type_in_space, self.undo]
        self.random.choices(acts, [1, 1, 8, 2, 1] if self.die else [6, 2, 1, 3, 1])[0]()
        self.compare()

    def roll(self):
        die = self.random.randint(1, self.sides)
        used_own_dice = bool(self.earlier) and self.earlier[-1][2] != "thrown"
        must_ask = used_own_dice and not self.die and not self.is_over
        assert self.sheet.roll_and_confirm(die, sides=self.sides) == must_ask
        if not self.die and not self.is_over:
            self.die, self.source, self.earlier = die, "thrown", []

    def type_die(self):
        die = self.random.randint(0, self.sides + 1)
        self.sheet.type("die1", die)
        may_change = not self.is_over and self.source != "thrown"
        if may_change and 1 <= die <= self.sides and die != self.die:
            self.die, self.source = die, "typed"

    def click(self):
        name = self.random.choice(self.spaces)
        self.sheet.click(name)
        if name in self.cells:
            in_column = (n for n in self.allowed() if n.endswith(f"c{self.cells[name].column + 1}"))
            name = next(in_column, None)
        if self.die and name in self.allowed():
            self.write(name, self.die)

    def type_in_space(self):
        name = self.random.choice(self.random.choice([self.spaces, self.allowed() or self.spaces]))
        number = self.random.randint(0, self.sides + 1)
        self.sheet.type(name, number)
        if name in self.allowed() and 1 <= number <= self.sides and self.die in (None, number):
            self.write(name, number)

    def undo(self):
        self.sheet.click("undo")
        if self.source == "typed" or (self.source == "restored" and not self.earlier):
            self.die = self.source = None
        elif self.earlier:
            self.written, self.die, self.source = self.earlier.pop()

    def allowed(self):
        spaces = [cell.name for cell in open_spaces(self.on_board, *self.size)]
        return spaces and spaces + [n for n in reroll_names(self.layout) if n not in self.written]

    def write(self, name, number):
        source = "restored" if self.source == "typed" else self.source
        self.earlier.append((self.written, self.die, source))
        self.written, self.die, self.source = self.written | {name: number}, None, None

    def compare(self):
        sheet, table = self.sheet, scoring_table(self.layout)
        assert {name: int(sheet[name]) for name in self.spaces if sheet[name]} == self.written
        assert sheet["die1"] == str(self.die or "")
        scored = runs(self.on_board, *self.size, table)
        for length, count in counts(scored, table).items():
            assert int(sheet[f"count{length}"] or 0) == count
            assert int(sheet[f"points{length}"] or 0) == count * table[length]
        total = sum(run.points for run in scored)
        assert sheet["total"] == (str(total) if self.written else "")
        assert (f"you scored {total} points" in sheet["status"]) == self.is_over


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "games"),
    [
        (columns(), 100),
        (columns(columns=1, rows=1, rerolls=0), 100),
        (columns({2: 5}, columns=2, rows=2, rerolls=1, die=2), 400),
        (columns({4: 90, 2: 7}, columns=3, rows=3, rerolls=2, die=3), 300),
        (columns({5: 1, 3: 0, 2: 10}, columns=5, rows=2, rerolls=0, die=2), 200),
        (columns({2: 10}, columns=2, rows=3, rerolls=9, die=20), 100),
        (columns({8: 900, 3: 10}, columns=11, rows=9, die=2), 1),
    ],
)
def test_script_and_rules_agree(layout, games):
    sheet = ScriptedBoard(layout, boards=2)
    for seed in sheet.seeds(games):
        sheet.play_through(Game(sheet, layout, seed))


def test_new_asks_first_and_forgets_that_it_asked():
    sheet = ScriptedBoard("dicolumns")
    sheet.type("r6c1", 3)
    sheet.click("new")
    assert (sheet["r6c1"], sheet["status"][:15]) == ("3", "Click New again")
    sheet.roll(2)
    sheet.click("new")
    assert sheet["r6c1"] == "3"
    sheet.click("new")
    assert (sheet["r6c1"], sheet["die1"], sheet["total"]) == ("", "", "")


def test_a_thrown_die_cannot_be_typed_over():
    sheet = ScriptedBoard("dicolumns")
    sheet.roll(2)
    sheet.type("die1", 6)
    assert (sheet["die1"], sheet["status"][:23]) == ("2", "A roll can't be changed")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [(" 5", "5"), ("５", "5"), ("3.", "3"), ("3.0", "3"), ("3.5", ""), ("²", ""), ("x", "")],
)
def test_typed_digits(typed, kept):
    sheet = ScriptedBoard("dicolumns")
    sheet.type("r6c1", typed)
    assert sheet["r6c1"] == kept
