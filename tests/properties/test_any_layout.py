"""What holds for every valid layout."""

import io
from itertools import chain, combinations
from pathlib import Path

import pypdfium2
from hypothesis import given, reject
from hypothesis import strategies as st
from PIL import ImageChops

import rollsheet
from rollsheet.api.load import open_layouts
from rollsheet.document.compose import compose
from rollsheet.drawing.shapes import Polygon, Rect, Text, flattened
from rollsheet.games.dicolumns.rules import runs
from rollsheet.options import SheetOptions
from rollsheet.playing.grid import all_cells
from tests.support.pdfs import reader, type_sizes
from tests.support.strategies import layouts, sheet_options

POINTS_PER_MM = 72 / 25.4
SHARED_AREA = (210, 279)  # of Letter and A4


def margins(page, paper):
    """In points, across and down."""
    size = float(page.mediabox.width), float(page.mediabox.height)
    area = size
    if paper in ("letter", "a4"):
        area = [side * POINTS_PER_MM for side in sorted(SHARED_AREA, reverse=size[0] > size[1])]
    return [(side - used) / 2 + 6.35 * POINTS_PER_MM for side, used in zip(size, area, strict=True)]


def assert_inside(box, page, paper, slack):
    across, down = margins(page, paper)
    left, low, right, high = box
    assert across - slack <= left < right <= page.mediabox.width - across + slack
    assert down - slack <= low < high <= page.mediabox.height - down + slack


@given(layouts, sheet_options)
def test_ink_and_fields_stay_inside_the_margins_and_no_fields_overlap(layout, options):
    output = io.BytesIO()
    try:
        rollsheet.build(layout, output, **options)
    except rollsheet.RollsheetError as error:
        is_wordy = options["theme"] == "large-print" and "has no room for" in str(error)
        assert is_wordy or "the limit is 5 mm" in str(error)
        return
    pdf = output.getvalue()
    if options["theme"] == "large-print":
        assert min(type_sizes(pdf)) >= 14
    with pypdfium2.PdfDocument(pdf) as drawn:
        for page, picture in zip(reader(pdf).pages, drawn, strict=True):
            ink = ImageChops.invert(picture.render(scale=1).to_pil().convert("L")).getbbox()
            assert_inside(ink, page, options["paper"], slack=2)  # pixels are a point wide
            boxes = [
                list(map(float, each.get_object()["/Rect"])) for each in page.annotations or []
            ]
            for box in boxes:
                assert_inside(box, page, options["paper"], slack=0.02)
            for a, b in combinations(boxes, 2):
                assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


@given(layouts, sheet_options)
def test_nothing_is_drawn_off_its_board_or_into_no_room(layout, options):
    """A board's edge would clip such a shape, and hide it from the test above."""
    try:
        made = compose(open_layouts(layout), SheetOptions.parse(**options))
    except rollsheet.RollsheetError:
        reject()
    sheet = made.document.pages[0].draw(made.imposition.room)
    # Dice are drawn about their own middle.
    on_the_board = [each for each in sheet.shapes if getattr(each, "tag", "") != "Artifact"]
    shapes = [each for each, _ in flattened(on_the_board) if getattr(each, "text", True)]
    if sheet.large:  # it leaves out a tip that has no room
        shapes = [each for each in shapes if not getattr(each, "if_small", None)]
    boxes = [each.box for each in shapes if isinstance(each, Rect | Text)]
    rings = [ring for each in shapes if isinstance(each, Polygon) for ring in each.rings]
    assert all(box.width > 0 and box.height > 0 for box in boxes)
    corners = [point for box in boxes for point in (box[:2], (box.right, box.bottom))]
    for x, y in chain(corners, *rings):
        assert -0.01 <= x <= sheet.size.width + 0.01
        assert -0.01 <= y <= sheet.size.height + 0.01


@given(layouts)
def test_writing_loading_and_writing_again_changes_nothing(layout):
    rollsheet.save(layout, "a.toml", force=True)
    assert rollsheet.load("a.toml") == layout
    rollsheet.save(rollsheet.load("a.toml"), "b.toml", force=True)
    assert Path("a.toml").read_bytes() == Path("b.toml").read_bytes()


@given(st.lists(st.sampled_from([1, 1, 1, 2, 2, 6, None]), min_size=24, max_size=24))
def test_the_standard_score_is_50_for_each_window_of_three(numbers):
    written = {cell: n for cell, n in zip(all_cells(4, 6), numbers, strict=True) if n}
    windows = sum(
        written.get((row + down, column + across))
        == written.get((row - down, column - across))
        == n
        for (row, column), n in written.items()
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
    )
    scored = runs(written, 4, 6, {6: 200, 5: 150, 4: 100, 3: 50})
    assert sum(run.points for run in scored) == 50 * windows
