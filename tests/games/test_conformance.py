"""What every registered game must do. test_toy_game.py runs this for a new one too."""

import dataclasses
import json
import math
import pickle
from itertools import combinations
from pathlib import Path

import jsonschema
import pytest

import rollsheet
from rollsheet.drawing.geometry import Size
from rollsheet.drawing.theme import THEMES
from rollsheet.editor.app import create_app
from rollsheet.editor.backups import Backups
from rollsheet.editor.layout_file import LayoutFile
from rollsheet.games.interface import Context, Puzzle
from rollsheet.games.registry import GAMES
from rollsheet.layout.model import as_data
from rollsheet.layout.translate import translated
from rollsheet.locale.language import ENGLISH
from rollsheet.options import FORMS
from rollsheet.playing.values import Values
from tests.support.layouts import for_a_game
from tests.support.pdfs import built, played, reader, text_of, values_in
from tests.support.programs import cli
from tests.support.samples import sample_of
from tests.support.scripts import READERS, ScriptedBoard
from tools.schema import layout_schema

pytestmark = pytest.mark.parametrize("name", GAMES)


@pytest.fixture
def sample(name):
    return sample_of(name)


@pytest.fixture
def layout(name, sample):
    return rollsheet.load({"game": name, "title": "Friday", "author": "4b", **sample.keys})


def test_it_is_written_back_as_it_was_loaded(layout):
    rollsheet.save(layout, "a.toml")
    assert cli("new a.toml -o b.toml").exit_code == 0
    assert rollsheet.load("a.toml") == rollsheet.load("b.toml") == layout.replace() == layout
    jsonschema.validate(as_data(layout), layout_schema())


def test_a_fault_has_its_place(layout):
    rollsheet.save(layout, "a.toml")
    Path("a.toml").write_text("\nsubtitel = 'x'\n" + Path("a.toml").read_text("utf-8"), "utf-8")
    (problem,) = rollsheet.check("a.toml").problems
    assert (problem.line, problem.column, "Did you mean subtitle?" in problem.message) == (
        2,
        1,
        True,
    )


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("form", FORMS)
def test_it_is_drawn_with_its_words_and_its_credit(name, layout, sample, form, theme):
    pdf = built(layout, form=form, theme=theme, boards=1, rules=True)
    rules_pages = sample.rules_pages
    if theme == "large-print" and rules_pages:
        rules_pages = math.ceil(len(GAMES[name].rules(*translated(layout, ENGLISH)).cards) / 2)
    assert len(reader(pdf).pages) == 1 + rules_pages
    for words in ("Friday", "4b", GAMES[name].credit):
        assert words in text_of(pdf)
    assert GAMES[name].credit in text_of(pdf, rules_pages)
    assert ("Unofficial" in GAMES[name].credit) == (name != "custom")  # that is its maker's own
    fields = {field.removeprefix("b1.") for field in values_in(pdf)}
    assert fields == set() if form == "none" else fields > {"layout", *sample.moves}
    assert ("state" in fields) == (form == "smart")


@pytest.mark.parametrize("room", [Size(126.8, 197.3), Size(266, 197), Size(92, 126)], ids=str)
def test_its_fields_lie_apart_on_its_board(name, layout, room):
    game = GAMES[name]
    for players in range(1, game.most_players + 1):
        board = game.draw(*for_a_game(layout, players, room))
        sheet, fields = board.sheet, [*board.sheet.fields, *board.controls]
        assert [side * sheet.scale for side in sheet.size] == pytest.approx(room)
        assert len({field.name for field in fields}) == len(fields)
        assert all(field.tooltip for field in fields)
        for box in (board.result_box, *(field.box for field in fields)):
            assert box.joined(sheet.box) == pytest.approx(sheet.box)
        for a, b in combinations((field.box.inset(1e-6) for field in fields), 2):
            assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y
        assert game.space_mm(layout, Context(players, room)) > 0
    assert game.space_mm(layout, Context(room=Size(20, 20))) == 0


