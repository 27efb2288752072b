"""Layouts from mappings, changed copies, open files, and errors that speak Python."""

import gzip
import io
import json
import re
from enum import Enum
from pathlib import Path
from types import MappingProxyType

import pytest

import rollsheet
from tests.support.layouts import FORK
from tests.support.pdfs import EXAMPLE, built, played
from tests.support.programs import cli

BOARD = {"game": "dicolumns"}
MAZE = {"game": "domidice", "map": FORK}

NO_GAME = "the game is not named. Give \"game\" as 'dicolumns', 'domidice', 'scorepad' or 'custom'."


def refusal(function, *arguments, **keywords):
    with pytest.raises(rollsheet.RollsheetError) as raised:
        function(*arguments, **keywords)
    return str(raised.value)


@pytest.mark.parametrize(
    "keys",
    [
        {"game": "dicolumns", "board": {"rows": 5}, "scoring": {"3": 9}},
        {"Game": "DiColumns", "BOARD": {"Rows": 5}, "scoring": {3: 9}, "title": None},
        MappingProxyType(BOARD | {"board": MappingProxyType({"rows": 5}), "scoring": {3: 9}}),
    ],
    ids=["plain", "loose", "read-only"],
)
def test_a_mapping_is_read_as_its_file_would_be(keys):
    Path("a.toml").write_text('game = "dicolumns"\n[board]\nrows = 5\n[scoring]\n3 = 9')
    before = repr(keys)
    assert rollsheet.load(keys) == rollsheet.load("a.toml")
    assert built(keys) == built([keys]) == built("a.toml")
    assert rollsheet.check(keys).max_score == rollsheet.check("a.toml").max_score
    rollsheet.save(keys, "b.toml")
    assert rollsheet.load("b.toml") == rollsheet.load("a.toml")
    assert repr(keys) == before


def test_a_map_may_be_rows_or_text_with_any_line_ends():
    rows = rollsheet.check(MAZE, games=1).map
    for drawing in (rows, tuple(rows), "\r\n".join(rows), "\r".join(rows)):
        assert rollsheet.load(MAZE | {"map": drawing}).map == FORK


def test_a_dict_of_names_is_still_several_layouts():
    assert built(dict.fromkeys(["dicolumns", "domidice"])) == built(["dicolumns", "domidice"])


def test_a_repair_is_noted():
    (note,) = rollsheet.build(MAZE | {"map": "S###F"}, "a.pdf").notes
    assert note.startswith("slid ")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"title": "x"}, NO_GAME),
        ({"game": "dicolums"}, 'game: there is no game "dicolums". Did you mean dicolumns?'),
        (BOARD | {"board": {"rows": "6"}}, "board.rows must be a whole number (int), not '6'."),
        (BOARD | {"board": {"rows": True}}, "board.rows must be a whole number (int), not True."),
        (BOARD | {"board": {"rows": 0}}, "board.rows must be at least 1, not 0."),
        (BOARD | {"board": 4}, "board must be a dict, not 4."),
        (BOARD | {"title": b"x"}, "title must be text (str), not b'x'."),
        (BOARD | {"rows": 4}, 'unknown key "rows". Move it into board.'),
        (BOARD | {"board": {"row": 4}}, 'unknown key "row" in board. Did you mean rows?'),
        (BOARD | {"board": {"title": "x"}}, 'unknown key "title" in board. Move it out of board.'),
        ({"map": FORK}, NO_GAME),
        (BOARD | {"titel": None}, 'unknown key "titel". Did you mean title?'),
        (
            BOARD | {"scoring": {}},
            "scoring: the table is empty. Give points by length, as in {3: 50}, or None.",
        ),
        (
            BOARD | {"board": {"die": 10**5000}},
            "board.die is over the limit of 20. Make it smaller.",
        ),
        ({"game": "domidice"}, "map is missing."),
        (
            MAZE | {"map": "S<.F"},
            'map, row 1, column 2: half a domino: "<" needs ">" to its right.',
        ),
    ],
    ids=range(16),
)
def test_a_fault_names_its_key_and_no_line_or_heading(keys, message):
    assert refusal(rollsheet.load, keys) == refusal(built, keys) == message
    result = rollsheet.check(keys)
    assert (result.ok, result.file, result.problems) == (False, None, [rollsheet.Finding(message)])


