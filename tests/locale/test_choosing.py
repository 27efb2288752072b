"""Which language a sheet or a report is in, and what a layout's own words do to it."""

import json
from pathlib import Path

import pytest

import rollsheet
from tests.support.catalogs import made_up_catalog
from tests.support.layouts import FORK, layout, maze
from tests.support.pdfs import EXAMPLE, built, fill, on_board, reader, text_of, values_in, widgets
from tests.support.programs import cli, tool
from tests.support.scripts import ScriptedBoard
from tests.support.tag_tree import tag_tree


def language_of(pdf):
    return reader(pdf).root_object["/Lang"]


@pytest.mark.parametrize(
    ("option", "key", "variable", "expected"),
    [
        ("--lang ES", "de", "fr", "es"),
        ("--lang es-MX", None, "wrong", "es"),
        ("", "DE-ch", "fr", "de"),
        ("", "en", "fr", "en"),
        ("", None, "fr_CA.UTF-8", "fr"),
        ("", None, "", "en"),
    ],
)
def test_the_option_then_the_layout_then_the_variable(option, key, variable, expected):
    rollsheet.save(layout(game="dicolumns", language=key), "a.toml")
    assert cli(f"build a.toml {option}", env={"ROLLSHEET_LANG": variable}).exit_code == 0
    assert language_of("a.pdf") == expected
    hidden = json.loads(values_in("a.pdf")["b1.layout"])
    assert hidden["layout"].get("language") == (None if expected == "en" else expected)
    assert hidden["layout"]["labels"] == {}


def test_python_ignores_the_variable(monkeypatch):
    monkeypatch.setenv("ROLLSHEET_LANG", "de")
    assert language_of(built("dicolumns")) == "en"


def test_an_unknown_language_lists_the_known_ones():
    known = "Choose from: en, de, es, fr, it, nl, pl, pt, ru, uk."
    Path("a.toml").write_text('game = "dicolumns"\nlanguage = "my.po"')
    for line, variable, place in [
        ("build --lang german", "", "There is no"),
        ("score a.pdf --lang xx", "", "There is no"),
        ("build", "xx", "ROLLSHEET_LANG: "),
        ("build a.toml", "", "a.toml:2:1: "),
    ]:
        result = cli(line, env={"ROLLSHEET_LANG": variable})
        assert (result.exit_code, place in result.stderr, known in result.stderr) == (1, True, True)
    assert json.loads(cli("list --format json").stdout)["languages"] == known[13:-1].split(", ")


def test_each_layout_in_a_file_keeps_its_language():
    pdf = built([maze(FORK, language=code) for code in ("de", "pl", "pl")], boards=1, rules=True)
    sections = reader(pdf).root_object["/StructTreeRoot"]["/K"]["/K"]
    assert language_of(pdf) == "de"
    assert [each.get_object().get("/Lang") for each in sections] == [None, "pl", "pl", None, "pl"]
    board = ScriptedBoard([maze(FORK, language=code) for code in ("de", "pl")])
    board.type("r1c2", 9)
    assert "liczb" in board["status"]


def test_a_label_wins_even_if_it_is_the_english_word():
    own = maze(FORK, language="de", labels={"finish": "FINISH", "roll": "Los!"})
    rollsheet.save(own.replace(title="Mine"), "a.toml")
    for each in (own, "a.toml", {"game": "domidice", "map": FORK, "labels": own.labels}):
        heard = tag_tree(built(each, lang="de", rules=True))
        assert all(word in heard for word in ("FINISH", "Los!", "Datum"))
        assert "ZIEL" not in heard
    assert '# date = "Datum"' in Path("a.toml").read_text("utf-8")


@pytest.mark.parametrize("keys", [{"game": "dicolumns"}, {"game": "domidice", "map": FORK}])
def test_a_relabelled_word_is_left_nowhere(keys):
    usual = dict(layout(**keys).labels)
    names = {key: text for key, text in usual.items() if text.replace("-", "").isalpha()}
    # These are also plain words, with which a sentence may start.
    words = {text for key, text in names.items() if key not in ("roll", "name")} - {"easy", "hard"}
    own = layout(**keys, labels=dict.fromkeys(names, "Qzq"))
    board = ScriptedBoard(own, players=2)
    pdf = built(own, rules=True, players=2)
    everything = tag_tree(pdf) + text_of(pdf, 1) + json.dumps(board.script_data()["words"])
    assert [word for word in words if word in everything] == []
    assert "lick Roll" not in everything
    assert "Click Qzq" in board["status"]
    assert "click Qzq" in widgets(reader(pdf))["b1.die1"]["/TU"]


