import json
import re
from pathlib import Path

import pytest

import rollsheet
from tests.support.layouts import columns
from tests.support.leagues import handed_in
from tests.support.pdfs import text_of
from tests.support.programs import cli
from tests.support.tag_tree import tag_tree


def test_json_has_a_roll_for_each_space_and_writes_nothing():
    printed = json.loads(cli("rolls dicolumns --dice 12 --format json").stdout)
    assert printed == {"rolls": rollsheet.rolls("dicolumns", dice=12)}
    assert len(printed["rolls"]) == 27
    assert not [*Path().iterdir()]


@pytest.mark.parametrize("layout", ["domidice-hard", columns({3: 10}, die=20)], ids=["maze", "d20"])
def test_the_pages_have_every_roll_in_order(layout):
    rolls = rollsheet.rolls(layout, dice=5, output="a.pdf", paper="a5")
    said = re.findall(r"Roll (\d+): (\d+)(?: and (\d+))?", tag_tree(Path("a.pdf").read_bytes()))
    assert [[int(x) for x in each if x] for each in said] == [
        [number, *roll] for number, roll in enumerate(rolls, 1)
    ]


def test_the_page_is_named_after_the_series_and_is_in_the_language():
    result = cli("rolls dicolumns --dice 12 --lang es")
    assert result.stdout == "Wrote dicolumns-rolls-12.pdf: 27 rolls, 1 page\n"
    assert "Serie de dados 12" in text_of("dicolumns-rolls-12.pdf")


def test_score_passes_over_it_and_it_replaces_no_game():
    handed_in("w/Ann.pdf", "Ann")
    assert cli("rolls dicolumns --dice 1 -o w/rolls.pdf").exit_code == 0
    assert rollsheet.score("w").errors == []
    assert cli("rolls dicolumns --dice 1 -o w/Ann.pdf").exit_code == 1


def test_refusals():
    assert "yacht: this sheet follows no series of dice" in cli("rolls yacht --dice 1").stderr
    assert cli("rolls dicolumns").exit_code == 2
    with pytest.raises(rollsheet.RollsheetError, match="`dice` must be a whole number"):
        rollsheet.rolls("dicolumns", dice=None)
