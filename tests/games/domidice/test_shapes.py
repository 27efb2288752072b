import re
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import rollsheet
from rollsheet.games.domidice.shapes.read import ShapeFile
from rollsheet.playing.grid import all_cells, pieces
from rollsheet.system.resources import SHAPES, built_in_shapes
from tests.support.programs import FIXTURES, cli


def read_shape(shape, size):
    return ShapeFile(shape).on_grid(size)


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
        ("a.png", "RGB", "navy", "white"),
        ("a.png", "RGB", "white", "lightblue"),
        ("a.tiff", "RGB", "white", "black"),
        ("a.avif", "RGB", "white", "black"),
        ("a.webp", "RGB", "white", "black"),
        ("a.gif", "L", 255, 0),
        ("a.bmp", "L", 255, 0),
    ],
)
def test_what_stands_out_is_inside(picture):
    shape = read_shape(disc(*picture), (20, 20))
    assert (10, 10) in shape.inside
    assert (0, 0) not in shape.inside
    assert len(shape.inside) == pytest.approx(314, abs=10)


@pytest.mark.parametrize(
    "name",
    [
        "white-on-black.png",
        "screenshot-margin.png",
        "yellow-black-edge.png",
        "outline.png",
        "shadow-photo.jpg",
    ],
)
def test_an_arrow_however_it_was_made(name):
    arrow = Image.new("L", (300, 380), 255)
    corners = [(150, 0), (300, 210), (215, 210), (215, 380), (85, 380), (85, 210), (0, 210)]
    ImageDraw.Draw(arrow).polygon(corners, 0)
    arrow.save("cropped-tight.png")
    found, expected = (
        read_shape(f, (30, 38)) for f in (FIXTURES / "shapes" / name, "cropped-tight.png")
    )
    assert len(expected.inside) == pytest.approx(536, abs=25)
    assert len(set(found.inside) ^ set(expected.inside)) < 0.12 * len(expected.inside)
    assert found.notes == []


@pytest.mark.parametrize("name", ["yellow.png", "face.png", "two.png"])
def test_a_whole_disc_that_fills_its_grid(name):
    shape = read_shape(FIXTURES / "shapes" / name, None)
    assert (shape.columns, shape.rows) == (20, 20)
    assert len(shape.inside) == pytest.approx(314, abs=10)
    assert bool(shape.notes) == (name == "two.png")


@pytest.mark.parametrize(
    ("mode", "ground", "tile", "ink"),
    [
        ("RGB", "white", {"outline": "black", "width": 3}, "black"),
        ("RGB", "sienna", {"fill": "ivory"}, "black"),
        ("RGBA", (0, 0, 0, 0), {"fill": "navy", "radius": 40}, "white"),
    ],
    ids=["frame", "paper", "icon"],
)
def test_the_figure_on_a_rectangle_is_meant(mode, ground, tile, ink):
    image = Image.new(mode, (300, 300), ground)
    ImageDraw.Draw(image).rounded_rectangle((15, 15, 285, 285), **tile)
    ImageDraw.Draw(image).ellipse((60, 60, 240, 240), ink)
    image.save("a.png")
    assert len(read_shape("a.png", (20, 20)).inside) == pytest.approx(314, abs=10)


def test_a_small_gap_in_an_outline_is_closed_and_a_wide_one_is_named():
    for name, end in (("small.png", 356), ("wide.png", 300)):
        image = Image.new("L", (400, 400), 255)
        ImageDraw.Draw(image).arc((20, 20, 380, 380), 0, end, 0, 3)
        image.save(name)
    assert len(read_shape("small.png", (20, 20)).inside) == pytest.approx(314, abs=10)
    assert "Close the outline" in cli("maze --shape wide.png").stderr


def test_a_ring_keeps_its_hole():
    image = Image.open(disc("a.png", "L", 255, 0))
    ImageDraw.Draw(image).ellipse((100, 100, 200, 200), 255)
    image.save("a.png")
    assert (10, 10) not in read_shape("a.png", (20, 20)).inside


def test_too_small_a_size_names_one_that_works():
    size = re.search(r"Try (--size \d+x\d+)", cli("maze --shape heart --size 9x9").stderr)[1]
    result = cli(f"maze --shape heart {size} --seed 1 -o a.toml")
    assert (result.exit_code, "falls short" in result.stderr) == (0, False)


@pytest.mark.parametrize("name", built_in_shapes())
def test_a_shape_survives_saving_and_fits_a_page(name):
    maze = rollsheet.generate_maze(shape=name, seed=1)
    rollsheet.save(maze, "a.toml")
    assert "#" in maze.shape
    assert rollsheet.load("a.toml") == maze
    assert not any("tight" in note for note in rollsheet.build(maze, "a.pdf").notes)


@pytest.mark.parametrize("name", built_in_shapes())
def test_a_typed_shape_is_scaled_as_pillow_scales_it(name):
    rows = (SHAPES / f"{name}.txt").read_text().split()
    levels = bytes(255 if mark == "#" else 0 for mark in "".join(rows))
    mask = Image.frombytes("L", (len(rows[0]), len(rows)), levels)
    mask, shape = mask.crop(mask.getbbox()), ShapeFile(name)
    for size in shape.sizes()[9:]:
        scale = min(size[0] / mask.width, size[1] / mask.height)
        width, height = round(mask.width * scale), round(mask.height * scale)
        smoothing = Image.Resampling.BOX if scale < 1 else Image.Resampling.BILINEAR
        scaled = zip(
            all_cells(width, height), mask.resize((width, height), smoothing).tobytes(), strict=True
        )
        expected = pieces(cell for cell, level in scaled if level > 127)[0]
        assert shape.on_grid(size).inside == tuple(sorted(expected)), size


def test_of_separate_pieces_the_largest_is_used():
    Path("a.txt").write_text("##.###############\n" * 15)
    shape = read_shape("a.txt", None)
    assert (shape.columns, len(shape.inside)) == (15, 225)
    assert "using the largest" in shape.notes[0]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("blank.png", "blank"),
        ("broken.png", "damaged"),
        ("typo.txt", "typo.txt:2:2: "),
        ("small.txt", "Try size='[0-9]+x[0-9]+'"),
        ("odd.xcf", "Save it again as PNG, JPEG, GIF"),
        ("hart", "Did you mean heart"),
    ],
)
def test_bad_shapes(name, words):
    disc("blank.png", "L", 255, 255)
    Path("broken.png").write_bytes(Path("blank.png").read_bytes()[:60])
    Path("odd.xcf").write_bytes(b"gimp xcf v011\0\0\0\x07\x80\xe9")
    Path("typo.txt").write_text("###\n#x#")
    Path("small.txt").write_text(".#.\n###")
    with pytest.raises(rollsheet.RollsheetError, match=words):
        rollsheet.generate_maze(shape=name, seed=1)
