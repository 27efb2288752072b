"""Every format is read, and the newest is written."""

import io
import json
from pathlib import Path

import pytest

import rollsheet
from rollsheet.editor.drafts import draft_of, draft_text
from tests.support.pdfs import built, text_of, values_in

OLD = 'game = "dicolumns"\n'


def load(text):
    Path("a.toml").write_text(text)
    return rollsheet.load("a.toml")


@pytest.mark.parametrize("named", ["", "format = 1\n", "format = 2\n", "format = 3\n"])
def test_a_layout_of_any_format_is_saved_and_built_in_the_newest(named):
    layout = load(named + OLD)
    assert layout == load(OLD)
    rollsheet.save(layout, "saved.toml")
    assert "\nformat = 3 " in Path("saved.toml").read_text("utf-8")
    assert layout.format == json.loads(values_in(built(layout))["b1.layout"])["format"] == 3


def test_the_editor_writes_a_new_file_in_the_newest_format():
    assert "\nformat = 3 " in draft_text({"format": 1, "game": "dicolumns"}, None)


def test_the_editor_leaves_the_format_line_of_a_users_file_as_it_is():
    text = "format = 1\n" + OLD
    assert draft_text(draft_of(text) | {"title": "x"}, text).startswith("format = 1\n")


@pytest.mark.parametrize("version", ["0", "true", '"1"', "1.0"])
def test_a_format_must_be_a_whole_number_from_1(version):
    with pytest.raises(rollsheet.RollsheetError, match=r"a\.toml:1:1: format must be"):
        load(f"format = {version}\n{OLD}")


def test_a_reminder_may_be_twice_as_long_as_a_label():
    words = "Wirf und schreib. " * 22
    pdf = built(load(f'{OLD}[labels]\nreminder = "{words}"'))
    assert words.strip() in text_of(pdf)
    assert rollsheet.score(io.BytesIO(pdf)).errors == []
    with pytest.raises(rollsheet.RollsheetError, match="the limit is 400"):
        load(f'{OLD}[labels]\nreminder = "{words}12345"')
