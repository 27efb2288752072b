"""Parts, checks, symbols and endings in the editor, and trying entries beside them."""

import re
import tomllib
from pathlib import Path

import pytest

import rollsheet
from tests.support.axe import violations
from tests.support.editor import eventually, serving
from tests.support.editor_browsers import BROWSERS, browser
from tests.support.programs import ROOT

BIDDING = """\
game = "scorepad"
title = "Call Your Tricks"
players = 4
tiebreak = ["sum(won)"]

[[rows]]
label = "Hand {n}"
repeat = 7
parts = [
  { id = "bid", label = "Bid", min = 0 },
  { id = "won", label = "Won", min = 0 },
  { id = "points", formula = "if(bid = won, 10 + bid, 0)" },
  { id = "running", formula = "previous(running) + points" },
]
check = "sum(everyone(won)) = n"
check_message = "The tricks won must add up to {n}."

[[rows]]
id = "total"
label = "Total"
formula = "sum(points)"
"""
EVERY_KEY = """\
game = "scorepad"
team_size = 2
across = true
ends = "max(everyone(total)) >= 20"
tiebreak = ["sum(first)", "style"]

[[rows]]
label = "Frame {n}"
repeat = 2
start = 9
color = "#aa3300"
parts = [
  { id = "par", shared = true },
  { id = "first", max = 10, symbols = { X = 10 } },
  { id = "second", only_if = "first < 10", symbols = { "/" = "10 - first" } },
  { id = "foul", tick = true },
]

[[rows]]
id = "style"
label = "Style"
decimals = 1
values = [0.5, 1.0, 1.5]
check = "style <> 1"
check_message = "Not 1."

[[rows]]
id = "total"
label = "Total"
formula = "sum(first) + sum(second) - sum(foul) + style"

[[rules]]
heading = "Rolling"
text = "Roll twice."

# Ask Grandma
[[rules]]
heading = "Style"
text = "The others judge."
"""


def saved():
    return tomllib.loads(Path("a.toml").read_text("utf-8"))


def has_message(tab, box, words):
    eventually(lambda: words in tab.message_at(box) or tab.message_at(box), True)


def shows_result(tab, name, text):
    tab.sees(f'output[aria-label="Try {name}"]', text)


def test_the_bidding_game_from_nothing(edit):
    tab = edit()
    tab.press("A new score pad")
    tab.type_into("Title", "Call Your Tricks")
    tab.press("Add a row with parts")
    tab.keys(*"Hand {n}", "Tab", "Tab", "7")
    tab.type_into("Formula, row 4", "sum(points)")  # which is a fault for now
    tab.sees("#pad mark", "points")
    tab.press("Delete row 1")
    tab.press("Delete row 1")
    for part, name in enumerate(["Bid", "Won"], start=1):
        tab.type_into(f"Label, row 1, part {part}", name)
        tab.type_into(f"Id, row 1, part {part}", name.lower())
        tab.type_into(f"Least, row 1, part {part}", "0")
    formulas = {"points": "if(bid = won, 10 + bid, 0)", "running": "previous(running) + points"}
    for part, (name, formula) in enumerate(formulas.items(), start=3):
        tab.press("Add a formula part, row 1")
        has_message(tab, f"Formula, row 1, part {part}", "the formula is empty")
        tab.type_into(f"Id, row 1, part {part}", name)
        tab.keys("Tab", *formula)
        tab.sees_nothing("#pad .at-box")
    tab.press("More for all parts, row 1")
    tab.type_into("Check that, row 1", "sum(everyone(won)) = n")
    tab.keys("Tab", *"The tricks won must add up to {n}.")
    tab.sees_nothing("#pad .at-box")
    tab.press("The end of the game, and ties")
    tab.press("Add a tie-break")
    tab.keys(*"sum(won)")

    tab.tick("Try entries")
    tab.type_into("Try Hand 1, Bid, player 1", "1")
    tab.keys("Tab", "1", "Tab", "1", "Tab", "1")
    tab.sees(".trial .fault", "The tricks won must add up to 1.")
    tab.sees("#try-standing", "Nobody leads")
    tab.type_into("Try Hand 1, Won, player 2", "0")
    tab.keys("Tab", "0", "Tab", "0", "Tab", "1", "Tab", "2")
    shows_result(tab, "Hand 2, running, player 1", "21")
    shows_result(tab, "Total, player 2", "0")
    tab.sees("#try-standing", "The game goes on. Player 1 leads (Player 1 21, Player 2 0)")
    tab.save()
    assert rollsheet.load("a.toml") == rollsheet.load(tomllib.loads(BIDDING))

    tab.type_into("The game ends when", "total > 20")
    tab.sees("#try-standing", "The game has ended. Player 1 wins")


