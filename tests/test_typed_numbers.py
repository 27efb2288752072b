"""One reading of typed numbers, in Python and in the scripts."""

import random
import unicodedata

import pytest

from rollsheet.playing.typed_numbers import is_cross, is_dash, number_in
from tests.support.engines import Duktape
from tests.support.pdfs import scored
from tests.support.programs import ROOT

CASES = {
    "5": 5,
    " +5 ": 5,
    "- 5": -5,
    "−5": -5,
    "5.": 5,
    "5,00": 5,
    "007": 7,
    "-0": 0,
    "٣": 3,
    "1,200": 1200,
    "-1.200": -1200,
    "1\u202f200": 1200,
    "1,000,000": 10**6,
    "－１２": -12,
    **dict.fromkeys(["0.125", "0,125", "-0.500", "00.125", "0.000", "1,000.125", "2.5", "1,20"]),
    **dict.fromkeys(["", "-", "+", "--1", "1e3", "0x1", "²", "1_000", "1234567890", "1234,567"]),
}


def in_the_script(texts):
    engine = Duktape()
    engine.start_afresh()
    code = (ROOT / "src" / "rollsheet" / "runtime" / "typed_numbers.js").read_text("ascii")
    each = "function (x) { var R = Rollsheet; return [R.numberIn(x), R.isDash(x), R.isCross(x)]; }"
    return engine.run(f"var Rollsheet = {{}};\n{code}\ngiven.texts.map({each})", texts=texts)


@pytest.mark.parametrize("text", CASES)
def test_the_number_in(text):
    assert number_in(text) == in_the_script([text])[0][0] == CASES[text]


def test_python_and_the_script_agree_on_every_digit_and_on_seeded_texts():
    chance = random.Random(0)
    texts = [c for c in map(chr, range(0x10000)) if unicodedata.category(c) in ("Nd", "No", "Pd")]
    parts = [*"0011259.,, -+xX−–，．＋－\xa0\u202f٣５х", "000", "125"]
    texts += ["".join(chance.choices(parts, k=chance.randint(1, 5))) for _ in range(5000)]
    in_python = [[number_in(text), is_dash(text), is_cross(text)] for text in texts]
    assert in_the_script(texts) == in_python
    assert sum(number is not None for number, _, _ in in_python) > 1000


@pytest.mark.parametrize("text", ["0.003", "3,5"])
def test_no_box_of_any_game_takes_a_fraction(text):
    boards = [scored("rounds", p1_round1=text), scored("dicolumns", r6c1=text)]
    assert [board.problems[0].code for board in boards] == ["bad-value"] * 2
