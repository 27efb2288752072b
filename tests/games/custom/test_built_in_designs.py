"""The built-in custom games are worth playing."""

from typing import get_args

import pytest

import rollsheet
from rollsheet.api.load import BuiltInCustom


@pytest.mark.slow
@pytest.mark.parametrize("name", get_args(BuiltInCustom))
def test_choices_matter_and_nothing_on_the_sheet_is_idle(name):
    result = rollsheet.check(name, games=40)
    assert (result.problems, result.notes, result.unused_spaces) == ([], [], [])
    greedy, random, rows = result.greedy["score"], result.random["score"], result.greedy["rows"]
    assert greedy["p10"] > random["median"]
    assert greedy["median"] > random["p90"]
    shares = [points / result.mean for row, points in rows.items() if row != "total"]
    assert min(shares) > 0.03
    assert max(shares) < 0.5