@pytest.mark.parametrize(
    "keys", [{"title": "a\nb"}, {"scoring": {1: 5}}, {"\ud800": 1}], ids=range(3)
)
def test_no_fault_speaks_of_toml(keys):
    assert not re.search(r"backslash| = |heading|quotes", refusal(rollsheet.load, BOARD | keys))


def test_among_several_a_faulty_mapping_goes_by_its_index():
    assert (
        refusal(built, [BOARD, "domidice", {"game": "domidice"}]) == "layouts[2]: map is missing."
    )


def test_a_missing_character_is_noted_at_its_key():
    (note,) = rollsheet.check(BOARD | {"labels": {"total": "計"}}).notes
    assert note.message.startswith('labels.total: no font here has the character "計"')


def test_keys_may_be_members_of_an_enum():
    key = Enum("Key", {"TITLE": "title"}, type=str).TITLE
    assert rollsheet.load(BOARD | {key: "Mine"}).title == "Mine"


def test_all_faults_come_at_once_even_from_a_mapping_that_holds_itself():
    keys = BOARD | {"accent": "mud"}
    keys["labels"] = keys
    assert len(refusal(rollsheet.load, keys).split("\n")) == 4


def test_replace_merges_tables_but_not_scoring():
    first = rollsheet.load(BOARD | {"board": {"rows": 5}, "labels": {"start": "Go", "new": "Neu"}})
    second = first.replace(board={"die": 8}, labels={"TOTAL": "Sum", "new": None}, scoring={2: 1})
    assert second == rollsheet.load(
        BOARD
        | {"board": {"rows": 5, "die": 8}, "labels": {"start": "Go", "total": "Sum"}}
        | {"scoring": {"2": 1}}
    )
    assert (first.board.die, first.labels.new, len(first.scoring)) == (6, "Neu", 4)
    assert second.replace(board=first.board, labels=first.labels, scoring=None) == first


def test_replace_checks_and_tiles():
    maze = rollsheet.load("domidice")
    changed = maze.replace(map="S##F", par=None, title=" Mine ")
    assert (changed.map, changed.par, changed.title) == ("S<>F", None, "Mine")
    assert (changed.subtitle, changed.level) == (maze.subtitle, maze.level)
    assert refusal(maze.replace, par=0) == "par must be at least 1, not 0."
    assert refusal(maze.replace, titel="x") == 'unknown key "titel". Did you mean title?'
    assert "Use `load`" in refusal(maze.replace, game="dicolumns")


def test_an_open_file_scores_as_its_path_does_and_is_left_as_it_was():
    played("dicolumns", EXAMPLE)
    with Path("played.pdf").open("rb") as file:
        file.read(7)
        assert (
            rollsheet.score(file) == rollsheet.score([file, file]) == rollsheet.score("played.pdf")
        )
        assert file.tell() == 7


def test_files_in_memory_mix_with_paths():
    just_built = io.BytesIO()
    rollsheet.build("domidice", just_built, boards=1)
    result = rollsheet.score([played("dicolumns", EXAMPLE), just_built, io.BytesIO(b"no")])
    assert [(each.file, each.score) for each in result.boards] == [
        ("played.pdf", 400),
        ("played.pdf", 0),
        ("<file 2>", None),
    ]
    assert [(each.file, each.message[:22]) for each in result.errors] == [
        ("<file 3>", "this file is not a PDF")
    ]


class Stream(io.RawIOBase):
    """Like a pipe: it can't seek, and gives a little at a time."""

    def __init__(self, read):
        self.read = read


def test_a_stream_is_read_to_its_end_or_to_the_limit():
    data = io.BytesIO(Path(played("dicolumns", EXAMPLE)).read_bytes())
    assert rollsheet.score(Stream(lambda size: data.read(999))).boards[0].score == 400
    (error,) = rollsheet.score(Stream(bytes)).errors
    assert error.message == "this file is over 200 MB, the limit for a PDF."


