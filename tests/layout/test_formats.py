"""What will hold once there is a format 2, tried with a DiColumns that has a key from it."""

import json
from pathlib import Path
from typing import Annotated

import pydantic
import pytest

import rollsheet
from rollsheet.editor.drafts import draft_of, draft_text
from rollsheet.games import GAMES
from rollsheet.games.dicolumns.layout import Board, DiColumnsLayout
from rollsheet.layout import formats
from rollsheet.layout.formats import Since
from tests.support.pdfs import built, values_in

OLD = 'game = "dicolumns"\n'


class LaterBoard(Board):
    walls: Annotated[int, Since(2)] = 0


class LaterLayout(DiColumnsLayout):
    motto: Annotated[str, Since(2)] = ""
    board: LaterBoard = pydantic.Field(default_factory=LaterBoard)


@pytest.fixture
def later_release(monkeypatch):
    """Calling what it gives goes back to this release."""
    with monkeypatch.context() as patch:
        patch.setattr(formats, "NEWEST", 2)
        patch.setattr(GAMES["dicolumns"], "model", LaterLayout)
        yield patch.undo


def load(text):
    Path("a.toml").write_text(text)
    return rollsheet.load("a.toml")


@pytest.mark.parametrize("named", ["", "format = 1\n", "format = 2\n"])
def test_what_uses_nothing_new_is_still_format_1_and_opens_in_an_older_release(
    named, later_release
):
    layout = load(named + OLD)
    assert layout.format == 1
    rollsheet.save(layout, "saved.toml")
    pdf = built(layout)
    later_release()
    assert rollsheet.load("saved.toml") == load(OLD)
    assert pdf == built("a.toml")


@pytest.mark.parametrize("named", ["", "format = 1\n", "format = 2\n"])
@pytest.mark.parametrize("new", ['motto = "Go"', "[board]\nwalls = 1"])
def test_a_new_key_makes_it_format_2_and_an_older_release_says_so(named, new, later_release):
    layout = load(named + OLD + new)
    rollsheet.save(layout, "saved.toml")
    rollsheet.build(layout, "a.pdf")
    assert layout.format == json.loads(values_in("a.pdf")["b1.layout"])["format"] == 2
    assert rollsheet.score("a.pdf").errors == []
    assert layout.replace(motto=None, board={"walls": 0}).format == 1
    later_release()
    assert "made for a newer Rollsheet" in rollsheet.check("saved.toml").problems[0].message
    assert "made by a newer Rollsheet" in rollsheet.score("a.pdf").errors[0].message


def test_the_editor_raises_the_format_with_a_new_key(later_release):
    text = "format = 1\n" + OLD
    assert draft_text(draft_of(text) | {"title": "x"}, text).startswith("format = 1\n")
    assert draft_text(draft_of(text) | {"motto": "x"}, text).startswith("format = 2\n")


@pytest.mark.parametrize("version", ["0", "true", '"1"', "1.0"])
def test_a_format_must_be_a_whole_number_from_1(version):
    with pytest.raises(rollsheet.RollsheetError, match=r"a\.toml:1:1: format must be"):
        load(f"format = {version}\n{OLD}")
