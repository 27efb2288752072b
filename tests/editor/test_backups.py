import os
import time
from pathlib import Path

import pytest

from rollsheet.editor.backups import Backups

FOLDER = Path("backups")


@pytest.fixture
def backups():
    return Backups(FOLDER, "one")


def test_each_file_has_its_own_and_damaged_ones_are_passed_over(backups):
    backups.keep("a", first := {"time": 1, "port": 8642})
    backups.keep("b", second := {"time": 2, "port": 8650})
    Backups(FOLDER, "other").keep("c", {"time": 3, "port": 8651})
    (FOLDER / "one.d.json").write_text('{"time": 4')
    assert (backups.all(), backups.last_port()) == ([second, first], 8650)
    assert FOLDER.stat().st_mode & 0o077 == 0


def test_a_tab_that_has_worked_on_keeps_its_backup(backups):
    backups.keep("a", {"time": 5})
    backups.drop("a", last_seen=4)
    assert backups.all() == [{"time": 5}]
    backups.drop("a", last_seen=5)
    assert backups.all() == []


def test_only_saved_work_grows_old(backups):
    for tab, has_work, days in [("a", True, 400), ("b", False, 31), ("c", False, 29)]:
        backups.keep(tab, {"time": 1, "tab": tab, "hasWork": has_work})
        os.utime(FOLDER / f"one.{tab}.json", (0, time.time() - days * 86_400))
    Backups(FOLDER, "other").drop_old()
    assert {each["tab"] for each in backups.all()} == {"a", "c"}
