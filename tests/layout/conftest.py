import pytest

from rollsheet.games import GAMES


@pytest.fixture
def register(monkeypatch):
    """Register a game for one test."""
    monkeypatch.setattr(GAMES, "_modules", dict(GAMES._modules))
    return GAMES.register
