"""Mazes in the shape of a word."""

import re

import pytest
from PIL import Image, ImageDraw, ImageFont

import rollsheet
from rollsheet.games.domidice.shapes.words import Word
from rollsheet.playing.grid import Cell, all_cells, pieces
from rollsheet.system.resources import FONTS
from tests.support.mazes import Structure, inside
from tests.support.pdfs import built
from tests.support.programs import cli

CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ23456789"


def thumbnail(image):
    return image.crop(image.getbbox()).resize((12, 16), Image.Resampling.BOX).tobytes()


def read(word):
    """Each piece of the shape as the printed capital that it is most like."""
    font, printed = ImageFont.truetype(FONTS / "NotoSans-Bold.ttf", 80), {}
    for capital in CAPITALS:
        image = Image.new("L", (160, 160))
        ImageDraw.Draw(image).text((30, 20), capital, 255, font)
        printed[capital] = thumbnail(image)
    found = []
    for piece in pieces(Word(word).on_grid(None).inside):
        image = Image.new("L", (50, 50))
        ImageDraw.Draw(image).point([(column, row) for row, column in piece], 255)
        seen = thumbnail(image)
        best = min(printed, key=lambda c, seen=seen: sum(map(_apart, seen, printed[c])))
        found.append((min(piece).row > 8, min(cell.column for cell in piece), best))
    return "".join(capital for *_, capital in sorted(found))


def _apart(level, other):
    return (level - other) ** 2


@pytest.mark.parametrize("word", ["MIA", "SOFIA", "BENJAMIN", "WXYZ", "2789"])
def test_the_letters_can_be_read(word):
    assert read(word) == word


def test_a_word_has_the_same_spaces_on_every_computer():
    expected = """
        ...............#..##....
        .#######.......##.##....
        .########......##.##....
        .###..####..............
        .###...###.....#####....
        .###..####....#######...
        .########....###...###..
        .#######.....###...###..
        .#######.....###...###..
        .###..###....###...###..
        .###..###....####.####..
        .###...###....#######...
        .###...####....#####....
    """
    spaces = Word("Rö").on_grid((24, 13)).inside
    marks = ["#" if cell in spaces else "." for cell in all_cells(24, 13)]
    assert "".join(marks) == "".join(expected.split())


@pytest.mark.parametrize(
    "word", ["I", "i", "Zoë", "ЮЛЯ", "Σοφία", "AL BO", "WWWWWWWW", "mmmmmmmm", "Ægyptiés"]
)
def test_any_word_is_joined_up_and_fits_a_page(word):
    shape = Word(word).on_grid(None)
    assert len(pieces([*shape.inside, *shape.crossings])) == 1
    blank = ["S<>F".ljust(shape.columns, "."), *["." * shape.columns] * (shape.rows - 1)]
    assert built({"game": "domidice", "map": blank}, form="none")


@pytest.mark.parametrize("word", ["MIA", "I"])
def test_the_maze_fills_every_letter_and_plays_well(word):
    maze = rollsheet.generate_maze(word=word, seed=2)
    structure, result = Structure(maze.map), rollsheet.check(maze)
    structure.assert_is_well_built()
    structure.assert_has_choices("medium", len(inside(maze)))
    assert structure.piece.keys() <= inside(maze)
    letters = Word(word).on_grid(None).inside if word == "MIA" else map(Cell._make, inside(maze))
    for letter in pieces(letters):
        assert len(structure.piece.keys() & set(letter)) > 0.4 * len(letter)
    assert (result.win_rate >= 0.97, result.notes) == (True, [])


def test_too_small_a_size_names_one_that_works():
    refusal = cli("maze --word AB --size 10x10").stderr
    size = re.search(r"this word at 10x10.* Try (--size \d+x\d+)", refusal)[1]
    assert cli(f"maze --word AB {size} --seed 1 -o a.toml").exit_code == 0


@pytest.mark.parametrize(
    ("word", "words"),
    [
        ("", "1 to 8 letters"),
        ("NINETEEN9", '"NINETEEN9" has 9'),
        ("A迷", '"迷" (U+8FF7)'),
        ("A\x1bB", "U+001B"),
        (7, "word takes text"),
    ],
)
def test_bad_words(word, words):
    with pytest.raises(rollsheet.RollsheetError, match=re.escape(words)):
        rollsheet.generate_maze(word=word)


def test_mirroring_a_word_is_remarked_on():
    assert "reads backwards" in cli("maze --word I --mirror --seed 1 -o a.toml").stderr
