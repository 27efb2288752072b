"""The hint of a maze's web page, in Node. hint_driver.js follows each hint and checks its words."""

import json
import random
import re
import statistics
from pathlib import Path

import pytest

import rollsheet
from rollsheet.web.compact import compact_script
from tests.support.engines import Node
from tests.support.layouts import FORK, LOOP, maze

SCRIPTS = [
    *(f"runtime/{name}.js" for name in ("board", "typed_numbers", "words", "moves")),
    *(f"games/domidice/{name}.js" for name in ("rules", "play")),
    *(f"games/domidice/{name}.js" for name in ("hint_position", "hint_routes", "hint")),
]
BEST = "That builds on your most promising route."
OTHER = "That builds on another route, in case you need it."
SPARE = "This roll is of little use, so it goes out of the way."
HARM = "This roll has no good place, and does least harm there."
BLOCKS = "Sadly, this roll blocks the maze wherever it goes."
FINISHES = "That finishes the maze."


@pytest.fixture(scope="module")
def node():
    sources = [(Path(rollsheet.__file__).parent / name).read_text() for name in SCRIPTS]
    driver = Path(__file__).with_name("hint_driver.js").read_text()
    engine = Node()
    engine.run(f"(() => {{{compact_script(chr(10).join(sources))}\n{driver}}})()")
    return engine


def page_of(layout, **options):
    rollsheet.build(layout, "maze.html", **options)
    return Path("maze.html").read_text("utf-8")


def on_page(layout):
    """What the page's script knows of the maze."""
    data = re.search(r'id="rollsheet-boards"[^>]*>(.*?)</script>', page_of(layout), re.DOTALL)
    script = json.loads(data[1])["script"]
    return {"table": script["tables"][0]["table"], "words": script["words"][0]}


def hint(node, drawing, roll, passes=0, **entries):
    """`passes` are those in a row. Some more came before, as each 0 takes one."""
    texts = {name: str(number) for name, number in entries.items()} | {"passes": "9"}
    board = on_page(maze(drawing))
    return node.run("hintFor(given)", maze=board, roll=roll, passes=passes, entries=texts)


def play(node, layout, games, own_taps=0.0, most_turns=200):
    board, chance = on_page(layout), random.Random(1)

    def turn():
        tap = chance.random() if chance.random() < own_taps else None
        return {"roll": [chance.randint(1, 6), chance.randint(1, 6)], "tap": tap}

    return [
        node.run("playByHints(given)", maze=board, rolls=[turn() for _ in range(most_turns)])
        for _ in range(games)
    ]


@pytest.mark.parametrize(
    ("drawing", "roll", "entries", "stars", "reason"),
    [
        # The 5 must meet the 5, so the first die goes in the far half.
        ("S<><><>F", [2, 5], {"r1c2": 1, "r1c3": 5}, ["r1c5"], BEST),
        ("S<><><>F", [5, 2], {"r1c2": 1, "r1c3": 5}, ["r1c4"], BEST),
        # A double is too rare to spend on a plain domino.
        (FORK, [4, 4], {}, ["r1c4"], BEST),
        # Any other roll would pin the double, so it goes to the end of the dead end.
        ("S<>[]<>F\n...^....\n...v<>..", [1, 2], {}, ["r3c5", "r3c6"], SPARE),
        (FORK, [1, 2], {}, ["r1c2", "r1c3", "r1c6", "r1c7", "r2c4", "r3c4"], HARM),
        # The other way round, the double would lie between a 3 and a 5.
        ("S<>[]<>F", [5, 3], {"r1c2": 1, "r1c3": 3}, ["r1c7"], BEST),
        ("S<>[]<>F", [5, 6], {"r1c2": 1, "r1c3": 3}, ["r1c6"], BLOCKS),
        ("F<>S<><>F", [1, 2], {}, ["r1c2"], FINISHES),
        # From the middle, a chain grows both ways.
        ("F[]S<><><>F", [1, 2], {}, ["r1c7", "r1c8"], BEST),
        ("F[]S<><><><><><><>F", [1, 2], {}, ["r1c11", "r1c12"], OTHER),
        # The first of two such neighbors pins the other, but waiting would gain nothing.
        ("S[][]F.<>", [4, 4], {}, ["r1c2", "r1c4"], BEST),
        ("S<>..<>\n.<>F...", [1, 2], {}, ["r1c2", "r1c3", "r2c2", "r2c3"], BEST),
        # Half of this domino was typed already.
        ("S<>F", [2, 6], {"r1c2": 6}, ["r1c3"], FINISHES),
    ],
)
def test_a_position_gets_the_evident_move(node, drawing, roll, entries, stars, reason):
    given = hint(node, drawing, roll, **entries)
    assert given["spaces"] in [[star] for star in stars]
    assert given["news"] == f"Put the {roll[0]} on the star. {reason}"


