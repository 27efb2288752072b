"""Notes on what a custom layout most likely doesn't mean, and silence where it may well mean it."""

import pytest

import rollsheet
from rollsheet.games.registry import GAMES
from tests.support.custom_games import custom, hillside
from tests.support.custom_spellings import changed, loaded

TWO_DICE = [{"id": "die", "count": 2}]
TRACK = {"map": None, "numbers": [1, 2, 3, 4, 5, 6], "entry": "tick"}
SYMBOLS = [{"id": "die", "faces": ["x", "o"]}]
TOTAL = {"id": "total", "formula": "count(a)"}
OTHER = {"id": "b", "map": "##", "takes": "die"}
BOTH = [{"formula": "count(a, b)"}]


def notes(area, *others, **keys):
    first = {"id": "a", "map": "###", "takes": "die"} | area
    layout = custom(first, *others, **{"dice": TWO_DICE, "rows": [TOTAL]} | keys)
    return GAMES["custom"].slips(layout)


def case(words, key, area, *others, **keys):
    return pytest.param(area, others, keys, words, key, id=words)


@pytest.mark.parametrize(
    ("area", "others", "keys", "words", "key"),
    [
        case("can give 5 and 6, which no area takes", "takes", {"max": 4}),
        case("can give 4 to 6", "takes", TRACK | {"numbers": [1, 2, 3]}),
        case(
            "never gives 1,",
            "takes",
            TRACK | {"takes": "{die1 + 1, die2 + 1}", "numbers": [*range(1, 8)]},
        ),
        case('no roll gives "y"', "entry", {"entry": ["x", "o", "y"]}, dice=SYMBOLS),
        case("ticked off", "numbers", TRACK | {"entry": "number"}),
        case("this is a test", "takes", {"takes": "sum(die) > 7"}),
        case("no area uses red", 1, {}, dice=[*TWO_DICE, {"id": "red"}]),
        case("no area uses die2", 0, {"takes": "die1"}),
        case("use_up = true", "moves", {}, turn={"moves": 2}),
        case("used up after 2 entries", "moves", {}, turn={"moves": 3, "use_up": True}),
        case("has no takes", 1, {}, OTHER | {"takes": None}, rows=BOTH),
        case("no formula looks at b", "id", {}, OTHER | {"allow": "count(b) < 2"}),
        case("has no score", "rows", {}, rows=None),
        case("only repeated rows", "rows", {}, rows=[TOTAL | {"repeat": 2}]),
        case("is the score", "formula", {}, rows=[TOTAL, {"formula": "99 - total"}]),
        case("does not count towards", "label", {}, rows=[{"formula": "sum(a)"}, TOTAL]),
        case("twice", "formula", {}, rows=[TOTAL | {"id": "x"}, {"formula": "x + sum(x:x)"}]),
        case("cut off", 0, {"map": "#.#", "rules": ["touching"]}),
        case("no space lies on another", 0, {"rules": ["stacked"]}),
        case("each row has one space", 0, {"map": "#\n#", "rules": ["ascending"]}),
        case("can never be full", 0, {"map": "#######", "rules": ["different-in-row"]}),
        case("7 is given", "given", {"map": "a#", "max": 6, "legend": {"a": {"given": 7}}}),
    ],
)
def test_a_slip_gets_one_note(area, others, keys, words, key):
    (note,) = notes(area, *others, **keys)
    assert words in note.message
    assert note.key[-1] == key


def test_what_may_well_be_meant_gets_none():
    assert notes({"max": 4}, OTHER, rows=BOTH) == []
    assert notes({"max": 8, "takes": "sum(die)"}, OTHER, rows=BOTH) == []
    assert notes({}, turn={"moves": 2, "use_up": False}) == []
    assert notes({}, OTHER | {"takes": None, "free": True}) == []
    assert notes({}, OTHER | {"takes": None, "entry": "tick"}, rows=BOTH) == []
    assert notes({"allow": "count(b) < 2"}, OTHER, turn={"may_pass": True}) == []
    assert notes({}, OTHER) == []  # it takes the rolls that one doesn't want
    assert notes(TRACK | {"entry": "number", "allow": "value >= number"}) == []
    assert notes(TRACK | {"takes": "if(die1 = die2, die1, 0)"}) == []
    assert notes({"takes": None}) == []
    assert (
        notes(
            {},
            OTHER,
            turn={"may_pass": True},
            rows=[{"id": "by_hand"}, {"formula": "by_hand + sum(a)"}],
        )
        == []
    )


@pytest.mark.parametrize("name", ["contours", "star-quilt", "switchback"])
def test_the_built_in_games_have_none(name):
    assert GAMES["custom"].slips(rollsheet.load(name)) == GAMES["custom"].slips(hillside()) == []


def test_check_gives_a_note_its_line():
    text = changed(" + count(path)", "")
    loaded(text)
    (note,) = [n for n in rollsheet.check("a.toml", games=1).notes if "no formula" in n.message]
    assert text.split("\n")[note.line - 1] == 'id = "path"'