def test_a_file_that_cant_be_read_is_an_error_like_any_other():
    with Path("a.pdf").open("wb") as file:
        assert "not open for reading" in rollsheet.score(file).errors[0].message
    assert "closed file" in rollsheet.score(file).errors[0].message
    packed = gzip.compress(built("dicolumns", boards=1))
    result = rollsheet.score([gzip.open(io.BytesIO(each)) for each in (packed[:-99], packed)])  # noqa: SIM115
    assert [each.file for each in (*result.errors, *result.boards)] == ["<file 1>", "<file 2>"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: rollsheet.load(5), "layout takes a built-in name, a file's path, a dict"),
        (lambda: rollsheet.load(["dicolumns"]), "layout takes"),
        (lambda: rollsheet.check(None), "layout takes"),
        (lambda: rollsheet.build(5, "a.pdf"), "layout takes"),
        (lambda: rollsheet.build([b"dicolumns"], "a.pdf"), "not b'dicolumns'"),
        (lambda: rollsheet.build("dicolumns", None), "output takes a path, or an open file"),
        (lambda: rollsheet.build("dicolumns", io.StringIO()), "mode 'wb'"),
        (lambda: rollsheet.build("dicolumns", io.BufferedReader(io.BytesIO())), "mode 'wb'"),
        (lambda: rollsheet.build("dicolumns", "a.pdf", font=5), "font takes the path"),
        (lambda: rollsheet.save("dicolumns", io.BytesIO()), "output takes the path of a .toml"),
        (lambda: rollsheet.generate_maze(shape=5), "shape takes a built-in shape's name"),
        (lambda: rollsheet.score(b"%PDF-1.7"), "io.BytesIO(data)"),
        (lambda: rollsheet.score(io.StringIO()), "opened with 'rb'"),
        (lambda: rollsheet.score([5]), "files takes paths"),
    ],
    ids=range(14),
)
def test_an_argument_of_the_wrong_kind_is_told_what_is_taken(call, words):
    assert words in refusal(call)
    with pytest.raises(TypeError):  # as programs may have caught it
        call()
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("call", "command", "keyword", "flag"),
    [
        (lambda: built("dicolumns", boards=5001), "build --boards 5001", "`boards`", "--boards"),
        (
            lambda: built("dicolumns", paper="50x50mm"),
            "build dicolumns --paper 50x50mm",
            "paper='a5'",
            "--paper a5",
        ),
        (lambda: built("dicolumns", title="\t"), "build --title '\t'", "`title`", "--title"),
        (lambda: built("a.png"), "build a.png", "`shape`", "--shape"),
        (lambda: rollsheet.build(None, "a.png"), "build -o a.png", "force=True", "--force."),
        (
            lambda: rollsheet.generate_maze(size="10x10"),
            "maze --size 10x10",
            "size='12x14', or level='easy'",
            "--size 12x14, or --level easy",
        ),
        (
            lambda: built(rollsheet.generate_maze(title="迷", level="easy")),
            "maze --title 迷",
            "font='",
            "--font ",
        ),
    ],
    ids=range(7),
)
def test_python_hears_of_keywords_and_a_terminal_of_flags(call, command, keyword, flag):
    Path("a.png").write_bytes(b"\x89PNG")
    assert flag in cli(command).stderr
    assert keyword in refusal(call)
    assert not re.search(r"--\w", refusal(call))


def test_so_it_is_with_a_file_that_cant_be_scored():
    rollsheet.build("dicolumns", "a.pdf", form="none")
    assert "built with form='none'." in rollsheet.score("a.pdf").errors[0].message
    (error,) = json.loads(cli("score a.pdf --format json").stdout)["errors"]
    assert "built with --form none." in error["message"]


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"per_page": 3}, "`per_page` must be 1, 2 or 4, not 3."),
        ({"per_page": True}, "`per_page` must be 1, 2 or 4, not True."),
        ({"players": "2"}, "`players` must be a whole number from 1 to 8, not '2'."),
        ({"theme": "colour"}, "There is no theme 'colour'. Did you mean color?"),
        ({"form": None}, "There is no form None. Did you mean none?"),
    ],
    ids=range(5),
)
def test_a_bad_option(keywords, message):
    assert refusal(built, "dicolumns", **keywords) == message