@pytest.mark.parametrize("name", BROWSERS)
def test_tried_entries_follow_their_boxes_and_are_never_saved(edit, name):
    tab = edit(BIDDING, name)
    tab.tick("Try entries")
    tab.press("Show all 7 rounds")
    tab.type_into("Try Hand 5, Bid, player 2", "3")
    tab.keys("Tab", "3")
    shows_result(tab, "Hand 5, points, player 2", "13")
    assert tab.download("Download layout").read_text("utf-8") == BIDDING
    tab.type_into("Id, row 1, part 1", "next_bid")  # on the way, it is n and next
    tab.holds("Check that, row 1", "sum(everyone(won)) = n")
    tab.holds("Formula, row 1, part 3", "if(next_bid = won, 10 + next_bid, 0)")
    tab.press("Move row 1, part 1 down")
    tab.type_into("Formula, row 1, part 3", "2 * next_bid")
    shows_result(tab, "Total, player 2", "6")
    tab.press("Delete row 1, part 2")
    tab.sees("#try-standing", "The results follow once no fault is left.")
    tab.press("Undo")
    tab.holds("Try Hand 5, Bid, player 2", "3")
    tab.press("Edit the file as text")
    tab.press("Show the controls")
    shows_result(tab, "Total, player 2", "6")
    tab.press("Clear the entries")
    tab.sees("#try-standing", "Nothing is entered yet.")


def test_every_key_is_on_view_and_can_be_tried(edit):
    tab = edit(EVERY_KEY)
    shown = {
        "Teams of": "2",
        "The game ends when": "max(everyone(total)) >= 20",
        "Tie-break 2": "style",
        "First round, row 1": "9",
        "Color, row 1": "#aa3300",
        "Sign, row 1, part 3, symbol 1": "/",
        "In play only if, row 1, part 3": "first < 10",
        "Only these numbers, row 2": "0.5, 1, 1.5",
        "Decimals, row 2": "1",
        "If not, say, row 2": "Not 1.",
        "Text, card 2": "The others judge.",
    }
    assert {name: tab.value(name) for name in shown} == shown
    tab.sees_nothing("#remarks")
    tab.tick("Try entries")
    tab.type_into("Try Frame 9, par, all players", "4")
    tab.type_into("Try Frame 9, first, player 1", "x")
    tab.sees("#try-standing", "Player 1 10")
    assert tab.count('.trial .closed[aria-label="Try Frame 9, second, player 1"]') == 1
    tab.type_into("Try Frame 9, first, player 2", "3")
    tab.keys("Tab", "/")
    tab.tick("Try Frame 9, foul, player 2")
    tab.type_into("Try Style, player 2", "1,5")
    shows_result(tab, "Total, player 2", "10.5")
    tab.type_into("Try Frame 9, second, player 1", "2")
    tab.sees(".trial .fault", "This box is not in play now.")
    tab.press("How to write a formula")
    assert violations(tab, "#work") == []


