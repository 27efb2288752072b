"""Slips, stray typing and awkward names in real Chromium and real Firefox."""

import io
import random

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

import rollsheet
from tests.support.agreement import assert_one_story, saved_game
from tests.support.layouts import FORK, columns, maze
from tests.support.pdfs import fill, reader, values_in, widgets
from tests.support.programs import FIXTURES
from tests.support.readers import BROWSERS, opened

in_both = pytest.mark.parametrize("browser", BROWSERS)


def agreed(hands, *names, **how):
    values = hands.values(**how)
    assert_one_story(values)
    return [values[name] for name in names]


@in_both
def test_numbers_against_the_rules_do_not_stay(browser):
    rollsheet.build("dicolumns", "sheet.pdf", boards=1)
    with opened(browser, "sheet.pdf") as hands:
        hands.click("r6c1")
        hands.press("5\t5\t4\n\b5\n\b5\n")
        assert agreed(hands, "r6c1", "r6c2", "r6c3", "total", with_keys=True) == [*"5540"]
        for name, keys, stays, why in [
            ("r2c2", "4\n4\n", "", "right above Start"),
            ("r6c4", "9\n9\n", "", "from 1 to 6"),
            ("r6c1", "2\n", "5", "can't be changed"),
            ("r3c3", "2", "", "right above Start"),  # saved before it is entered
            ("total", "9\n", "0", "The sheet fills in"),
        ]:
            hands.click(name)
            hands.press(keys)
            value, status = agreed(hands, name, "status", with_keys=True)
            assert (value, why in status) == (stays, True), name
        hands.click("roll")
        assert "again to roll" in agreed(hands, "status")[0]
        hands.click("roll")
        (die,) = agreed(hands, "die1")
        hands.click("die1")
        for _ in range(2):
            hands.viewer.press("a", control=True)
            hands.press(f"{int(die) % 6 + 1}\n")
        assert agreed(hands, "die1", with_keys=True) == [die]
        hands.click("start4")
        assert agreed(hands, "r6c4") == [die]


@in_both
def test_undo_with_real_dice_and_after_new(browser):
    rollsheet.build(["dicolumns", maze("S[]F")], "sheet.pdf", boards=1)
    with opened(browser, "sheet.pdf") as hands:
        hands.click("r6c1")
        hands.press("1\t2\t3\n")
        hands.click("new")
        hands.click("new")
        assert agreed(hands, "r6c1", "r6c2", "r6c3") == ["", "", ""]
        hands.click("undo")
        assert agreed(hands, "r6c1", "r6c2", "r6c3") == ["1", "2", "3"]
        hands.click("undo")
        hands.click("r6c2")
        hands.press("u")
        assert agreed(hands, "r6c1", "r6c2", "r6c3") == ["1", "", ""]

        hands.click("b2.die1")
        hands.press("3\n4\n")
        assert values_in(hands.viewer.save())["b2.passes"] == "1"
        hands.click("b2.undo")
        hands.click("b2.die1")
        hands.press("3\t3\t")
        hands.click("b2.r1c2")
        hands.save("saved.pdf")
    board = rollsheet.score("saved.pdf").boards[1]
    assert (board.state, board.passes, board.turns) == ("finished", 0, 1)


@in_both
@pytest.mark.parametrize("players", [1, 2])
def test_typing_goes_on_in_the_other_half(browser, players):
    rollsheet.build(maze("S^....^\n.v<><>v\n......F"), "sheet.pdf", players=players)
    with opened(browser, "sheet.pdf") as hands:
        hands.click("r1c2")
        hands.press("1\t2\t")
        assert agreed(hands, "r1c2", "r2c2") == ["1", "2"]
        hands.click("r2c4")
        hands.press("3\t2\t")
        assert agreed(hands, "r2c3", "r2c4") == ["2", "3"]
        hands.click("undo")
        hands.click("r2c3")
        hands.press("2\n5\n")
        assert agreed(hands, "r2c3", "r2c4") == ["2", "5"]


