"""Custom games on the web page, by touch and by keyboard."""

import pytest

import rollsheet
from rollsheet.system.resources import built_in_layouts
from tests.support.custom_games import custom
from tests.support.phone import phone
from tests.support.running_browsers import until

BUILT_INS = [name for name in built_in_layouts() if rollsheet.load(name).game == "custom"]
MOST_STEPS = 400
# These dice always show a 2 and a 5.
DICE = [{"id": "low", "faces": [2, 2]}, {"id": "high", "faces": [5, 5]}]
EITHER = {"id": "a", "map": "###", "takes": "{low, high}", "rules": ["ascending"]}
SUM = [{"id": "total", "label": "Total", "formula": "sum(a)"}]


def handed_in(thumbs):
    result = rollsheet.score(thumbs.save())
    assert result.errors == []
    return result.boards[0]


def offered(thumbs):
    return thumbs.all("#keypad:not([hidden]) [data-action=choose]", "each.value")


def shown(thumbs, *names):
    values = thumbs.values()
    return [values[name] for name in names]


def play_a_step(thumbs):
    if choices := offered(thumbs):
        thumbs.press(choices[0])
    else:
        thumbs.tap(*thumbs.all(".fits")[:1] or ["roll"])


@pytest.mark.parametrize("name", BUILT_INS)
def test_a_built_in_is_played_to_its_end_saved_and_scored(name):
    rollsheet.build(name, "a.html", dice=5, names=["Zo"])
    with phone() as open_page:
        thumbs = open_page("a.html")
        for step in range(MOST_STEPS):
            if thumbs.all(".complete"):
                break
            if step == 7:
                thumbs.tab.reload()
                assert thumbs.violations() == []
            play_a_step(thumbs)
        board = handed_in(thumbs)
        assert (board.player, board.state, board.dice) == ("Zo", "finished", 5)
        assert board.problems == []
        # Not every game's entries tell which dice they came from.
        assert [note.code for note in board.notes] in ([], ["unchecked-dice"])
        assert f"you scored {board.score} point" in thumbs.status


@pytest.mark.parametrize("engine", ["chromium", "firefox", "webkit"])
def test_a_tap_writes_the_only_entry_that_fits_or_offers_those_that_do(engine):
    track = {"id": "b", "numbers": [4, 5], "entry": "tick", "takes": "high"}
    rollsheet.build(custom(EITHER, track, dice=DICE, rows=SUM), "a.html")
    with phone(engine) as open_page:
        thumbs = open_page("a.html")
        thumbs.tap("roll")
        assert thumbs.all(".fits") == ["a_r1c1", "a_r1c2", "a_r1c3", "b_r1c2"]
        thumbs.tap("b_r1c1")
        assert thumbs.status == "B: The roll doesn't give that here."
        thumbs.tap("a_r1c2")
        assert offered(thumbs) == ["2", "5"]
        thumbs.press("2")
        thumbs.tap("a_r1c3")
        assert thumbs.status == "Roll first."
        thumbs.tap("roll", "a_r1c1")
        assert thumbs.status == "A: Numbers must rise along a row."
        thumbs.tap("a_r1c3", "a_r1c2")
        assert thumbs.status == "Entries can't be changed: use Undo."
        assert shown(thumbs, "a_r1c1", "a_r1c2", "a_r1c3", "p1_total") == ["", "2", "5", "7"]
        thumbs.tap("roll", "b_r1c2")
        assert thumbs.all("[aria-checked=true]:has(svg)") == ["b_r1c2"]
        thumbs.tap("undo")
        assert (thumbs.all("[aria-checked=true]"), thumbs.all(".fits")) == ([], ["b_r1c2"])