def test_the_rare_keys_are_set_and_taken_away_with_the_controls(edit):
    tab = edit(EVERY_KEY)
    tab.press("Add a symbol, row 1, part 2")
    tab.keys("X")
    has_message(tab, "Sign, row 1, part 2, symbol 2", "Another symbol has this sign")
    tab.keys("X", "Tab", "Control+a", "5")
    tab.press("Remove, row 1, part 3, symbol 1")
    tab.tick("A box to tick, row 1, part 4")
    tab.choose("Decimals, row 1, part 4", "2")
    tab.type_into("Least, row 1, part 4", "-0,25")
    tab.tick("One for all players, row 1, part 1")
    tab.tick("May stay blank, row 2")
    tab.press("No color, row 1")
    tab.type_into("Only these numbers, row 2", "0,5")
    tab.choose("Teams of", "no")
    tab.tick("Rounds run across")
    tab.press("Move tie-break 2 up")
    tab.press("Move card 2 up")
    tab.press("Add a card")
    tab.keys(*"End", "Tab", "Tab", "Tab", *"Stop.")
    tab.reload()
    tab.save()
    expected = tomllib.loads(EVERY_KEY)
    frame = expected["rows"][0]
    del expected["team_size"], expected["across"], frame["color"]
    frame["parts"] = [
        {"id": "par"},
        {"id": "first", "max": 10, "symbols": {"X": 10, "XX": 5}},
        {"id": "second", "only_if": "first < 10"},
        {"id": "foul", "decimals": 2, "min": -0.25},
    ]
    expected["rows"][1] |= {"values": [0.5], "optional": True}
    expected["tiebreak"].reverse()
    expected["rules"] = [*reversed(expected["rules"]), {"heading": "End", "text": "Stop."}]
    assert saved() == expected
    assert '# Ask Grandma\n[[rules]]\nheading = "Style"' in Path("a.toml").read_text("utf-8")


def test_each_kind_of_formula_has_its_fault_at_its_box_and_is_mended_there(edit):
    boxes = {
        "Is worth, row 1, part 3, symbol 1": "first",
        "In play only if, row 1, part 3": "first",
        "Check that, row 2": "first9",
        "The game ends when": "first9",
        "Tie-break 2": "first9",
    }
    tab = edit(EVERY_KEY)
    for box, name in boxes.items():
        tab.type_into(box, f"{name}/2*3")
        tab.sees("#pad mark", f"{name}/2*3")
        has_message(tab, box, f"{name} * 3 / 2")
        tab.press(f"Write {name} * 3 / 2")
        tab.holds(box, f"{name} * 3 / 2")
        tab.wait_for_answer()
        tab.sees_nothing("#remarks")


def test_a_built_in_keeps_its_comments_and_the_lines_of_its_formulas(edit):
    text = (ROOT / "layouts" / "spades.toml").read_text("utf-8")
    tab = edit()
    tab.press("Spades")
    tab.holds("Formula, row 1, part 5", tomllib.loads(text)["rows"][0]["parts"][4]["formula"])
    tab.press("Move row 1, part 1 down")
    tab.type_into("Id, row 1, part 2", "a")
    tab.save()
    changed = Path("a.toml").read_text("utf-8")
    assert [part["id"] for part in saved()["rows"][0]["parts"][:2]] == ["bid_b", "a"]
    assert re.findall("# .*", changed) == re.findall("# .*", text)
    assert 'is scored alone.\n[[rows.parts]]\nid = "a"' in changed


def test_a_split_row_keeps_its_place_in_the_total_and_its_new_part_can_join(edit):
    tab = edit()
    tab.press("A new score pad")
    tab.press("More, row 1")
    tab.press("Split into parts, row 1")
    tab.keys(*"Bonus")
    tab.holds("Formula, row 3", "sum(first, second)")
    has_message(tab, "Label, row 1, part 2", '"First row, Bonus" does not count')
    tab.press('Add it to "Total"')
    tab.holds("Formula, row 3", "sum(first, second) + row1b")
    tab.press("Move row 1, part 2 up")
    tab.save()
    assert saved()["rows"][0]["parts"] == [{"label": "Bonus", "id": "row1b"}, {"id": "first"}]


def test_the_download_without_python_has_every_key():
    Path("a.toml").write_text(EVERY_KEY)
    with browser() as open_tab:
        with serving("a.toml") as address:
            tab = open_tab(address)
        tab.type_into("Title", "Alone")
        tab.sees("#notices", "The editor has stopped")
        assert tab.downloaded_layout() == tomllib.loads(EVERY_KEY) | {"title": "Alone"}


def test_rows_that_make_no_sense_stay_as_they_are_while_others_move(edit):
    rows = '["x", {parts = 3, repeat = "y"}, {parts = [7, {symbols = [1]}]}, {label = "A"}]'
    tab = edit(f'game = "scorepad"\ntiebreak = [4]\nrules = ["z"]\nrows = {rows}\n')
    expected = saved()
    tab.tick("Try entries")
    tab.sees("#try-standing", "The results follow once no fault is left.")
    tab.press("Move row 4 up")
    expected["rows"][2:] = reversed(expected["rows"][2:])
    assert tab.downloaded_layout() == expected
