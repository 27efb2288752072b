"""The script in a built PDF against Python, on random formulas and entries."""

import random
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from math import ceil, floor

import pytest

from rollsheet.games.scorepad.formula.bounds import Bounds, bounds_of
from rollsheet.games.scorepad.formula.parse import parse
from rollsheet.games.scorepad.formula.tree import COMPARISONS, ROUNDINGS, Rows
from rollsheet.games.scorepad.formula.two_meanings import two_meanings
from rollsheet.games.scorepad.pad import pad_of
from rollsheet.games.scorepad.rules import TOO_LARGE, cell_of, worked_out
from tests.support.layouts import pad
from tests.support.scripts import ScriptedBoard

BOXES = ["a", "b", "c", "d", "e1", "e2", "e3"]
PADS, FORMULAS, FILLINGS = 60, 50, 8


def some_number(chance):
    return chance.choice([0, 1, 2, 3, chance.randrange(40), chance.randrange(10**6), 999_999])


def some_entry(chance):
    number = some_number(chance)
    return chance.choice([*[f"{number}", f"-{number}"] * 4, f"−{number:,}", "", "", "x", "-"])


def some_formula(chance, ids, depth):
    def part():
        return some_formula(chance, ids, depth - chance.randint(1, 2))

    def rows():
        return chance.choice([":".join(chance.choices(ids, k=2)), chance.choice(ids), "e"])

    def several(*kinds):
        return chance.choice([", ", ";"]).join(
            chance.choice(kinds)() for _ in range(chance.randint(1, 3))
        )

    if depth <= 0:
        number = chance.choice([some_number(chance)] * 9 + [999_999_999])
        return chance.choice([number, chance.choice(ids), *chance.choices(BOXES, k=3)])
    kinds = [
        *[lambda: f"{part()}{chance.choice('+-*/*/×−')}{part()}"] * 6,
        lambda: f"-({part()})",
        *[lambda: f"{chance.choice(ROUNDINGS)}({part()}/{part()}{chance.choice('+*/')}{part()})"]
        * 2,
        lambda: f"({part()}{chance.choice(COMPARISONS)}{part()})",
        lambda: f"if({part()}, {part()}, {part()})",
        lambda: f"count({several(rows)})",
        lambda: f"{chance.choice(['sum', 'MIN', 'max', 'and', 'or'])}({several(rows, text)})",
    ]

    def text():
        return str(part())

    return chance.choice(kinds)()


def is_taken(formula, ids):
    if not 0 < len(formula) <= 500:
        return False
    places = {name: Rows(0, 1) for name in (*ids, "e")}
    return not two_meanings(formula, parse(formula, places, {}, 1))


def some_pad(chance):
    rows, ids = [*"abcd", {"id": "e", "repeat": 3}], [*BOXES]
    for number in range(FORMULAS):
        formula = ""
        while not is_taken(formula, ids):
            formula = str(some_formula(chance, ids, chance.randint(1, 4)))
        rows.append(f"f{number} = {formula}")
        ids.append(f"f{number}")
    return pad(*rows, players=1)


@pytest.mark.slow
def test_they_agree_on_thousands_of_formulas():
    seen = Counter()
    for seed in range(PADS):
        chance = random.Random(seed)
        layout = some_pad(chance)
        lines, sheet = pad_of(layout.rows).lines, ScriptedBoard(layout)
        bounds = []
        for line in lines:
            own = line.formula is not None and bounds_of(line.formula, bounds)
            bounds.append(own or Bounds(line.least, line.most))
        for _ in range(FILLINGS):
            typed = {name: some_entry(chance) for name in BOXES} | {chance.choice(BOXES): "7"}
            sheet.open(**{f"p1_{name}": text for name, text in typed.items()})
            sheet.click("undo")
            cells = {line.id: cell_of(typed[line.id], line) for line in lines if line.id in typed}
            for line, cell, (least, most) in zip(
                lines, worked_out(lines, cells), bounds, strict=True
            ):
                if line.formula is not None:
                    right = TOO_LARGE if cell.value is None else str(cell.value)
                    assert sheet[line.field(1)] == right, (layout.rows[line.source], typed)
                    assert cell.value is None or least <= cell.value <= most
                    seen[right[0] if right[0] in "#-0" else "+"] += 1
    assert min(seen[kind] for kind in "#-0+") > 1000  # errors, negatives, zeros and the rest


@pytest.mark.parametrize(
    ("a", "b", "c"), [(999_999, 999_998, 1000), (-999_999, 999_983, 999), (999_979, -7, 997)]
)
def test_division_is_exact_up_to_fifteen_digits(a, b, c):
    formulas = [f"(a * b * c + {n}) / (a * b)" for n in (-1, 0, 1)]
    sheet = ScriptedBoard(pad(*"abc", *(f"f{n} = {each}" for n, each in enumerate(formulas))))
    sheet.open(p1_a=a, p1_b=b, p1_c=c)
    sheet.click("undo")
    assert [sheet[f"p1_f{n}"] for n in range(3)] == [
        str((a * b * c + n) // (a * b)) for n in (-1, 0, 1)
    ]


@pytest.mark.parametrize(("a", "b"), [(9, 10), (5, 2), (-5, 2), (7, -2), (1, 3), (4, 0), (0, 7)])
def test_the_script_rounds_exact_values(a, b):
    formulas = ["floor(a / b * 100)", "ceil(a / b)", "round(a / b)", "floor(a / b + 2 / 3)"]
    sheet = ScriptedBoard(pad(*"ab", *(f"f{n} = {each}" for n, each in enumerate(formulas))))
    sheet.open(p1_a=a, p1_b=b)
    sheet.click("undo")
    exact = Fraction(a, b) if b else Fraction(0)
    nearest = (Decimal(exact.numerator) / exact.denominator).quantize(1, ROUND_HALF_UP)
    right = [floor(exact * 100), ceil(exact), int(nearest), floor(exact + Fraction(2, 3))]
    assert [sheet[f"p1_f{n}"] for n in range(4)] == [*map(str, right)]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *{"5": 5, " +5 ": 5, "- 5": -5, "−5": -5, "–5": -5, "5.": 5, "5,0": 5, "007": 7}.items(),
        *{"-0": 0, "1,200": 1200, "-1.200": -1200, "1 200": 1200, "－１２": -12}.items(),
        *{"-999999": -999_999, "999,999": 999_999, "1\u00a0200": 1200, "1\u202f200": 1200}.items(),
        *((mark, 0) for mark in "-−–—xX×х"),
        *((text, None) for text in ["1000000", "2.5", "1,20", "1e3", "0x1", "--1", "xx", "1+1"]),
        *((text, None) for text in ["NaN", "Infinity", "0.125", "²", "1_000", "+"]),
    ],
)
def test_they_read_an_entry_alike(text, value):
    layout = pad("a", "total = a + 1")
    cell, sheet = cell_of(text, pad_of(layout.rows).lines[0]), ScriptedBoard(layout)
    sheet.open(p1_a=text)
    sheet.click("undo")
    assert (cell and cell.value) == value
    assert sheet["p1_total"] == ("" if value is None else str(value + 1))
