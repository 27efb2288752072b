"""A custom game's sheet: what is on it, where, and how it looks without color."""

import math
import subprocess
from itertools import combinations
from pathlib import Path

import pytest

import rollsheet
from rollsheet.drawing import large_print
from rollsheet.drawing.fields import Role
from rollsheet.drawing.fonts import load_fonts
from rollsheet.drawing.frame import HALF_LETTER, WHOLE_LETTER
from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Size
from rollsheet.drawing.icons import ICON_WORDS, icon
from rollsheet.drawing.large_print import LargePrint
from rollsheet.drawing.shapes import (
    BOLD_LINE,
    FieldSpot,
    Group,
    Line,
    Paint,
    Polygon,
    Rect,
    Tagged,
    Text,
    bounds,
)
from rollsheet.drawing.sheet import Style
from rollsheet.drawing.text_fitting import fit_text, width_in_ems
from rollsheet.drawing.theme import THEMES
from rollsheet.games.custom.game import GAME
from rollsheet.games.interface import Context
from rollsheet.layout.translate import translated
from rollsheet.locale.language import ENGLISH
from tests.games.custom import demanding_games
from tests.games.custom.demanding_games import SHEETS, TWO_DICE, grid, total
from tests.support.custom_games import custom, hillside
from tests.support.fonts import font_here
from tests.support.pdfs import built, text_of, type_sizes
from tests.support.programs import need
from tests.support.tag_tree import tag_tree

LARGE = Style(large=LargePrint(load_fonts()))
PHONE = Context(room=Size(112, 600), style=Style(is_for_screen=True))
CONTEXTS = {
    "half": Context(),
    "sideways": Context(room=WHOLE_LETTER.turned),
    "large print": Context(room=WHOLE_LETTER, style=LARGE),
    "phone": PHONE,
}


def drawn(layout, context=CONTEXTS["half"]):
    layout, language = translated(layout, ENGLISH)
    style = context.style._replace(language=language)
    return GAME.draw(layout, context._replace(style=style)).sheet


def boxes_of(sheet, start=""):
    return {field.name: field.box for field in sheet.fields if field.name.startswith(start)}


def extent(sheet, start):
    return bounds(map(Rect, boxes_of(sheet, start).values()))


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 1e-6 < min(a.bottom, b.bottom) - max(a.y, b.y)


def is_inside(inner, outer):
    return inner.joined(outer) == pytest.approx(outer, abs=1e-5)


def painted(shapes, color=""):
    """Yield each shape with the color that it is drawn in."""
    for shape in shapes:
        if isinstance(shape, Group | Tagged):
            yield from painted(shape.shapes, getattr(shape, "accent", "") or color)
        elif not isinstance(shape, FieldSpot):
            yield shape, color


def shapes_within(sheet, box):
    return [shape for shape, _ in painted(sheet.shapes) if is_inside(bounds([shape]), box)]


def texts_in(sheet, box):
    return [each for each in shapes_within(sheet, box) if isinstance(each, Text) and each.text]


def form_of(shape):
    """Describe a shape without its place, its size and its colors."""
    if not isinstance(shape, Polygon):
        return type(shape).__name__
    box = bounds([shape])
    corners = [((x - box.x) / box.width, (y - box.y) / box.width) for x, y in shape.rings[0]]
    return tuple((round(x, 3), round(y, 3)) for x, y in corners)


def forms_in(sheet, field):
    return {form_of(shape) for shape in shapes_within(sheet, boxes_of(sheet)[field].inset(0.95))}


def covers(polygon, point):
    x, y = point
    edges = [
        edge for ring in polygon.rings for edge in zip(ring, (*ring[1:], ring[0]), strict=True)
    ]
    crossed = [
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in edges
    ]
    return sum(crossed) % 2 == 1


def spaces_by_outline(sheet):
    """Pair the fields within each bold outline with its color."""
    return {
        frozenset(name for name, box in boxes_of(sheet).items() if covers(shape, box.center)): color
        for shape, color in painted(sheet.shapes)
        if isinstance(shape, Polygon) and shape.weight == BOLD_LINE
    }


