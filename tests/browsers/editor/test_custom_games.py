"""Making a custom game by painting and clicking."""

import tomllib
from pathlib import Path

import pytest

import rollsheet
from tests.support.axe import violations
from tests.support.editor import eventually
from tests.support.editor_browsers import BROWSERS

GAME = """\
game = "custom"
ends = "full(fields)"
arrangement = '''
fields rows
path   rows
'''

[[dice]]
id = "white"
count = 2

# Where most points are.
[[areas]]
id = "fields"
label = "<i>Fields</i>"
map = '''
aabb
a.bc
'''
takes = "{white1, sum(white)}"

[areas.legend.c]
text = "<b>x</b>"  # a joke

[[areas]]
id = "path"
numbers = [2, 3, 4]
entry = "tick"
allow = "count(fields_a) > 0"

[[rows]]
id = "total"
formula = "sum(fields) + fields_r1c2 + count(path)"
"""
# Where the spaces of an area are, once all of its map is on view.
_SPACES = """([area, cells]) => {
  const map = document.querySelector(`[aria-label="Spaces, area ${area}"]`);
  map.scrollIntoView({ block: "center" });
  return cells.map((cell) => {
    const box = map.querySelector(`[data-cell="${cell}"] polygon`).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  });
}"""
_SHARES = """() => [...document.querySelector(".painting .use").querySelectorAll("text")]
    .filter((text) => text.getBoundingClientRect().width).map((text) => text.textContent)"""


def spaces(tab, area, *cells):
    tab.wait_for_answer()  # Advice comes and goes as the game grows, and moves the map.
    tab.find(".painting", f"Spaces, area {area}")
    return tab.run(_SPACES, [area, cells])


def saved(tab):
    tab.save()
    return tomllib.loads(Path("a.toml").read_text("utf-8"))


@pytest.mark.parametrize("name", BROWSERS)
def test_a_game_from_nothing(edit, name):
    tab = edit(None, name)
    tab.press("A new game of your own")
    tab.type_into("Rows, area 1", "3")
    tab.press("Fewer columns, area 1")
    tab.drag(spaces(tab, 1, (1, 1), (1, 4)))
    tab.choose("Icon, area 1, letter a", "h")
    tab.press("New region, area 1")
    tab.drag(spaces(tab, 1, (2, 1), (3, 1), (3, 2)))
    tab.tick("Erase, area 1")
    tab.click(*spaces(tab, 1, (2, 2)))
    tab.keys("ArrowRight", "c", "ArrowDown", "Shift+ArrowRight")
    tab.type_into("Filled in with, area 1, letter c", "7")
    tab.choose("Region, area 1, letter c", "n")
    tab.tick("Differ from the others in its region, area 1")

    tab.press("Add dice")
    tab.type_into("Faces, dice 2", "1 2, sun")
    tab.type_into("Extra rolls in a turn", "1")
    tab.press("Add hexes")
    tab.choose("Players write, area 2", "s")
    tab.type_into("The roll as a formula, area 2", "red")
    tab.sees("#remarks", "hexes")  # That advice also comes above the map, and moves it.
    tab.drag(spaces(tab, 2, (1, 2), (3, 3)))
    tab.choose("Give points for", "i")
    tab.press("Add these points")
    tab.choose("The game ends", "a")
    tab.sees("#figures", "Greedy player's score")

    keys = saved(tab)
    assert keys["dice"] == [
        {"id": "white", "count": 2},
        {"id": "red", "color": "#c0392b", "faces": [1, 2, "sun"]},
    ]
    assert (keys["turn"], keys["ends"]) == ({"rerolls": 1}, "turns >= 10")
    assert keys["areas"] == [
        {
            "id": "grid",
            "map": "aaaa\nb.c#\nbbcc\n",
            "takes": "sum(white)",
            "legend": {"a": {"icon": "heart"}, "c": {"given": 7, "region": False}},
            "rules": ["different-in-region"],
        },
        {
            "id": "hexes",
            "cells": "hex",
            "map": ".a##.\n#a##.\n##a##\n####.\n.###.\n",
            "entry": ["sun"],
            "takes": "red",
        },
    ]
    assert [row.formula for row in rollsheet.load("a.toml").rows] == [
        "sum(grid)",
        "max(each(groups(grid), size(it)))",
        "points + grid_group",
    ]


