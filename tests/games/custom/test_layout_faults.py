"""A custom layout's faults: each once, at its place, and with a remedy."""

import pytest

import rollsheet
from rollsheet.games.custom.layout import design_of
from tests.support.custom_games import custom
from tests.support.custom_spellings import changed, faults_of, loaded
from tests.support.programs import cli

RULES = 'rules = ["in-order"]'
TAKES = 'takes = "sum(white)"'
WOOD_MAP = 'map = "####"'
TOTAL = "sum(fields_a)"
# What is replaced, by what, some words of the only fault, and what stands at its place.
FAULTS = [
    ("path   wood   rows", "path wood", "has 2 words, but another has 3", "path wood"),
    ("fields fields rows\n", "fields\nfields fields rows\n", "has 1 word,", "fields"),
    ("path   wood", "path   wod", "Did you mean wood?", "wod"),
    ("path   wood", "path   .", "Add the word wood", "arrangement"),
    ("path   wood   rows", "path wood fields", "one rectangle", "fields"),
    ("a.bc", "a?bc", "means nothing here", "?bc"),
    ("a.bc", "a12c", "has no digits", "12c"),
    ("a.bc", "a bc", "a blank between", " bc"),
    ("a.bc", " abc", "half of one", " abc"),
    ("a.bc", "A.bc", "count as one letter", "A.bc"),
    (WOOD_MAP, 'map = "..."', "has no spaces", "map"),
    (WOOD_MAP, "", "Give it a map", "[[areas]]"),
    (WOOD_MAP, "map = 4", "must be text", "map"),
    (WOOD_MAP, "map = ####", "three quotes", "####"),
    (WOOD_MAP, f"{WOOD_MAP}\nnumbers = [1]", "map has 4 spaces", "numbers"),
    (WOOD_MAP, 'map = ["##", "##"]', "three quotes", "map"),
    ("map = '''", 'map = "', "three quotes", ""),
    ("map = '''", "map = ‘‘‘", "curly quotes", "‘"),
    ("legend.c]", "legend.#]", 'legend."#"', "#"),
    ('[[areas]]\nid = "path"', '[[Areas]]\nid = "path"', "small letters each time", "[["),
    ("legend.c]", "legend.z]", 'no space with the letter "z"', "[areas.legend.z]"),
    ('icon = "star"', 'icon = "stars"', "Did you mean star?", "icon"),
    ('icon = "star"', 'region = "q"', "no region with the letter q", "region"),
    ('icon = "star"', 'number = 1\nsymbol = "x"', "both a number and a symbol", "symbol"),
    ("given = 7", "given = true", "Write a number", "given"),
    ("legend.c]", "legend.a]", "breaks the rule different-in-region", "given"),
    (RULES, 'rules = ["in-order", "ascending"]', "use in-order", '"ascending"'),
    (RULES, 'rules = ["different-in-region"]', "ticks are alike", '"different'),
    (RULES, 'rules = ["inorder"]', "Did you mean in-order?", '"inorder"'),
    (RULES, 'rules = "in-order"', 'rules = ["in-order"]', "rules"),
    ('"touching"', '"stacked"', "needs squares", '"stacked"'),
    ('"touching"', '"ascending", "descending"', "ascending too", '"descending"'),
    (WOOD_MAP, f'{WOOD_MAP}\nrules = ["different-in-region"]', "no regions", '"different'),
    (RULES, "max = 5", "max is for numbers", "max"),
    (RULES, "free = true", "needs no roll", "free"),
    (RULES, 'allow_message = "No"', "without allow", "allow_message"),
    (RULES, 'allow = 1\nallow_message = "No"', "must be text", "allow ="),
    (RULES, 'allow = "white1 > 2"', "only takes can see the dice", "white1"),
    (RULES, 'allow = "count(neighbors) > 0"', "refuses every first entry", "allow"),
    (TAKES, f"{TAKES}\nmin = 9\nmax = 3", "Swap them", "min"),
    (TAKES, f"{TAKES}\nmin = 13", "gives 2 to 12, but the area takes 13 to 999", "takes"),
    (TAKES, 'takes = "sign"', '"tree" and "café", but the area takes numbers', "takes"),
    (TAKES, 'takes = "sum(whyte)"', "Did you mean white?", "whyte"),
    (TAKES, 'takes = "white1 + sign"', "sign has symbols", "takes"),
    ('takes = "sign"', 'takes = "white"', "none of this area's symbols", "takes"),
    ("[2, 3, 4, 5, 6, 7, 8]", "[1, 13]", "no space asks for that", "takes"),
    ("[2, 3, 4, 5, 6, 7, 8]", '"2-8"', "like [1, 2]", "numbers"),
    ('entry = ["tree", "café"]', 'entry = "tree"', "a list of symbols", "entry"),
    ('faces = ["tree", "café"]', 'faces = "tree"', "must be a list", "faces"),
    ("count = 2", 'count = "2"', "whole number", "count"),
    ('color = "red"', 'color = "reed"', "red, orange", "color"),
    ('id = "wood"', 'name = "wood"', "Did you mean id?", "name"),
    ('id = "fields"\n', "", "id is missing", "[[areas]]"),
    ('id = "total"', 'id = "path"', "Give this row another", "id"),
    (TOTAL, "sum(wood)", "countif(wood, star)", "formula"),
    (TOTAL, "countif(wood, 1)", "no symbol equals a number", "formula"),
    (TOTAL, "rank(1)", "for one player", "rank"),
    (TOTAL, "sum(each(diagonals(path), 1))", "as many rows", "diagonals"),
    ('label = "Total"', "shared = true", "nothing is shared", "shared"),
    ('label = "Total"', 'repeat = "3"', "whole number", "repeat"),
    ("turns >= 20", "turns < 20", "over at once", "ends"),
    ("turns >= 20", "1 = 2", "names nothing", "ends"),
    ('"turns >= 20"', "20", '"turns >= 20"', "ends"),
    # keys that are unknown, or out of place
    ('ends = "turns >= 20"', "turns = 20", 'write ends = "turns >= 20"', "turns"),
    ('ends = "turns >= 20"', 'rules = ["touching", "stacked"]', "under its [[areas]]", "rules"),
    (RULES, 'ends = "full(path)"', "top of the file", "ends"),
    (RULES, 'arrangement = "path"', "top of the file", "arrangement"),
    (RULES, "rows = 4", "in its map", "rows"),
    (RULES, "moves = 2", "under [turn]", "moves"),
    (RULES, '[[areas.rules]]\nheading = "A"', "Start it with [[rules]]", "[[areas.rules]]"),
    (RULES, '[legend.a]\ncolor = "red"', "[areas.legend.a]", "[legend.a]"),
    (RULES, "[[areas.legend]]", "single brackets", "[[areas.legend]]"),
    (RULES, '[areas.legend]\nallow = "1"', "a key of the area", "allow"),
    (RULES, 'legend.a = "red"', '{ color = "red" }', "legend.a"),
    ('icon = "star"', 'colour = "red"', "[areas.legend.c]. Did you mean color?", "colour"),
    ('icon = "star"', "min = 2", "a key of the area", "min"),
    ('label = "Total"', RULES, "under the [[areas]]", "rules"),
    ('label = "Total"', WOOD_MAP, "under the [[areas]]", "map"),
    ("map = '''", "mpa = '''", "Did you mean map?", "mpa"),
    ("faces =", "sides =", "Did you mean faces?", "sides"),
    ("[[rows]]", "[[row]]", "Did you mean rows?", "[[row]]"),
    ("[[rows]]", "[rows]", "double brackets", "[rows]"),
    ("[turn]", "[[turn]]", "single brackets", "[[turn]]"),
]


