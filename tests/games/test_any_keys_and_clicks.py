"""Random keys and clicks, with each reader's quirks: the sheet never disagrees with itself."""

import random
import re

import pytest

from tests.support.agreement import assert_one_story
from tests.support.custom_games import custom
from tests.support.layouts import columns, maze
from tests.support.scripts import READERS, ScriptedBoard

SEQUENCES = 200  # for each reader and board
BOARDS = {
    "columns": (columns({2: 10}, columns=2, rows=2, rerolls=1, die=3), 1),
    "d12": (columns({2: 10}, columns=2, rows=1, rerolls=1, die=12), 1),
    "maze": (maze("S<>[]F", par=5), 1),
    "shared": (maze("S<><>F\n.n....\n.u...."), 3),
}
CUSTOM_GAMES = {
    "turns": custom(
        {"id": "up", "map": "##", "takes": "white", "rules": ["ascending"]},
        {"id": "path", "numbers": [1, 2], "entry": "tick", "takes": "white"},
        dice=[{"id": "white", "count": 2, "faces": [1, 2, 3]}],
        turn={"rerolls": 1, "moves": 2, "use_up": True, "may_pass": True},
        ends="turns >= 3",
        rows=[{"id": "total", "formula": "sum(up) + sum(path) - turns"}],
    ),
    "no dice": custom(
        {"id": "grid", "map": "##", "max": 30, "rules": ["touching", "different-in-row"]},
        {"id": "signs", "map": "#", "entry": ["sun", "x"], "free": True},
        rows=[{"id": "total", "formula": "sum(grid) + countif(signs, sun)"}],
    ),
}
KEYS = [*"0111222333\t\t\n\n\b\brru  wasdnzx?."]


class Fidget:
    """Does anything at all, and doesn't always wait for the reader's timers."""

    def __init__(self, sheet, seed):
        self.sheet, self.random = sheet, random.Random(seed)
        names = [name for name in sheet.names if name not in ("state", "layout", "status")]
        self.spaces = [name for name in names if re.fullmatch(r"r(?!oll).*|\w+_r\d+c\d+", name)]
        self.anywhere = names
        self.often = [name for name in ("roll", "undo", "die1") if name in names]

    def steps(self):
        pick = self.random.choice
        place = pick(pick([self.spaces, self.spaces, self.anywhere, self.often]))
        keys = [("press", pick(KEYS)) for _ in range(self.random.randint(1, 3))]
        number = [("selectAll",), ("press", pick("0111123")), ("press", pick("\n\t"))]
        choices = [
            [("click", place)],
            [("click", place), ("click", place)],
            [("click", place), *keys],
            [("goTo", place), *keys],
            [("goTo", place), *number],
            [("goTo", pick(self.spaces)), *number],
            [("click", self.often[0]), ("click", pick(self.spaces))],
            keys,
            [("goTo", None)],
        ]
        return pick(choices)

    def act(self):
        steps = []
        for step in self.steps():
            steps += [step, ("wait",)] if self.random.random() < 0.9 else [step]
        self.sheet.do(*steps, ("wait",), dice=[self.random.random() for _ in range(12)])


@pytest.mark.slow
@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("reader", READERS)
def test_spaces_totals_status_and_score_agree(reader, board):
    layout, players = BOARDS[board]
    sheet, states = ScriptedBoard(layout, reader, players=players), set()
    for seed in sheet.seeds(SEQUENCES):
        fidget = Fidget(sheet, seed)
        for _ in range(16):
            fidget.act()
            # Okular can't tell a 1 from the start of a 12, and saves it without telling the script.
            # Nor does the status line take up a name that is still being typed.
            if (reader, board) == ("okular", "d12") or "player" in (sheet.focus or ""):
                sheet.do(("goTo", None), ("wait",))
            if fidget.random.random() < 0.5:
                states.add(assert_one_story(sheet.save()).state)
            if fidget.random.random() < 0.05:
                sheet.reopen()
        states.add(assert_one_story(sheet.save()).state)
    assert {"empty", "playing", "finished"} <= states


@pytest.mark.slow
@pytest.mark.parametrize(("reader", "board"), [*zip(READERS, [*BOARDS][::-1], strict=True)])
def test_nothing_that_a_player_does_leads_off_the_series(reader, board):
    layout, players = BOARDS[board]
    for dice in (3, 4):
        sheet, states = ScriptedBoard(layout, reader, players=players, dice=dice), set()
        for seed in sheet.seeds(SEQUENCES // 5):
            fidget = Fidget(sheet, seed)
            for _ in range(16):
                fidget.act()
                sheet.do(("goTo", None), ("wait",))
                states.add(assert_one_story(sheet.save()).state)
        assert {"playing", "finished"} <= states


@pytest.mark.slow
@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("reader", READERS)
def test_what_was_filled_in_without_scripts_is_kept_and_judged_alike(reader, board):
    layout, players = BOARDS[board]
    sheet, states = ScriptedBoard(layout, reader, players=players), set()
    tallies = {"passes": ["", "2", "|||", "x"], "turns": ["", "9"], "total": ["", "90"]}
    for seed in sheet.seeds(SEQUENCES // 5):
        fidget = Fidget(sheet, seed)
        pick, entries = fidget.random.choice, ["", "1", "1", "1", "1", "1", "1.0", "2", "x"]
        typed = {name: pick(entries) for name in fidget.spaces}
        typed |= {name: pick(texts) for name, texts in tallies.items() if name in sheet.names}
        sheet.open(**typed)
        sheet.click("undo")
        kept = {name: sheet[name] for name in fidget.spaces}
        # These two readers give the script 1 for "1.0", so it sees nothing to tidy.
        dropped = "" if reader in ("firefox", "mupdf") else ".0"
        assert kept == {name: typed[name].removesuffix(dropped) for name in kept}
        for _ in range(8):
            sheet.do(("goTo", None), ("wait",))
            states.add(assert_one_story(sheet.save(), may_be_invalid=True).state)
            fidget.act()
    assert {"invalid", "playing", "finished"} <= states


@pytest.mark.slow
@pytest.mark.parametrize(("game", "dice"), [("turns", None), ("turns", 3), ("no dice", None)])
@pytest.mark.parametrize("reader", READERS)
def test_a_custom_game_agrees_with_itself_too(reader, game, dice):
    sheet, states = ScriptedBoard(CUSTOM_GAMES[game], reader, dice=dice), set()
    for seed in sheet.seeds(SEQUENCES // 12):
        fidget = Fidget(sheet, seed)
        if not dice and seed % 4 == 3:
            sheet.open(
                **{name: fidget.random.choice(["", "1", "2", "x"]) for name in fidget.spaces}
            )
            sheet.click("undo")
        for _ in range(24):
            fidget.act()
            sheet.do(("goTo", None), ("wait",))
            values = sheet.save()
            states.add(assert_one_story(values, may_be_invalid=not dice and seed % 4 == 3).state)
            assert not any(values[name] for name in sheet.lit)
            assert not sheet.lit or (values["die1"] and values["die2"])
            if fidget.random.random() < 0.05:
                sheet.reopen()
    assert {"playing", "finished"} <= states
