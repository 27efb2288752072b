"""Maps, arrangements and legends in files, in Python, in PDFs and in other languages."""

import io
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

import rollsheet
from rollsheet.document.hidden_layout import read_hidden_layout, write_hidden_layout
from rollsheet.layout.keys import printed_texts, printed_words
from rollsheet.layout.model import as_data
from rollsheet.layout.translate import ROWS, translated
from rollsheet.locale.language import Language, Translation
from tests.support.custom_games import custom
from tests.support.custom_spellings import WOOD, changed, loaded
from tests.support.programs import cli
from tools.catalog_template import template

BUILT_IN = ["contours", "star-quilt", "switchback"]


def test_a_saved_file_is_drawn_as_by_hand_and_loads_the_same():
    layout = loaded(WOOD)
    rollsheet.save(layout, "b.toml")
    text = Path("b.toml").read_text("utf-8")
    keys = "".join(line for line in text.splitlines(True) if not line.startswith("# "))
    assert "\nmap = '''\naabb\na.bc\n...#\n'''\n" in keys
    assert "\narrangement = '''\nfields fields rows\npath   wood   rows\n'''\n" in keys
    assert '\nmap = "####"\n' in keys
    assert '\nlegend.c = { icon = "star", given = 7 }\n' in keys
    assert not any(default in keys for default in ('"square"', '"number"', "count = 1"))
    assert rollsheet.load("b.toml") == layout


@pytest.mark.parametrize("name", BUILT_IN)
def test_new_copies_a_built_in_game(name):
    assert cli(f"new {name} -o b.toml").exit_code == 0
    assert rollsheet.load("b.toml") == rollsheet.load(name)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + WOOD.replace("\n", "\r\n"),
        WOOD.replace("\n", "  \n").replace("\n", "\n\t"),
        changed("[[areas]]\nid", "[[areas]]\nID", "legend.c", "Legend.C", '"hex"', '"Hex"'),
        changed('"in-order"', '"In order"', '"different-in-region"', '"different_in–region"'),
        changed('"red"', '" Red"', '"café"', '"cafe\u0301"', '"tick"', '"TICK"'),
        changed("[areas.legend.c]\nicon", "legend.c.icon", "given", "legend.c.given"),
        changed("...#\n", "...#\n\n", 'map = "####"', "map = '''\n  ####\n'''"),
    ],
    ids=range(7),
)
def test_a_file_means_the_same_however_it_was_typed(text):
    assert loaded(text) == loaded(WOOD)


def test_blanks_before_squares_and_short_rows_are_gaps():
    assert custom({"id": "a", "map": " #\n###"}).areas[0].map == ".#.\n###"


def test_in_python_a_picture_may_be_a_list_of_rows():
    as_lists = custom({"id": "a", "Map": ("#a", "a#")}, arrangement=["a", "a"])
    assert as_lists == custom({"id": "a", "map": "#a\na#\n"}, arrangement="a\na")


def test_replace_merges_the_turn_and_checks_the_whole():
    layout = loaded(WOOD)
    turn = layout.replace(turn={"rerolls": 2}).turn
    assert (turn.rerolls, turn.may_pass) == (2, True)
    assert layout.replace(areas=layout.areas, dice=layout.dice) == layout
    with pytest.raises(rollsheet.RollsheetError, match=r"areas\[0\].takes: this needs dice"):
        layout.replace(dice=None, turn=None)


@pytest.mark.parametrize("given", [True, 1])
def test_a_hidden_layout_keeps_all_but_the_cards(given):
    area = {"id": "a", "map": "aé", "legend": {"é": {"given": given, "region": False}}}
    layout = custom(area | {"entry": "tick" if given is True else "number", "rules": ["touching"]})
    with_a_card = layout.replace(rules=[{"heading": "A", "text": "B"}])
    read = read_hidden_layout(write_hidden_layout(with_a_card, 1, None)).layout
    assert read == layout
    assert read.areas[0].legend["é"].given is given


def test_a_color_may_be_named_in_any_game():
    pad = rollsheet.load({"game": "scorepad", "accent": "Teal", "rows": [{"color": "grey"}]})
    assert (pad.accent, pad.rows[0].color) == ("#0f6b72", "#777777")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('icon = "star"', 'text = "龍"'),
        ('icon = "star"', 'symbol = "龍"'),
        ("[2, 3,", '["龍", 3,'),
        ('faces = ["tree"', 'faces = ["龍", "tree"'),
        ('entry = ["tree"', 'entry = ["龍", "tree"'),
    ],
    ids=range(5),
)
def test_a_character_that_no_font_has_is_refused_on_its_line(old, new):
    text = changed(old, new)
    loaded(text)
    line = text[: text.index("龍")].count("\n") + 1
    with pytest.raises(rollsheet.RollsheetError, match=f"a.toml:{line}:[0-9]+: no font here"):
        rollsheet.build("a.toml", io.BytesIO())


@pytest.fixture(scope="module")
def starred():
    """A language that puts a star before each of the built-in layouts' words."""
    catalog = [each for each in read_po(io.StringIO(template())) if each.context == ROWS]
    return Language("xx", {(ROWS, each.id): Translation((f"*{each.id}",), 1) for each in catalog})


def untranslated(layout, language):
    after = printed_words(as_data(translated(layout, language)[0]), type(layout))
    before = printed_words(as_data(layout), type(layout))
    return {text for key, text in before.items() if text and after[key] == text}


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.slow
def test_a_built_in_games_words_are_translated_but_not_ones_own(starred, name):
    layout = rollsheet.load(name).replace(subtitle=None, author=None)
    assert untranslated(layout, starred) == set()
    copy = layout.replace(title="Ours", labels={"reminder": "Mine"}, rules=None)
    assert untranslated(copy, starred) == {"Ours", "Mine"}


@pytest.mark.slow
def test_a_legends_text_is_translated_but_no_symbol_that_reads_the_same(starred):
    keys = as_data(rollsheet.load("switchback"))
    area = {"id": "more", "map": "a#", "entry": ["Total"], "legend": {"a": {"text": "Total"}}}
    layout = rollsheet.load(keys | {"areas": [area, *keys["areas"]], "arrangement": None})
    texts = printed_texts(as_data(translated(layout, starred)[0]), type(layout))
    assert texts["areas", 0, "legend", "a", "text"] == "*Total"
    assert texts["areas", 0, "entry", 0] == "Total"


@pytest.mark.slow
def test_a_game_of_ones_own_is_not_half_translated(starred):
    assert untranslated(loaded(WOOD), starred) == {"Zoë's hillside", "Fields", "Total"}
    assert untranslated(custom({"id": "a", "map": "#", "label": "Total"}), starred) >= {"Total"}