def test_a_label_that_is_blank_keeps_its_name_in_the_rules():
    assert "Join START to }x{." in text_of(built(maze(FORK, labels={"start": "", "finish": "}x{"})))


@pytest.mark.parametrize(("par", "words"), [(1, "1 tura"), (22, "22 tury"), (25, "25 tur")])
def test_plurals_on_the_sheet_and_in_its_script(par, words):
    assert f"{words} " in text_of(built(maze(FORK, par=par), lang="pl"))
    board = ScriptedBoard(maze("S<>F"), lang="ru")
    board.type("passes", par - 1)
    board.type("r1c2", 1)
    board.type("r1c3", 2)
    assert {1: " 1 ход!", 22: " 22 хода!", 25: " 25 ходов!"}[par] in board["status"]


@pytest.mark.parametrize(
    ("name", "words"), [("firefox", "„Rzuć”"), ("chromium", '"Rzuć"'), ("mupdf", "„Rzuc”")]
)
def test_the_status_line_keeps_to_what_its_reader_can_show(name, words):
    board = ScriptedBoard("dicolumns", name, lang="pl")
    board.type("r6c1", 1)
    assert words in board["status"]


def test_the_keys_work_on_a_cyrillic_keyboard():
    board = ScriptedBoard("dicolumns", lang="uk")
    board.do(("goTo", "r6c1"))
    board.press("кв ", 4)  # where R and D are
    assert board["r6c2"] == "4"


def test_boards_in_different_languages_rank_together():
    for code, name, grid in [("pl", "A", EXAMPLE), ("en", "B", "1111 " * 6), ("ru", "C", EXAMPLE)]:
        fill(built("dicolumns", lang=code), f"class/{name}.pdf", on_board(grid, name=name))
    for code, name, passes in [("de", "D", 2), (made_up_catalog(), "E", 1)]:
        values = on_board(".122223.", name=name, passes=passes)
        fill(built(maze(FORK), lang=code), f"class/{name}.pdf", values)
    boards = rollsheet.score("class").boards[::2]
    assert [(each.player, each.rank) for each in boards] == [
        *zip("ABCDE", [2, 1, 2, 2, 1], strict=True)
    ]
    cli("score class --report all.pdf")
    cli("score class/A.pdf --report own.pdf", env={"ROLLSHEET_LANG": "fr"})
    cli("score class/A.pdf --report class/asked.pdf --lang es")
    assert [*map(language_of, ["all.pdf", "own.pdf", "class/asked.pdf"])] == ["en", "pl", "es"]
    assert reader("class/asked.pdf").metadata.title == "Resultados"
    assert all(words in text_of("class/asked.pdf", 1) for words in ("400 puntos", "Puntuación"))
    assert rollsheet.score("class").errors == []  # the report is passed over in any language


@pytest.mark.slow
def test_a_flattened_sheet_is_known_in_any_language():
    rollsheet.build("domidice", "a.pdf", lang="uk")
    tool("pdftocairo -pdf a.pdf flat.pdf")
    assert "flattened" in rollsheet.score("flat.pdf").errors[0].message


def test_mazes_take_a_language_and_a_subtitle():
    start = "maze --level easy --seed 1 --jobs 1 --subtitle 3B"
    cli(f"{start} --lang es --count 2 -o a.pdf")
    assert "3B · Laberinto 2 · fácil" in text_of("a.pdf")
    assert "doesn't keep --font" in cli(f"{start} --lang es --font b.ttf -o a.toml").stderr
    assert (rollsheet.load("a.toml").language, rollsheet.load("a.toml").subtitle) == ("es", "3B")
    assert "can't name a catalog" in cli(f"{start} --lang {made_up_catalog()} -o b.toml").stderr


def test_title_and_subtitle_replace_the_layouts():
    assert cli("build dicolumns domidice --title 'Clase 3B' --subtitle '' -o a.pdf").exit_code == 0
    assert text_of("a.pdf", 1).startswith("Clase 3B easy · par ")
    assert {board.title for board in rollsheet.score("a.pdf").boards} == {"Clase 3B"}
    assert reader("a.pdf").metadata.title == "Clase 3B"
    for title in ("a\tb", "a" * 201, "骰"):
        assert "--title: " in cli(f"build --title '{title}'").stderr
    assert rollsheet.build(layout(game="dicolumns", title="骰"), "b.pdf", title="Dice").notes == []