@in_both
def test_a_click_elsewhere_keeps_the_focus_after_half_a_domino(browser):
    rollsheet.build(maze(FORK), "sheet.pdf")
    with opened(browser, "sheet.pdf") as hands:
        hands.click("r1c2")
        hands.press("1")
        hands.click("r3c4")
        hands.press("2")
        hands.click("name")
        hands.press("Ann")
        assert agreed(hands, "r1c2", "r1c3", "r2c4", "r3c4", "name") == ["1", "", "", "2", "Ann"]


@in_both
def test_the_true_values_stay_in_a_game_whose_dice_the_sheet_saw(browser):
    rollsheet.build(maze("S<><>F"), "sheet.pdf", players=2)
    with opened(browser, "sheet.pdf") as hands:
        for dice, middle in (("1\n2\n", "owner_r1c2"), ("2\n3\n", "owner_r1c4")):
            hands.click("die1")
            hands.press(dice)
            hands.click(middle)
        right = {"passes": "0", "turns": "2", "winner": "2", "owner_r1c4": "2", "tolls2": "1"}
        for name in right:
            hands.click(name)
            hands.press("1\n")
            hands.type(name, "1" if right[name] != "1" else "0")
            assert agreed(hands, *right) == list(right.values()), name
        assert "Player 2 completed" in agreed(hands, "status")[0]


@in_both
def test_enter_after_a_key_does_no_harm(browser):
    rollsheet.build("dicolumns", "sheet.pdf")
    with opened(browser, "sheet.pdf") as hands:
        hands.click("r6c1")
        hands.press("?\n1\n\nd\n2\nd3\n\nu\n")
        assert agreed(hands, "r6c1", "r6c2", "r6c3") == ["1", "2", ""]


@in_both
@pytest.mark.parametrize("players", [None, 2], ids=["dicolumns", "shared-maze"])
def test_random_keys_and_clicks(browser, players):
    """A sample of what tests/games/test_any_keys_and_clicks.py does to the stand-ins."""
    layout = maze(FORK) if players else columns({2: 10}, columns=3, rows=2, rerolls=1, die=3)
    rollsheet.build(layout, "sheet.pdf", boards=1, players=players or 1)
    hidden = ("b1.state", "b1.layout", "b1.name", "b1.player", "b1.date")
    names = [name for name in widgets(reader("sheet.pdf")) if not name.startswith(hidden)]
    chance = random.Random(1)
    with opened(browser, "sheet.pdf") as hands:
        for _ in range(15):
            for _ in range(3):
                hands.click(chance.choice(names))
                hands.press(chance.choices("011223\n\n\brru  wasdz?.", k=chance.randrange(5)))
                hands.press(chance.choice(["", "\t", "\x1b"]))
            agreed(hands, with_keys=chance.random() < 0.5)


@in_both
def test_a_game_typed_without_scripts_is_taken_up(browser):
    rollsheet.build("dicolumns", "sheet.pdf")
    fill("sheet.pdf", "typed.pdf", {f"b1.r6c{n}": 4 for n in (1, 2, 3)} | {"b1.r4c4": 4})
    with opened(browser, "typed.pdf") as hands:
        hands.click("roll")
        assert "Row 4, column 4 breaks a rule" in hands.values()["status"]
        hands.type("r4c4", "")
        hands.type("r6c4", "4")
        hands.save("saved.pdf")
    assert saved_game("saved.pdf").score == 100


@in_both
def test_a_stray_space_typed_without_scripts_is_no_number(browser):
    rollsheet.build(maze(FORK), "sheet.pdf")
    fill("sheet.pdf", "typed.pdf", {"b1.r1c2": " ", "b1.r1c6": "3.", "b1.r1c7": " 4"})
    with opened(browser, "typed.pdf") as hands:
        hands.click("undo")
        assert agreed(hands, "r1c2", "dominoes") == ["", "1"]


def test_firefox_does_not_bring_back_what_a_saved_file_showed():
    rollsheet.build("dicolumns", "sheet.pdf")
    with opened("firefox", "sheet.pdf") as hands:
        hands.type("r6c1", "3")
        hands.save("saved.pdf")
    with opened("firefox", "saved.pdf") as hands:
        hands.click("undo")
        hands.click("r6c1")
        hands.click_away()
        assert hands.viewer.shown("b1.r6c1") == ("", True)


