"""Whatever a custom layout's keys hold, it gives a game that can be played, or faults."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollsheet
from rollsheet.dice.keys import Dice, Turn
from rollsheet.games.custom.keys import AreaKeys, Legend
from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.custom.position import Position
from rollsheet.games.custom.rules import is_over
from rollsheet.games.registry import GAMES
from rollsheet.layout.keys import tables_in
from rollsheet.layout.model import as_data
from rollsheet.layout.write import toml_key, toml_value
from rollsheet.pads.rows import Row
from tests.support.custom_spellings import WOOD, loaded

NAMES = {
    model: [*model.model_fields, "zz", "rules", "map", "ends"]
    for model in (CustomLayout, AreaKeys, Legend, Dice, Turn, Row)
}
WORDS = [
    *("", " ", "a", "c", "n", "it", "rows", "tick", "hex", "red", "tree", "fields", "white", "die"),
    *("#", "a.\n.b", "a b", "A#a", "1#", "fields rows", "\x1b[2J", "ascending", "stacked"),
    *("sum(white)", "sign", "white > 3", "white1 > 3", "{white, sign}", "0", "1 / 0", "turns"),
    *("value > number", "count(path) > 0", "sum(wood)", "max(each(regions(fields), size(it)))"),
]
plain = st.sampled_from(WORDS) | st.sampled_from([True, False, 0, 1, 2, 7, -99, 999, 10**6, 0.5])
values = st.recursive(
    plain,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["a", "c", "#", "id", "given", "map"]), inner, max_size=2)
    ),
    max_leaves=4,
)


@st.composite
def changed_layouts(draw, original):
    keys = as_data(original)
    tables = [each for each in tables_in(keys, CustomLayout) if each[2] in NAMES]
    for _ in range(draw(st.integers(1, 3))):
        _, table, model = draw(st.sampled_from(tables))
        name = draw(st.sampled_from(NAMES[model]))
        if name in table and draw(st.booleans()):
            del table[name]
        else:
            table[name] = draw(plain | values)
    return keys


@pytest.mark.slow
@given(st.data())
def test_any_value_under_any_key(data):
    keys = data.draw(changed_layouts(loaded(WOOD)))
    text = "".join(f"{toml_key((name,))} = {toml_value(keys[name])}\n" for name in keys)
    try:
        layout = loaded(text)
    except rollsheet.RollsheetError as error:
        assert all(each.line and each.message.isprintable() for each in error.findings)
        with pytest.raises(rollsheet.RollsheetError):
            rollsheet.load(keys)
        return
    assert all(note.message.isprintable() for note in GAMES["custom"].slips(layout))
    start = Position(design_of(layout))
    assert not is_over(start, start.tally())
    rollsheet.save(layout, Path("b.toml"), force=True)
    assert rollsheet.load("b.toml") == rollsheet.load(keys) == layout
