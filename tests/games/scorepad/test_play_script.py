"""Keeping score on screen, behind a stand-in for each reader."""

import random

import pytest

from tests.support.agreement import assert_one_story
from tests.support.layouts import pad
from tests.support.pdfs import built, values_in
from tests.support.scripts import READERS, ScriptedBoard

PAD = pad(
    {"id": "cards", "label": "Cards", "min": -20, "max": 20},
    "twice = 2 * cards",
    {"id": "bonus", "label": "Bonus", "values": [0, 25]},
    "total = twice + bonus",
    players=3,
)

in_each = pytest.mark.parametrize("reader", READERS)


def typed(sheet, **texts):
    for name, text in texts.items():
        sheet.type(name, text)
    assert_one_story(sheet.save())
    return sheet["status"].strip()


def test_a_blank_pad_has_no_zeros():
    filled = {name for name, value in values_in(built(PAD, boards=1)).items() if value}
    assert filled == {"b1.layout", "b1.status"}
    sheet = ScriptedBoard(PAD)
    typed(sheet, player1="Ann", p2_cards=3)
    assert [sheet[f"p{n}_total"] for n in (1, 2, 3)] == ["", "6", ""]
    typed(sheet, p2_cards="")
    assert sheet["p2_twice"] == sheet["p2_total"] == ""


@in_each
def test_the_leader_is_named_from_the_first_entry_to_the_win(reader):
    sheet = ScriptedBoard(PAD, reader)
    assert typed(sheet, p1_cards=-4) == "Score: -8."
    assert typed(sheet, p2_cards=-3) == "Player 2 leads with -6."
    typed(sheet, player1="Ann", player2="Bo")
    assert typed(sheet, p1_cards=-3) == "Tied at -6: Ann, Bo."
    assert typed(sheet, p1_bonus="x", p2_bonus="-") == "A shared win with -6: Ann, Bo!"
    assert typed(sheet, p2_bonus=25) == "Bo wins with 19!"
    assert typed(sheet, player3="Cy") == "Bo leads with 19."


def test_the_lowest_can_win_and_an_unused_column_does_not():
    sheet = ScriptedBoard(PAD.replace(winner="lowest"))
    assert sheet["status"].startswith("The lowest total wins.")
    assert typed(sheet, p1_cards=5, p3_cards=4) == "Player 3 leads with 8."


@pytest.mark.parametrize(("winner", "points"), [("lowest", 5), ("highest", -5)])
def test_a_player_with_only_a_name_does_not_lead(winner, points):
    sheet = ScriptedBoard(PAD.replace(winner=winner))
    status = typed(sheet, player1="Ann", player2="Bo", p1_cards=points)
    assert status == f"Ann leads with {2 * points}."


@pytest.mark.parametrize("rule", [{"min": 1, "max": 7}, {"values": [1, 2]}, {"max": -1}])
@pytest.mark.parametrize("mark", "x-")
def test_a_row_that_takes_no_0_takes_no_cross(rule, mark):
    sheet = ScriptedBoard(pad({"id": "a", "label": "Hole", **rule}, "total = a"))
    assert typed(sheet, p1_a=mark).startswith("Hole: Only ")
    assert sheet["p1_a"] == ""


@in_each
@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("p1_cards", "21", "Cards: Only a whole number from -20 to 20 goes here."),
        ("p1_cards", "2.5", "Cards: Only a whole number"),
        ("p1_cards", "0.012", "Cards: Only a whole number"),
        ("p1_bonus", "2", "Bonus: Only these go here: 0, 25."),
        ("p1_total", "99", "The sheet fills in"),
    ],
)
def test_what_a_row_does_not_allow_is_refused_with_the_reason(reader, name, text, why):
    sheet = ScriptedBoard(PAD, reader)
    typed(sheet, p1_cards=3)
    assert typed(sheet, **{name: text}).startswith(why)
    assert [sheet[f"p1_{row}"] for row in ("cards", "bonus", "total")] == ["3", "", "6"]


@in_each
def test_a_correction_can_be_taken_back_and_so_can_new(reader):
    sheet = ScriptedBoard(PAD, reader)
    typed(sheet, player1="Ann", p1_cards=3, p1_bonus=25)
    typed(sheet, p1_cards=12)
    sheet.reopen()
    totals = [sheet["p1_total"]]
    for clicks in (["new", "new"], ["undo"], ["undo"]):
        for name in clicks:
            sheet.click(name)
        totals.append(sheet["p1_total"])
    assert (totals, sheet["player1"]) == (["49", "", "49", "31"], "Ann")


