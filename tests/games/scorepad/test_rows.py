"""A pad's rows: their ids, their faults, what `check` says of them, and their place on the page."""

import re
from pathlib import Path

import pytest

import rollsheet
from rollsheet.system.resources import built_in_layouts
from tests.support.layouts import pad
from tests.support.pdfs import built, reader, text_of, values_in, widgets
from tests.support.programs import FIXTURES, cli
from tests.support.tag_tree import tag_tree

PADS = [name for name in built_in_layouts() if rollsheet.load(name).game == "scorepad"]


def ids(*rows):
    names = values_in(built(pad(*rows, players=1), boards=1))
    return [name.removeprefix("b1.p1_") for name in names if name.startswith("b1.p1_")]


def test_ids_are_given_or_come_from_the_place_or_the_repeat():
    rows = [{"heading": "A"}, {}, {"id": "Round", "repeat": 2}, {"repeat": 1}, "sum = sum(round)"]
    assert ids(*rows) == ["row2", "round1", "round2", "row41", "sum"]


def test_a_pad_without_ids_is_never_refused_for_them():
    assert ids({}, {"id": "row1"}) == ["row1_", "row1"]
    assert len(set(ids({"repeat": 12}, *[{}] * 11))) == 23


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["a", "a"], "two rows have the id a"),
        ([{"id": "a", "repeat": 2}, "a2"], "two rows have the id a2"),
        ([{"id": "Full House"}], "Use one like full_house"),
        ([{"id": "a.b"}], "Use one like a_b"),
        ([{"heading": "A", "label": "B"}], "a heading can't also have label"),
        (["a", {"formula": "a", "max": 1}], "a row with a formula can't also have max"),
        ([{"values": [1], "min": 0}], "a row with a list of values can't also have min"),
        ([{"min": 5, "max": 1}], "Swap them"),
        ([{"max": 1_000_000}], "over the limit of 999,999"),
        ([{"lable": "A"}], "Did you mean label?"),
        ([{"heading": "A"}, {"repeat": 60}], "this pad has 61 rows; the limit is 60"),
        ([{"heading": "A"}, "a = 1"], "no row has boxes"),
        ([], "no row has boxes"),
    ],
)
def test_a_faulty_row_is_named(rows, words):
    with pytest.raises(rollsheet.RollsheetError, match=re.escape(words)):
        pad(*rows)


def test_check_names_the_rows_that_the_total_leaves_out():
    layout = pad("a", "b", "c", "d = a", "total = d + c", "e")
    assert [note.message.split(". ")[1] for note in rollsheet.check(layout).notes] == [
        "If it should, name b in a formula.",
        "If it should, move it up, and name e in a formula.",
    ]
    assert "such as sum(a:b)" in rollsheet.check(pad("a", "b")).notes[0].message


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["points = 3 * b", "total = a + b"], '"Points" does not count towards "Total"'),
        (["part = a + b", "total = sum(a:b)"], None),
        (["points = 3 * b", "total = sum(a:points)"], 'adds both "B" and "Points"'),
        (["points = if(a, 10 + b, 0)", "total = sum(a:points)"], 'adds both "B" and "Points"'),
        (["bonus = if(a + b > 62, 35, 0) + 5 * (a = b)", "total = sum(a:bonus)"], None),
        (["part = a + b", "total = part + sum(b:a)"], 'adds "A" twice, as it is also in "Part"'),
        (["total = sum(a:b) + b"], 'adds "B" twice'),
        (["x = a + b", "y = x + 1", "total = max(y + a, 0)"], 'adds "A" twice'),
        (["part = a + b", "total = part - b + b"], None),
        (["twice = 2 * b", "total = a + b + twice"], None),
        (["total = if(a / b >= 1 / 2, 10, 0)"], "1 / 2 is rounded down, so it is always 0"),
        (["total = floor(if(a / b >= 1 / 2, 10, 0))"], None),
        (["total = b + if(a = max(a), 10, 0)"], "write max(everyone(a))"),
    ],
)
def test_check_and_build_note_a_formula_that_is_most_likely_a_slip(rows, words):
    notes = rollsheet.check(pad("a", "b", *rows)).notes
    assert [words in note.message for note in notes] == [True] * bool(words)
    for output in ("a.pdf", "a.html"):
        assert rollsheet.build(pad("a", "b", *rows), output).notes == [x.message for x in notes]


def test_build_names_the_place_of_a_subtotal_that_is_added_twice():
    said = cli(f"build {FIXTURES / 'faults' / 'twice.toml'}").stderr
    assert re.search(r'twice.toml:18:1: this adds both "A" and "Subtotal".*twice', said)


def test_a_range_that_reaches_back_to_yachts_subtotal_adds_it_twice():
    *rows, total = rollsheet.load("yacht").model_dump(exclude_none=True)["rows"]
    slip = total | {"formula": "numbers + sum(full_house:numbers)"}
    layout = rollsheet.load("yacht").replace(rows=[*rows, slip])
    assert 'adds "Ones" twice' in rollsheet.check(layout).notes[-1].message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[[rows]]\nvalues = 0,10", "a list goes in square brackets"),
        ("[[rows]]\nmax = 1,000", "digits alone"),
        ("[[rows]]\nlabel = 'A'\nlabel = 'B'", "or start each with a line [[rows]]"),
        ("[rows]\nlabel = 'A'\n[rows]", "or start each with a line [[rows]]"),
        ("[[rows]]\nlabel = 'Gold coins'\n[[rows]]\nformula = 'Coins'", "Did you mean row1? That"),
    ],
)
def test_a_newcomers_slip_gets_its_remedy(text, words):
    Path("a.toml").write_text(f'game = "scorepad"\n{text}\n')
    (problem,) = rollsheet.check("a.toml").problems
    assert words in problem.message


