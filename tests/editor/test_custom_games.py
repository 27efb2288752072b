"""What the editor's routes do for custom games, and how their files are saved."""

import copy
import random
import tomllib
from pathlib import Path

import pytest

import rollsheet
from rollsheet.editor.drafts import draft_of, draft_text
from rollsheet.layout.statements import comments_in
from tests.support.editor_routes import Editor, editing

TOP = """\
game = "custom"
title = "Hillside"  # for now

# The usual two.
[[dice]]
id = "white"
count = 2

# Where most points are.
[[areas]]
id = "fields"
# Keep it small.
map = '''
aabb
a.bc
'''
takes = "sum(white)"
"""
REST = """
[[areas]]
id = "path"  # along the bottom
numbers = [2, 3, 4]
entry = "tick"

[[rows]]
id = "total"
formula = "sum(fields, path)"
"""
# Each spelling of a legend, and how it then gains the letter c.
LEGENDS = {
    "none": ("", 'legend.c = { icon = "star" }\n'),
    "headings": (
        '\n# The wood.\n[areas.legend.a]\nicon = "tree"  # a fir\n\n[areas.legend.b]\ntext = "x"\n',
        '\n\n[areas.legend.c]\nicon = "star"\n\n[[areas]]',
    ),
    "dots": (
        '# The wood.\nlegend.a = { icon = "tree" }  # a fir\nlegend.b.text = "x"\n',
        '"x"\nlegend.c = { icon = "star" }\n',
    ),
    "one heading": (
        '\n[areas.legend]\n# The wood.\na = { icon = "tree" }  # a fir\nb = { text = "x" }\n',
        '}\nc = { icon = "star" }\n',
    ),
    "braces": (
        'legend = { a = { icon = "tree" }, b = { text = "x" } }  # a fir\n',
        ', c = { icon = "star" } }  # a fir\n',
    ),
}
GAME = TOP + REST


def saved(editor, places=(0, 1), **changes):
    answer = editor.save(changes, origins={"areas": list(places)})
    assert answer.status_code == 200, answer.json
    return Path("a.toml").read_text("utf-8")


@pytest.mark.parametrize("spelling", LEGENDS)
def test_a_new_letter_is_spelled_like_the_others_and_nothing_else_changes(spelling):
    legend, expected = LEGENDS[spelling]
    editor = editing(TOP + legend + REST)
    areas = editor.setup["opened"]["data"]["areas"]
    areas[0].setdefault("legend", {})["c"] = {"icon": "star"}
    text = saved(editor, areas=areas)
    assert expected in text
    assert tomllib.loads(text)["areas"] == areas
    assert comments_in(text) == comments_in(TOP + legend + REST)


def test_maps_and_the_arrangement_are_saved_as_lines():
    editor = editing(GAME)
    fields, path = editor.setup["opened"]["data"]["areas"]
    pond = {"id": "pond", "map": "#a\naa\n", "legend": {"a": {"color": "#2b8ca3"}}}
    areas = [fields | {"map": "aabb\naabc\n"}, path | {"map": "#a#"}, pond]
    text = saved(editor, (0, 1, None), areas=areas, arrangement="fields rows\npath   pond")
    assert "# Keep it small.\nmap = '''\naabb\naabc\n'''\n" in text
    assert 'map = "#a#"\n' in text
    assert "map = '''\n#a\naa\n'''\nlegend.a = { color = \"#2b8ca3\" }\n" in text
    assert "arrangement = '''\nfields rows\npath   pond\n'''\n" in text
    assert [area.id for area in rollsheet.load("a.toml").areas] == ["fields", "path", "pond"]


def change_at_random(draft, origins, chance):
    areas = draft["areas"]
    area = chance.choice(areas)
    legend, letter = area.setdefault("legend", {}), chance.choice("abc#")
    match chance.randrange(7):
        case 0 | 1:
            legend.setdefault(letter, {})[chance.choice(["icon", "text", "color"])] = "sun"
        case 2:
            legend.pop(letter, None)
        case 3:
            legend[letter] = {"given": True}
        case 4:
            area[chance.choice(["map", "allow", "color"])] = chance.choice(["ab\n#c\n", "a"])
        case 5:
            areas.reverse()
            origins["areas"].reverse()
        case 6:
            areas.insert(1, {"id": "new", "map": "##\n##\n"})
            origins["areas"].insert(1, None)
    if not legend:
        del area["legend"]


@pytest.mark.parametrize("spelling", LEGENDS)
def test_any_changes_are_saved_as_they_are_with_every_comment(spelling):
    original = TOP + LEGENDS[spelling][0] + REST
    for seed in range(25):
        chance, text = random.Random(seed), original
        for _ in range(2):
            draft = copy.deepcopy(draft_of(text))
            origins = {"areas": list(range(len(draft["areas"])))}
            for _ in range(4):
                change_at_random(draft, origins, chance)
            text = draft_text(draft, text, origins=origins)
            assert tomllib.loads(text) == draft, text
        assert all(comment in text for comment in comments_in(original)), text


def test_an_empty_turn_goes_with_the_dice():
    text = GAME.replace('takes = "sum(white)"\n', "") + "\n[turn]\n"
    draft = {key: value for key, value in draft_of(text).items() if key not in ("dice", "turn")}
    assert tomllib.loads(draft_text(draft, text)) == draft


def test_a_draft_with_faults_is_saved_whole_and_each_fault_has_its_place():
    editor = editing(GAME)
    data = editor.setup["opened"]["data"]
    data["areas"][0]["map"] = "aabb\na?bc\n"
    data["areas"][1]["rules"] = ["touching", "ascending"]
    faults = editor.post("inspect", {"data": data}).json["faults"]
    assert (["areas", 0, "map"], [1, 1]) in [(fault["key"], fault["cell"]) for fault in faults]
    assert tomllib.loads(saved(editor, **data)) == data


def test_the_playtest_and_the_page_with_a_series_of_dice():
    editor, data = Editor(), tomllib.loads(GAME)
    figures = editor.post("figures", {"data": data}).json
    assert figures["greedy"] == rollsheet.check(data).greedy
    assert figures["summary"]
    assert "dice" not in editor.setup["games"]["custom"]["unusedOptions"]
    preview = editor.post("preview", {"data": data, "options": {"dice": 7}}).json
    assert preview["picture"].startswith("data:image/png")


def test_the_built_in_games_are_offered():
    setup = Editor().setup
    games = {name for name, data in setup["layouts"].items() if data["game"] == "custom"}
    assert games >= {"switchback", "star-quilt", "contours"}
