"""The conformance suite, on the built-in custom games. Their samples are simulated games."""

from functools import cache

import pytest

import rollsheet
from tests.games import test_conformance as suite
from tests.games.custom.sheets import legal_game, score_of
from tests.support.pdfs import built, reader
from tests.support.samples import Sample

pytestmark = pytest.mark.slow


@cache
def sample_for(built_in):
    layout = rollsheet.load(built_in)
    games = {}
    for seed in range(6):
        moves = legal_game(layout, seed)
        games[score_of(layout, **moves).details.score] = moves
    best, pages = max(games), len(reader(built(layout, boards=1, rules=True)).pages)
    return Sample({}, games[best], games[min(games)], {"score": best}, {}, pages - 1, bad_value="?")


@pytest.fixture(params=["switchback", "star-quilt", "contours"])
def built_in(request):
    return request.param


@pytest.fixture
def name():
    return "custom"


@pytest.fixture
def sample(built_in):
    return sample_for(built_in)


@pytest.fixture
def layout(built_in):
    return rollsheet.load(built_in).replace(title="Friday", author="4b")


test_it_is_written_back_as_it_was_loaded = suite.test_it_is_written_back_as_it_was_loaded
test_a_fault_has_its_place = suite.test_a_fault_has_its_place
test_its_fields_lie_apart_on_its_board = suite.test_its_fields_lie_apart_on_its_board
test_it_is_filled_scored_and_ranked = suite.test_it_is_filled_scored_and_ranked
test_its_score_comes_in_every_format = suite.test_its_score_comes_in_every_format
test_an_option_works_or_says_so = suite.test_an_option_either_works_or_says_that_it_doesnt


@pytest.mark.parametrize(("form", "theme"), [("smart", "color"), ("plain", "high-contrast")])
def test_it_is_drawn_with_its_words_and_its_credit(name, layout, sample, form, theme):
    suite.test_it_is_drawn_with_its_words_and_its_credit(name, layout, sample, form, theme)
