"""Custom games with --dice: their rolls, and whether a series can have made a sheet."""

import json
import random

import pytest

import rollsheet
from rollsheet.games.custom.judging import replay
from rollsheet.playing.dice_series import Rolls
from tests.games.custom.sheets import legal_game, said, score_of
from tests.support.custom_games import custom, hillside
from tests.support.pdfs import built, reader, text_of
from tests.support.programs import cli
from tests.support.scripts import ScriptedBoard

PAIR = [{"id": "die", "count": 2}]
MIXED = [
    {"id": "white", "count": 2, "faces": [0, 1, 2, 3]},
    {"id": "crop", "faces": ["tree", "wheat", "wheat"], "color": "#3f7d3a"},
]
ROWS = [{"id": "total", "label": "Total", "formula": "count(a)"}]


def game(*others, area=None, dice=PAIR, **keys):
    own = {"id": "a", "map": "####\n####", "takes": "die"} | (area or {})
    return custom(own, *others, dice=dice, rows=ROWS, title="Walk", **keys)


def mixed(**keys):
    crops = {"id": "b", "map": "####", "entry": ["tree", "wheat"], "takes": "crop"}
    return game(crops, area={"takes": "sum(white)", "rules": ["touching"]}, dice=MIXED, **keys)


NEAR = "or(count(a) = 0, sum(each(neighbors, abs(it - value) <= 1)) > 0)"
CHECKED = {
    "forced passes": hillside,
    "symbols": mixed,
    "passes and a last turn": lambda: game(
        area={"map": "#####\n" * 4, "allow": NEAR}, turn={"may_pass": True}, ends="turns >= 18"
    ),
    "dice used up": lambda: game(
        {"id": "b", "map": "#####", "takes": "{die1 + die2, die2 + die3}", "rules": ["in-order"]},
        dice=[{"id": "die", "count": 3}],
        turn={"moves": 2, "use_up": True},
    ),
    "takes sees the sheet": lambda: game(area={"takes": "die1 + count(a) + turns"}),
    "an area without takes": lambda: game({"id": "b", "map": "#"}, area={"takes": "sum(die)"}),
    "an early end": lambda: game(area={"takes": "sum(die)"}, ends="sum(a) >= 40"),
}
ON_TRUST = {
    "loose": lambda: game(area={"takes": None}),
    "moves but no takes": lambda: game(area={"takes": None}, turn={"moves": 2}),
    "rerolls": lambda: game(turn={"rerolls": 1}),
    "passes without an end": lambda: game(turn={"may_pass": True}),
    "a free bonus": lambda: game(
        {"id": "b", "map": "#", "entry": "tick", "free": True}, area={"takes": "die1 + count(b)"}
    ),
}


def is_on_trust(layout):
    notes = rollsheet.build(layout, "a.pdf", dice=1, form="none").notes
    return any("`score` can't check" in note for note in notes)


@pytest.mark.parametrize("kind", CHECKED)
def test_a_legal_game_passes_and_few_other_series_can_have_made_it(kind):
    layout, caught = CHECKED[kind](), 0
    assert not is_on_trust(layout)
    for series in range(8):
        typed = legal_game(layout, series, series)
        score = score_of(layout, series, **typed)
        assert (score.state, score.notes) == ("finished", [])
        other = score_of(layout, series + 100, **typed)
        caught += [problem.code for problem in other.problems] == ["wrong-dice"]
    assert caught >= 4


@pytest.mark.parametrize("kind", ON_TRUST)
def test_what_cant_be_checked_is_not_claimed(kind):
    layout = ON_TRUST[kind]()
    assert is_on_trust(layout)
    score = score_of(layout, 1, **legal_game(layout, 0))
    text = "In this game, a sheet can't be checked against dice series 1."
    assert (score.state, said(score.notes)) == ("finished", [("unchecked-dice", text)])


def test_a_replay_that_takes_too_long_accuses_nobody(monkeypatch):
    monkeypatch.setattr(replay, "_MOST_WORK", 100)
    score = score_of(game(), 1, **legal_game(game(), 0, series=2))
    text = "This sheet could not be checked against dice series 1."
    assert (score.state, said(score.notes)) == ("finished", [("unchecked-dice", text)])


def test_a_roll_that_fits_cant_be_skipped():
    layout = game(dice=[{"id": "die"}])
    (first,), (second,), (third,) = rollsheet.rolls(layout, dice=1)[:3]
    assert second != third
    assert score_of(layout, 1, a_r1c1=second, a_r2c2=first).problems == []
    text = "Dice series 1 can't have made this board: something is wrong by roll 2."
    assert said(score_of(layout, 1, a_r1c1=first, a_r1c2=third).problems) == [("wrong-dice", text)]


