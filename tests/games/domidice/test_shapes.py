from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import rollsheet
from rollsheet.games.domidice.maze.shapes import read_shape
from rollsheet.resources import built_in_shapes


def disc(name, mode, background, ink):
    image = Image.new(mode, (300, 300), background)
    ImageDraw.Draw(image).ellipse((50, 50, 250, 250), ink)
    image.save(name)
    return name


@pytest.mark.parametrize(
    "picture",
    [
        ("a.png", "L", 255, 0),
        ("a.png", "1", 1, 0),
        ("a.png", "I;16", 65535, 3000),
        ("a.png", "RGBA", (0, 0, 0, 0), "white"),
        ("a.jpg", "RGB", "white", "navy"),
        ("a.jpg", "CMYK", (0, 0, 0, 0), (0, 0, 0, 255)),
    ],
)
def test_dark_or_opaque_is_inside(picture):
    shape = read_shape(disc(*picture), (20, 20))
    assert (10, 10) in shape.inside
    assert (0, 0) not in shape.inside
    assert len(shape.inside) == pytest.approx(314, abs=10)


@pytest.mark.parametrize("name", built_in_shapes())
def test_a_shape_survives_saving_and_fits_a_page(name):
    maze = rollsheet.generate_maze(shape=name, seed=1)
    rollsheet.save(maze, "a.toml")
    assert "#" in maze.shape
    assert rollsheet.load("a.toml") == maze
    assert not any("tight" in note for note in rollsheet.build(maze, "a.pdf").notes)


def test_of_separate_pieces_the_largest_is_used():
    Path("a.txt").write_text("##.###############\n" * 15)
    shape = read_shape("a.txt", None)
    assert len(shape.inside) == 225
    assert "using the largest" in shape.notes[0]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("blank.png", "blank"),
        ("broken.png", "damaged"),
        ("typo.txt", "typo.txt:2:2: "),
        ("small.txt", "larger `size`"),
        ("hart", "Did you mean heart"),
    ],
)
def test_bad_shapes(name, words):
    disc("blank.png", "L", 255, 255)
    Path("broken.png").write_bytes(Path("blank.png").read_bytes()[:60])
    Path("typo.txt").write_text("###\n#x#")
    Path("small.txt").write_text(".#.\n###")
    with pytest.raises(rollsheet.RollsheetError, match=words):
        rollsheet.generate_maze(shape=name, seed=1)
