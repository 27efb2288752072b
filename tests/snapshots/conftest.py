import os
from pathlib import Path

import pytest


@pytest.fixture
def assert_snapshot():
    """Compare text with a file in expected/. `make snapshots` writes the files instead."""

    def compare(name, text):
        path = Path(__file__).with_name("expected") / f"{name}.txt"
        if os.environ.get("ROLLSHEET_WRITE_SNAPSHOTS"):
            path.write_text(text, "utf-8")
        assert text.split("\n") == path.read_text("utf-8").split("\n")

    return compare
