"""Where a layout's dice lie on its sheet."""

from itertools import combinations
from pathlib import Path

import pytest

import rollsheet
from rollsheet.dice.tray import frame_with_tray
from rollsheet.drawing.fonts import load_fonts
from rollsheet.drawing.frame import HALF_LETTER, WHOLE_LETTER, FrameWords
from rollsheet.drawing.geometry import POINTS_PER_MM, Size
from rollsheet.drawing.large_print import LEAST_POINTS, LargePrint
from rollsheet.drawing.sheet import Style
from rollsheet.drawing.text_fitting import width_in_ems
from rollsheet.games.custom.layout import design_of
from tests.support.custom_games import custom
from tests.support.layouts import pad
from tests.support.pdfs import built, reader, text_of, widgets

COLORS = {"red": "#d22222", "yellow": "#ffd500", "green": "#22883a", "blue": "#1c4f8f"}
CUPS = {
    "one": [{"id": "d"}],
    "ten": [{"id": "d", "count": 10}],
    "colors": [{"id": "white", "count": 2}, *({"id": k, "color": v} for k, v in COLORS.items())],
    "words": [{"id": "d", "count": 10, "faces": ["Mountainside", "star", -99]}],
    "labels": [{"id": f"d{x}", "label": f"The long name of die {x}"} for x in "abcdefgh"],
}
ROOMS = [HALF_LETTER, HALF_LETTER.turned, WHOLE_LETTER, Size(92, 135)]


def game(dice, **keys):
    return custom({"id": "a", "map": "###"}, dice=dice, turn={"rerolls": 1}, **keys)


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) > 0


@pytest.mark.parametrize("name", CUPS)
def test_each_die_has_a_place_of_its_own_in_which_any_face_fits_while_held(name):
    cup, fonts = design_of(game(CUPS[name])).cup, load_fonts()
    words = FrameWords("A game of dice", "For everybody", "", "", roll="Roll")
    large = Style(large=LargePrint(fonts))
    for room, style in [*((room, Style()) for room in ROOMS), (WHOLE_LETTER, large)]:
        frame = frame_with_tray(cup, room, words, style)
        boxes = [*frame.dice, frame.roll, frame.banner.title.box, frame.names, frame.body]
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
        assert all(0 <= box.x < box.right <= frame.size.width for box in boxes)
        for box, die in zip(frame.dice, frame.tray, strict=True):
            widest = max(width_in_ems(f"[{face}]", "bold", fonts) for face in die.faces)
            assert widest * die.size / POINTS_PER_MM < box.width - 1
            assert round(die.size, 1) >= (LEAST_POINTS if style.large else 8)


def test_dice_are_named_in_print_and_in_their_tooltips():
    dice = [{"id": "white", "count": 2}, {"id": "r", "label": "Red", "faces": list(range(1, 9))}]
    pdf = built(game(dice), boards=1, theme="high-contrast")
    assert all(caption in text_of(pdf) for caption in ("White", "Red: 1\N{EN DASH}8"))
    tooltips = [widgets(reader(pdf))[f"b1.die{n}"]["/TU"] for n in (1, 2, 3)]
    assert [each.partition(":")[0] for each in tooltips] == [
        "White. Die 1",
        "White. Die 2",
        "Red. Die 3",
    ]
    assert all("Space holds it" in each for each in tooltips)


@pytest.mark.parametrize("theme", ["color", "large-print"])
@pytest.mark.parametrize("name", ["one", "ten", "words"])
def test_a_pad_prints_as_it_does_without_dice(name, theme):
    plain = pad("a", "b", "total = a + b", title="Dice")
    with_dice = built(plain.replace(dice=CUPS[name]), boards=1, theme=theme)
    without = built(plain, boards=1, theme=theme)
    fields, usual = widgets(reader(with_dice)), widgets(reader(without))
    assert all(fields[name]["/Rect"] == usual[name]["/Rect"] for name in usual)
    assert text_of(with_dice) == text_of(without)
    added = [fields[name] for name in fields.keys() - usual.keys()]
    assert len(added) == 1 + CUPS[name][0].get("count", 1)
    assert all(each["/F"] == 0 for each in added)  # They are not printed.


def test_only_a_page_with_dice_has_their_scripts_and_styles():
    for name, has_dice in (("rounds", False), ("domidice-easy", False), ("yacht", True)):
        rollsheet.build(name, f"{name}.html")
        text = Path(f"{name}.html").read_text("utf-8")
        assert [sign in text for sign in ("var DiceCup", "class CupDock", "#tray")] == [
            has_dice
        ] * 3
