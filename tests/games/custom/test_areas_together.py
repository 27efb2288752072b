"""Areas that line up, minor areas, colors with a key, and the signs in small spaces."""

import pytest

from rollsheet.drawing.geometry import Box
from rollsheet.drawing.icons import icon
from rollsheet.drawing.shapes import Paint, Polygon, Rect, bounds
from rollsheet.games.custom.paper.marks import mark_shapes
from tests.games.custom.demanding_games import TWO_DICE, grid, total
from tests.games.custom.test_on_paper import (
    boxes_of,
    drawn,
    extent,
    form_of,
    forms_in,
    shapes_within,
    texts_in,
)
from tests.support.custom_games import custom
from tests.support.pdfs import built, reader

STEPS = {"one": "..###.######", "two": ".#####.####.", "six": "####.#####.."}
GREEN = {"color": "#5aa84a", "symbol": "green"}


def words_on(sheet):
    return [text.text for text in texts_in(sheet, sheet.parts.body)]


def ticks(picture, **legend):
    area = {"id": "a", "map": picture, "entry": "tick", "legend": legend, "takes": "hue"}
    return drawn(custom(area, dice=[{"id": "hue", "faces": ["green", "pink"]}]))


@pytest.mark.parametrize(
    "arrangement", [None, "one\ntwo\nsix", f". {'one ' * 11}\n{'two ' * 12}\n{'six ' * 11}."]
)
def test_stacked_maps_of_one_width_line_up(arrangement):
    areas = [{"id": name, "map": picture} for name, picture in STEPS.items()]
    areas[0]["hint"] = "A long hint makes this panel higher than the others. " * 2
    boxes = boxes_of(drawn(custom(*areas, arrangement=arrangement)))
    for column in (3, 10):
        one, *others = ((b.x, *b.size) for b in (boxes[f"{name}_r1c{column}"] for name in STEPS))
        assert others == [pytest.approx(one)] * 2


def test_a_few_ticks_get_neither_the_largest_spaces_nor_an_empty_panel():
    misses = {"id": "miss", "map": "####", "entry": "tick"}
    rows = [{"label": "Round {n}", "repeat": 8}]
    sheet = drawn(custom(grid(12, 3), misses, rows=rows, arrangement="grid grid\nmiss rows"))
    main, minor = boxes_of(sheet)["grid_r1c1"], boxes_of(sheet)["miss_r1c1"]
    assert minor.width < main.width * 1.15
    section = [shape for shape in sheet.shapes if getattr(shape, "tag", "") == "Sect"][-1]
    assert bounds([section]).height < 2.2 * minor.height < extent(sheet, "p1_").height


@pytest.mark.parametrize(("count", "times"), [(2, 2), (8, 1)])
def test_shared_rules_are_repeated_only_where_there_is_room(count, times):
    rules = ["touching", "ascending", "different-in-column", "stacked"]
    areas = [grid(4, 4, rules=rules) | {"id": name, "label": name} for name in "abcdefgh"[:count]]
    said = [words for words in words_on(drawn(custom(*areas))) if "must touch" in words]
    assert len(said) == times
    assert said[0].startswith("a, b, c, d, e, f, g, h: ") == (times == 1)


def test_a_colors_symbol_is_named_once_and_leaves_room_for_an_icon():
    sheet = ticks("ggs\nggg", g=GREEN, s=GREEN | {"icon": "star", "region": "g"})
    assert words_on(sheet).count("green") == 1
    assert texts_in(sheet, extent(sheet, "a_")) == []
    box, star = boxes_of(sheet)["a_r1c3"], form_of(icon("star", Box(0, 0, 9, 9)))
    (picture,) = [shape for shape in shapes_within(sheet, box) if form_of(shape) == star]
    assert bounds([picture]).width > min(box.size) * 0.55


def test_two_symbols_of_one_color_stay_in_their_spaces():
    sheet = ticks("gp", g=GREEN, p=GREEN | {"symbol": "pink"})
    assert [text.text for text in texts_in(sheet, extent(sheet, "a_"))] == ["green", "pink"]


def test_a_text_replaces_the_symbol_even_if_it_is_empty():
    sheet = ticks("gp", g={"symbol": "green", "text": "G"}, p={"symbol": "pink", "text": ""})
    assert [text.text for text in texts_in(sheet, extent(sheet, "a_"))] == ["G"]


def test_spaces_of_one_color_have_one_mark_and_the_same():
    sheet = ticks("g#g\nh##", g=GREEN, h=GREEN)
    assert forms_in(sheet, "a_r1c1") == forms_in(sheet, "a_r2c1") == {"Rect"}


def test_no_mark_is_a_minus_sign():
    for mark in range(11):
        box = bounds(mark_shapes(mark, Box(0, 0, 6, 6)))
        assert box.height >= box.width * 0.9


def test_a_colored_space_has_a_frame_for_black_and_white():
    legend = {"d": {"color": "orange", "region": False}}
    sheet = drawn(custom({"id": "a", "map": "d#\n#d", "legend": legend}))
    box = boxes_of(sheet)["a_r1c1"]
    largest = max(shapes_within(sheet, box), key=lambda shape: bounds([shape]).width)
    assert (largest.stroke, largest.box.width > box.width * 0.8) == (Paint.SOFT_ACCENT, True)


@pytest.mark.parametrize(("rule", "most"), [("in-order", 0.13), ("ascending", 0.23)])
def test_signs_leave_small_spaces_their_room(rule, most):
    sheet = drawn(custom({"id": "a", "map": "#" * 12, "rules": [rule]}, rows=[total("sum(a)")]))
    first, second = (boxes_of(sheet)[f"a_r1c{n}"] for n in (1, 2))
    between = first.joined(second).inset(first.width / 2, 0)
    signs = [s for s in shapes_within(sheet, between) if isinstance(s, Polygon | Rect)]
    assert 0 < bounds(signs).width < first.width * most


@pytest.mark.parametrize("is_printed", [True, False])
def test_only_a_die_that_is_not_printed_gets_an_outline_from_its_field(is_printed):
    layout = custom(grid(2, 2), dice=TWO_DICE) if is_printed else "yacht"
    widgets = [each.get_object() for each in reader(built(layout)).pages[0]["/Annots"]]
    die = next(each for each in widgets if each.get("/T", "").endswith("die1"))
    strokes = b"RG" in die["/AP"]["/N"].get_data().split()  # this sets a line's color
    assert ("/BC" in die["/MK"], strokes) == (not is_printed, not is_printed)