@pytest.mark.parametrize(("old", "new", "words", "place"), FAULTS, ids=range(len(FAULTS)))
def test_one_mistake_is_one_fault_at_its_place(old, new, words, place):
    ((message, rest),) = faults_of(changed(old, new))
    assert words in message
    assert rest.startswith(place)


def test_all_faults_come_at_once_even_beside_wrong_types():
    text = changed(
        *("path   wood   rows", "path wood"),
        *('label = "Fields"', "label = 4"),
        *(TAKES, f"{TAKES}\nmax = 1"),
        *("legend.c]", "legend.z]"),
        *(RULES, 'rules = ["ascending"]'),
        *(WOOD_MAP, "map = true"),
        *(TOTAL, "sum(feilds)"),
    )
    places = ["path ", "label", "takes", "[area", '"asce', "map =", "feild"]
    assert [rest[:5] for _, rest in faults_of(text)] == places


def refusal(*areas, **keys):
    with pytest.raises(rollsheet.RollsheetError) as raised:
        custom(*areas, **keys)
    return str(raised.value)


def area(name="a", **keys):
    return {"id": name, "map": "a##", **keys}


def test_a_mapping_is_told_the_key_and_the_space():
    assert refusal(area(map=["##", "#?"])).startswith("areas[0].map, row 2, column 2: ")