def test_it_is_filled_scored_and_ranked(name, layout, sample):
    files = [
        played(layout, path="worse.pdf", **sample.worse_moves),
        played(layout, path="better.pdf", **{sample.name_field: "Ann"}, **sample.moves),
        played(layout, path="begun.pdf", **dict([*sample.moves.items()][:1])),
        played(layout, path="wrong.pdf", **dict.fromkeys(sample.moves, sample.bad_value)),
    ]
    result = rollsheet.score(files)
    worse, better, begun, wrong = boards = [each for each in result.boards if each.board == 1]
    assert [each.state for each in boards] == ["finished", "finished", "playing", "invalid"]
    assert all(each.state == "empty" for each in result.boards if each.board > 1)
    assert (worse.rank, better.rank, begun.rank, wrong.rank) == (*sample.ranks, None, None)
    assert (better.game, better.title, better.player, worse.player) == (name, "Friday", "Ann", None)
    assert {key: getattr(better, key) for key in sample.scored} == sample.scored
    assert sorted((each.code, *each.cells) for each in wrong.problems) == [
        ("bad-value", space) for space in sorted(sample.moves)
    ]
    assert pickle.loads(pickle.dumps(result)) == result


def test_its_score_comes_in_every_format(layout, sample):
    played(layout, **{sample.name_field: "Ann"}, **sample.moves)
    rank = sample.ranks[1] or ""
    printed = json.loads(cli("score played.pdf --format json").stdout)["boards"][0]
    assert printed.items() >= sample.scored.items()
    in_python = dataclasses.asdict(rollsheet.score("played.pdf").boards[0])
    assert in_python == dict.fromkeys(in_python) | printed  # other games' figures are None
    assert f",Friday,Ann,finished,{rank}," in cli("score played.pdf --format csv").stdout
    assert "Ann" in cli("score played.pdf --report report.pdf").stdout
    assert "Ann" in text_of("report.pdf")
    assert all(words in text_of("report.pdf", 1) for words in ("Friday", "Ann"))
    assert ("No. 1" in text_of("report.pdf", 1)) == bool(rank)


@pytest.mark.parametrize("reader_name", READERS)
def test_its_script_works_out_what_its_score_does(name, layout, sample, reader_name):
    board = ScriptedBoard(layout, reader_name)
    for space, number in sample.moves.items():
        board.type(space, number)
    score = GAMES[name].score(*for_a_game(layout), Values(board.save()))
    assert (score.state, score.notes) == ("finished", [])
    assert any(score.totals.values())
    assert all((board[box] or "0") == str(total) for box, total in score.totals.items())
    board.click("undo")
    assert GAMES[name].score(*for_a_game(layout), Values(board.save())).state == "playing"


def test_it_is_checked(name, layout, sample):
    result = rollsheet.check(layout, games=20)
    assert (result.ok, result.game) == (True, name)
    assert {key: getattr(result, key) for key in sample.checked} == sample.checked
    rollsheet.save(layout, "a.toml")
    (printed,) = json.loads(cli("check a.toml --games 20 --format json").stdout)["layouts"]
    assert printed.items() >= sample.checked.items()
    assert len(cli("check a.toml --games 20").stdout.splitlines()) > 1


def test_an_option_either_works_or_says_that_it_doesnt(name, layout):
    game = GAMES[name]
    for option, value, works in [
        ("mirror", True, isinstance(game, Puzzle)),
        ("players", 2, game.most_players > 1),
        ("rules", True, game.rules is not None),
    ]:
        notes = rollsheet.build(layout, "a.pdf", **{option: value}).notes
        assert (Path("a.pdf").read_bytes() != built(layout)) == works
        assert [note.split()[0] for note in notes] == [f"`{option}`"] * (not works)


def test_the_editor_opens_checks_prints_and_saves_it(name, layout, sample):
    rollsheet.save(layout, "a.toml")
    file = LayoutFile("a.toml")
    client = create_app(file, 80, Backups(Path("backups"), file.key)).test_client()

    def post(route, **body):
        return client.post(f"/api/{route}", json=body)

    setup = client.get("/api/setup").json
    data, text, version = (setup["opened"][key] for key in ("data", "text", "version"))
    assert data == as_data(layout)
    for option, value in [("mirror", True), ("players", 2), ("rules", True)]:
        is_hidden = option in setup["games"][name]["unusedOptions"]
        is_a_key = option == "players" and "players" in GAMES[name].model.model_fields
        assert is_hidden == (is_a_key or built(layout, **{option: value}) == built(layout))
    assert post("inspect", data=data).json["faults"] == []
    assert post("figures", data=data).json.items() >= sample.checked.items()
    assert post("pdf", data=data).data == built(layout)
    post("save", data=data | {"title": "Monday"}, text=text, version=version, key=file.key)
    assert Path("a.toml").read_text("utf-8") == text.replace("Friday", "Monday")
    for ending in ("js", "html", "css") if setup["games"][name]["controls"] is not None else ():
        assert client.get(f"/games/{name}/controls.{ending}").status_code == 200
