"""Advice, and adding to a drawing."""

import re
from pathlib import Path

import pytest

import rollsheet
from rollsheet.games.domidice.maze.notation import maze_of
from tests.support.initials import paint, painted_initials
from tests.support.layouts import FORK, SAMPLES, maze, maze_file
from tests.support.mazes import CHOICES, Structure
from tests.support.programs import cli

ARCH = [[(9, 1), (2, 1), (2, 12), (9, 12)], [(2, 6), (8, 6)]]
BRANCH = [(2, 3), (7, 3)]
DETOUR = "S<>[]<>[]<>F\n...^....^...\n...v<><>v..."
WALLED_IN = {"map": "S<>[]<>F", "shape": "########"}


def notes(layout):
    return [note.message for note in rollsheet.check(layout).notes]


def least_cost(layout):
    built = Structure(layout.map)
    return min(len(route) + 2.5 * len(route & built.doubles) for route in built.routes())


def assert_keeps(drawing, result):
    """Every domino and mark is where it was, unless the grid has grown on every side."""
    before, after = (Structure(each.map).drawn for each in (drawing, result))
    drawn = {space: each for space, each in before.items() if each != "."}
    assert any(all(after.get((r + n, c + n)) == x for (r, c), x in drawn.items()) for n in (0, 3))


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        (maze("S[][]F"), "two doubles touch"),
        (maze(FORK.replace("[]", "<>")), "is a junction"),
        (maze("S<>F\n.<>."), "lies alongside"),
        (maze("S<>F.<>"), "cut off from START"),
        (maze("S<><>F" + "\n......" * 5), "looks empty. `rollsheet maze --from` can add"),
        (maze(SAMPLES["easy"], par=40), "Set par to"),
        (maze(SAMPLES["easy"], level="hard"), "plays as easy"),
        (maze(SAMPLES["hard"], level="easy"), "plays as hard"),
    ],
)
def test_remarks(layout, words):
    assert any(words in note for note in notes(layout))


def test_what_is_offered_for_an_unfair_maze_is_what_adding_gives():
    drawing = maze(paint(ARCH, 14, 12))
    (note,) = notes(drawing)
    assert re.match(
        r"only 8\d% of games can be won. .* a way of \d+ dominoes from START to FIN", note
    )
    promised = int(re.search(r"Then (\d+)%", note)[1]) / 100
    better = rollsheet.generate_maze(from_=drawing)
    assert rollsheet.check(better).win_rate >= promised - 0.01 >= 0.96
    assert notes(better) == []


def test_nothing_is_offered_where_nothing_helps():
    (note,) = notes(rollsheet.load({"game": "domidice", **WALLED_IN}))
    assert re.fullmatch(r"only 4\d% of games can be won.", note)


def test_a_remedy_can_be_painted_and_gives_what_it_says():
    note = notes(maze(paint([*ARCH, BRANCH], 14, 12)))[-1]
    assert "two doubles touch" in note
    assert "Erase the dead end that begins at row 4, column 4" in note
    erased = rollsheet.check(maze(paint(ARCH, 14, 12)), games=5000)
    assert int(re.search(r"then (\d+)%", note)[1]) / 100 == pytest.approx(erased.win_rate, abs=0.03)


def test_a_remedy_that_would_lose_games_is_not_given():
    """With doubles at its junctions, this maze is blocked more often than without."""
    plain, double = (maze(DETOUR.replace("[]", each)) for each in ("<>", "[]"))
    assert rollsheet.check(double).win_rate < rollsheet.check(plain).win_rate - 0.05
    assert sum(note.endswith("is a junction, but not a double.") for note in notes(plain)) == 2


@pytest.mark.parametrize("drawing", ["S########.\n.########F", "S#######.\n########F\n.#......."])
def test_thick_paint_gets_one_remark(drawing):
    result = rollsheet.check({"game": "domidice", "map": drawing})
    remarks = [
        each.message for each in result.problems + result.notes if "trimmed" not in each.message
    ]
    assert len(remarks) == 1
    assert "Paint them one space wide" in remarks[0]


