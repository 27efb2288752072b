"""A teacher's term, and the same dice for all, in real Chromium and real Firefox."""

import json
import shutil

import pytest

import rollsheet
from tests.support.agreement import saved_game
from tests.support.games import Clicks, play_domidice
from tests.support.layouts import maze
from tests.support.leagues import write
from tests.support.pdfs import text_of
from tests.support.programs import cli
from tests.support.readers import BROWSERS, opened

SMALL = 'game = "dicolumns"\n[board]\ncolumns = 2\nrows = 2\nrerolls = 0\n[scoring]\n2 = 50\n'


def play(browser, file, spaces):
    with opened(browser, file) as hands:
        for space in spaces.split():
            hands.click(space)
        hands.save(file)


def test_a_term():
    rows = "Zoë;Hart\nAnna;Lee\n;\nAnna;Lee\nJosé;Muñoz\n"
    write("class.csv", f"Class 3B\n\nFirst name;Last name\n{rows}".encode("cp1252"))
    write("small.toml", SMALL)
    for week, dice in (1, 12), (2, 1), (10, 3):
        line = f"build small.toml --names class.csv --dice {dice} -o term/week{week}/{{name}}.pdf"
        assert cli(line).exit_code == 0
        shutil.copy("small.toml", f"term/week{week}")

    # Week 1 rolls 3, 3, 1, 1. In a 2 × 2 board any two spaces are in a line, so all get 100...
    assert json.loads(cli("rolls small.toml --dice 12 --format json").stdout)["rolls"] == [
        [3], [3], [1], [1],
    ]  # fmt: skip
    in_rows, in_columns = (
        " ".join(f"roll start{column}" for column in order) for order in ("1212", "1122")
    )
    play("chromium", "term/week1/Zoë Hart.pdf", in_rows)
    play("firefox", "term/week1/Anna Lee.pdf", in_columns)
    shutil.copy("term/week1/Zoë Hart.pdf", "term/week1/Zoë Hart (1).pdf")
    # ...but for José, who played on paper. The other Anna was away.
    write("term/week1/paper.csv", "player;layout;score\njosé muñoz;small;50\nAnna Lee (2);small;\n")

    # Week 2 is on paper, from the caller's page.
    assert cli("rolls small.toml --dice 1 -o term/week2/rolls.pdf").exit_code == 0
    scores = "Zoë Hart,small,0\nAnna Lee,small,50\nAnna Lee (2),small,100\nJosé Muñoz,small,150\n"
    write("term/week2/paper.csv", f"player,layout,score\n{scores}")

    # In week 10 one starts over, and one doesn't finish.
    play("firefox", "term/week10/Anna Lee (2).pdf", f"roll start1 new new {in_rows}")
    play("chromium", "term/week10/Anna Lee.pdf", "roll start1")
    write("term/week10/paper.csv", "player,layout,score,dice\nZoë Hart,small.toml,300,3\n")

    result = cli("league term --format json --report term/wall.pdf")
    standings = json.loads(result.stdout)
    assert (result.exit_code, standings["rounds"]) == (0, ["week1", "week2", "week10"])
    assert standings["players"] == [
        {"player": "José Muñoz", "rank": 1, "points": 5, "rounds": [1, 4, None]},
        {"player": "Zoë Hart", "rank": 1, "points": 5, "rounds": [2, 1, 2]},
        {"player": "Anna Lee", "rank": 3, "points": 4, "rounds": [2, 2, 0]},
        {"player": "Anna Lee (2)", "rank": 3, "points": 4, "rounds": [None, 3, 1]},
    ]
    duplicate, restarted, unfinished = standings["notes"]
    assert "Zoë Hart (1).pdf too, and counts once" in duplicate
    assert restarted.startswith("Anna Lee (2) (")
    assert ("started over" in restarted, "not finished" in unfinished) == (True, True)
    assert "José Muñoz 1 4 – 5" in text_of("term/wall.pdf")


@pytest.mark.parametrize("browser", BROWSERS)
def test_the_same_rolls_through_undo_saving_and_the_other_browser(browser):
    rollsheet.build("dicolumns", "sheet.pdf", dice=20261227, names=["Иван Петров"])
    spaces = [f"r{6 - turn // 4}c{turn % 4 + 1}" for turn in range(8)]
    for reader, some in zip(
        [browser, *BROWSERS.keys() - {browser}], (spaces[:4], spaces[4:]), strict=True
    ):
        with opened(reader, "sheet.pdf") as hands:
            for space in some:
                for name in ("roll", "reroll1", "undo", "roll", space):
                    hands.click(name)
            hands.click("roll")
            values = hands.values()
            hands.save("sheet.pdf")
    rolls = rollsheet.rolls("dicolumns", dice=20261227)
    assert [[int(values[name])] for name in (*spaces, "die1")] == rolls[:9]
    board = saved_game("sheet.pdf")
    assert (board.player, board.state, board.notes) == ("Иван Петров", "playing", [])


def test_a_maze_plays_alike_in_both():
    layout, games = maze("S<><>^.\n^....v.\nv<><>F."), []
    rollsheet.build(layout, "sheet.pdf", dice=3)
    for browser in BROWSERS:
        with opened(browser, "sheet.pdf") as hands:
            play_domidice(Clicks(hands), layout)
            games.append(hands.values())
            hands.save("saved.pdf")
        board = saved_game("saved.pdf")
        assert (board.state, board.problems, board.passes > 0) == ("finished", [], True)
    assert games[0] == games[1]
