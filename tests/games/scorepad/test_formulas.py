"""What formulas mean, and what is said of a faulty one."""

from fractions import Fraction
from pathlib import Path

import pytest

import rollsheet
from rollsheet.games.registry import read_layout
from tests.support.layouts import pad
from tests.support.programs import cli
from tests.support.tallies import tallied

ROWS = ["a", "b", "blank", {"id": "round", "repeat": 3}, "big"]
BOXES = {"a": 7, "b": -2, "blank": None, "round1": 1, "round2": 0, "round3": 30, "big": 999_999}


def result(*formulas):
    rows = [f"f{n} = {formula}" for n, formula in enumerate(formulas, 1)]
    typed = {f"p1_{name}": value for name, value in BOXES.items() if value is not None}
    tally = tallied(pad(*ROWS, *rows), **typed)
    return tally.number(tally.pad.cells[-1], 1)


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("a + b * 3", 1),
        ("(a + b) * 3", 15),
        ("a - b - 1", 8),
        ("a - -b", 5),
        ("100 / a / 2", 7),
        ("floor(a / 2) * 2", 6),
        ("a * 2 / 2", 7),
        ("floor(9 / 10 * 100)", 90),
        ("floor(1 / 3 + 1 / 3 + 1 / 3)", 1),
        ("ceil(a / 2) + ceil(-a / 2)", 1),
        ("round(a / 2)", 4),
        ("round(-5 / 2)", -3),
        ("round(a / 3) + ROUND(sum(round) / 4)", 10),
        ("ceil(max(a / 2, 3) * 3)", 11),
        ("floor(if(1 / 2 > 0, 5, 6))", 5),
        ("floor(a / (1 / 2))", 14),
        ("ceil(a / blank)", 0),
        ("(a / 2 > 2) * 5 + if(a / 9, 1, 2) * 3", 11),
        ("if(a>5,100,0) + max(a-9,0) + min(a*20,100) + sum(a,1,2)", 210),
        ("-a / 2", -4),
        ("a / b", -4),
        ("a / blank", 0),
        ("a + 1 > 7", 1),
        ("(a = 7) + (a <> 7) + (a < 7) + (a <= 7) + (a > 7) + (a >= 7)", 3),
        ("sum(round)", 31),
        ("sum(a:round2, 100)", 106),
        ("sum(round:b)", 29),
        ("min(a, round3) + max(round)", 37),
        ("min(a, blank)", 0),
        ("count(a:round)", 5),
        ("if(b, 1, 2) + if(blank, 10, 20)", 21),
        ("and(a) + and(a, b) + and(round) + or(round) + or(blank, 0)", 3),
        ("=IF(SUM(A:B)>=5;35;0)", 35),
        ("a × 2 − 1", 13),
        ("a ÷ 2 + (a ≠ b) + (a ≥ 7) + (a != 7)", 5),
        ("ＳＵＭ（ａ，１）", 8),
        ("a\u00a0+\n\tb", 5),
        ("(" * 20 + "a" + ")" * 20, 7),
        ("+".join("a" * 250), 1750),
        ("big * 1000 + 999", 999_999_999),
        ("big * 1000 + 1000", None),
        ("-big * 1000 - 1000", None),
        ("big * big / big", 999_999),
        ("big * big * big / big / big", None),
        ("if(a, 1, big * big * big)", 1),
        ("abs(b) + abs(a) + abs(blank)", 9),
        ("mod(a, 3)", 1),
        ("mod(-a, 3)", 2),
        ("mod(a, -3)", -2),
        ("mod(a, blank)", 0),
        ("mod(a, 2.5)", 2),
        ("not(a) + 2 * not(blank)", 2),
        ("a ^ 2", 49),
        ("2 * a ^ 2 - b ^ 3", 106),
        ("(-a) ^ 2 + -(a ** 2)", 0),
        ("blank ^ 0 + 2 ^ b", 1),
        ("round(2 ^ b, 2)", Fraction(1, 4)),
        ("1 ^ big + (-1) ^ big + 0 ^ big", 0),
        ("2 ^ big", None),
        ("lookup(a, {0, 1, 4}, {-1, 1, 2})", 2),
        ("lookup(1, {0; 1; 4}; {-1; 1; 2})", 1),
        ("lookup(blank, {0,1,4}, {-1,1,2})", -1),
        ("lookup(b, {0, 1, 4}, {-1, 1, 2})", 0),
        ("lookup(b, {-2.5, 3}, {a * 2, big * big * big})", 14),
        ("sum({1, 2, a}, 10)", 20),
        ("0.1 + 0.2 = 0.3", 1),
        ("a * 0.5", Fraction(7, 2)),
        ("a * .25", Fraction(7, 4)),
        ("floor(a * 1.15)", 8),
        ("round(1.005, 2)", Fraction(101, 100)),
        ("round(a / 3, 1)", Fraction(23, 10)),
        ("round(25, -1) + round(-14, -1)", 20),
        ("players", 1),
    ],
    ids=lambda each: str(each)[:30],
)
def test_a_formula_gives(formula, value):
    assert result(formula) == value


