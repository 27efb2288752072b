"""Which format a layout is written in. A later one is tried with a DiColumns that has its keys."""

import io
import json
from pathlib import Path
from typing import Annotated

import pydantic
import pytest

import rollsheet
from rollsheet.editor.drafts import draft_of, draft_text
from rollsheet.games.dicolumns.layout import Board, DiColumnsLayout
from rollsheet.games.registry import GAMES
from rollsheet.layout import formats
from rollsheet.layout.formats import Since
from rollsheet.results import played_sheets
from tests.support.pdfs import built, text_of, values_in

OLD = 'game = "dicolumns"\n'


class LaterBoard(Board):
    walls: Annotated[int, Since(4)] = 0


class LaterLayout(DiColumnsLayout):
    motto: Annotated[str, Since(4)] = ""
    board: LaterBoard = pydantic.Field(default_factory=LaterBoard)


@pytest.fixture
def later_release(monkeypatch):
    """Calling what it gives goes back to this release."""
    with monkeypatch.context() as patch:
        patch.setattr(formats, "NEWEST", 4)
        patch.setattr(GAMES["dicolumns"], "model", LaterLayout)
        yield patch.undo


def load(text):
    Path("a.toml").write_text(text)
    return rollsheet.load("a.toml")


@pytest.mark.parametrize("named", ["", "format = 1\n", "format = 4\n"])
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


@pytest.mark.parametrize("named", ["", "format = 1\n", "format = 4\n"])
@pytest.mark.parametrize("new", ['motto = "Go"', "[board]\nwalls = 1"])
def test_a_new_key_makes_it_format_4_and_an_older_release_says_so(named, new, later_release):
    layout = load(named + OLD + new)
    rollsheet.save(layout, "saved.toml")
    rollsheet.build(layout, "a.pdf")
    assert layout.format == json.loads(values_in("a.pdf")["b1.layout"])["format"] == 4
    assert rollsheet.score("a.pdf").errors == []
    assert layout.replace(motto=None, board={"walls": 0}).format == 1
    later_release()
    assert "made for a newer Rollsheet" in rollsheet.check("saved.toml").problems[0].message
    played_sheets._setup.cache_clear()  # an older release is another process
    assert "made by a newer Rollsheet" in rollsheet.score("a.pdf").errors[0].message


def test_the_editor_raises_the_format_with_a_new_key(later_release):
    text = "format = 1\n" + OLD
    assert draft_text(draft_of(text) | {"title": "x"}, text).startswith("format = 1\n")
    assert draft_text(draft_of(text) | {"motto": "x"}, text).startswith("format = 4\n")


def test_and_lowers_it_when_the_key_goes():
    text = f'format = 2\n{OLD}language = "de"\n'
    assert draft_text({"format": 2, "game": "dicolumns"}, text).startswith("format = 1\n")


@pytest.mark.parametrize("version", ["0", "true", '"1"', "1.0"])
def test_a_format_must_be_a_whole_number_from_1(version):
    with pytest.raises(rollsheet.RollsheetError, match=r"a\.toml:1:1: format must be"):
        load(f"format = {version}\n{OLD}")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"language": "en"}, 2),
        ({"logo": "a.png"}, 2),
        ({"font": "a.ttf"}, 2),
        ({"title_font": "a.otf"}, 2),
        ({"labels": {"reminder": "a" * 201}}, 2),
        ({"labels": {"reminder": "a" * 200}, "logo": ""}, 1),
    ],
    ids=range(6),
)
def test_what_format_2_adds(keys, expected):
    layout = rollsheet.load({"game": "dicolumns", **keys})
    rollsheet.save(layout, "saved.toml")
    assert f"\nformat = {expected} " in Path("saved.toml").read_text("utf-8")
    assert (layout.format, rollsheet.load("saved.toml")) == (expected, layout)


def test_a_reminder_may_be_twice_as_long_as_a_label():
    words = "Wirf und schreib. " * 22
    pdf = built(load(f'{OLD}[labels]\nreminder = "{words}"'))
    assert words.strip() in text_of(pdf)
    assert rollsheet.score(io.BytesIO(pdf)).errors == []
    with pytest.raises(rollsheet.RollsheetError, match="the limit is 400"):
        load(f'{OLD}[labels]\nreminder = "{words}12345"')
