"""A broken font gets its cause, and nothing else is printed."""

import io
import subprocess
import sys
from pathlib import Path

import pytest
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable

import rollsheet
from rollsheet.system.resources import FONTS

GOOD = FONTS / "Comfortaa-Bold.ttf"


def saved(font):
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def collection():
    fonts = TTCollection()
    fonts.fonts = [TTFont(GOOD)]
    return saved(fonts)


def with_os2(change):
    font, table = TTFont(GOOD), DefaultTable("OS/2")
    table.data = change(font.getTableData("OS/2"))
    font["OS/2"] = table
    return saved(font)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: GOOD.read_bytes()[:4], "it is damaged. "),
        (lambda: GOOD.read_bytes()[:-20], "its end is missing"),
        (lambda: collection()[:14], "it is damaged. "),
        (lambda: collection()[:-20], "its end is missing"),
        (lambda: with_os2(lambda old: old[:20]), "it is damaged. "),
        (lambda: with_os2(lambda old: old[:8] + b"\1\0" + old[10:]), "its license"),
    ],
    ids=range(6),
)
def test_the_cause_is_named(make, cause):
    Path("a.ttf").write_bytes(make())
    with pytest.raises(rollsheet.RollsheetError) as error:
        rollsheet.build("dicolumns", "a.pdf", font="a.ttf")
    assert cause in str(error.value)


def test_a_harmless_flaw_prints_nothing():
    Path("a.ttf").write_bytes(with_os2(lambda old: old + bytes(8)))
    code = "import rollsheet; rollsheet.build('dicolumns', 'a.pdf', font='a.ttf')"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