def test_without_dice_entries_are_chosen_corrected_and_erased():
    numbers = {"id": "a", "map": "###", "min": -99, "max": 999, "rules": ["different-in-row"]}
    symbols = {"id": "b", "map": "##", "entry": ["Star", "warehouse"]}
    rollsheet.build(custom(numbers, symbols, rows=SUM), "a.html")
    with phone() as open_page:
        thumbs = open_page("a.html")
        thumbs.tap("a_r1c1")
        thumbs.press("9", "9", "Plus or minus", "Write it")
        thumbs.tap("a_r1c2")
        thumbs.press("9", "9", "9", "9", "Write it")
        assert thumbs.status == "A: Only a whole number from -99 to 999 goes here."
        thumbs.tap("a_r1c2")
        thumbs.press("4", "0", "0")
        thumbs.tap("b_r1c1")  # this enters what was typed
        assert offered(thumbs) == ["Star", "warehouse"]
        assert thumbs.violations() == []
        thumbs.press("Star")
        assert thumbs.all("#board .field:has(svg)", "each.ariaLabel")[0].startswith("star. B")
        thumbs.tap("b_r1c2")
        thumbs.press("warehouse")
        spilled = "each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight"
        assert thumbs.all("[data-name=b_r1c2]", spilled) == [False]
        assert shown(thumbs, "p1_total", "b_r1c2") == ["301", "warehouse"]

        thumbs.tap("a_r1c1")
        thumbs.press("4", "0", "0", "Write it")
        assert thumbs.status == "A: No two alike in a row."
        thumbs.tap("a_r1c1")
        thumbs.press("Erase")
        thumbs.tap("a_r1c2")
        thumbs.press("7")
        assert handed_in(thumbs).score == 7  # Save enters it


def test_boxes_and_turns_are_filled_in_also_after_the_last_move():
    rows = [
        {"id": "won", "label": "Won", "tick": True},
        {"id": "prize", "label": "Prize", "values": [0, 10], "only_if": "won"},
        {"id": "tip", "label": "Tip", "decimals": 1, "symbols": {"T": 3}, "check": "tip < 9"},
        {"id": "total", "label": "Total", "formula": "sum(a) + prize + tip + turns"},
    ]
    rollsheet.build(custom(EITHER, dice=DICE, rows=rows, ends="turns >= 4"), "a.html", lang="de")
    with phone() as open_page:
        thumbs = open_page("a.html")
        thumbs.tap("a_r1c1")  # with real dice
        thumbs.press("2")
        thumbs.tap("end_turn")
        assert shown(thumbs, "turns") == ["2"]
        thumbs.tap("turns")
        thumbs.press("4")
        thumbs.tap("[data-action=enter]", "p1_prize")
        assert (thumbs.all(".field.closed"), offered(thumbs)) == (["p1_prize"], [])
        assert thumbs.status.startswith("Prize: ")
        thumbs.tap("p1_won", "p1_prize")
        assert offered(thumbs) == ["0", "10"]
        thumbs.press("10")
        thumbs.tap("p1_tip")
        assert offered(thumbs) == ["T"]
        thumbs.press("9", ",", "5")
        thumbs.tap("[data-action=enter]")
        assert (thumbs.all(".troubled"), thumbs.all(".over")) == (["p1_tip"], [])
        thumbs.tap("p1_tip")
        thumbs.press("1", ",", "5")
        thumbs.tap("[data-action=enter]")
        assert (shown(thumbs, "p1_total"), len(thumbs.all(".complete"))) == (["17,5"], 1)
        board = handed_in(thumbs)
        assert (board.state, board.score, board.problems) == ("finished", 17.5, [])


def test_hexes_by_keyboard_alone():
    hexes = {"id": "a", "cells": "hex", "map": "##\n##\n##", "takes": "{low, high}"}
    notes = {"id": "b", "map": "#", "entry": ["sun", "star"], "free": True}
    rollsheet.build(custom(hexes, notes, dice=DICE, rows=SUM, arrangement="a\nb\nrows"), "a.html")
    with phone(width=1440, height=900) as open_page:
        thumbs = open_page("a.html")
        keys = thumbs.tab.keys
        keys("r")
        visited = []
        for key in ["ArrowRight", "ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp"]:
            keys(key)
            visited += thumbs.all(":focus")
        assert [name[:4] for name in visited] == ["a_r1", "a_r2", "a_r3", "a_r2", "a_r1"]
        assert visited[0] == visited[-1] == "a_r1c2"
        keys("Enter", "ArrowRight", "Enter", "r", "PageDown", "3", "Enter")
        assert thumbs.status == "A: Only these go here: 2, 5."
        keys("5", "Escape", "2", "Enter")
        assert shown(thumbs, "a_r1c2", "a_r2c1", "p1_total") == ["5", "2", "7"]
        keys("ArrowDown", "ArrowDown", *"star", "Enter")  # this r rolls no dice
        assert thumbs.all(":focus", "each.ariaLabel")[0].startswith("star. B")
        assert thumbs.all(".fits") == []
        keys("Backspace")
        assert thumbs.all(":focus", "each.ariaLabel")[0].startswith("Empty. B")


