"""What is on the boards and the rules pages."""

from collections import Counter

import pytest

import rollsheet
from rollsheet.drawing.shapes import Paint, Rect, flattened
from rollsheet.games.registry import GAMES
from tests.support.layouts import FORK, columns, for_a_game, layout, maze
from tests.support.pdfs import built, reader, text_of, values_in, widgets
from tests.support.programs import cli


def names(pdf):
    return {name[3:] for name in values_in(pdf) if name.startswith("b1.")}


def test_dicolumns_has_all_its_parts():
    text = text_of(built("dicolumns", boards=1))
    assert text.count("Start") == 5  # under each column, and in the reminder
    for words in ("DiColumns", "Re-Rolls", "6 in a row", "× 50 =", "Total", "Unofficial"):
        assert words in text
    assert "Aaron and Stephanie Richardson, www.AnSR-entertainments.com" in text


def test_a_maze_has_all_its_parts():
    text = text_of(built(maze(FORK, level="easy", par=9, seed=7, author="Class 4b"), boards=1))
    for words in ("START", "FINISH", "easy · par 9", "seed 7", "Passes", "Tip:", "Class 4b"):
        assert words in text
    assert "David McCord" in text


def test_field_names():
    common = {"date", "layout"}
    board = columns({2: 5}, columns=2, rows=1, rerolls=1)
    plain = common | {"name", "r1c1", "r1c2", "reroll1", "count2", "points2", "total"}
    smart = {"roll", "undo", "new", "die1", "status", "state"}
    assert names(built(board, form="plain")) == plain
    assert names(built(board)) == plain | smart | {"start1", "start2"}
    tally = common | {"r1c2", "r1c3", "dominoes", "passes", "turns"}
    assert names(built(maze("S<>F"))) == tally | smart | {"name", "zero", "die2"}
    shared = {"player1", "player2", "tolls1", "tolls2", "winner", "owner_r1c2"}
    assert names(built(maze("S<>F"), form="plain", players=2)) == tally | shared


def test_every_second_board_is_mirrored():
    values = values_in(built(maze("S<>F.."), mirror=True, boards=3))
    assert {"b1.r1c2", "b2.r1c5", "b3.r1c2"} <= values.keys()
    assert "..F<>S" in values["b2.layout"]


@pytest.mark.parametrize(
    ("name", "in_the_rules"),
    [
        ("dicolumns", {"start", "line", "rerolls", "scoring"}),
        ("domidice", {"start", "finish", "dominoes", "passes", "turns", "tolls"}),
    ],
)
def test_every_label_takes_its_words_place_on_the_board_and_in_the_rules(name, in_the_rules):
    keys = {"game": name, **({"map": FORK, "par": 5, "seed": 1} if name == "domidice" else {})}
    for key, _ in layout(**keys).labels:
        usual = layout(**keys, **({"level": key} if key in ("easy", "medium", "hard") else {}))
        options = {"players": 2 if key in ("tolls", "winner") else 1, "boards": 1, "rules": True}
        board, rules = words_on_pages(built(usual.replace(labels={key: "Qzq"}), **options))
        usual_board, _ = words_on_pages(built(usual, **options))
        assert board["Qzq"], key
        assert usual_board - board, key
        assert any("Qzq" in word for word in rules) == (key in in_the_rules), key


def words_on_pages(pdf):
    """How often each word is on the board, buttons included, and on the rules page."""
    captions = [each.get("/MK", {}).get("/CA", "") for each in widgets(reader(pdf)).values()]
    return Counter([*text_of(pdf).split(), *captions]), Counter(text_of(pdf, 1).split())


def test_a_double_is_three_times_as_heavy():
    sheet = GAMES["domidice"].draw(*for_a_game(maze(FORK))).sheet
    shapes = [shape for shape, _ in flattened(sheet.shapes)]
    weights = {s.weight for s in shapes if isinstance(s, Rect) and s.stroke == Paint.INK}
    assert len(weights) == 2
    assert max(weights) >= 3 * min(weights)


@pytest.mark.parametrize("title", ["(a) \\ <b> \"c\" 'd' {e} %s", "Ёлка Ωμέγα Łódź"])
def test_a_title_prints_as_typed(title):
    pdf = built(layout(game="dicolumns", title=title))
    assert title in text_of(pdf)
    assert reader(pdf).metadata.title == title


def test_the_rules_show_a_layouts_own_numbers():
    text = text_of(built(columns({4: 77}, columns=5, rows=7, rerolls=2, die=8), rules=True), 1)
    for words in ("5 × 7 board", "8-sided", "You have 2", "4 or more equal", "× 77 ="):
        assert words in text


@pytest.mark.parametrize(("number", "article"), [(6, "a"), (8, "an"), (11, "an"), (12, "a")])
def test_a_or_an(number, article):
    board = columns(columns=number, die=number)
    pdf = built(board, rules=True, per_page=1)
    assert f"Roll {article} {number}-sided die" in text_of(pdf)
    assert f"one {number} × 6 board and one {number}-sided die" in text_of(pdf, 1)
    rollsheet.save(board, "a.toml")
    assert f", {article} {number}-sided die" in cli("check a.toml").stdout


def test_the_starter_pack():
    result = rollsheet.build(None, "pack.pdf")
    assert (result.pages, result.boards, result.notes) == (7, 10, [])
    bookmarks = [each.title for each in reader("pack.pdf").outline]
    assert [title.split(":")[0] for title in bookmarks] == [
        "DiColumns",
        *["DomiDice"] * 4,
        *["Rules"] * 2,
    ]
    assert "1 × 150 + 1 × 100 + 1 × 50 = 300" in text_of("pack.pdf", 5)
    assert "With Tolls" in text_of("pack.pdf", 6)