def test_a_split_pad_keeps_a_result_with_its_boxes():
    rows = [row for n in range(15) for row in (f"a{n}", f"b{n}", f"c{n} = a{n} * b{n}")]
    boxes = widgets(reader(built(pad(*rows, "total = c1"))))
    lefts = [{boxes[f"b1.p1_{row}{n}"]["/Rect"][0] for row in "abc"} for n in range(15)]
    assert {len(each) for each in lefts} == {1}
    assert lefts[0] != lefts[-1]


@pytest.mark.parametrize("name", PADS)
def test_a_built_in_is_listed_copied_and_checked(name):
    assert re.search(f"^{name} ", cli("list").stdout, re.MULTILINE)
    assert cli(f"new {name} -o a.toml").exit_code == 0
    assert rollsheet.load("a.toml") == rollsheet.load(name)
    assert (rollsheet.check("a.toml").ok, rollsheet.check("a.toml").notes) == (True, [])


def test_a_copy_of_a_built_in_is_translated_but_a_pad_that_shares_a_word_is_not():
    yacht = rollsheet.load("yacht")
    copy = yacht.replace(title="Friday", rows=[{"label": "Stake"}, *yacht.rows])
    assert {"Friday", "Stake", "Einsen"} <= set(text_of(built(copy, lang="de")).split())
    own = pad("ones", "cats", "dogs", title="Pets")
    assert "Ones" in text_of(built(own, lang="de"))


ROUND = {"id": "round", "label": "Round {n}", "repeat": 12}
TOTAL = {"id": "total", "label": "Total", "formula": "sum(round)"}
OWN_ROWS = [{"id": "premia", "label": "Premia"}, {"id": "kara", "label": "Kara"}]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([ROUND, TOTAL], {"Runda", "Suma"}),
        ([ROUND, TOTAL | {"label": "Razem"}], {"Runda", "Razem"}),
        ([ROUND | {"label": "Partia {n}"}, TOTAL], {"Partia", "Suma"}),
        (
            [ROUND | {"repeat": 5}, *OWN_ROWS, TOTAL | {"formula": "sum(round:kara)"}],
            {"Runda", "Premia", "Suma"},
        ),
    ],
    ids=range(4),
)
def test_unchanged_rows_stay_translated_among_a_persons_own_words(rows, words):
    own = {"title": "Nasz turniej", "labels": {"reminder": "Wpisz punkty."}, "language": "pl"}
    rollsheet.save(rollsheet.load("rounds").replace(rows=rows, **own), "a.toml")
    assert cli("build a.toml -o a.pdf").exit_code == 0
    printed = set(text_of(Path("a.pdf").read_bytes()).split())
    assert (words - printed, printed & {"Round", "Total"}) == (set(), set())


@pytest.mark.parametrize(
    "rows",
    [
        [*OWN_ROWS, TOTAL | {"formula": "premia - kara"}],
        [{"heading": "Numbers"}, *OWN_ROWS, {"label": "Total", "formula": "premia"}],
        [ROUND | {"repeat": 5}, *OWN_ROWS, {"label": "Total", "formula": "sum(round)"}],
    ],
    ids=range(3),
)
def test_a_pad_of_ones_own_is_not_half_translated(rows):
    own = rollsheet.load({"game": "scorepad", "title": "Pets", "rows": rows})
    assert "Total" in text_of(built(own, lang="pl")).split()


@pytest.mark.parametrize(
    ("rows", "players", "to_a_page"), [(3, 4, 2), (12, 4, 2), (30, 4, 1), (3, 8, 2), (60, 8, 1)]
)
def test_a_long_pad_gets_a_page_to_itself(rows, players, to_a_page):
    result = rollsheet.build(pad({"repeat": rows}, players=players), "a.pdf")
    assert (result.pages, result.boards) == (1, to_a_page)


@pytest.mark.parametrize("rows", [3, 59])
def test_tab_and_the_tags_follow_the_order_of_play(rows):
    layout = pad({"id": "r", "label": "Round {n}", "repeat": rows}, "all = sum(r)", players=2)
    pdf = built(layout, boards=1, form="plain")
    boxes = [f"p{n}_{row}" for row in (*(f"r{n + 1}" for n in range(rows)), "all") for n in (1, 2)]
    in_order = ["date", "player1", "player2", *boxes]
    if rows == 59:  # the names over the second table
        in_order += ["player1~2", "player2~2"]
    assert re.findall(r"Form b1\.(\S+):", tag_tree(pdf)) == in_order
    assert [name[3:] for name, each in widgets(reader(pdf)).items() if each["/F"] != 2] == in_order
    assert re.search("Round 3.*[Pp]layer 2", widgets(reader(pdf))["b1.p2_r3"]["/TU"])