def test_a_tap_near_a_hexs_corner_goes_to_that_hex():
    hexes = {"id": "a", "cells": "hex", "map": "###\n###", "entry": "tick"}
    rollsheet.build(custom(hexes), "a.html")
    with phone() as open_page:
        thumbs = open_page("a.html")
        thumbs.middle("a_r1c2")
        ((left, top, right, bottom),) = thumbs.sizes("[data-name=a_r1c2]")
        # The hexes below reach into this one's bounds, on both sides of its lowest corner.
        thumbs.tap_at(((left + right) / 2, top + 0.93 * (bottom - top)))
        thumbs.tap_at((left + 0.1 * (right - left), top + 0.93 * (bottom - top)))
        assert thumbs.all("[aria-checked=true]") == ["a_r1c2", "a_r2c1"]


def test_a_tap_on_400_spaces_zooms_in_for_one_move():
    grid = {"id": "a", "map": "\n".join(["#" * 20] * 20), "min": 1, "max": 6}
    rollsheet.build(custom(grid, rows=SUM), "a.html")
    with phone() as open_page:
        thumbs = open_page("a.html")

        def side():
            ((left, _, right, _),) = thumbs.sizes("[data-name=a_r9c17]")
            return right - left

        thumbs.tap("a_r9c17")
        assert (side() >= 44, offered(thumbs)) == (True, [])
        thumbs.tap("a_r9c17")
        thumbs.press("6")
        assert shown(thumbs, "a_r9c17", "p1_total") == ["6", "6"]
        until(lambda: side() < 20, "the whole sheet")


def test_a_game_outlasts_new_another_tab_and_other_looks_but_not_other_rules():
    def build(area=EITHER, dice=DICE, rows=SUM, **keys):
        layout = custom({**area, "map": "#ab"}, dice=dice, rows=rows, turn={"moves": 2}, **keys)
        rollsheet.build(layout, "a.html")

    build()
    with phone() as open_page:
        thumbs, other = open_page("a.html"), open_page("a.html")
        thumbs.type("name", "Al")
        thumbs.tap("roll", "a_r1c1")
        thumbs.press("2")  # no turn is over yet
        thumbs.tap("new")
        thumbs.answer("Play again")
        assert thumbs.games() == [("Al", "Not finished. Score: 2.")]
        thumbs.tap(thumbs.in_list(0, "Open"))
        other.tab.reload()
        other.tap("a_r1c2")
        until(lambda: "another tab" in thumbs.status, "the other tab's move")
        assert shown(thumbs, "a_r1c1", "a_r1c2") == ["2", "5"]

        legend = {"a": {"color": "#123456", "icon": "star"}, "b": {"text": "!"}}
        build(
            EITHER | {"label": "Hill", "hint": "Up", "color": "#aa3311", "legend": legend},
            [die | {"label": "Bones", "color": "#0000ff"} for die in DICE],
            [SUM[0] | {"label": "All", "hint": "The sum", "color": "#336633"}],
            arrangement="rows\na",
        )
        thumbs.tab.reload()
        assert shown(thumbs, "a_r1c1", "a_r1c2", "name") == ["2", "5", "Al"]
        build(EITHER | {"rules": ["touching"]})
        thumbs.tab.reload()
        assert shown(thumbs, "a_r1c1", "a_r1c2") == ["", ""]
        assert "Its game is set aside" in thumbs.text("#notices")


def test_a_designers_markup_stays_text_among_other_boards():
    markup, symbol = "</script><script>document.title=1</script>", "<b>&lt;</b>"
    area = {"id": "a", "label": "<i>Hill</i>", "hint": markup, "map": "##", "entry": [symbol, "o"]}
    layout = custom(area | {"allow": "count(a) = 0", "allow_message": markup}, title="<u>Mine</u>")
    rollsheet.build([layout, "dicolumns", "yacht"], "a.html")
    with phone() as open_page:
        thumbs = open_page("a.html")
        thumbs.tap("a_r1c1")
        assert offered(thumbs) == [symbol, "o"]
        for board in (1, 2, 0):
            thumbs.tab.page.select_option("select", index=board)
            assert len(thumbs.sizes("[data-name=undo]")) == 1
        thumbs.tap("a_r1c1")
        thumbs.press(symbol)
        thumbs.tap("a_r1c2")
        assert shown(thumbs, "a_r1c1") == [symbol]
        assert thumbs.all("#app :is(i, u, script), #board b") == []
        assert thumbs.tab.run("() => document.title") != "1"
        assert shown(open_page(thumbs.save()), "a_r1c1") == [symbol]