def test_formulas_the_arrangement_and_comments_follow_areas_and_dice(edit):
    tab = edit(GAME)
    assert tab.count("#game :is(i, b)") == 0
    tab.sees("#points-area", "<i>Fields</i>")
    tab.tick("Show on the maps how often")
    eventually(lambda: tab.run(_SHARES), ["100%"] * 7)  # The game ends when this area is full.
    tab.type_into("Id, area 1", "pathway")  # On the way, it has the other area's id.
    tab.type_into("Id, dice 1", "pips")
    tab.press("Move area 1 down")
    tab.press("More columns, area 1")
    keys = saved(tab)
    path, fields = keys["areas"]
    assert keys["rows"][0]["formula"] == "sum(pathway) + pathway_r1c2 + count(path)"
    assert (keys["ends"], path["allow"]) == ("full(pathway)", "count(pathway_a) > 0")
    assert (fields["takes"], path["numbers"]) == ("{pips1, sum(pips)}", [2, 3, 4, 5])
    assert keys["arrangement"] == "pathway rows\npath    rows\n"
    assert '# Where most points are.\n[[areas]]\nid = "pathway"' in Path("a.toml").read_text()

    tab.press("Add a track")
    tab.press("Delete area 1")
    tab.holds("Arrangement", "pathway rows\n.       rows\ntrack   track")
    tab.sees("#game mark", "path")
    tab.press("Undo", 2)
    tab.sees("#file-state", ": saved")


def test_a_finger_paints_and_faults_show_in_their_places(edit):
    tab = edit(GAME.replace("a.bc", "a?bc"), width=390, height=800)
    eventually(lambda: tab.count(".flag.fault"), 1)
    tab.sees(".painting + .at-box", "row 2, column 2")
    assert violations(tab, "main") == []
    start, end = spaces(tab, 1, (2, 2), (2, 4))
    tab.touch([start], [start, end])  # Two fingers paint nothing.
    tab.sees("#file-state", ": saved")
    tab.touch([start], [end])
    eventually(lambda: tab.count(".flag"), 0)
    assert tab.downloaded_layout()["areas"][0] == {
        "id": "fields",
        "label": "<i>Fields</i>",
        "map": "aabb\naaaa\n",
        "takes": "{white1, sum(white)}",
    }
    tab.tick("Region c, area 1")
    tab.touch(spaces(tab, 1, (1, 1)))
    tab.holds("Text, area 1, letter c", "<b>x</b>")  # The letter's legend has come back with it.

    tab.type_into("Number, area 1, letter c", "many")
    tab.tick("Region a, area 1")
    eventually(lambda: "number" in tab.message_at("Number, area 1, letter c"), True)
    assert tab.count(".flag.fault") == 1
    tab.type_into("Number, area 1, letter c", "")
    tab.tick("Keep its row rising, area 2")
    eventually(lambda: "ticks" in tab.message_at("Keep its row rising, area 2"), True)
    assert tab.run("() => document.documentElement.scrollWidth") <= 390


def test_a_pad_gets_dice(edit):
    tab = edit('game = "scorepad"\n[[rows]]\nid = "chance"\n[[rows]]\nformula = "chance"\n')
    tab.press("Dice")
    tab.press("Add dice")
    tab.type_into("Extra rolls in a turn", "2")
    tab.choose("A roll gives, row 1", "t")
    tab.type_into("Id, dice 1", "cup")
    tab.save()
    pad = rollsheet.load("a.toml")
    assert (pad.dice[0].id, pad.turn.rerolls, pad.rows[0].takes) == ("cup", 2, "sum(cup)")
    assert violations(tab, "#pad") == []
