"""A layout's own dice on the web page, by taps and by keys."""

import pytest

import rollsheet
from tests.support.custom_games import custom
from tests.support.pad_scorers import yacht_boxes
from tests.support.phone import phone


def dice_of(thumbs):
    return [label.rpartition(": ")[2] for label in thumbs.all("#tray .die", "each.ariaLabel")]


def offers_of(thumbs):
    return dict(thumbs.all("[data-offer]", "[each.dataset.name, each.dataset.offer]"))


def test_yacht_to_its_end_with_no_dice_at_hand():
    rollsheet.build("yacht", "a.html", players=["Ann", "Bo"])
    left, totals = [set(yacht_boxes([1] * 5)) for _ in "AB"], [0, 0]
    with phone() as open_page:
        thumbs = open_page("a.html")
        for turn in range(24):
            player, name = turn % 2, ["Ann", "Bo"][turn % 2]
            thumbs.tap("roll")
            if turn < 2:
                thumbs.tap("die2", "die5")
                held = dice_of(thumbs)[1::3]
                thumbs.tab.reload()
                thumbs.tap("roll")
                assert dice_of(thumbs)[1::3] == held
                assert thumbs.all("[aria-pressed=true]") == ["die2", "die5"]
                assert "1 roll left" in thumbs.status
                assert thumbs.violations() == []
            points = yacht_boxes([int(face) for face in dice_of(thumbs)])
            assert offers_of(thumbs) == {f"p{player + 1}_{x}": str(points[x]) for x in left[player]}
            assert thumbs.status.startswith(f"To play: {name}.")
            best = max(sorted(left[player]), key=points.get)
            thumbs.tap(f"p{player + 1}_{best}")
            left[player].remove(best)
            totals[player] += points[best]
        assert f"with {max(totals)}" in thumbs.status
        assert (thumbs.all(".main", "each.ariaDisabled"), thumbs.violations()) == (["true"], [])
        [board] = rollsheet.score(thumbs.save()).boards
    assert (board.state, board.totals, board.notes) == ("finished", totals, [])


@pytest.mark.parametrize("engine", ["chromium", "webkit"])
def test_real_dice_a_choice_of_offers_and_undo(engine):
    rows = [{"id": "one", "takes": "d"}, {"id": "both", "takes": "sum(d)"}]
    keys = {"game": "scorepad", "players": 1, "dice": [{"id": "d", "count": 2}], "rows": rows}
    rollsheet.build(rollsheet.load(keys), "a.html")
    with phone(engine) as open_page:
        thumbs = open_page("a.html")
        thumbs.tap("die1", '#faces [aria-label="5"]', '#faces [aria-label="2"]')
        assert offers_of(thumbs) == {"p1_one": "+", "p1_both": "7"}
        thumbs.tap("p1_one")
        assert thumbs.choices() == ["2", "5"]
        thumbs.press("5")
        assert (thumbs.values()["p1_one"], offers_of(thumbs), thumbs.choices()) == ("5", {}, [])
        thumbs.tap("undo", "p1_both")
        assert [thumbs.values()[box] for box in ("p1_one", "p1_both")] == ["", "7"]


def test_a_pad_is_rolled_and_taken_by_keys():
    rollsheet.build("yacht", "a.html", players=1)
    with phone() as open_page:
        thumbs = open_page("a.html")
        thumbs.tap("p1_ones")
        thumbs.tab.keys("r", "ArrowDown")
        offer = offers_of(thumbs)["p1_twos"]
        assert thumbs.all(":focus", "each.ariaLabel")[0].startswith(
            f"Empty. The roll gives {offer}"
        )
        thumbs.tab.keys("1", "Enter")
        assert thumbs.status.startswith(f"Twos: The roll gives {offer} here.")
        thumbs.tab.keys("Enter")
        assert thumbs.values()["p1_twos"] == offer


def test_ten_dice_of_many_kinds_fit_a_small_phone_and_have_their_own_faces():
    dice = [
        {"id": "white", "count": 6},
        {"id": "red", "color": "#d22222", "faces": [10, 200]},
        {"id": "land", "count": 2, "color": "#ffd500", "faces": ["tree", "wave"]},
        {"id": "wind", "faces": ["Northeastern", "<b>calm</b>"]},
    ]
    rollsheet.build(custom({"id": "a", "map": "###", "takes": "red"}, dice=dice), "a.html")
    with phone(width=320) as open_page:
        thumbs = open_page("a.html")
        thumbs.tap("die1")
        for face in (1, 2, 3, 4, 5, 6, 2, 1, 2, 2):
            thumbs.tap(f"#faces .die:nth-child({face})")
        shown = [face.lower() for face in dice_of(thumbs)]
        assert shown == [*"123456", "200", "tree", "wave", "<b>calm</b>"]
        assert thumbs.all("#tray small", "each.textContent") == ["White", "Red", "Land", "Wind"]
        assert thumbs.all("#tray .die", "each.querySelectorAll('path').length")[6:] == [0, 1, 1, 0]
        for left, top, right, bottom in thumbs.sizes("#buttons button"):
            assert 0 <= left < right <= 320
            assert min(right - left, bottom - top) >= 44
        assert thumbs.violations() == []
        thumbs.tap("a_r1c2")
        assert thumbs.values()["a_r1c2"] == "200"
