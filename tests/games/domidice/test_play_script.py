"""The script in the PDF against the Python rules."""

import random
from dataclasses import dataclass, field, replace

import pytest

from rollsheet.games.domidice import rules
from rollsheet.games.domidice.draw import owner_name
from rollsheet.games.domidice.maze.notation import maze_of
from tests.support.layouts import FORK, LOOP, SAMPLES, maze
from tests.support.scripts import ScriptedBoard


@dataclass(frozen=True)
class Position:
    runs: tuple  # each player's passes in a row
    written: dict = field(default_factory=dict)
    owners: dict = field(default_factory=dict)
    roll: tuple = ()
    shown: tuple = ()
    passes: int = 0
    turn: int = 0
    source: str = ""  # of the roll: "thrown", "typed", or "restored" by Undo

    def after_turn(self, run, **changes):
        runs = tuple(run if n == self.turn else old for n, old in enumerate(self.runs))
        turn = (self.turn + 1) % len(runs)
        return replace(self, runs=runs, turn=turn, roll=(), shown=(), source="", **changes)


class Game:
    """Does something at random to the sheet, and knows from the rules what must come of it."""

    def __init__(self, sheet, board, players, seed):
        self.sheet, self.maze, self.random = sheet, board, random.Random(seed)
        self.throws = self.random.choice([0, 0.5, 1])  # how often the sheet's own dice are used
        self.now, self.earlier = Position((0,) * players), []

    @property
    def offers(self):
        return rules.offers(self.now.roll, self.now.runs[self.now.turn])

    @property
    def ending(self):
        if rules.finished_route(self.maze, self.now.written):
            return "finished"
        return "blocked" if rules.is_blocked(self.maze, self.now.written) else None

    @property
    def is_over(self):
        return self.ending is not None

    def step(self):
        acts = [self.roll, self.click_well, self.click, self.zero, self.undo]
        self.random.choices(acts, [1, 8, 3, 2, 1] if self.now.roll else [12, 0, 1, 1, 2])[0]()
        self.compare()

    def roll(self):
        dice = self.random.randint(1, 6), self.random.randint(1, 6)
        source = "thrown" if self.now.roll or self.random.random() < self.throws else "typed"
        if source == "thrown":
            used_own_dice = bool(self.earlier) and self.earlier[-1].source != "thrown"
            must_ask = used_own_dice and not self.now.roll and not self.ending
            assert self.sheet.roll_and_confirm(*dice) == must_ask
        else:
            self.sheet.type("die1", dice[0])
            self.sheet.type("die2", dice[1])
        if self.now.roll or self.ending:
            return
        before, self.now = self.now, replace(self.now, roll=dice, shown=dice, source=source)
        self.earlier = [] if source == "thrown" else self.earlier
        if not any(rules.moves(self.maze, self.now.written, self.offers)):
            self.earlier += [before] if source == "typed" else []
            self.now = self.now.after_turn(
                self.now.runs[self.now.turn] + 1, passes=self.now.passes + 1
            )
            assert "that is a pass" in self.sheet["status"]

    def click_well(self):
        if not (moves := list(rules.moves(self.maze, self.now.written, [self.now.shown]))):
            return self.zero()
        return self.click(self.random.choice(moves)[0])

    def click(self, index=None):
        now = self.now
        index = self.random.randrange(len(self.maze.dominoes)) if index is None else index
        halves, side = self.maze.dominoes[index].halves, self.random.randrange(2)
        self.sheet.click(halves[side].name)
        ways = [now.shown, now.shown[::-1]][:: -1 if side else 1] if now.roll else []
        if pair := next((w for w in ways if rules.fits(self.maze, now.written, index, w)), None):
            written = now.written | dict(zip(halves, pair, strict=True))
            self.earlier.append(replace(now, source=now.source.replace("typed", "restored")))
            self.now = now.after_turn(0, written=written, owners=now.owners | {index: now.turn + 1})

    def zero(self):
        self.sheet.click("zero")
        if self.now.roll:
            following = (self.offers.index(self.now.shown) + 1) % len(self.offers)
            self.now = replace(self.now, shown=self.offers[following])

    def undo(self):
        self.sheet.click("undo")
        if self.now.source == "typed" or (self.now.source == "restored" and not self.earlier):
            self.now = replace(self.now, roll=(), shown=(), source="")
        elif self.earlier:
            self.now = self.earlier.pop()

    def compare(self):
        sheet, now, ending = self.sheet, self.now, self.ending
        halves = self.maze.domino_at
        assert {half: int(sheet[half.name]) for half in halves if sheet[half.name]} == now.written
        assert tuple(int(sheet[die]) for die in ("die1", "die2") if sheet[die]) == now.shown
        tally = [int(sheet[name] or 0) for name in ("dominoes", "passes", "turns")]
        assert tally == [len(now.owners), now.passes, len(now.owners) + now.passes]
        assert ("is blocked" in sheet["status"]) == (ending == "blocked")
        if len(now.runs) > 1:
            self.compare_shared_page(ending)
        else:
            assert (f"Finished in {tally[2]} turn" in sheet["status"]) == (ending == "finished")

    def compare_shared_page(self, ending):
        sheet, now = self.sheet, self.now
        for index in range(len(self.maze.dominoes)):
            assert sheet[owner_name(self.maze, index)] == str(now.owners.get(index, ""))
        everyone = range(1, len(now.runs) + 1)
        paid = {n: rules.tolls(self.maze, now.written, now.owners, n) for n in everyone}
        assert {n: int(sheet[f"tolls{n}"]) if sheet[f"tolls{n}"] else None for n in paid} == paid
        winner = (now.turn - 1) % len(now.runs) + 1 if ending == "finished" else None
        assert sheet["winner"] == str(winner or "")
        if winner:
            best = ", ".join(f"Player {n}" for n in rules.toll_winners(paid, winner))
            assert f"Fewest Tolls: {best}." in sheet["status"]
        elif not ending and (now.written or now.roll):
            assert f"Player {now.turn + 1}'s turn" in sheet["status"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("drawing", "players", "games"),
    [
        ("S[]F", 1, 200),
        ("S<><><>F", 1, 300),
        ("S<><>F\n.<><>.", 2, 150),
        (FORK, 1, 200),
        (FORK, 3, 150),
        (LOOP, 2, 150),
        ("S<><>F\n.^...^\nSv<>Fv", 4, 100),
        (SAMPLES["easy"], 1, 8),
        (SAMPLES["medium"], 4, 4),
    ],
    ids=lambda value: f"{len(value)}-spaces" if isinstance(value, str) else None,
)
def test_script_and_rules_agree(drawing, players, games):
    layout = maze(drawing, par=5)
    sheet = ScriptedBoard(layout, players=players)
    for seed in sheet.seeds(games):
        sheet.play_through(Game(sheet, maze_of(layout.map), players, seed))