@pytest.mark.parametrize("context", CONTEXTS.values(), ids=CONTEXTS)
@pytest.mark.parametrize("name", SHEETS)
def test_nothing_overlaps_shrinks_or_leaves_the_body(name, context):
    layout = SHEETS[name]()
    sheet = drawn(layout, context)
    body = sheet.parts.body
    assert GAME.space_mm(layout, context) >= 5
    for shape in sheet.shapes:
        if isinstance(shape, Tagged) and shape.tag in ("Sect", "Table"):
            assert is_inside(bounds([shape]), body)
    fields = [field.box for field in sheet.fields if field.name not in ("name", "date")]
    assert all(is_inside(box, body) for box in fields)
    assert not any(overlap(*pair) for pair in combinations(fields, 2))
    texts = texts_in(sheet, body)
    assert not any(overlap(a.box, b.box) for a, b in combinations(texts, 2))
    least = large_print.SIZE / sheet.scale if sheet.large else 0
    for text in texts:
        points = fit_text(text, load_fonts(), least)[0].size * POINTS_PER_MM
        is_in_a_space = any(overlap(text.box, box) for box in fields) or text.text.isdecimal()
        assert points >= max(least, 4.7 if is_in_a_space else text.size) - 0.01, text.text


@pytest.mark.parametrize("name", ["switchback", "star-quilt", "contours"])
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_built_in_has_comfortable_spaces(name, paper):
    notes = rollsheet.build(name, "a.pdf", paper=paper, form="none").notes
    assert not [note for note in notes if "tight" in note]


@pytest.mark.parametrize("name", ["four_tracks", "twelve_areas", "long_track", "hillside"])
def test_spaces_are_comfortable_and_fairly_equal_and_fill_the_sheet(name):
    sheet = drawn(SHEETS[name]())
    spaces = [field for field in sheet.fields if "_r" in field.name and field.name[:3] != "p1_"]
    sides = [min((field.hexagon or field.box).size) for field in spaces]
    assert 8 <= min(sides) >= max(sides) / 1.7
    assert sum(math.prod(f.box.size) for f in spaces) > 0.3 * math.prod(sheet.parts.body.size)


def three_areas(arrangement, **keys):
    areas = [grid(3, 2) | {"id": name} for name in ("one", "two", "six")]
    return custom(*areas, arrangement=arrangement, **{"rows": [total("sum(one)")]} | keys)


def test_an_arrangement_is_obeyed_and_read_in_its_order():
    sheet = drawn(three_areas("rows six\ntwo .\none one"))
    one, two, six, rows = (extent(sheet, name) for name in ("one", "two", "six", "p1_"))
    assert max(rows.right, two.right) < sheet.size.width / 2 < six.x
    assert max(rows.bottom, six.bottom) < two.y < two.bottom < one.y
    order = dict.fromkeys(field.name[:3] for field in sheet.fields[2:])
    assert list(order) == ["p1_", "six", "two", "one"]


def test_an_arrangement_needs_no_straight_cut():
    sheet = drawn(three_areas("one one two\nrows . two\nrows six six"))
    one, two, six, rows = (extent(sheet, name) for name in ("one", "two", "six", "p1_"))
    assert (one.right < two.x, two.bottom < six.y) == (True, True)
    assert (rows.right < six.x, one.bottom < rows.y) == (True, True)


def test_an_arrangements_widths_give_way_to_larger_spaces():
    sheet = drawn(custom(grid(10, 10), rows=[total("sum(grid)")], arrangement="grid rows"))
    assert extent(sheet, "p1_").x > extent(sheet, "grid").right > 80


def test_a_phone_stacks_an_arrangement_that_is_too_wide_for_it():
    layout = three_areas("six two one rows")
    sheet = drawn(layout, PHONE)
    assert min(min(box.size) for box in boxes_of(sheet, "one").values()) * 344 / 112 >= 44
    assert extent(sheet, "six").bottom < extent(sheet, "one").y
    assert min(text.size for text in texts_in(sheet, sheet.parts.body)) >= 11


@pytest.mark.parametrize(("length", "wraps"), [(11, False), (30, True), (100, True)])
def test_only_a_long_track_wraps_and_its_lines_are_joined(length, wraps):
    sheet = drawn(custom({"id": "road", "numbers": [1] * length}))
    boxes = list(boxes_of(sheet, "road").values())
    assert boxes == sorted(boxes, key=lambda box: (box.y, box.x))
    assert min(boxes[0].size) >= 8
    lines = len({box.y for box in boxes})
    ways_round = [s for s in shapes_within(sheet, sheet.parts.body) if isinstance(s, Line)]
    assert (lines > 1, len(ways_round)) == (wraps, lines - 1)