def test_single_brackets_for_areas():
    text = 'game = "custom"\n[areas]\nid = "a"\nmap = "#"\n'
    for each in (text, f'{text}[areas]\nid = "b"'):
        ((message, _),) = faults_of(each)
        assert "[[areas]]" in message


@pytest.mark.parametrize("name", ["a", "a_r1", "a_r1c2", "a_a", "die", "die1", "p1", "row", "n"])
def test_an_id_whose_names_or_fields_are_taken(name):
    rows = [{"formula": f"sum({name})"}]
    (line,) = refusal(area(), area(name), dice=[{"id": "die"}], rows=rows).splitlines()
    assert line.startswith("areas[1].id: ")


def test_areas_that_wait_for_each_other_leave_no_first_move():
    first, second = area(allow="count(b) > 0"), area("b", allow="count(a) > 0")
    assert "no area takes a first entry" in refusal(first, second)
    assert custom(first, second, area("c"))
    assert "every area is free" in refusal(area(free=True))


def test_a_rule_that_never_holds_is_found_in_the_largest_area():
    large = area(map=["#" * 30] * 30, allow="countif(neighbors, value) > 0")
    assert "refuses every first entry" in refusal(large)
    assert custom(large | {"map": [*large["map"][1:], "#a"], "legend": {"a": {"given": 99}}})


def test_givens_that_leave_no_room():
    legend = {"a": {"given": 3}, "b": {"given": 4}}
    assert "nothing can ever" in refusal(area(map="a#b", legend=legend, rules=["ascending"]))


def test_a_least_above_the_usual_most_lifts_that():
    values = design_of(custom(area(min=200))).areas[0].values
    assert (values[0], values[-1]) == (200, 999)


MIXED = [{"id": "die", "count": 2, "faces": [1, 2, "star"]}]


@pytest.mark.parametrize(
    "takes", ["sum(die)", "max(die)", "die1 - die2", "die1 > 1", "lookup(die1, {1, 2}, {5, 9})"]
)
def test_a_symbol_among_numbers_is_never_reckoned_with(takes):
    assert "may be a symbol" in refusal(area(takes=takes), dice=MIXED)


@pytest.mark.parametrize(
    ("takes", "values"),
    [
        ("die", (1, 2)),
        ("sum(each(die, if(it = star, 0, it)))", (0, 1, 2, 3, 4)),
        ("if(die1 = star, 9, die1 * 2)", (2, 4, 9)),
        ("lookup(die1, {1, star}, {5, 9})", (5, 9)),
    ],
)
def test_a_symbol_is_worth_only_what_the_layout_says(takes, values):
    assert design_of(custom(area(takes=takes), dice=MIXED)).areas[0].values == values


