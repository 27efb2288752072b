"""However a path is spelled, it means the same file, and the same guard watches it."""

import sys
from pathlib import Path

import pytest

import rollsheet
from rollsheet.editor.layout_file import AskFirstError, LayoutFile
from tests.support.pdfs import EXAMPLE, played
from tests.support.programs import cli

SPELLINGS = ["nope/../{}", "./a/b/../../{}", "link/{}", "~/{}", "~/nope/../{}", "{}/", "to-{}"]


@pytest.fixture(autouse=True)
def at_home(monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(Path.cwd()))


def files():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("build dicolumns -o {}", "played.pdf"),
        ("maze --level easy -o {}", "played.pdf"),
        ("maze --level easy -o {}", "mine.toml"),
        ("new dicolumns -o {}", "mine.toml"),
        ("score other.pdf --report {}", "played.pdf"),
        ("score played.pdf --force --report {}", "played.pdf"),
    ],
)
def test_no_spelling_gets_round_the_guard(command, name, spelling):
    for pdf in ("played.pdf", "other.pdf"):
        played("dicolumns", EXAMPLE, pdf)
    Path("mine.toml").write_text("# mine")
    Path("link").symlink_to(".")
    Path(f"to-{name}").symlink_to(name)
    before = files()
    result = cli(command.format(spelling.format(name)))
    assert (result.exit_code, "Choose another name" in result.stderr) == (1, True)
    assert files() == before


def test_nor_round_the_editors():
    Path("mine.toml").write_text("# mine")
    document = LayoutFile("nope/../mine.toml")
    with pytest.raises(AskFirstError):
        document.save("new", document.key, None, overwrite=False)
    Path("mine.toml").chmod(0o444)
    with pytest.raises(rollsheet.RollsheetError, match="read-only"):
        document.save("new", document.key, None, overwrite=True)
    assert Path("mine.toml").read_text() == "# mine"


def test_two_mazes_never_go_to_one_file():
    result = cli("maze --count 2 -o {seed}/../a.pdf")
    assert "the same file" in result.stderr
    assert not files()


def test_a_tilde_is_the_home_folder():
    Path("mask.txt").write_text(("#" * 12 + "\n") * 12)
    for line in [
        "new dicolumns -o ~/my.toml",
        "check ~/my.toml",
        "build ~/my.toml -o ~/x.pdf",
        "score ~/x.pdf",
        "score ~",
        "maze --level easy --seed 1 --shape ~/mask.txt -o ~/{seed}.toml",
    ]:
        assert cli(line).exit_code == 0, line
    rollsheet.build("~/my.toml", "~/y.pdf")
    assert "can't use this font" in cli("build --font ~/mask.txt").stderr
    assert LayoutFile("~/my.toml").open()["data"]["game"] == "dicolumns"
    assert {path.name for path in Path().iterdir()} == {
        *("mask.txt", "my.toml", "x.pdf", "1.toml", "y.pdf")
    }


def test_a_name_may_still_start_with_a_tilde():
    assert cli("build dicolumns -o ~draft.pdf").exit_code == 0
    assert cli("build dicolumns -o ./~/x.pdf").exit_code == 0
    assert Path("~draft.pdf").is_file()
    assert Path("~/x.pdf").is_file()


def test_wildcards():
    for name in ("a", "b"):
        rollsheet.save("dicolumns", f"class [4]/{name}.toml")
    assert cli("check 'class [4]/*.toml'").stdout.count(": ok") == 2
    assert "4 boards" in cli("build '~/*/?.toml' -o both.pdf").stdout
    assert "Wrote a.pdf" in cli("build '*/a.*'").stdout
    assert "Wrote b.toml" in cli("new '*/b.t*'").stdout
    assert "Name one file" in cli("new '*/*.toml'").stderr
    assert "no such file" in cli("check '*.yaml'").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
@pytest.mark.parametrize("output", ["/sys/book.pdf", "/sys/new/{seed}.toml", "x" * 300 + ".pdf"])
def test_a_place_that_cannot_be_written_is_refused_before_the_work(output):
    result = cli(f"maze --count 2 --jobs 1 -o {output}")  # not even root may write in /sys
    assert "can't write this file" in result.stderr
    assert "Seeds" not in result.stderr