def test_a_result_that_is_too_large_spoils_only_what_needs_it():
    needs = ["f1 * 0", "f1 > 0", "min(big:f1)", "or(1, f1)", "if(f1, 1, 1)"]
    assert {result("big * big", formula) for formula in needs} == {None}
    assert [result("big * big", each) for each in ("if(0, f1, 2)", "count(big:f1)")] == [2, 1]


def file_with(formula):
    rows = ['id = "cards"', 'id = "coins"', 'id = "round"\nrepeat = 3', formula, 'id = "later"']
    text = 'game = "scorepad"\n' + "".join(f"[[rows]]\n{row}\n" for row in rows)
    Path("a.toml").write_text(text, "utf-8")
    return "a.toml"


def fault(formula):
    """The rest of the line from where it points, and its message."""
    (problem,) = rollsheet.check(file_with(formula)).problems
    line = Path("a.toml").read_text("utf-8").split("\n")[problem.line - 1]
    return line[problem.column - 1 :], problem.message


@pytest.mark.parametrize(
    ("formula", "at", "words"),
    [
        ("cards + coisn", "coisn", 'no row with the id "coisn". Did you mean coins?'),
        ("cards + zzz", "zzz", "choose from: cards, coins, round, round1"),
        ("1 + later", "later", "later is a row below this one"),
        ("sum(cards:later)", "later)", "Move this row under it"),
        ("2 * (cards + sum(coins)", "(cards + sum(coins)", "never closed. Add a )"),
        ("sum(", "(", "never closed"),
        ("cards) + 1", ") + 1", "closes nothing"),
        ("1 + if(cards, 2)", "if(cards, 2)", "if takes 3 arguments, but has 2"),
        ("floor(cards, 2)", "floor(cards, 2)", "floor takes 1 argument, but has 2"),
        ("round(cards, coins)", "coins)", "write a number from 0 to 2 here"),
        ("mod(cards)", "mod(cards)", "mod takes 2 arguments, but has 1"),
        ("1 + everyone(cards)", "everyone(cards)", "as in max(everyone(a))"),
        ("max(everyone(cards) + 1)", "everyone(cards) + 1)", "this is a list"),
        ("rank(round)", "round)", "round stands for 3 rows"),
        ("1 + n", "n", "n works only in a row with repeat"),
        ("previous(cards)", "previous(cards)", "previous works only in a row with repeat"),
        ("lookup(cards, 1, 2)", "1, 2)", "a list in braces goes here"),
        ("lookup(cards, {1, 2}, {5})", "{5})", "Give one value for each threshold"),
        ("lookup(cards, {2, 1}, {5, 6})", "{2, 1}, {5, 6})", "Sort them from the lowest up"),
        ("lookup(cards, {coins}, {5})", "{coins}, {5})", "must be plain numbers"),
        ("lookup(cards, {1, 2), {5})", "{1, 2), {5})", "never closed. Add a }"),
        ("lookup(cards, {}, {})", "{}, {})", "this list is empty"),
        ("cards * {n}", "n}", "n works only in a row with repeat"),
        ("average(round)", "average(round)", "write sum(a) / count(a)"),
        ("floor(round)", "round)", "round stands for 3 rows"),
        ("1 + cards/coins*100", "cards/coins*100", "floor(cards/coins)*100. To round down only at"),
        ("min(cards, 1,000)", "1,000)", "1,000 may be one number or two"),
        ("max()", "max()", "max takes 1 argument or more"),
        ("roundup(cards)", "roundup(cards)", "Did you mean ceil?"),
        ("summ(cards)", "summ(cards)", "Did you mean sum?"),
        ("cards(2)", "cards(2)", "put * before the bracket"),
        ("sum + 1", "sum + 1", "sum needs its arguments in brackets"),
        ("1 + round", "round", "round stands for 3 rows, but one number goes here"),
        ("cards:coins", "cards:coins", "write sum(cards:coins)"),
        ("sum(cards:)", ":)", "must follow the colon"),
        ("count(cards > 0)", "cards > 0)", "count takes only rows"),
        ("1 < cards < 5", "< 5", "write and(a < b, b < c)"),
        ("cards and coins", "and coins", "write and(a, b)"),
        ("cards x 2", "x 2", "To multiply, write *"),
        ("cards coins", "coins", "a sign is missing"),
        ("cards * * 2", "* 2", "a number or a row is missing"),
        ("cards +", "+", 'ends in "+"'),
        ("1 + cards * 0.5 / 2", "cards * 0.5 / 2", "would drop the decimals"),
        ("cards ^ 0.5", "0.5", "a power must be a whole number"),
        ("0.1234567", "0.1234567", "up to 6 decimals"),
        ("cards + 1,000", ",000", "Write a thousand as 1000"),
        ("-cards^2 + 1", "-cards^2 + 1", "Write -(cards^2) or (-cards)^2"),
        ("2 × 1000000000", "1000000000", "over the limit of 999,999,999"),
        ("(" * 21 + "1" + ")" * 21, "(1" + ")" * 21, "limit of 20 brackets"),
        ("=", "", "the formula is empty"),
        ("__import__('os')", "__import__('os')", "there is no function"),
        ("1 + 'os'", "'os'", "only numbers, and rows by their ids"),
        ("constructor", "constructor", "no row with the id"),
    ],
    ids=lambda each: each[:20],
)
def test_a_fault_has_its_column_and_its_remedy(formula, at, words):
    rest, message = fault(f'formula = "{formula}"')
    assert rest == f'{at}"'
    assert words in message


