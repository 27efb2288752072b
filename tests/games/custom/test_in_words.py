"""Players never see a formula, and the designer learns what is left unsaid."""

import pytest

import rollsheet
from rollsheet.games.custom.game import GAME
from rollsheet.games.custom.rules_page import untold
from rollsheet.locale.language import ENGLISH
from tests.games.custom.demanding_games import grid, total
from tests.support.custom_games import custom

DICE = [{"id": "w", "label": "White", "count": 3}, {"id": "r", "label": "Red"}]
ROWS = [{"id": "ro", "label": "Orange"}, {"id": "ry", "label": "Yellow"}]


def cards_of(layout):
    return {card.heading: card.text for card in GAME.rules(layout, ENGLISH).cards}


@pytest.mark.parametrize(
    ("takes", "said"),
    [
        (
            "{sum(w), w1 + r, r + w2, w3 + r}",
            "Use one of these: White + White + White, White + Red.",
        ),
        ("{w1 + r, w2 + r}", "Use one of these: White 1 + Red, White 2 + Red."),
        ("r - w2", "Use this: Red - White 2."),
        ("{w, r}", "Use any one die."),
        ("sum(w, r)", "Use the sum of the dice."),
        ("{w1+w2, w1+w3, w2+w3, w1+r, w2+r, w3+r}", "Use the sum of any 2 dice."),
        ("r + r", "The roll decides what may go here."),
        ("{r, if(r > 3, w1, w2)}", "The roll decides what may go here."),
    ],
)
def test_what_a_roll_gives_is_told_by_the_dices_labels(takes, said):
    assert cards_of(custom(grid(3, 3, takes=takes), dice=DICE))["Grid"].endswith(f". {said}")


@pytest.mark.parametrize(
    ("formula", "said"),
    [
        ("ro + ry", "Total = Orange + Yellow"),
        ("10 - (ro - ry)", "Total = 10 - Orange + Yellow"),
        ("sum(ro, ry) + -3", "Total = Orange + Yellow - 3"),
        ("sum(lap)", "Total = Lap 1 + ... + Lap 5"),
        ("ro * ry", None),
        ("ro + sum(grid)", None),
    ],
)
def test_only_a_plain_sum_of_rows_is_spelled(formula, said):
    rows = [*ROWS, {"id": "lap", "label": "Lap {n}", "repeat": 5}, total(formula)]
    assert cards_of(custom(grid(3, 3), rows=rows)).get("Scoring") == said


def test_an_end_at_a_full_area_is_told():
    layout = custom(grid(2, 2), ends="full(grid)")
    assert cards_of(layout)["The end"].startswith("The game ends when this is full: Grid.")
    assert untold(layout) == []


def test_only_check_names_what_the_rules_cannot_say():
    area = grid(2, 2, takes="max(w, r)", allow="value > 1")
    keys = {"dice": DICE, "rows": [total("sum(grid)")], "ends": "count(grid) > 2"}
    layout = custom(area, **keys)
    assert "grid" not in " ".join(cards_of(layout).values())
    assert "A further rule can end it sooner." in cards_of(layout)["The end"]
    (note,) = rollsheet.check(layout, games=2).notes
    assert note.message.endswith(
        'when the game ends, what a roll gives in "Grid", what "Grid" allows or how "Total" is '
        "scored. A hint can explain an area or a row. For the end, write your own [[rules]]."
    )
    assert rollsheet.build(layout, "a.pdf", form="none", rules=True).notes == []
    assert untold(custom(area, **keys, rules=[{"heading": "Go", "text": "Play."}])) == []
    rows = [total("sum(grid)") | {"hint": "All"}]
    assert untold(custom(area | {"hint": "The highest, but no 1"}, dice=DICE, rows=rows)) == []