@pytest.mark.parametrize("reader", ["chromium", "firefox"])
@pytest.mark.parametrize("key", "\t\n")
def test_typing_goes_from_player_to_player_and_past_the_totals(reader, key):
    sheet = ScriptedBoard(PAD, reader)
    sheet.click("p1_cards")
    sheet.press(key.join(["1", "2", "-3", "25", "0", "x", ""]))
    assert [sheet[f"p{n}_total"] for n in (1, 2, 3)] == ["27", "4", "-6"]


def test_a_result_that_is_too_large_is_an_error_until_it_is_corrected():
    sheet = ScriptedBoard(pad("a", "total = a * a"))
    assert typed(sheet, p1_a=2, p2_a=40_000) == "Total is too large to show for Player 2."
    assert sheet["p2_total"] == "#NUM!"
    assert typed(sheet, p2_a=400) == "Player 2 wins with 160000!"


@in_each
def test_what_was_typed_without_scripts_is_kept_and_can_be_corrected(reader):
    sheet = ScriptedBoard(PAD, reader)
    sheet.open(p1_cards="4", p1_total="9", p2_bonus="lots", player2="Bo")
    sheet.click("undo")
    assert [sheet[name] for name in ("p1_total", "p2_bonus", "p2_total")] == ["8", "lots", ""]
    assert "Bonus: Only these go here: 0, 25. Correct it for Bo." in sheet["status"]
    assert typed(sheet, p2_bonus=25) == "Bo leads with 25."


@in_each
def test_a_pad_of_one_box_and_no_formula(reader):
    sheet = ScriptedBoard(pad({}, players=1), reader)
    assert typed(sheet, p1_row1=5) == "Every box is used."
    assert sheet.save()["p1_row1"] == "5"


def test_names_and_labels_stay_text():
    words = '"});{total}$&\\'
    rows = [{"id": "constructor", "label": words, "max": 1}, "__proto__ = constructor"]
    sheet = ScriptedBoard(pad(*rows, players=2), "firefox")
    sheet.junk = ()
    sheet.open(player1=words, p1_constructor=1, p2_constructor=0)
    sheet.click("undo")
    assert sheet["status"].endswith(f"{words} wins with 1!")
    sheet.type("p2_constructor", 2)
    assert sheet["status"].startswith(f"{words}: Only a whole number")


def test_eight_long_names_in_a_tie_give_way_to_numbers():
    sheet = ScriptedBoard(pad("a", "b", "total = a", players=8), paper="a5")
    names = {f"player{n}": "W" * 19 + str(n) for n in range(1, 9)}
    sheet.open(**names, **{f"p{n}_a": 0 for n in range(2, 9)})
    sheet.type("p1_a", 0)
    assert sheet["status"] == "Tied at 0: 1, 2, 3, 4, 5, 6, 7, 8."


@pytest.mark.slow
@in_each
def test_with_any_keys_and_clicks_the_pad_agrees_with_its_score(reader):
    sheet, states = ScriptedBoard(PAD.replace(players=2), reader), set()
    anywhere = [name for name in sheet.names if name not in ("state", "layout", "status")]
    boxes = [name for name in anywhere if name.endswith(("cards", "bonus"))]
    for seed in sheet.seeds(100):
        chance = random.Random(seed)
        for _ in range(16):
            entry = chance.choice(["0", "25", "-7", "x", "\b", "99"]) + chance.choice("\n\t")
            keys = chance.choices("01225--x\t\t\n\n\b\buwasdnrz?. ", k=chance.randint(0, 3))
            steps = chance.choice(
                [
                    [
                        ("goTo", chance.choice(boxes)),
                        ("selectAll",),
                        *(("press", k) for k in entry),
                    ],
                    [("click", chance.choice(anywhere)), *(("press", key) for key in keys)],
                ]
            )
            for step in steps:
                sheet.do(step, *[("wait",)] * (chance.random() < 0.9))
            sheet.do(("wait",))
            # Okular saves a number without telling the script, and no reader tells of half a name.
            if reader == "okular" or "player" in (sheet.focus or ""):
                sheet.do(("goTo", None), ("wait",))
            if chance.random() < 0.5:
                states.add(assert_one_story(sheet.save()).state)
            if chance.random() < 0.05:
                sheet.reopen()
    assert states == {"empty", "playing", "finished"}
