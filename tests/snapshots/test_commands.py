"""What the commands print and write when all goes well."""

from pathlib import Path

from tests.support.programs import FIXTURES, cli


def test_what_the_commands_print(assert_snapshot, monkeypatch):
    monkeypatch.chdir(FIXTURES / "format-1")
    lines = [
        "list",
        "check dicolumns domidice-2 freehand.toml --games 100",
        "score .",
        "score . --format csv",
        "score dicolumns-chromium.pdf",
        "score domidice-firefox.pdf",
    ]
    assert_snapshot("printed", "\n".join(f"$ {line}\n{cli(line).output}" for line in lines))


def test_the_layout_files_that_they_write(assert_snapshot):
    freehand = (FIXTURES / "format-1" / "freehand.toml").as_posix()
    lines = ["new dicolumns", f"new '{freehand}'", "maze --level easy --shape ring --seed 3"]
    for number, line in enumerate(lines):
        assert cli(f"{line} -o {number}.toml").exit_code == 0
    files = sorted(Path().glob("*.toml"))
    assert_snapshot("written", "\n".join(file.read_text("utf-8") for file in files))
