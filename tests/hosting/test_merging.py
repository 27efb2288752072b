"""How a phone joins its entries on a shared pad with those that reached the host first."""

import json
from pathlib import Path

import pytest

from tests.support.engines import Node
from tests.support.programs import ROOT

pytestmark = pytest.mark.slow

SCRIPT = Path(ROOT, "src/rollsheet/hosting/phone/merging.js").read_text()
ROLL = {"die1": "4", "die2": "4"}
MOVE_REFUSED = {"why": "move_refused"}


@pytest.fixture(scope="module")
def merged():
    node = Node()
    node.run(f"{SCRIPT}; null")

    def merge(**states):
        texts = {whose: json.dumps(each) for whose, each in states.items()}
        answer = node.run("mergedPad(given.texts, 'Ann')", texts=texts)
        return json.loads(answer["state"]), answer["losses"]

    return merge


def state(turns=0, history=(), **entries):
    return {"entries": entries, "memory": {"turns": turns}, "history": list(history)}


def step(player, **entries):
    return {"entries": entries, "memory": {"turns": 0}, "by": player}


def refused(box, text):
    return {"why": "entry_refused", "box": box, "text": text}


def test_entries_in_two_boxes_both_count_and_undo_takes_back_only_mine(merged):
    bos = step("Bo", b="")
    got = merged(base=state(), mine=state(a="1"), theirs=state(b="2", history=[bos]))
    assert got == (state(a="1", b="2", history=[bos, step("Ann", a="")]), [])


def test_in_one_box_the_first_to_arrive_counts(merged):
    got = merged(base=state(), mine=state(a="1", b="3"), theirs=state(a="2"))
    assert got == (state(a="2", b="3", history=[step("Ann", b="")]), [refused("a", "1")])


def test_the_same_entry_from_two_phones_is_no_loss(merged):
    theirs = state(a="1", history=[step("Bo", a="")])
    assert merged(base=state(), mine=state(a="1"), theirs=theirs) == (theirs, [])


def test_an_erasure_counts_unless_the_box_has_changed(merged):
    got = merged(base=state(a="1", b="2"), mine=state(), theirs=state(a="1", b="3"))
    assert got == (state(b="3", history=[step("Ann", a="1")]), [MOVE_REFUSED])


def test_a_correction_of_a_box_that_was_erased_is_refused(merged):
    got = merged(base=state(a="1"), mine=state(a="2"), theirs=state())
    assert got == (state(), [refused("a", "2")])


def test_a_roll_joins_a_typed_entry_and_ends_all_undo(merged):
    got = merged(base=state(), mine=state(**ROLL), theirs=state(b="2", history=[step("Bo", b="")]))
    assert got == (state(b="2", **ROLL), [])


def test_a_typed_entry_leaves_another_players_roll(merged):
    got = merged(base=state(), mine=state(a="1"), theirs=state(**ROLL))
    assert got == (state(a="1", **ROLL, history=[step("Ann", a="")]), [])


def test_of_two_rolls_the_first_to_arrive_counts(merged):
    got = merged(base=state(), mine=state(die1="6", die2="6"), theirs=state(**ROLL))
    assert got == (state(**ROLL), [MOVE_REFUSED])


def test_one_roll_fills_only_one_box(merged):
    got = merged(base=state(**ROLL), mine=state(1, a="8"), theirs=state(1, b="8"))
    assert got == (state(1, b="8"), [refused("a", "8")])


@pytest.mark.parametrize(
    ("mine", "losses"),
    [(state(**ROLL), [MOVE_REFUSED]), (state(2, b="8"), [MOVE_REFUSED, refused("b", "8")])],
)
def test_undo_gives_no_roll_back_once_its_box_is_corrected(merged, mine, losses):
    got = merged(base=state(1, a="8"), mine=mine, theirs=state(1, a="4"))
    assert got == (state(1, a="4"), losses)
