"""A custom layout as a file, for tests of reading and writing."""

from pathlib import Path

import pytest

import rollsheet

WOOD = """\
game = "custom"
title = "Zoë's hillside"
ends = "turns >= 20"
arrangement = '''
fields fields rows
path   wood   rows
'''

[[dice]]
id = "white"
count = 2
color = "red"

[[dice]]
id = "sign"
faces = ["tree", "café"]

[turn]
may_pass = true

[[areas]]
id = "fields"
label = "Fields"
cells = "hex"
map = '''
aabb
a.bc
...#
'''
takes = "sum(white)"
rules = ["touching", "different-in-region"]

[areas.legend.c]
icon = "star"
given = 7

[[areas]]
id = "path"
numbers = [2, 3, 4, 5, 6, 7, 8]
entry = "tick"
takes = "sum(white)"
rules = ["in-order"]

[[areas]]
id = "wood"
map = "####"
entry = ["tree", "café"]
takes = "sign"

[[rows]]
id = "total"
label = "Total"
formula = "sum(fields_a) + count(path) + countif(wood, 'tree')"
"""


def loaded(text):
    Path("a.toml").write_text(text, "utf-8")
    return rollsheet.load("a.toml")


def changed(*pairs):
    """Give the layout with the first of each text replaced by the one after it."""
    text = WOOD
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def faults_of(text):
    """List each fault's message, with the rest of its line from its column on."""
    with pytest.raises(rollsheet.RollsheetError) as raised:
        loaded(text)
    lines = text.split("\n")
    return [(f.message, lines[f.line - 1][f.column - 1 :]) for f in raised.value.findings]
