"""The built-in custom games are worth playing."""

from typing import get_args

import pytest

import rollsheet
from rollsheet.api.load import BuiltInCustom


@pytest.mark.slow
@pytest.mark.parametrize("name", get_args(BuiltInCustom))
def test_choices_matter_and_nothing_on_the_sheet_is_idle(name):
    result = rollsheet.check(name, games=60)
    assert (result.problems, result.notes, result.unused_spaces) == ([], [], [])
    assert result.greedy.score.p10 > result.random.score.median
    assert result.greedy.score.median > result.random.score.p90
    shares = [points / result.mean for row, points in result.greedy.rows.items() if row != "total"]
    assert min(shares) > 0.03
    assert max(shares) < 0.5