def test_a_hint_after_a_pass_says_how_to_get_the_zero(node):
    given = hint(node, "S<><>F", [3, 5], passes=1, r1c2=1, r1c3=5, r1c5=0)
    assert given["news"] == f"Tap Zero until the dice show 0-5. Put the 0 on the star. {FINISHES}"
    assert (given["spaces"], given["entries"]["r1c4"]) == (["r1c5"], "5")


def test_a_zero_is_advised_only_if_it_is_better(node):
    assert hint(node, "S<>F", [3, 5], passes=2)["news"] == f"Put the 3 on the star. {FINISHES}"
    written = {"r1c2": 1, "r1c3": 0, "r1c6": 0, "r1c7": 2}
    given = hint(node, "S<>[]<>F\n.^......\n.v......", [1, 5], passes=2, **written)
    assert given["news"] == f"Tap Zero until the dice show 0-0. Put the 0 on the star. {FINISHES}"


def test_there_is_no_hint_without_a_move(node):
    assert hint(node, "S[]F", [1, 2]) is None
    blocked = {"r1c2": 1, "r1c3": 3, "r1c6": 5, "r1c7": 2, "die1": 3, "die2": 3}
    assert hint(node, FORK, [], **blocked) is None


def test_a_roll_that_blocks_the_best_routes_is_not_said_to_block_the_maze(node):
    rows = ["F" + "[]" * 13 + "S<>[]<>" + "[]" * 7, "." * 34 + "F." * 7]
    news = hint(node, "\n".join(rows), [5, 6], r1c29=1, r1c30=3)["news"]
    assert news.endswith("This roll blocks your best routes, but leaves a way open.")


@pytest.mark.slow
def test_the_largest_maze_with_the_most_routes_gets_hints(node):
    rows = ["S." + "<>" * 24, *["<>" * 25] * 48, "<>" * 24 + ".F"]
    [game] = play(node, maze("\n".join(rows)), 1, most_turns=2)
    assert [news.partition("star. ")[2] for news in game["said"]] == [BEST, BEST]


def test_a_finishing_move_is_found_behind_many_cheaper_routes(node):
    drawing = "\n........\n".join(["S<><>F.."] * 8 + ["S<>[]F.."])
    given = hint(node, drawing, [4, 4], r17c2=1, r17c3=4)
    assert (given["spaces"], given["news"]) == (["r17c4"], f"Put the 4 on the star. {FINISHES}")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "turns"), [("medium", range(25, 33)), ("hard", range(35, 45))])
def test_the_hints_win_in_a_good_players_turns(node, name, turns):
    """Over many games the medians are 29 and 40. A player who never looks ahead needs 37 and 49."""
    games = play(node, f"domidice-{name}", 21)
    won = [game["turns"] for game in games if game["isWon"]]
    assert len(won) >= 20
    assert statistics.median_low(won) in turns


@pytest.mark.slow
def test_hints_are_legal_and_true_after_careless_moves(node):
    crowded = "S<>[]<>.\n^<>n<>^.\nv<>u[]vF\n.<><>F.."
    said = [
        news
        for drawing in (FORK, LOOP, crowded)
        for game in play(node, maze(drawing), 18, own_taps=0.5, most_turns=60)
        for news in game["said"]
    ]
    assert {news.partition("star. ")[2] for news in said} >= {BEST, OTHER, SPARE, HARM, BLOCKS}
    assert any(news.startswith("Tap Zero") for news in said)
    assert max(map(len, said)) <= 125


@pytest.mark.parametrize("options", [{}, {"players": 2}, {"dice": 7}])
def test_only_a_page_for_one_player_with_free_dice_has_the_hint(options):
    assert ("MazeRoutes" in page_of(maze(FORK), **options)) == (not options)