def test_a_phone_wraps_only_the_track_that_needs_it():
    sheet = drawn(custom({"id": "short", "map": "#" * 8}, {"id": "long", "map": "#" * 12}), PHONE)
    lines = [len({box.y for box in boxes_of(sheet, name).values()}) for name in ("short", "long")]
    assert lines == [1, 2]


def test_a_sheet_that_cannot_fit_is_refused_with_a_remedy_that_works():
    layout = custom(grid(30, 30), rows=[total("sum(grid)")])
    with pytest.raises(rollsheet.RollsheetError, match=r"the limit is 5 mm\. With .*tabloid"):
        built(layout, paper="a5", form="none")
    assert rollsheet.build(layout, "a.pdf", paper="tabloid", form="none", per_page=1).notes == []


def test_a_board_that_cannot_fit_can_still_be_drawn_for_a_report():
    layout = custom(grid(50, 18), rows=[{"label": "Round {n}", "repeat": 60}])
    assert GAME.space_mm(layout, Context()) == 0
    sheet = drawn(layout)
    assert [side * sheet.scale for side in sheet.size] == pytest.approx(HALF_LETTER)
    assert all(is_inside(field.box, sheet.box) for field in sheet.fields)


@pytest.mark.parametrize("cells", ["square", "hex"])
@pytest.mark.parametrize(
    "picture", ["aaab\nacab\naaa.", "ab\nba", "aab\naba\naaa", "abcd\nefgh\nijkl"]
)
def test_each_region_has_an_outline_and_a_color_unlike_the_next(picture, cells):
    outlines = spaces_by_outline(drawn(custom({"id": "a", "map": picture, "cells": cells})))
    letters = {
        f"a_r{row}c{column}": letter
        for row, line in enumerate(picture.split(), 1)
        for column, letter in enumerate(line, 1)
        if letter != "."
    }
    regions = {frozenset(k for k in letters if letters[k] == each) for each in letters.values()}
    assert set(outlines) == regions
    for one, other in combinations(regions, 2):
        steps = [
            abs(int(a[3]) - int(b[3])) + abs(int(a[5]) - int(b[5])) for a in one for b in other
        ]
        assert min(steps) > 1 or outlines[one] != outlines[other]


def test_a_region_in_pieces_has_the_same_mark_in_each():
    sheet = drawn(custom({"id": "a", "map": "abab\ncccc"}))
    first, second, third, fourth = (forms_in(sheet, f"a_r1c{n}") for n in (1, 2, 3, 4))
    assert first == third != second == fourth != forms_in(sheet, "a_r2c1") == set()


def test_each_color_has_a_mark_of_its_own_which_its_row_shows_too():
    letters = "abcdefghijklmn"
    colors = {letter: f"#{n * 16:02x}4080" for n, letter in enumerate(letters)}
    legend = {letter: {"color": color, "region": False} for letter, color in colors.items()}
    rows = [{"label": letter, "color": color} for letter, color in colors.items()]
    area = {"id": "a", "map": f"{letters[:7]}\n{letters[7:]}", "legend": legend}
    sheet = drawn(custom(area, rows=rows))

    def forms(color, paints):
        shapes = [shape for shape, its_color in painted(sheet.shapes) if its_color == color]
        return tuple(form_of(s) for s in shapes if getattr(s, "fill", None) in paints)

    in_spaces = [forms(color, [Paint.ACCENT]) for color in colors.values()]
    assert len(set(in_spaces) - {()}) == len(letters)
    assert [forms(color, [Paint.ON_ACCENT]) for color in colors.values()] == in_spaces


def test_an_icon_that_goes_with_a_color_is_its_mark():
    legend = {"t": {"color": "#3c9a3f", "icon": "tree"}}
    rows = [{"label": "Wood", "color": "#3C9A3F"}]
    sheet = drawn(custom({"id": "a", "map": "tt\n##", "legend": legend}, rows=rows))
    tree = form_of(icon("tree", Box(0, 0, 9, 9)))
    assert forms_in(sheet, "a_r1c1") == {tree}
    assert [form_of(shape) for shape, _ in painted(sheet.shapes)].count(tree) == 3


def test_a_printed_number_is_large_to_tick_and_small_to_write_beside():
    areas = [{"id": f"{name}s", "numbers": [7, 8], "entry": name} for name in ("tick", "number")]
    sheet = drawn(custom(*areas))
    for field, least, most in (("ticks_r1c1", 0.6, 1), ("numbers_r1c1", 0.1, 0.3)):
        box = boxes_of(sheet)[field]
        (text,) = texts_in(sheet, box)
        assert (text.text, least < text.box.height / box.height < most) == ("7", True)


