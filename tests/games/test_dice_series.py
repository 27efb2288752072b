"""--dice: one series in Python and in the script, and boards held against it."""

import json
import random
import re
from collections import Counter
from itertools import islice, pairwise

import pytest

import rollsheet
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.playing.dice_series import Rolls
from tests.support.agreement import assert_one_story
from tests.support.engines import Duktape
from tests.support.layouts import columns, maze
from tests.support.leagues import handed_in
from tests.support.legal_games import judged, legal_game
from tests.support.pdfs import built, fill, reader, script_of, text_of, values_in
from tests.support.programs import ROOT, cli
from tests.support.scripts import READERS, ScriptedBoard

SMALL_MAZE = maze("S<><>^.\n^....v.\nv<>[]F.")


def codes(remarks):
    return [each.code for each in remarks]


def test_the_series_never_change():
    assert rollsheet.rolls("dicolumns", dice=12)[:8] == [[3], [3], [1], [1], [2], [5], [3], [2]]
    assert rollsheet.rolls("domidice", dice=12)[:4] == [[3, 3], [1, 1], [2, 5], [3, 2]]
    assert Rolls(1, 20, 6).of(0) == [(12,), (9,), (4,), (8,), (4,), (20,)]
    assert Rolls(2, 6, 3).of(999_999_999) == [(5, 6), (1, 3), (2, 1)]


@pytest.mark.parametrize(("dice", "sides"), [(1, 6), (2, 6), (1, 2), (1, 20)])
def test_the_script_does_the_same_sums(dice, sides):
    engine = Duktape()
    engine.start_afresh()
    code = (ROOT / "src/rollsheet/runtime/dice_series.js").read_text()
    engine.run(f"Rollsheet = {{}}; {code} null")
    for series in (0, 1, 20261227, 999_999_999, *random.Random(1).sample(range(10**9), 20)):
        table = {"series": series, "sides": sides, "dice": ["die"] * dice}
        each = "given.turns.map(function (n) { return Rollsheet.rollOfSeries(given.table, n); })"
        rolled = engine.run(each, table=table, turns=[*range(100)])
        assert [*map(tuple, rolled)] == Rolls(dice, sides, 100).of(series)


def test_the_dice_are_fair_along_a_series_and_from_one_to_the_next():
    along = islice(Rolls(2, 6, 0).endless(1), 36_000)
    across = pairwise(Rolls(1, 6, 1).of(series)[0] for series in range(36_001))
    for pairs in (along, across):
        counts = Counter(pairs)
        assert len(counts) == 36
        # Chance exceeds this once in a thousand.
        assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 66.6


def test_a_board_shows_its_series_and_older_releases_call_it_newer():
    pdf = built(["dicolumns", "domidice", "yacht"], dice=0, boards=1, per_page=4, paper="a3")
    assert text_of(pdf).count("Dice series 0") == 2
    hidden = [json.loads(values_in(pdf)[f"b{n}.layout"]) for n in (1, 2, 3)]
    assert [each.get("dice") for each in hidden] == [0, 0, None]
    assert '\\"series' not in script_of(built("dicolumns"))
    assert "--dice changes nothing here" in cli("build yacht --dice 1").stderr
    for wrong in (-1, 10**9, True, "1"):
        with pytest.raises(rollsheet.RollsheetError, match="`dice` must be a whole number"):
            built("dicolumns", dice=wrong)


@pytest.mark.parametrize("reader", READERS)
def test_the_rolls_go_on_through_undo_and_reopening_and_new_is_noted(reader):
    sheet, rolls = (
        ScriptedBoard("dicolumns", reader, dice=12),
        rollsheet.rolls("dicolumns", dice=12),
    )

    def notes():
        saved = {f"b1.{name}": text for name, text in sheet.save().items()}
        return codes(rollsheet.score(fill(built("dicolumns"), "a.pdf", saved)).boards[0].notes)

    for turn, (die,) in enumerate(rolls[:8]):
        sheet.click("roll")
        sheet.click("reroll1")
        sheet.click("undo")
        sheet.reopen()
        assert sheet["die1"] == str(die)
        sheet.click(f"r1c{turn % 4 + 1}")
    sheet.click("new")
    assert "same rolls over" in sheet["status"]
    sheet.click("new")
    sheet.click("undo")
    assert notes() == []
    for name in ("new", "new", "roll", "r1c1"):
        sheet.click(name)
    sheet.reopen(r6c2=rolls[1][0])
    sheet.click("roll")
    assert [sheet[name] for name in ("r6c1", "die1")] == [str(rolls[0][0]), str(rolls[2][0])]
    assert notes() == ["restarted"]


def test_only_the_rolls_of_the_series_can_be_typed():
    sheet = ScriptedBoard("domidice", dice=12)  # 3-3, 1-1, 2-5
    first, second, third = (each.halves[0].name for each in plain_and_apart())
    sheet.type("die1", 4)
    assert (sheet["die1"], "has its own rolls" in sheet["status"]) == ("", True)
    sheet.type("passes", 2)
    sheet.type(first, 4)
    assert (sheet["passes"], sheet[first]) == ("", "")
    sheet.type(first, 3)
    sheet.type(second, 1)
    for name, die in [("die1", 5), ("die2", 5), ("die2", 2)]:
        sheet.type(name, die)
    sheet.click(third)
    assert [sheet[name] for name in (first, second, third, "turns")] == ["3", "1", "5", "3"]
    assert assert_one_story(sheet.save()).state == "playing"