@pytest.mark.parametrize(
    "written",
    [
        '"2 \\u00d7\\tcards + zzz"',
        "'2 × cards + zzz'",
        '"""\ncards\n  + zzz"""',
        '"""cards \\\n    + zzz"""',
        "'''\r\ncards\r\n+ zzz'''",
    ],
)
def test_the_place_is_right_however_the_string_is_written(written):
    assert fault(f"formula   =  {written}")[0].startswith("zzz")


@pytest.mark.parametrize(
    ("formula", "mended"),
    [
        ("a/b*100", ["floor(a/b)*100", "a * 100 / b"]),
        ("1/2*a", ["floor(1/2)*a", "1 * a / 2"]),
        ("3 + a / b / 2 × c", ["3 + floor(a / b / 2) × c", "3 + a * c / b / 2"]),
        ("(a / b) * c", ["floor(a / b) * c", "floor((a / b) * c)"]),
        ("c * (a / b)", ["c * floor(a / b)", "floor(c * (a / b))"]),
        ("(a / b + 1) * c", ["(floor(a / b) + 1) * c", "floor((a / b + 1) * c)"]),
        ("2 * sum(a / b)", ["2 * sum(floor(a / b))", "floor(2 * sum(a / b))"]),
        ("max(a, -b / 2 * c)", ["max(a, floor(-b / 2) * c)", "max(a, -b * c / 2)"]),
        ("min(a, 1,000)", ["min(a, 1000)", "min(a, 1, 000)"]),
        ("min(a,2,500)", ["min(a,2500)", "min(a,2, 500)"]),
        ("sum(a;b*1,5)", ["sum(a;b*1.5)", "sum(a;b*1, 5)"]),
        ("max(a, b * 2,5)", ["max(a, b * 2.5)", "max(a, b * 2, 5)"]),
        ("max(b*1,5)", ["max(b*1.5)", "max(b*1, 5)"]),
        ("1 + -a^2", ["1 + -(a^2)", "1 + (-a)^2"]),
        ("a^b^c * 2", ["(a^b)^c * 2", "a^(b^c) * 2"]),
        ("if(a > 1,000, 5)", ["if(a > 1000, 5)", "if(a > 1, 000, 5)"]),
    ],
)
def test_a_formula_with_two_meanings_is_refused_with_a_spelling_for_each(formula, mended):
    rows = [{"id": "a"}, {"id": "b"}, {"id": "c"}, {"formula": formula}]
    (fault,) = read_layout({"game": "scorepad", "rows": rows}).faults
    assert [text for _, text in fault.mends] == mended
    assert rollsheet.check(pad("a", "b", "c", f"total = {mended[-1]}")).ok


def test_a_row_may_be_called_like_a_function_or_a_word_of_the_language():
    layout = pad("n", "players", "rank", "next", "total = n + players + sum(rank, next)")
    assert tallied(layout, p1_n=1, p1_players=20, p1_rank=300, p1_next=4000).total(1) == 4321
    assert rollsheet.check(pad("round", "a = round / 2", "b = Round (round / 2)")).ok


def test_a_formula_of_501_characters_is_refused():
    assert "500" in fault(f'formula = "{"1+" * 250}1"')[1]


def test_the_terminal_names_the_place_and_nothing_is_built():
    printed = cli("build " + file_with('formula = "sum(cards; coin)"'))
    assert (printed.exit_code, Path("a.pdf").exists()) == (1, False)
    assert "a.toml:10:23:" in printed.stderr
    assert "Did you mean coins?" in printed.stderr
