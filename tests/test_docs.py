"""The manual against the product."""

import inspect
import re
import shlex
from pathlib import Path
from typing import get_args

import click
import pytest

import rollsheet
from rollsheet.cli import rollsheet as group
from rollsheet.dice import keys as dice_keys
from rollsheet.dice.symbols import LONGEST_SYMBOL
from rollsheet.drawing.icons import IconName
from rollsheet.formulas.tree import FUNCTIONS
from rollsheet.games.custom import keys as custom_keys
from rollsheet.games.custom.playtest.figures import PlayerFigures, Spread
from rollsheet.games.registry import GAMES
from rollsheet.layout.colors import COLORS
from rollsheet.layout.keys import defaults
from rollsheet.locale.bundled import LANGUAGES
from rollsheet.pads.rows import Row
from tests.support.custom_games import custom, hillside
from tests.support.layouts import pad
from tests.support.leagues import write
from tests.support.pdfs import EXAMPLE, built, played, values_in
from tests.support.programs import FIXTURES, ROOT, cli
from tests.test_public_surface import public_fields

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CONTEXT = click.Context(group)
COMMANDS = {name: group.get_command(CONTEXT, name) for name in group.list_commands(CONTEXT)}


def section(page, heading):
    text = (ROOT / "docs" / f"{page}.md").read_text("utf-8")
    return text.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def documented(page, heading, column=0):
    """What stands in backticks in one column of a section's table."""
    rows = [line for line in section(page, heading).splitlines() if line.startswith("| ")]
    return {name for row in rows for name in re.findall("`(.+?)`", row.split("|")[column + 1])}


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("name", COMMANDS)
def test_options(name):
    options = [each for each in COMMANDS[name].params if isinstance(each, click.Option)]
    inherited = documented("commands", "build") if name in ("maze", "book") else set()
    real = {flag for option in options for flag in (*option.opts, *option.secondary_opts)}
    assert documented("commands", name) | inherited == real


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples_that_parse(name):
    examples = re.findall(f"^ +rollsheet {name}(.*)", cli(f"{name} --help").stdout, re.MULTILINE)
    assert examples
    for example in examples:
        COMMANDS[name].make_context(name, shlex.split(example))


def test_layout_keys_and_labels():
    models = [game.model for game in GAMES.values()]
    board = {f"board.{key}" for key in defaults(GAMES["dicolumns"].model)["board"]}
    keys = {key for model in models for key in model.model_fields} - {"board"} | board
    assert documented("layouts", "Keys") == keys
    assert documented("layouts", "Labels") == {
        key for each in models for key in defaults(each)["labels"]
    }


def test_a_pads_keys_and_functions():
    assert documented("score-pads", "Rows") == set(Row.model_fields)
    formulas = documented("formulas", "Signs and functions")
    of_areas = documented("formulas", "Areas")
    assert set(re.findall(r"(\w+)\(", " ".join(formulas | of_areas))) == set(FUNCTIONS)
    for formula in formulas | documented("formulas", "Other players", 1):
        parts = [{"id": "a"}, {"id": "b"}, {"formula": formula}]
        assert rollsheet.check(pad({"repeat": 3, "parts": parts})).ok


def test_the_pad_examples():
    first, bidding, with_dice, rules = blocks(ROOT / "docs" / "score-pads.md", "toml")
    for text in (first, bidding + rules, with_dice):
        Path("a.toml").write_text(text)
        assert (rollsheet.check("a.toml").ok, rollsheet.check("a.toml").notes) == (True, [])


def first_columns(page, heading):
    """List what stands in backticks in the first column, for each table of a section."""
    tables = re.findall(r"^\|-.*\n((?:\|.*\n)+)", section(page, heading) + "\n", re.MULTILINE)
    return [
        [name for row in table.splitlines() for name in re.findall("`(.+?)`", row.split("|")[1])]
        for table in tables
    ]


def words_after(start, page, heading):
    sentence = section(page, heading).split(start)[1].split(".")[0]
    return set(re.findall(r"\w+", sentence)) - {"and"}


def test_a_custom_games_keys_rules_and_icons():
    of_areas, of_legends = first_columns("custom-games", "Areas")
    of_dice, _, of_turns = first_columns("custom-games", "Dice and turns")
    assert set(of_areas) == set(custom_keys.AreaKeys.model_fields)
    assert set(of_legends) == set(custom_keys.Legend.model_fields)
    assert set(of_dice) == set(dice_keys.Dice.model_fields)
    assert set(of_turns) == set(dice_keys.Turn.model_fields)
    assert set(first_columns("custom-games", "Rules")[0]) == set(get_args(custom_keys.RuleName))
    assert words_after("The icons are", "custom-games", "Areas") == set(get_args(IconName))


def test_a_custom_games_limits():
    stated = re.findall(r"-?\d+", section("custom-games", "Limits"))
    assert set(map(int, stated)) >= {
        *(custom_keys.MOST_AREAS, custom_keys.MOST_SPACES, custom_keys.MOST_SYMBOLS),
        *(dice_keys.MOST_DICE, dice_keys.MOST_FACES, LONGEST_SYMBOL),
        *(dice_keys.LEAST_NUMBER, dice_keys.MOST_NUMBER),
    }


def test_the_custom_game_examples():
    first, *further = blocks(ROOT / "docs" / "custom-games.md", "toml")
    for text in [first, *(each if "game =" in each else each + first for each in further)]:
        Path("a.toml").write_text(text)
        layout = rollsheet.load("a.toml")
        assert GAMES["custom"].slips(layout) == []


