"""The routes that score games, against the commands."""

import base64
import io
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl
import pytest
from pypdf import PdfWriter

from rollsheet import limits
from tests.support.editor_routes import OWN, Editor
from tests.support.leagues import handed_in, paper_round, workbook, write
from tests.support.pdfs import EXAMPLE, built, played
from tests.support.programs import FIXTURES, ROOT, cli

TABLE = b"player,score\nAnn,100\n"


@pytest.fixture(scope="module")
def editor():
    return Editor()


@pytest.fixture(autouse=True)
def leaving_nothing_behind(tmp_path, monkeypatch):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    yield
    assert list(scratch.iterdir()) == []


def post(editor, route, sources, contents, headers=None, **wanted):
    form = {
        "wanted": json.dumps({"sources": sources, **wanted}),
        "file": [(io.BytesIO(each), "file") for each in contents],
    }
    address, kind = f"/api/scoring/{route}", "multipart/form-data"
    return editor.client.post(address, data=form, content_type=kind, base_url=OWN, headers=headers)


def dropped(editor, route, names, **wanted):
    sources, contents = [], []
    for path in map(Path, names.split()):
        files = sorted(each for each in path.rglob("*") if each.is_file())
        inside = [each.relative_to(path).parts for each in files] if path.is_dir() else None
        sources.append({"name": path.name, "files": inside})
        contents += [each.read_bytes() for each in (files if path.is_dir() else [path])]
    return post(editor, route, sources, contents, **wanted).json


def download(*arguments, **wanted):
    return base64.b64decode(dropped(*arguments, **wanted)["base64"])


def words_of(sections):
    texts = []
    for each in sections:
        texts += [each["heading"], *(cell for row in each["table"] for cell in row), *each["lines"]]
    return " ".join(texts).split()


def cells_of(xlsx):
    return list(openpyxl.load_workbook(io.BytesIO(xlsx)).active.values)


def test_a_ranking_and_its_downloads_are_the_commands(editor):
    handed_in("class/ann.pdf", "Ann")
    shutil.copy("class/ann.pdf", "class/ann (1).pdf")
    handed_in("class/late/bo.pdf", "Bo", "domidice-easy")
    played("dicolumns", "9", "class/wrong.pdf", name="Cy")
    shutil.copy(FIXTURES / "format-3" / "quiz-chromium.pdf", "class")
    shutil.copytree(FIXTURES / "format-3" / "custom", "class/custom")
    cli("build dicolumns -o class/untouched.html")
    write("class/cut.pdf", Path("class/ann.pdf").read_bytes()[:5000])
    write("class/broken.toml", 'game = "dicolumns"\ntitel = "x"\n')
    write("class/paper.csv", "player,layout,score\nDi,dicolumns,350\nEd,broken,100\n")
    write("club.xlsx", workbook(["player", "score"], ["Flo", 200]))
    command = cli("score class club.xlsx --recursive -o a.csv --report a.pdf --lang de")
    shown = dropped(editor, "results", "class club.xlsx")
    assert words_of(shown["sections"]) == command.stdout.split()
    assert [*shown["read"], *shown["errors"]] == command.stderr.splitlines()[:-2]
    assert any(
        error.startswith("class/paper.csv: row 3: class/broken") for error in shown["errors"]
    )
    assert {"Broken rules", "Notes"} <= {each["heading"] for each in shown["sections"]}
    assert (
        download(editor, "report", "class club.xlsx", language="de") == Path("a.pdf").read_bytes()
    )
    csv = download(editor, "spreadsheet", "class club.xlsx", ending="csv")
    assert csv == Path("a.csv").read_bytes()


@pytest.mark.parametrize("folders", ["term", "week2 week10", "week10 week2 stray.csv"])
def test_a_league_and_its_downloads_are_the_commands(editor, folders):
    paper_round("term/week2", {"Ann": 400, "Jon": 300, "Cy": 100})
    paper_round("term/week10", {"Ann": 100, "John": 200})
    write("term/week10/photo.jpg", "")
    write("term/week10/more.zip", "")
    write("stray.csv", TABLE)
    shutil.copytree("term", ".", dirs_exist_ok=True)
    flags = "--best 1 --top 2 --title 3B --paper a4 --jobs 1"
    command = cli(f"league {folders} {flags} -o a.xlsx --report a.pdf")
    wanted = {"is_league": True, "best": 1, "top": 2, "title": "3B", "paper": "a4"}
    shown = dropped(editor, "results", folders, **wanted)
    table, notes = shown["sections"]
    assert shown["heading"] == "A league of 2 rounds"
    assert table["table"] == [line.split() for line in command.stdout.splitlines()]
    assert [*shown["read"], *notes["lines"], *shown["errors"]] == command.stderr.splitlines()[:-2]
    assert download(editor, "report", folders, **wanted) == Path("a.pdf").read_bytes()
    xlsx = download(editor, "spreadsheet", folders, **wanted)
    assert cells_of(xlsx) == cells_of(Path("a.xlsx").read_bytes())  # a workbook holds the time


