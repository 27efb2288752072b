"""The order in which mixed right-to-left text stands on the page."""

import pytest

from rollsheet import limits
from rollsheet.drawing.characters import from_the_left, levels_of, starts_right_to_left


@pytest.mark.parametrize(
    ("line", "levels"),
    [
        ("ab (c)", "000000"),
        ("a אב 12, b", "0011122000"),
        ("אב a (b)!", "111222221"),  # the closing bracket goes with its pair
        ("a (אב) b", "00011000"),
        ("سل ١٢-3", "1112212"),
        ("a می\u200cر", "001111"),  # the non-joiner stays in its word
        ("\u200dאב", "111"),
    ],
)
def test_levels(line, levels):
    assert "".join(map(str, levels_of(line, starts_right_to_left(line)))) == levels


def test_a_number_keeps_its_place_among_reversed_words():
    assert from_the_left([0, 1, 2, 1, 0]) == [0, 3, 2, 1, 4]


def test_the_longest_message_may_be_all_punctuation():
    line = "א" + "." * (limits.MESSAGE_LENGTH - 1)
    assert levels_of(line, True) == [1] * len(line)