def test_an_older_sheet_is_saved_in_chromium_once_a_name_is_typed():
    """As the manual tells those who hold one."""
    with opened("chromium", FIXTURES / "format-1" / "dicolumns-chromium.pdf") as hands:
        before = values_in(hands.viewer.save())
        hands.click("b2.roll")
        hands.click("b2.r1c1")
        assert values_in(hands.viewer.save()) == before
        hands.type("b2.date", "today")
        assert values_in(hands.viewer.save())["b2.r6c1"] != before["b2.r6c1"]


def buttons_as_seen(browser, pdf):
    with opened(browser, pdf) as hands:
        picture = Image.open(io.BytesIO(hands.viewer.screenshot())).convert("RGB")
        left, top, width, height = hands.viewer.page_box()
    page = reader(pdf).pages[0].mediabox
    across, down = width / float(page.width), height / float(page.height)
    edges = {
        k: map(float, v["/Rect"]) for k, v in widgets(reader(pdf)).items() if v["/FT"] == "/Btn"
    }
    return {
        name: picture.crop(
            (
                left + x0 * across,
                top + height - y1 * down,
                left + x1 * across,
                top + height - y0 * down,
            )
        )
        for name, (x0, y0, x1, y1) in edges.items()
    }


@pytest.mark.parametrize(
    ("first", "then", "theme"),
    [
        ("firefox", "chromium", "color"),
        ("firefox", "chromium", "ink-saver"),
        ("chromium", "firefox", "color"),
    ],
)
def test_buttons_look_the_same_after_a_trip_through_the_other_browser(first, then, theme):
    rollsheet.build(["dicolumns", "domidice"], "sheet.pdf", boards=1, theme=theme)
    with opened(first, "sheet.pdf") as hands:
        hands.type("name", "Наташа Łucja")
        hands.click("roll")
        hands.save("saved.pdf")
    before, after = (buttons_as_seen(then, pdf) for pdf in ("sheet.pdf", "saved.pdf"))
    for name, look in before.items():
        assert max(ImageStat.Stat(ImageChops.difference(look, after[name])).mean) < 6, name
    controls = (each for name, each in widgets(reader("saved.pdf")).items() if name in before)
    assert not any(each["/F"] & 4 for each in controls)  # they still don't print


@in_both
def test_a_date_and_a_long_name_are_whole(browser):
    rollsheet.build("domidice", "sheet.pdf", players=4)
    typed = {"date": "25.12.2026", "player1": "Maximiliana Wolkenstein"}
    with opened(browser, "sheet.pdf") as hands:
        for name, text in typed.items():
            hands.type(name, text)
        if browser == "firefox":
            assert hands.viewer.shown("b1.date") == (typed["date"], True)
        hands.save("saved.pdf")
    with pypdfium2.PdfDocument("saved.pdf") as document:
        page = document[0]
        pypdfium2.raw.FPDFPage_Flatten(page, pypdfium2.raw.FLAT_PRINT)
        words = document[0].get_textpage()
        for name, text in typed.items():
            box = map(float, widgets(reader("saved.pdf"))[f"b1.{name}"]["/Rect"])
            assert words.get_text_bounded(*box).strip() == text


@pytest.mark.parametrize(("per_page", "theme"), [(2, "color"), (4, "color"), (1, "large-print")])
def test_firefox_shows_the_longest_status_lines_whole(per_page, theme):
    options = {"players": 4, "per_page": per_page, "paper": "a4", "theme": theme}
    rollsheet.build(maze("S[][]F"), "sheet.pdf", **options)
    with opened("firefox", "sheet.pdf") as hands:
        for number in range(1, 5):
            hands.type(f"player{number}", f"Maximiliana-Wmm{number}")
        typing = [*[("die1", "1\n2\n")] * 9, ("die1", "?"), ("r1c2", "0\n0\n"), ("r1c4", "0\n0\n")]
        for name, keys in [*typing, ("r1c4", "1\n"), ("new", ""), ("new", "")]:
            hands.click(name)
            hands.press(keys)
            status, is_whole = hands.viewer.shown("b1.status")
            assert is_whole, status