def test_a_refused_league_names_the_persons_own_files(editor):
    for folder in ("term", "term/week1", "term/week2"):
        paper_round(folder, {"Ann": 100})
    refusal = dropped(editor, "results", "term", is_league=True)["error"]
    assert refusal.startswith("term has games both in its folders and beside them, in term/paper")


def test_messages_name_the_pages_boxes_and_no_flags(editor):
    write("flat.pdf", built("dicolumns", form="none"))
    assert "built with “no fields”." in dropped(editor, "results", "flat.pdf")["errors"][0]
    paper_round("week", {"李明": 100})
    assert "name it with “Choose files”." in dropped(editor, "report", "week")["error"]
    write("bad.ttf", "no font")
    assert dropped(editor, "report", "week bad.ttf")["error"].startswith("bad.ttf: ")
    assert dropped(editor, "results", "week", is_league=True, best=0) == {
        "error": "“Best rounds” must be a whole number from 1 to 5,000, not 0.",
        "box": "best",
    }
    assert dropped(editor, "report", "week", language="own.po")["box"] == "language"


def test_a_table_finds_the_layout_that_came_with_it(editor):
    write("mine.toml", 'game = "dicolumns"\ntitle = "Mine"\n')
    write("games.csv", "player,layout,score\nAnn,mine,100\n")
    shown = dropped(editor, "results", "games.csv mine.toml")
    assert (shown["heading"], shown["errors"]) == ("One ranking of 1 game", [])


def test_a_table_in_a_folder_finds_a_layout_that_was_added_on_its_own(editor):
    write("mine.toml", 'game = "dicolumns"\ntitle = "Mine"\n')
    write("week1/paper.csv", "player,score,layout\nAnn,100,mine.toml\n")
    (row,) = download(editor, "spreadsheet", "week1 mine.toml", ending="csv").splitlines()[1:]
    assert b"Mine,Ann" in row


def test_names_stay_inside_the_folder_and_two_of_one_name_both_count(editor, tmp_path):
    sources = [{"name": name} for name in ("a.csv", "a.csv", "../up.csv")]
    sources.append({"name": "..", "files": [["..", "..", str(tmp_path), "paper.csv"]]})
    tables = [f"player,score\nP{name},100\n".encode() for name in "abcd"]
    shown = post(editor, "results", sources, tables).json
    assert [row[3] for row in shown["sections"][0]["table"][1:]] == [
        "a.csv, row 2",
        "a (2).csv, row 2",
        ".._up.csv, row 2",
        f"_/_/_/{str(tmp_path).replace('/', '_')}/paper.csv, row 2",
    ]
    assert shown["read"][0] == "“a.csv” is called “a (2).csv” here, as that name is taken."
    too_long = post(editor, "results", [{"name": "a" * 300}], [TABLE]).json["error"]
    assert too_long.endswith("...: can't take this in: file name too long.")


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "http://localhost:1"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}],
)
def test_a_form_on_another_page_is_refused(editor, headers):
    assert post(editor, "results", [{"name": "a.csv"}], [TABLE], headers).status_code == 403


def test_the_limits_are_higher_for_these_routes_alone(editor, monkeypatch):
    folder = {"name": "class", "files": [[f"{number}.jpg"] for number in range(1100)]}
    sources, contents = [{"name": "a.csv"}, folder], [TABLE, *[bytes(2000)] * 1100]
    assert post(editor, "results", sources, contents).json["heading"] == "One ranking of 1 game"
    assert editor.post("text", {"text": "#" * 2_200_000}).status_code == 413
    script = (ROOT / "src/rollsheet/editor/static/scoring/taking.js").read_text("utf-8")
    assert f"MOST_FILES = {limits.DROPPED_FILES};" in script
    assert f"MOST_MEGABYTES = {limits.DROPPED_BYTES // limits.MEGABYTE};" in script
    monkeypatch.setattr(limits, "DROPPED_FILES", 2)
    monkeypatch.setattr(limits, "DROPPED_BYTES", 1)
    three = [{"name": "class", "files": [["a.pdf"]] * 3}]
    for sources, contents in (three, [b""] * 3), ([{"name": "a.pdf"}], [bytes(5_000_000)]):
        assert "over the limit of" in post(editor, "results", sources, contents).json["error"]


def test_without_a_library_for_aes_an_encrypted_file_gets_a_message():
    sheet = played("dicolumns", EXAMPLE)
    for algorithm in ("AES-128", "AES-256-R5"):
        writer = PdfWriter(clone_from=sheet)
        writer.encrypt("", "owner", algorithm=algorithm)
        writer.write(f"{algorithm}.pdf")
    code = (
        "import sys; sys.modules.update(Crypto=None, cryptography=None); import rollsheet\n"
        "for error in rollsheet.score('.').errors: print(error.file, error.message)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert [line.split(".pdf ")[0] for line in done.stdout.splitlines()] == [
        "AES-128",
        "AES-256-R5",
    ]
    assert done.stdout.count("only the installed Rollsheet can read it") == 2