def test_a_symbol_that_is_named_like_an_icon_is_drawn_as_it():
    sheet = drawn(custom({"id": "a", "numbers": ["Star", "go"], "entry": "tick"}))
    assert forms_in(sheet, "a_r1c1") == {form_of(icon("star", Box(0, 0, 9, 9)))}
    assert [text.text for text in texts_in(sheet, boxes_of(sheet)["a_r1c2"])] == ["go"]


@pytest.mark.parametrize(("rule", "points_left"), [("ascending", True), ("descending", False)])
def test_a_sign_between_spaces_opens_toward_the_larger_number(rule, points_left):
    sheet = drawn(custom({"id": "a", "map": "###", "rules": [rule]}))
    signs = [s.points for s in shapes_within(sheet, extent(sheet, "a_")) if isinstance(s, Line)]
    assert [tip[0] < end[0] for end, tip, _ in signs] == [points_left] * 2


def test_an_area_without_a_hint_says_its_rules():
    area = grid(3, 3, takes="sum(die)", rules=["touching"])
    said = "Use the sum of the dice. Each entry must touch an earlier one."
    assert said in text_of(built(custom(area, dice=TWO_DICE)))
    assert "touch" not in text_of(built(custom(area | {"hint": "Grow."}, dice=TWO_DICE)))


@pytest.mark.parametrize(
    ("takes", "said"),
    [
        ("red", "Use this die: Red."),
        ("white", "Use one of these dice: White."),
        ("sum( white )", "Use the sum of these dice: White."),
    ],
)
def test_an_area_without_a_hint_names_its_dice(takes, said):
    sheet = drawn(
        custom(grid(3, 3, takes=takes), dice=[{"id": "white", "count": 2}, {"id": "red"}])
    )
    assert [text.text for text in texts_in(sheet, sheet.parts.body)] == ["Grid", said]


def test_boxes_for_scores_count_as_spaces_where_they_are_tight():
    layout = custom(grid(2, 1), rows=[{"label": "Round {n}", "repeat": 60}])
    lowest = min(box.height for box in boxes_of(drawn(layout), "p1_").values())
    assert GAME.space_mm(layout, Context()) <= lowest + 0.1 < 8


def test_a_long_text_stands_over_its_area_and_its_letter_in_the_spaces():
    sheet = drawn(demanding_games.hexes_with_holes())
    words = [text.text for text in texts_in(sheet, sheet.parts.body)]
    assert (words.count("T"), "T: Counts twice at the end" in words[1]) == (2, True)


@pytest.mark.parametrize(
    ("ends", "circles"),
    [("turns >= 12", 12), ("turns > 12", 13), ("turns >= 500", 0), ("turns >= 3 + sum(grid)", 0)],
)
def test_a_fixed_number_of_turns_can_be_counted_off(ends, circles):
    sheet = drawn(custom(grid(3, 3), dice=TWO_DICE, ends=ends, arrangement="grid"))
    numbers = [t.text for t in texts_in(sheet, sheet.parts.body) if t.text.isdecimal()]
    assert numbers == [str(turn + 1) for turn in range(circles)]
    assert (sheet.fields[-1].name, sheet.fields[-1].role) == ("turns", Role.MARK)


@pytest.mark.parametrize("context", [CONTEXTS["half"], CONTEXTS["large print"]])
@pytest.mark.parametrize(
    ("keys", "widest"), [({"min": -99, "max": 999}, "999"), ({"entry": ["a", "Wwwmmm"]}, "Wwwmmm")]
)
@pytest.mark.parametrize("columns", [3, 14])
def test_the_widest_entry_fits_its_field(columns, keys, widest, context):
    sheet = drawn(custom(grid(columns, 3, **keys)), context)
    field = sheet.fields[-1]
    points = max(field.size, large_print.SIZE / sheet.scale) if sheet.large else field.size
    width = width_in_ems(widest, "bold", load_fonts()) * points / POINTS_PER_MM
    assert (field.shrinks and columns > 3) or width < field.box.width


