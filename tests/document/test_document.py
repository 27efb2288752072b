"""Documents, their placements, and what the PDF writer makes of them."""

from pathlib import Path

import pytest

import rollsheet
from rollsheet.api.build import as_pdf
from rollsheet.api.load import open_layouts
from rollsheet.document.compose import compose
from rollsheet.document.model import Page
from rollsheet.drawing import parts
from rollsheet.drawing.frame import FrameWords, plan_frame
from rollsheet.options import SheetOptions
from rollsheet.runtime.controls import controls
from tests.support.layouts import for_a_game
from tests.support.pdfs import built, played, reader, values_in, widgets
from tests.support.programs import cli, tool


def composed(layouts, **options):
    return compose(open_layouts(layouts), SheetOptions(**options))


def artworks_in(pdf):
    """The drawings that a page places, and that have a title."""
    pages = reader(pdf).pages
    used = (each for page in pages for each in page["/Resources"]["/XObject"].values())
    return {each.idnum for each in used if len(each.get_data()) > 10_000}


def test_pages_come_in_reading_order_and_go_on_paper_in_any():
    made = composed(["domidice", "dicolumns", "domidice-2"], boards=1, rules=True)
    pages = made.document.pages
    assert [(page.bookmark.split(": ")[0], page.is_board) for page in pages] == [
        *[("DomiDice", True), ("DiColumns", True), ("DomiDice", True)],
        *[("Rules", False)] * 2,
    ]
    mixed = [pages[3], *pages[:3], pages[4], pages[0]]
    sides = list(made.imposition.sides(mixed))
    assert [len(side.placements) for side in sides] == [1, 2, 1, 1, 1]
    assert [len(side.marks) for side in sides] == [0, 1, 1, 0, 1]
    assert made.imposition.count_sides(mixed) == 5


def test_a_page_is_drawn_when_it_is_reached_and_once_for_all_its_copies():
    made, rooms = composed("dicolumns"), []

    def draw(room):
        rooms.append(room)
        return made.document.pages[0].draw(room)

    sides = made.imposition.sides([*made.document.pages, *[Page(draw, is_board=True)] * 5])
    next(sides)
    assert rooms == []
    assert len(list(sides)) == 3
    assert rooms == [made.imposition.room]


@pytest.mark.slow
@pytest.mark.parametrize("form", ["smart", "plain"])
def test_each_copy_has_its_own_name_on_one_artwork(form):
    made = composed("dicolumns", form=form, boards=3)
    names = ["Ann", "Zoë (4b) \\", ""]
    pages = [x._replace(player=name) for x, name in zip(made.document.pages, names, strict=True)]
    pdf = as_pdf(made._replace(document=made.document._replace(pages=pages)))
    Path("a.pdf").write_bytes(pdf)
    assert len(artworks_in(pdf)) == len(artworks_in(built("dicolumns", boards=3))) == 1
    assert [values_in(pdf)[f"b{n}.name"] for n in (1, 2, 3)] == names
    assert [board.player for board in rollsheet.score("a.pdf").boards] == [*names[:2], None]
    assert ["/AP" in widgets(reader(pdf))[f"b{n}.name"] for n in (1, 2, 3)] == [True, True, False]
    assert all(name in tool("pdftotext a.pdf -").stdout for name in names[:2])
    tool("qpdf --linearize a.pdf rewritten.pdf")
    assert cli("build -o rewritten.pdf").exit_code == 0  # nobody has written in it


def test_a_report_holds_a_layouts_artwork_once():
    for number in range(5):
        played("dicolumns", f". . . . . {str(number + 1) * 3}", f"{number}.pdf")
    cli("score . --report report.pdf")
    pages = reader("report.pdf").pages[1:]
    on_each = [set(page["/Resources"]["/XObject"]) for page in pages]
    # The decoration, the columns, and the ring round the same three spaces.
    assert (len(pages), len(set.intersection(*on_each)), len(set.union(*on_each))) == (3, 3, 3)


@pytest.mark.parametrize("dice", [0, 1, 5])
def test_a_board_may_have_any_number_of_dice(dice):
    layout, context = for_a_game(rollsheet.load("dicolumns"))
    frame = plan_frame(context.room, FrameWords("Title", "", "", ""), context.style, dice)
    names = [each.name for each in controls(frame, layout.labels, "Win.")]
    dice_names = [f"die{number + 1}" for number in range(dice)]
    assert names == [*["roll"] * bool(dice), *dice_names, "status", "undo", "new"]
    assert len(parts.tumbling_dice(frame.dice, [6] * dice)) == dice
    assert frame.banner.title.box.width > 20
