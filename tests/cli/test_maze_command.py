import re
import subprocess
import sys
from pathlib import Path

import pytest

import rollsheet
from rollsheet.games.domidice.generate import layouts, search
from tests.support.pdfs import reader, text_of
from tests.support.programs import FIXTURES, cli, process

# There is no room in it for the branches to four FINISH marks.
KEY = "\n".join(["#" * 50, *["###" + "." * 46 + "#"] * 2, *["." * 49 + "#"] * 45])


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_pinned_seeds(level, jobs):
    process(f"maze --level {level} --seed 7 --count 2 --jobs {jobs} -o {{seed}}.toml")
    maps = [rollsheet.load(f"{seed}.toml").map for seed in (7, 8)]
    assert "\n\n".join(maps) + "\n" == (FIXTURES / f"seeds-7-8-{level}.txt").read_text()


def test_a_random_seed_is_printed_and_makes_the_same_maze_again():
    seed = re.search(r"Seed (\d+)", cli("maze --level easy").stderr)[1]
    first = Path(f"maze-easy-{seed}.pdf")
    assert f"seed {seed}" in text_of(first)
    assert cli(f"maze --level easy --seed {seed} -o -").stdout_bytes == first.read_bytes()


@pytest.mark.parametrize(("output", "written"), [("a.pdf", "a.pdf"), ("{seed}.toml", "3.toml")])
def test_a_seed_without_a_maze_is_named_and_the_others_are_kept(monkeypatch, output, written):
    def generate(spec, seed):
        if seed == 4:
            raise search.NoMazeError(seed, "")
        return search.generate(spec, seed)

    monkeypatch.setattr(layouts, "generate", generate)
    result = cli(f"maze --level easy --count 2 --seed 3 --jobs 1 -o {output}")
    assert (result.exit_code, "Seed 4 gave no maze" in result.stderr) == (1, True)
    assert [path.name for path in Path().iterdir()] == [written]


def test_a_batch_that_no_seed_can_fill_stops_early():
    Path("key.txt").write_text(KEY)
    result = cli(
        "maze --shape key.txt --finishes 4 --level easy --count 9 --seed 1 --jobs 1 -o {seed}.toml"
    )
    assert "Seeds 1, 2, 3, 4 and 5 gave no maze" in result.stderr
    assert "too narrow" in result.stderr


def test_a_book():
    result = cli("maze --count 3 --seed 5 --jobs 1 --title Rainy -o book.pdf")
    assert "3 boards, 2 pages" in result.stdout
    assert [each.title for each in reader("book.pdf").outline] == [
        f"Rainy: Maze {n}" for n in (1, 2, 3)
    ]
    par = rollsheet.generate_maze(seed=7).par
    assert re.search(f"Maze 3 · medium · par {par} turns.*seed 7", text_of("book.pdf", 1))
    assert "4 boards" in cli("maze --count 2 --mirror --jobs 1").stdout


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--size 9x9 --level easy", "Try --size 11x11"),
        ("--size 12x12 --level hard", "--level medium"),
        ("--size 12", "like 12x14"),
        ("--count 2 -o a.toml", "{seed}"),
        ("--count 4000 --size 50x50", "limit is 5 mm"),
        ("--count 3 --boards 2000", "6,000 boards"),
        ("--count 4000 --title 迷", "--font"),
        ("--count 4000 -o taken.pdf", "--force"),
        ("--size 2x50 --level easy", "too small or too narrow"),
    ],
)
def test_refusals_come_before_the_work(options, words):
    Path("taken.pdf").touch()
    result = cli(f"maze {options}")
    assert result.exit_code == 1
    assert words in result.stderr
    assert [path.name for path in Path().iterdir()] == ["taken.pdf"]
    assert "Seeds" not in result.stderr  # which is printed as the work begins


def test_workers_that_start_afresh_as_on_windows_speak_of_flags():
    code = "import multiprocessing; multiprocessing.set_start_method('spawn')\n"
    code += "from rollsheet.__main__ import main; main()"
    Path("key.txt").write_text(KEY)
    options = (
        "maze --shape key.txt --finishes 4 --level easy --seed 1 --count 2 --jobs 2 -o {seed}.toml"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, *options.split()], capture_output=True, text=True
    )
    assert "Seeds 1 and 2 gave no maze" in done.stderr
    assert "Try --finishes 3, or a wider --size" in done.stderr
