"""The order in which mixed right-to-left text stands on the page."""

import random

import pytest

from rollsheet import limits
from rollsheet.drawing.characters import from_the_left, starts_right_to_left


def shown(line):
    return "".join(line[index] for index, _ in from_the_left(line, starts_right_to_left(line)))


@pytest.mark.parametrize(
    ("line", "directions"),
    [
        ("ab (c)", "LLLLLL"),
        ("a אב 12, b", "LLRRRLLLLL"),
        ("אב a (b)!", "RRRLLLLLR"),  # the closing bracket goes with its pair
        ("a (אב) b", "LLLRRLLL"),
        ("سل ١٢-3", "RRRLLRL"),
        ("a می\u200cر", "LLRRRR"),  # the non-joiner stays in its word
        ("\u200dאב", "RRR"),
        ("a א", "LLR"),
        ("א\U000e0031\U000e003eב", "RRRR"),  # tag characters, as the emoji of some flags have
    ],
)
def test_which_way_each_character_runs(line, directions):
    as_typed = sorted(from_the_left(line, starts_right_to_left(line)))
    assert "".join("R" if is_reversed else "L" for _, is_reversed in as_typed) == directions


def test_a_number_keeps_its_place_and_its_order_among_reversed_words():
    assert shown("a אב 12 גד b") == "a דג 12 בא b"


def test_the_longest_message_may_be_all_punctuation():
    line = "א" + "." * (limits.MESSAGE_LENGTH - 1)
    assert shown(line) == line[::-1]


def test_a_line_that_runs_only_from_the_right_is_set_as_python_bidi_would(monkeypatch):
    chance, signs = random.Random(1), "אבسل\u064e\u05b8\u200c\u200d\u200f .,-+%$()[]!\u00a0"
    lines = ["".join(chance.choices(signs, k=chance.randint(1, 12))) for _ in range(500)]
    without = [from_the_left(line, True) for line in lines]
    monkeypatch.setattr("rollsheet.drawing.characters._WITH_RIGHT_TO_LEFT", ())
    assert without == [from_the_left(line, True) for line in lines]