def plain_and_apart():
    whole, chosen = maze_of(rollsheet.load("domidice").map), []
    for index, domino in enumerate(whole.dominoes):
        if not domino.double and not {*whole.neighbors[index]} & {*chosen}:
            chosen.append(index)
    return [whole.dominoes[index] for index in chosen[:3]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "players", "games"),
    [
        (rollsheet.load("dicolumns"), 1, 1000),
        (columns({3: 10}, columns=8, rows=6, rerolls=9, die=2), 1, 10),
        (columns({3: 10}, columns=3, rows=3, rerolls=0, die=20), 1, 300),
        (SMALL_MAZE, 1, 1000),
        (SMALL_MAZE, 3, 200),
        (rollsheet.load("domidice-easy"), 1, 150),
        (rollsheet.load("domidice-hard"), 2, 50),
    ],
    ids=range(7),
)
def test_no_legal_game_has_the_wrong_dice(layout, players, games):
    for series in range(games):
        chance = random.Random(series)
        turns = chance.choice([100_000, 100_000, chance.randint(1, 30)])
        values = legal_game(layout, series, chance, players, turns)
        score = judged(layout, series, values, players)
        assert score.problems == [], series
        if score.state == "playing" or players > 1:
            assert judged(layout, series, values | {"passes": ""}, players).problems == [], series


@pytest.mark.parametrize("name", ["dicolumns", "domidice-easy", "domidice-hard"])
def test_a_game_with_other_dice_is_caught(name):
    layout = rollsheet.load(name)
    for series in range(20):
        score = judged(layout, series + 100, legal_game(layout, series, random.Random(series)))
        assert (score.state, codes(score.problems)) == ("invalid", ["wrong-dice"])


@pytest.mark.parametrize(
    ("layout", "values", "roll"),
    [
        (columns({2: 1}, columns=1, rows=3, rerolls=0), {"r3c1": 3, "r2c1": 1, "r1c1": 3}, 2),
        (columns({2: 1}, columns=1, rows=3, rerolls=0), {"r3c1": 3, "r2c1": 3, "r1c1": 2}, 3),
        (maze("S<>F"), {"r1c2": 1, "r1c3": 1, "passes": 1}, 1),  # the 3-3 would have fitted
        (maze("S<>F"), {"r1c2": 3, "r1c3": 0}, 1),
        (maze("S<>F"), {"r1c2": 3, "r1c3": 3, "passes": 1}, 2),
        (maze("S<><>F"), {"r1c2": 3, "r1c3": 3, "r1c4": 3, "r1c5": 2, "passes": 1}, 3),
    ],
)
def test_a_slip_is_placed(layout, values, roll):
    (problem,) = judged(layout, 12, {k: str(v) for k, v in values.items()}).problems
    assert problem.message.endswith(f"by roll {roll}.")


def test_numbers_are_still_counted_on_a_board_with_too_many_orders():
    layout = columns({3: 10}, columns=12, rows=8, rerolls=0, die=2)
    values = legal_game(layout, 1, random.Random(1))
    changed = values | {"r1c1": str(3 - int(values["r1c1"]))}
    assert codes(judged(layout, 1, changed).problems) == ["wrong-dice"]


def test_boards_rank_together_only_with_the_same_dice():
    for name, dice, seed in [("Ann", 1, 1), ("Bo", 1, 2), ("Cy", 2, 1)]:
        handed_in(f"w/{name}.pdf", name, dice=dice, seed=seed, date="3 May")
    handed_in("w/Di.pdf", "Di", dice=1, r6c1=rollsheet.rolls("dicolumns", dice=1)[0][0] % 6 + 1)
    ann, bo, cy, di = json.loads(cli("score w --format json").stdout)["boards"]
    assert ann["score"] != bo["score"]
    assert ({ann["rank"], bo["rank"]}, cy["rank"], di["rank"]) == ({1, 2}, 1, None)
    assert (cy["dice"], cy["date"], di["problems"][0]["code"]) == (2, "3 May", "wrong-dice")
    result = cli("score w --report a.pdf --lang de")
    assert (result.exit_code, "by score · Dice series 2" in result.stdout) == (1, True)
    assert "Mit Würfelserie 1 kann" in text_of("a.pdf")


@pytest.mark.parametrize("name", ["dicolumns", "domidice-easy"])
def test_paper_with_a_series_says_that_the_rolls_are_called(name):
    def words(**options):
        pages = reader(built(name, rules=True, **options)).pages
        return [" ".join(page.extract_text().split()) for page in pages]

    tells_to_roll = re.compile("Roll a |Roll, and|roll again|Roll both|Write both dice")
    assert all(tells_to_roll.search(page) for page in words())
    assert all("called" in page and not tells_to_roll.search(page) for page in words(dice=7))


def test_a_reminder_of_ones_own_stays_with_a_series():
    own = {"game": "dicolumns", "labels": {"reminder": "Listen to Ms Lee."}}
    assert "Listen to Ms Lee." in reader(built(own, dice=7)).pages[0].extract_text()
