"""--margin and --crop-marks on loose sheets."""

import pytest
from PIL import ImageChops

import rollsheet
from tests.support.books import POINTS_PER_MM, rendered, white_edges
from tests.support.pdfs import EXAMPLE, built, fill, on_board, reader, widgets
from tests.support.programs import cli

DOTS = 5  # to the mm


@pytest.mark.parametrize(
    ("written", "mm"), [("20mm", 20), ("0.5in", 12.7), (".5 IN", 12.7), ("1,5cm", 15), ("0", 0)]
)
def test_the_ink_comes_up_to_the_margin_and_no_further(written, mm):
    for page in rendered(built("dicolumns", paper="a4", margin=written, rules=True), DOTS):
        left, top, right, bottom = white_edges(page, DOTS)
        # Where that is wider, A4 keeps to the area that it shares with Letter.
        assert [left, right] == pytest.approx([mm and max(mm, 15.35)] * 2, abs=0.4)
        assert (top, bottom > mm - 0.3) == (pytest.approx(mm, abs=0.3), True)


def test_the_usual_margin_by_name_changes_nothing():
    assert built("dicolumns", margin="0.25in") == built("dicolumns")


@pytest.mark.parametrize("written", ["10", "-1mm", "wide", "1e9mm", "nan", "", 10])
def test_what_is_no_length(written):
    with pytest.raises(rollsheet.RollsheetError, match="`margin` must be a length with its unit"):
        built("dicolumns", margin=written)


@pytest.mark.parametrize("command", ["build", "maze"])
@pytest.mark.parametrize("margin", ["4in", "999999cm"])
def test_a_margin_that_leaves_no_room(command, margin):
    done = cli(f"{command} --margin {margin}")
    assert (done.exit_code, "Seed" in done.stderr) == (1, False)
    assert "With --margin 6.35mm they are" in done.stderr


def test_crop_marks_stand_outside_the_bleed_of_the_same_page():
    plain, marked = (built("dicolumns", paper="a4", crop_marks=each) for each in (False, True))
    page = reader(marked).pages[0]
    boxes = [
        [edge / POINTS_PER_MM for edge in box]
        for box in (page.trimbox, page.bleedbox, page.mediabox)
    ]
    expected = [[10, 10, 307, 220], [7, 7, 310, 223], [0, 0, 317, 230]]
    assert boxes == [pytest.approx(box, abs=0.01) for box in expected]
    trim, bleed = ([edge * DOTS for edge in box] for box in expected[:2])
    picture, unmarked = (rendered(each, DOTS)[0].convert("L") for each in (marked, plain))
    difference = ImageChops.difference(picture.crop(trim), unmarked)
    assert sum(difference.histogram()[128:]) < 0.005 * unmarked.width * unmarked.height
    assert min(white_edges(picture.crop(bleed), DOTS)) > 9
    for x, y in [(x, y) for x in (10, 307) for y in (10, 220)]:
        for spot in ((x, 4 if y == 10 else 226), (4 if x == 10 else 313, y)):
            left, top = (length * DOTS for length in spot)
            assert picture.crop((left - 1, top - 1, left + 2, top + 2)).getextrema()[0] < 160
    before, after = (widgets(reader(each))["b2.r1c1"]["/Rect"] for each in (plain, marked))
    assert after == pytest.approx([edge + 10 * POINTS_PER_MM for edge in before], abs=0.02)
    assert rollsheet.score(fill(marked, "a.pdf", on_board(EXAMPLE))).boards[0].score == 400


def test_mazes_take_both():
    cli("maze --level easy --seed 1 --paper a4 --per-page 1 --margin 2cm --crop-marks -o a.pdf")
    assert "/TrimBox" in reader("a.pdf").pages[0]
    within = rendered("a.pdf", DOTS)[0].crop([edge * DOTS for edge in (10, 10, 220, 307)])
    assert white_edges(within, DOTS)[:3] == pytest.approx([20] * 3, abs=0.3)