def test_a_screen_reader_gets_the_areas_and_the_rows():
    legend = {"s": {"given": 4, "region": False}, "a": {"number": 7, "icon": "bolt", "text": "x2"}}
    area = {"id": "yard", "map": "sa", "legend": legend, "hint": "Any number"}
    layout = custom(area, rows=[{"label": "Bonus", "min": 0, "max": 5}, total("row1 + sum(yard)")])
    lines = [line.strip() for line in tag_tree(built(layout, form="plain", boards=1)).splitlines()]
    assert lines[lines.index("H2 'Yard'") :] == [
        "H2 'Yard'",
        "P 'Any number'",
        "Figure '2 spaces. Rows: 1. Only a whole number from 0 to 99 goes here. "
        "Yard, space 1. It holds 4.'",
        "Form b1.yard_r1c2: Yard, space 2: 7, x2, lightning bolt, region A",
        *("Table", "TR", "TH 'Bonus'", "TD"),
        "Form b1.p1_row1: Bonus. Only a whole number from 0 to 5 goes here.",
        *("TR", "TH 'Total'", "TD", "Form b1.p1_total: Total"),
        "P 'Made with Rollsheet.'",
    ]


def test_the_designer_has_the_credit():
    pdf = built(hillside(author="By Ada Quill"), rules=True)
    for text in (text_of(pdf, 0), text_of(pdf, 1)):
        assert ("By Ada Quill" in text, "unofficial" in text.lower()) == (True, False)


def test_every_icon_is_different_and_stays_in_its_box():
    box = Box(2, 3, 4, 4)
    icons = [icon(name, box) for name in ICON_WORDS]
    assert len(set(icons)) == 20
    # A curve stays short of the corners that steer it.
    assert all(is_inside(bounds([each]), box.inset(-0.3)) for each in icons)


def cards_of(layout):
    return {card.heading: card.text for card in GAME.rules(layout, ENGLISH).cards}


def test_the_designers_own_cards_are_the_only_ones():
    assert cards_of(hillside(rules=[{"heading": "Go", "text": "Play."}])) == {"Go": "Play."}


def test_without_cards_the_rules_are_told_from_the_layout():
    dice = [{"id": "white", "count": 2}, {"id": "red", "label": "Fire", "faces": [0, 2, 4]}]
    area = grid(3, 3, takes="white1 + red", rules=["stacked"], allow="value <> sum(neighbors)")
    rows = [{"label": "Many", "hint": "1 each", "formula": "count(grid)"}, total("row1 - 2")]
    turn = {"rerolls": 2, "moves": 2, "use_up": True}
    assert cards_of(custom(area, dice=dice, turn=turn, rows=rows, ends="turns >= 8")) == {
        "Your turn": "These dice are rolled in each turn:\n2 × White (1\N{EN DASH}6)\n"
        "1 × Fire (0, 2, 4)\nAny of them may be rolled again, up to 2 times. "
        "A roll gives 2 entries. Each die serves only one of them. "
        "You may pass only if nothing fits.",
        "Grid": "Only a whole number from 1 to 10 goes here. Use this: White 1 + Fire. "
        "Build from the bottom up. A further rule applies here.",
        "Scoring": "Many: 1 each\nTotal = Many - 2",
        "The end": "The game ends after 8 turns. "
        "The game is over when no space can take an entry. The highest total wins.",
    }


@pytest.mark.slow
def test_large_print_has_no_small_word():
    layouts = [
        demanding_games.hexes_with_holes(),
        demanding_games.long_track(),
        demanding_games.every_kind_of_row(),
    ]
    assert min(type_sizes(built(layouts, theme="large-print", rules=True, form="none"))) >= 14


@pytest.mark.slow
def test_sheets_of_every_kind_and_theme_pass_verapdf():
    verapdf = need("verapdf")
    hebrew = grid(3, 3, label="שדות ירוקים", hint="כתבו מספר בכל משבצת", entry=["עץ", "star"])
    right_to_left = custom(hebrew, rows=[{"label": "סך הכול"}], font=font_here("dejavu"))
    layouts = [make() for name, make in SHEETS.items() if name != "large_grid"]
    for number, theme in enumerate(THEMES):
        some = [right_to_left, *layouts[number :: len(THEMES)]]
        rollsheet.build(some, f"{theme}.pdf", theme=theme, boards=1, rules=True)
    files = [f"{theme}.pdf" for theme in THEMES]
    command = [verapdf, "-f", "ua1", "--format", "text", "--verbose", *files]
    lines = subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()
    assert sorted(lines) == sorted(f"PASS {Path(name).resolve()} ua1" for name in files)