def test_symbols_can_be_compared_counted_and_asked_for():
    formulas = ["a_r1c1 = a_r1c2", "a_r1c1 > 0", "a_r1c1 = 0", "countif(a, last(a))", "alike(a)"]
    assert custom(area(entry=["x", "o"]), rows=[{"formula": each} for each in formulas])
    assert "value has symbols" in refusal(area(entry=["x"], allow="value > 2"))
    assert "a has symbols" in refusal(area(entry=["x"]), rows=[{"formula": "last(a)"}])


def test_a_symbol_that_is_also_a_name_must_be_quoted():
    compass = area(entry=["N", "S", "a", "sum"])
    assert "write 'n'" in refusal(compass, rows=[{"repeat": 2, "formula": "n"}])
    assert "both an id and a symbol" in refusal(compass, rows=[{"formula": "count(a)"}])
    rows = [{"formula": "sum(countif(a_r1, n), countif(a_r1, 'a'), countif(a_r1, sum))"}]
    assert custom(compass, rows=rows)


@pytest.mark.parametrize(
    ("areas", "keys", "limit"),
    [
        ([area(f"a{n}") for n in range(13)], {}, 12),
        ([area(map=["#" * 30] * 30), area("b")], {}, 900),
        ([area(map="#" * 51)], {}, 50),
        ([area(map=None, numbers=[1] * 101)], {}, 100),
        ([area(entry=list("bcdefghijklmo"))], {}, 12),
        ([area()], {"dice": [{"count": 6}, {"id": "b", "count": 5}]}, 10),
        ([area()], {"dice": [{"faces": [1] * 31}]}, 30),
        ([area()], {"arrangement": "a " * 25}, 24),
        ([area(map=["#" * 30] * 30, allow="sum(each(a, sum(a)))")], {}, "10,000"),
    ],
    ids=range(9),
)
def test_past_a_limit_there_is_one_fault_that_states_it(areas, keys, limit):
    (line,) = refusal(*areas, **keys).splitlines()
    assert f" {limit}" in line


def test_the_largest_legends_are_no_flood_of_keys():
    letters = [chr(0x4E00 + n) for n in range(60)]
    values = {"color": "'red'", "text": "'x'", "icon": "'sun'", "number": 1, "region": "false"}
    legend = "".join(f"legend.'{x}'.{key} = {values[key]}\n" for x in letters for key in values)
    drawn = f"map = '''\n{''.join(letters[:30])}\n{''.join(letters[30:])}'''\n{legend}"
    text = 'game = "custom"\n' + "".join(f"[[areas]]\nid = 'a{n}'\n{drawn}" for n in range(12))
    assert len(loaded(text).areas[11].legend) == 60


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("legend.c]", 'legend."@"]'),
        ("given = 7", 'given = 7\n[areas.legend."@"]\nzz = 1'),
        ('icon = "star"', 'icon = "@"'),
        ('id = "wood"', 'id = "@"'),
        (WOOD_MAP, 'map = "#@"'),
        (RULES, 'rules = ["@"]'),
        (RULES, '"@" = 1'),
        ('"café"', '"@"'),
        ("'tree')", "'@')"),
        ("[[rows]]", '[[rows]]\nid = "@"\n[[rows]]\nformula = "zz"\n[[rows]]'),
        ("'''\nfields fields rows\npath   wood   rows\n'''", '"@ fields\\nwood @"'),
    ],
    ids=range(11),
)
def test_a_designers_text_stays_text_in_the_terminal(old, new):
    faults = faults_of(changed(old, new.replace("@", "\\u001b[2J\\u202e")))
    assert all(message.isprintable() for message, _ in faults)
    result = cli("check a.toml")
    assert result.exit_code != 0
    assert all(line.isprintable() for line in result.output.splitlines())
