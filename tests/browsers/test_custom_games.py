"""Custom games in real Chromium and real Firefox."""

import io
from itertools import islice

import pytest
from PIL import Image, ImageChops

import rollsheet
from rollsheet.games.custom.entries import entry_in, text_of
from rollsheet.games.custom.layout import design_of
from rollsheet.games.custom.playtest.players import RandomPlayer
from rollsheet.games.custom.playtest.referee import Referee
from rollsheet.games.custom.playtest.turns import Hold, Pass, Play
from rollsheet.games.custom.rules import Move, moves_for
from rollsheet.games.custom.series import rolls
from rollsheet.system.resources import built_in_layouts
from tests.support.agreement import saved_game
from tests.support.custom_games import hillside
from tests.support.pdfs import fill, values_in
from tests.support.printing import RENDERERS
from tests.support.readers import BROWSERS, annotation_centers, opened

SERIES = 5
BUILT_IN = [name for name in built_in_layouts() if rollsheet.load(name).game == "custom"]


class PlayerAtTheScreen:
    """Makes random moves in a simulated game, and the same ones in a reader."""

    def __init__(self, hands):
        self._hands, self._player = hands, RandomPlayer(SERIES)
        self._turn, self._has_held = None, False

    def __call__(self, play):
        hands = self._hands
        if self._turn != play.position.turns:
            self._turn = play.position.turns
            hands.click("roll")
            if not self._turn:
                moves = moves_for(play.position, play.roll)
                assert seen_lit(hands) == {move.space.field for move in moves}
        choice = self._player(play)
        if play.may_throw_again and not self._has_held and len(play.roll) > 1:
            choice, self._has_held = Hold(1), True
            hands.click("die1")
        if isinstance(choice, Hold):
            hands.click("roll")
        elif isinstance(choice, Move):
            self._write(play, choice)
        return choice

    def _write(self, play, move):
        moves = moves_for(play.position, play.roll, play.spent)
        area, field = play.position.design.area_of(move.space), move.space.field
        self._hands.click(f"{field}_light" if play.position.turns % 2 else field)
        if sum(each.space is move.space for each in moves) > 1 or area.takes is None:
            text = text_of(move.value, area)
            starts = (text[:length] for length in range(1, len(text) + 1))
            enough = next(each for each in starts if entry_in(each, area, move.space) == move.value)
            self._hands.press(enough + "\n")


def dice_of_the_series(layout):
    cup = design_of(layout).cup

    def dice(throw):
        places = next(islice(rolls(layout).endless(SERIES), throw, None))
        return tuple(die.faces[n - 1].number for die, n in zip(cup.dice, places, strict=True))

    return dice


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("browser", BROWSERS)
def test_a_built_in_game_is_played_to_its_end(browser, name):
    design = design_of(rollsheet.load(name))
    rollsheet.build(name, "sheet.pdf", boards=1, dice=SERIES)
    play = Play(Referee(design), dice_of_the_series(rollsheet.load(name)))
    with opened(browser, "sheet.pdf") as hands:
        play.to_the_end(PlayerAtTheScreen(hands))
        if isinstance(play.steps[-1], Pass):
            hands.click("roll")
        hands.save("saved.pdf")
    board, values = saved_game("saved.pdf"), values_in("saved.pdf")
    assert (board.state, board.score, board.problems) == ("finished", play.referee.total(), [])
    written = {space for space in design.open_spaces if values[f"b1.{space.field}"]}
    assert written == set(play.position.written())


def seen_lit(hands):
    """The spaces where a player sees the yellow of a light."""
    picture = Image.open(io.BytesIO(hands.viewer.screenshot())).convert("RGB")
    left, top, width, height = hands.viewer.page_box()
    lit = set()
    for name, (across, down) in annotation_centers("sheet.pdf", 1).items():
        x, y = int(left + across * width), int(top + down * height)
        # A bar lies in the upper part of its button.
        colors = [picture.getpixel((x, y - up)) for up in range(3)]
        if name.endswith("_light") and any(r > 245 and g > 210 and b < 150 for r, g, b in colors):
            lit.add(name.removeprefix("b1.").removesuffix("_light"))
    return lit


def test_lights_are_seen_but_never_printed_or_left_on():
    rollsheet.build(hillside(), "blank.pdf", boards=1)
    fill("blank.pdf", "sheet.pdf", {"b1.fields_r1c1": 5})
    fitting = {"fields_r1c2", "fields_r2c1", "path_r1c3"}
    with opened("chromium", "sheet.pdf") as hands:
        hands.type("die1", "2")
        hands.save("dark.pdf")
        hands.type("die2", "2")
        assert seen_lit(hands) == fitting
        hands.save("lit.pdf")
    assert saved_game("lit.pdf").state == "playing"
    for printed in (RENDERERS["pdfium"], RENDERERS["ghostscript"]):
        assert (
            ImageChops.difference(printed("dark.pdf", 1), printed("lit.pdf", 1)).getbbox() is None
        )
    with opened("firefox", "lit.pdf") as hands:
        assert seen_lit(hands) == fitting
        hands.click("path_r1c3_light")
        assert seen_lit(hands) == set()
        hands.save("placed.pdf")
    for browser in BROWSERS:
        with opened(browser, "placed.pdf") as hands:
            assert seen_lit(hands) == set()
            hands.click("undo")
            assert seen_lit(hands) == fitting