def test_a_miscounted_turn_is_no_wrong_roll():
    track = {"map": None, "numbers": [2, 12], "entry": "tick", "takes": "sum(die)"}
    layout = game(area=track, ends="turns >= 500")
    typed = legal_game(layout, 0, series=1)
    assert typed["turns"] > 3
    assert score_of(layout, 1, **typed).notes == []
    score = score_of(layout, 1, **typed | {"turns": 3})
    assert (score.problems, [note.code for note in score.notes]) == ([], ["wrong-total"])


def test_real_dice_may_follow_the_callers_list():
    faces = [{"id": "die", "faces": [*range(1, 31)]}]
    layout = game(area={"map": None, "numbers": [29, 30], "entry": "tick"}, dice=faces)
    series = next(n for n in range(999) if max(rollsheet.rolls(layout, dice=n)) < [29])
    assert [score_of(layout, series, **{s: "x"}).problems for s in ("a_r1c1", "a_r1c2")] == [[], []]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["forced passes", "dice used up", "passes and a last turn"])
def test_whatever_the_sheet_lets_a_player_do_passes(kind):
    layout, chance = CHECKED[kind](), random.Random(1)
    board = ScriptedBoard(layout, dice=7)
    for _ in range(45):
        if board.lit and chance.random() < 0.9:
            board.click(space := chance.choice(sorted(board.lit)))
            if not board[space]:  # several numbers fit
                board.type(space, board["status"].partition(": ")[2].partition(",")[0])
        else:
            board.click(chance.choice(["roll", "roll", "undo"]))
        score = score_of(layout, 7, **board.save())
        assert score.problems + score.notes == []
    assert sum(bool(board[name]) for name in board.names if "_r" in name) > 3


def test_dice_with_other_sides_keep_their_places_in_the_series():
    rolled = Rolls(2, (4, 20), 50).of(3)
    assert [roll[0] for roll in rolled] == [roll[0] for roll in Rolls(2, 4, 50).of(3)]
    assert [roll[1] for roll in rolled] == [roll[1] for roll in Rolls(2, 20, 50).of(3)]


def test_the_rolls_are_those_that_the_sheet_throws():
    layout = mixed(turn={"rerolls": 2, "may_pass": True}, ends="turns >= 4")
    rolls, board = rollsheet.rolls(layout, dice=5), ScriptedBoard(layout, dice=5)
    assert len(rolls) == 12
    assert {type(face) for roll in rolls for face in roll} == {int, str}
    for throw in (0, 1, 2, 3, "end_turn", 6):
        board.click("end_turn" if throw == "end_turn" else "roll")
        if throw != "end_turn":
            assert [board[f"die{n}"] for n in (1, 2, 3)] == [*map(str, rolls[throw])]
    rollsheet.save(layout, "a.toml")
    assert json.loads(cli("rolls a.toml --dice 5 --format json").stdout) == {"rolls": rolls}


def test_the_list_is_only_long_where_a_game_may_wait_for_its_rolls():
    layouts = [game(), game(area={"rules": ["ascending"]}), game(ends="or(full(a), turns > 6)")]
    assert [len(rollsheet.rolls(layout, dice=1)) for layout in layouts] == [8 + 3, 16 + 40, 7]


def test_the_callers_page_explains_kinds_and_rerolls():
    rollsheet.rolls(mixed(turn={"rerolls": 1}, ends="turns >= 4"), dice=5, output="a.pdf")
    assert "from left to right: White (2), Crop (1)." in text_of("a.pdf")
    assert "Each box is one turn." in text_of("a.pdf")
    assert "wheat" in text_of("a.pdf")
    assert "nofficial" not in text_of("a.pdf") + reader("a.pdf").metadata.subject


def test_the_sheet_says_that_rolls_are_called_unless_it_has_its_own_words():
    assert "The rolls are called." in text_of(built(game(), dice=1))
    own = text_of(built(game(labels={"reminder": "Mind the gap."}), dice=1))
    assert ("Mind the gap." in own, "Dice series 1" in own, "called" in own) == (True, True, False)


def test_a_game_without_dice_has_no_series():
    layout = custom({"id": "a", "map": "##"})
    assert "changes nothing here" in rollsheet.build(layout, "a.pdf", dice=1).notes[-1]
    assert built(layout, dice=1) == built(layout)
    with pytest.raises(rollsheet.RollsheetError, match="no rolls to call"):
        rollsheet.rolls(layout, dice=1)