def test_the_formulas_of_a_custom_game():
    dice = [{"id": "white", "count": 2}, {"id": "red"}, {"id": "land", "faces": ["joker", "tree"]}]
    takes = [each.strip('"') for each in first_columns("custom-games", "Dice and turns")[1]]
    areas = [{"id": f"a{n}", "map": "##", "takes": each} for n, each in enumerate(takes)]
    areas = [
        each | {"entry": ["tree", "house"]} if "land" in each["takes"] else each for each in areas
    ]
    allows = [each.strip('"') for each in first_columns("custom-games", "Rules")[1]]
    tracks = [{"id": "path", "numbers": [2, 3, 12], "entry": "tick", "allow": x} for x in allows]
    assert [custom(track).areas[0].allow for track in tracks] == allows != []
    rows = [{"formula": f"sum({x})"} for x in documented("custom-games", "Scoring and the end")]
    assert len(custom(*areas, dice=dice).areas) >= 4
    assert len(hillside(rows=rows).rows) >= 8


def test_the_names_of_colors():
    assert words_after("these names:", "layouts", "Colors") | {"grey"} == set(COLORS)


def test_a_simulated_players_figures():
    text = section("formats", "check").split("### ")[1]
    assert set(re.findall(r"`(\w+)`", text)) == set(PlayerFigures.__annotations__)
    assert set(re.findall(r'"(\w+)"', text)) == set(Spread.__annotations__)


def test_field_names():
    def kinds(names):
        return {re.sub(r"\d+", "", name.split(".")[-1]) for name in names}

    real = {*values_in(built(["dicolumns", "domidice"])), *values_in(built("domidice", players=2))}
    real |= {*values_in(built(pad({"id": "par", "shared": True}, "bid", "total")))}
    area = {"id": "fields", "map": "##", "takes": "dice"}
    rows = [{"id": "total", "formula": "sum(fields)"}]
    real |= {*values_in(built(custom(area, dice=[{}], rows=rows, ends="turns > 3")))}
    assert kinds(documented("formats", "Form fields", 1)) == kinds(
        name for name in real if "." in name
    )


def attributes(record):
    return {field.name for field in public_fields(record)}


def test_json_keys_and_csv_columns():
    assert documented("formats", "score") == attributes(rollsheet.ScoredBoard)
    league = attributes(rollsheet.LeagueResult) | attributes(rollsheet.LeaguePlayer)
    assert documented("formats", "league") == league
    assert documented("formats", "check") == attributes(rollsheet.CheckResult)
    assert cli(f"score {played('dicolumns')} --format csv").stdout in section("formats", "score")


def test_the_public_api():
    functions = {}
    for call in documented("python", "Functions"):
        name, arguments = call.rstrip(")").split("(")
        functions[name] = arguments.replace("*, ", "").replace("**", "").split(", ")
        assert functions[name] == list(inspect.signature(getattr(rollsheet, name)).parameters)
    assert functions.keys() | documented("python", "Types") == set(rollsheet.__all__)
    for name in ("BuildResult", "Finding", "ScoreResult", "Remark", "Run", "FileError"):
        row = section("python", "Types").split(f"| `{name}` |")[1].split("\n")[0]
        assert set(re.findall("`([a-z]+)`", row)) == attributes(getattr(rollsheet, name))


def test_the_python_example(capsys):
    exec(blocks(ROOT / "docs" / "python.md", "python")[0])
    assert capsys.readouterr().out.splitlines()[1:] == ["None empty"] * 4


def test_the_layout_examples():
    for text in blocks(ROOT / "docs" / "layouts.md", "toml"):
        Path("a.toml").write_text(text)
        assert rollsheet.check("a.toml", games=1).ok


def test_the_catalog_example():
    Path("my.po").write_text(blocks(ROOT / "docs" / "languages.md", "po")[0], "utf-8")
    assert "Click Slå" in values_in(built("dicolumns", lang="my.po"))["b1.status"]
    listed = re.findall(r"`(\w\w)` (\w+) \|", (ROOT / "docs" / "languages.md").read_text("utf-8"))
    assert dict(listed) == LANGUAGES


@pytest.mark.parametrize(
    "name",
    [
        "README.md",
        *(
            f"docs/{page}.md"
            for page in ("books", "classes", "mazes", "phones", "score-pads", "scoring")
        ),
    ],
)
def test_the_command_examples(name):
    for path in ("game.pdf", "class/a.pdf"):
        played("dicolumns", EXAMPLE, path)
    rollsheet.save(ROOT / "examples" / "freehand.toml", "my.toml")
    Path("my-pad.toml").write_text(blocks(ROOT / "docs" / "score-pads.md", "toml")[0])
    write("class.xlsx", (FIXTURES / "lists" / "class.xlsx").read_bytes())
    write("term/week3/paper.csv", blocks(ROOT / "docs" / "classes.md", "csv")[0])
    lines = [
        line.split("#")[0] for block in blocks(ROOT / name, "sh") for line in block.splitlines()
    ]
    for line in lines:
        if line.startswith("rollsheet ") and line.split()[1] not in ("edit", "play", "host"):
            quick = re.sub(r"--count \d+", "--count 4 --jobs 1", line.removeprefix("rollsheet "))
            assert cli(quick).exit_code == 0, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
    assert page.name == "README.md" or f"docs/{page.name}" in PAGES[0].read_text("utf-8")
