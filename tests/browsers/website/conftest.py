"""A start of Python takes many seconds, so each test here is one long visit, made of steps."""

import pytest

from tests.support.website import hosting


@pytest.fixture
def host():
    with hosting() as running:
        yield running