@pytest.mark.slow
@pytest.mark.parametrize("drawing", [FORK, LOOP])
def test_typing_straight_into_the_spaces_never_breaks_a_rule(drawing):
    board, sheet = maze_of(drawing), ScriptedBoard(maze(drawing))
    for seed in sheet.seeds(100):
        chance, written = random.Random(seed), {}
        for _ in range(40):
            half, number = chance.choice(sorted(board.domino_at)), chance.choice([0, 0, 1, 1, 2, 7])
            after = written | {half: number}
            is_over = rules.finished_route(board, written) or rules.is_blocked(board, written)
            is_legal = number < 7 and not rules.is_impossible(board, after, board.domino_at[half])
            written = after if is_legal and half not in written and not is_over else written
            sheet.type(half.name, number)
            assert sheet[half.name] == str(written.get(half, ""))


def test_undo_takes_back_both_typed_halves():
    sheet = ScriptedBoard(maze(FORK))
    sheet.type("r1c2", 0)
    sheet.type("r1c3", 4)
    sheet.click("undo")
    assert (sheet["r1c2"], sheet["r1c3"], sheet["turns"]) == ("", "", "")


@pytest.mark.parametrize(("par", "words"), [(1, "exactly par 1"), (4, "3 under par 4")])
def test_finishing_is_announced_against_par(par, words):
    sheet = ScriptedBoard(maze("S<>F", par=par))
    sheet.roll(2, 5)
    sheet.click("r1c3")
    assert (sheet["r1c2"], sheet["r1c3"]) == ("5", "2")
    assert f"Finished in 1 turn! That is {words}." in sheet["status"]


def test_users_text_reaches_the_script_only_as_data():
    hostile = "\"); throw 1; // ') \\ </script> $& é"
    sheet = ScriptedBoard(maze("S[]F", title=hostile, labels={"zero": hostile}), players=2)
    sheet.type("player1", "$& \"x'")
    for _ in range(5):
        sheet.roll(1, 2)
    assert sheet["status"].startswith("$& \"x''s turn.")
    assert hostile in sheet["status"]
