"""`build`, `list`, `new` and `check`."""

import json
from pathlib import Path

import pytest
from PIL import Image

import rollsheet
from rollsheet.games.dicolumns.coach.figures import figures as figures_of_the_coach
from tests.support.layouts import maze_file
from tests.support.pdfs import built, reader
from tests.support.programs import cli


@pytest.mark.parametrize(
    ("line", "file", "said"),
    [
        ("build", "rollsheet.pdf", "10 boards, 7 pages"),
        ("build --no-rules", "rollsheet.pdf", "10 boards, 5 pages"),
        ("build domidice --boards 5 --rules", "domidice.pdf", "5 boards, 4 pages"),
        (
            "build dicolumns domidice --boards 1 -o 'new é/a b.pdf'",
            "new é/a b.pdf",
            "2 boards, 1 page",
        ),
    ],
)
def test_build(line, file, said):
    result = cli(line)
    assert (result.exit_code, result.stdout, result.stderr) == (0, f"Wrote {file}: {said}\n", "")
    assert len(reader(file).pages) == int(said.split()[2])


def test_every_sheet_option_reaches_the_pdf():
    line = "--paper a3 --per-page 4 --boards 3 --mirror --players 2 --form plain --theme ink-saver"
    assert cli(f"build domidice -o - {line}").stdout_bytes == built(
        "domidice",
        paper="a3",
        per_page=4,
        boards=3,
        mirror=True,
        players=2,
        form="plain",
        theme="ink-saver",
    )


def test_paper_from_the_environment():
    result = cli("build dicolumns -o -", env={"ROLLSHEET_PAPER": "a4"})
    assert result.stdout_bytes == built("dicolumns", paper="a4")


def test_a_picture_of_page_one():
    cli("build -o page.png")
    with Image.open("page.png") as image:
        assert image.size == (2200, 1700)


def test_build_reports_the_faults_of_every_layout_and_writes_nothing():
    Path("a.toml").write_text("game = 1")
    result = cli("build a.toml dicolumns b.toml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert [line.split(":")[0] for line in result.stderr.splitlines()] == ["a.toml", "b.toml"]
    assert not Path("rollsheet.pdf").exists()


@pytest.mark.parametrize("line", ["build --per-page 3", "bild", "check", "maze --level x"])
def test_wrong_usage_exits_with_2(line):
    assert cli(line).exit_code == 2


def test_list():
    listed = json.loads(cli("list --format json").stdout)
    assert listed["shapes"] == ["diamond", "heart", "ring", "star", "tree"]
    assert listed["layouts"][1] == {
        "name": "domidice-1",
        "game": "domidice",
        "title": "DomiDice",
        "subtitle": "Garden Path",
    }
    assert all(each["name"] in cli("list").stdout for each in listed["layouts"])


@pytest.mark.parametrize("name", ["dicolumns", "domidice-4"])
def test_new_writes_a_copy_whose_label_comments_work(name):
    assert cli(f"new {name}").exit_code == 0
    top, labels = Path(f"{name}.toml").read_text("utf-8").split("[labels]")
    Path("all.toml").write_text(top + "[labels]" + labels.replace("\n# ", "\n"), "utf-8")
    assert rollsheet.load(f"{name}.toml") == rollsheet.load("all.toml") == rollsheet.load(name)
    assert cli(f"new {name}").exit_code == 1
    assert cli(f"new {name} --force").exit_code == 0


def test_new_keeps_freehand_corridors():
    Path("a.toml").write_text(maze_file("S####F"))
    cli("new a.toml -o b.toml")
    assert "\nS####F\n" in Path("b.toml").read_text()


def test_check_as_json():
    Path("bad.toml").write_text(maze_file("S<.F"))
    result = cli("check dicolumns gone.toml bad.toml domidice --games 50 --format json")
    board, gone, bad, maze = json.loads(result.stdout)["layouts"]
    assert result.exit_code == 1
    common = {"file": "dicolumns", "game": "dicolumns", "ok": True, "problems": [], "notes": []}
    coach = figures_of_the_coach(rollsheet.load("dicolumns"), games=50)._asdict()
    assert board == common | {"max_score": 2200} | coach
    assert (gone["ok"], gone["game"], bad["par"]) == (False, None, None)
    assert [(each["line"], each["column"]) for each in bad["problems"]] == [(3, 2)]
    figures = [
        "map",
        "dominoes",
        "doubles",
        "route_length",
        "win_rate",
        "mean",
        "p10",
        "par",
        "p90",
        "route",
        "routes",
        "novice_win_rate",
    ]
    assert list(maze) == [*common, *figures]


def test_check_shows_figures_a_histogram_and_notes_and_notes_are_no_failure():
    Path("a.toml").write_text(maze_file("S<>[]<>F"))
    result = cli("check a.toml")
    assert result.exit_code == 0
    for words in ("a.toml: ok", "3 dominoes, 1 double", "1,000 games", "####", "a.toml:2:1: only"):
        assert words in result.stdout