def test_a_corridor_of_odd_length_needs_an_end_moved():
    (problem,) = rollsheet.check({"game": "domidice", "map": "S<>###<>F"}).problems
    assert "Moving one end of this stretch by one space may help" in problem.message
    assert "`rollsheet edit` can look for a repair" in problem.message


@pytest.mark.slow
@pytest.mark.parametrize("drawing", [*painted_initials(each=1)], ids=range(8))
def test_a_painted_initial_comes_out_playable(drawing):
    result = rollsheet.generate_maze(from_=drawing, seed=1)
    before, after = rollsheet.check(drawing), rollsheet.check(result)
    assert_keeps(drawing, result)
    assert before.win_rate < 0.9 <= after.win_rate
    assert after.doubles == before.doubles
    assert least_cost(result) >= 0.6 * least_cost(drawing)  # no shortcut that makes it pointless
    assert result.par == pytest.approx(after.par, rel=0.08)
    assert Structure(result.map).false_corners() == Structure(drawing.map).false_corners()


def test_from_keeps_the_words_and_says_what_it_added():
    words = 'title = "For Mia"\nseed = 5\nlevel = "easy"\npar = 3\n'
    Path("my.toml").write_text(mine := words + maze_file(paint(ARCH, 14, 12)))
    result = cli("maze --from my.toml --seed 1 -o better.toml")
    drawing, better = rollsheet.load("my.toml"), rollsheet.load("better.toml")
    assert (better.title, better.seed, notes(better)) == ("For Mia", None, [])
    added = len(maze_of(better.map).dominoes) - len(maze_of(drawing.map).dominoes)
    assert sum(map(int, re.findall(r"(\d+) (?:spare )?domino", result.stderr))) == added
    assert re.search(
        r"Added a way .* 100% wins and par \d+; before, 1 route, 8\d% wins", result.stderr
    )
    assert "Wrote my-1.pdf" in cli("maze --from my.toml --seed 1").stdout
    assert "--force" in cli("maze --from my.toml -o my.toml").stderr
    assert Path("my.toml").read_text() == mine


def test_a_grid_with_no_room_is_made_larger():
    result = rollsheet.generate_maze(from_=(drawing := maze("S<>[]<>F")), seed=1)
    assert_keeps(drawing, result)
    assert rollsheet.check(result).win_rate >= 0.9


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"map": "S<><>F", "shape": "######"}, "100% of wins take the same route. For more choice"),
        ({"map": CHOICES["easy"]}, "Nothing was added: it plays well as it is"),
        (WALLED_IN, "no room for a safer one: clear a way, three spaces wide inside the shape"),
    ],
)
def test_from_says_why_it_added_nothing(keys, words):
    rollsheet.save(drawing := rollsheet.load({"game": "domidice", **keys}), "my.toml")
    assert words in cli("maze --from my.toml -o same.toml").stderr
    assert rollsheet.load("same.toml") == drawing


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--from dicolumns", "Only a DomiDice maze"),
        ("--from domidice --size 20x20 --word MIA", "Leave out --size and --word."),
        ("--from gone.toml", "no such file"),
        ("--from broken.toml", "broken.toml:3:2: half a domino"),
    ],
)
def test_from_refuses(options, words):
    Path("broken.toml").write_text(maze_file("S<.F"))
    result = cli(f"maze {options}")
    assert (result.exit_code, words in result.stderr) == (1, True)


def test_from_tells_of_repairs_to_the_drawing():
    Path("my.toml").write_text(maze_file("S#######F"))
    assert "my.toml:3:" in cli("maze --from my.toml -o a.toml").stderr


def test_no_remedy_cuts_a_route():
    comb = """
        ........^<>^.<><><>
        .....^<>v..v<>....^
        .....v...........^v
        .^<>S[][][][][]F.v.
        .v...^.^.^.^.^...<>
        .^.<>v.v.v.v.v<>..^
        .v.............^.^v
        .<><><><><><><>v.v.
        .................<>
    """
    found = notes(maze(comb))
    assert sum("two doubles touch" in note for note in found) == 4
    assert not any("Erase the one" in note for note in found)
