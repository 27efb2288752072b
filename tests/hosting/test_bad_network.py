"""Whatever the network does to requests, the host and the phones end alike."""

import json
import os
import re
from collections import defaultdict
from pathlib import Path

import pytest

import rollsheet
from tests.support.bad_network import Evening
from tests.support.engines import Node
from tests.support.layouts import maze_file

pytestmark = pytest.mark.slow

# To hunt for faults, set this to a few hundred.
SEEDS = range(int(os.environ.get("ROLLSHEET_NETWORK_SEEDS", "2")))
ROUNDS = (1, 2)
BLANK = '{"entries": {}, "memory": {}, "history": []}'
ONE_TAB_EACH = ["Ann", "Bo", "Cy"]
TWO_TABS_FOR_ANN = ["Ann", "Ann", "Bo", "Cy"]

PAD = """game = "scorepad"
players = 2
rows = [{id = "round", label = "Round {n}", repeat = 3}, {id = "total", formula = "sum(round)"}]
"""
# It is short, so that rolls soon fit nowhere and cause passes.
MAZE = maze_file("S<><><>F\n.^....^.\n.v[]<>v.")


@pytest.fixture(scope="module")
def node():
    return Node()


@pytest.fixture(params=SEEDS)
def played(request, node, monkeypatch):
    """Play an evening, and check what must hold for every game."""
    for limit in ("SEAT_REQUESTS", "ADDRESS_REQUESTS"):  # here an evening takes a second
        monkeypatch.setattr(f"rollsheet.limits.{limit}", 100_000)
    Path("pad.toml").write_text(PAD)
    Path("maze.toml").write_text(MAZE)
    Path("corridor.toml").write_text(maze_file("S<><><>F"))  # it can't be blocked
    seed = request.param

    def play(layout, hand, steps=600, eagerness=6, has_series=False, phones=None, **options):
        phones = phones or (TWO_TABS_FOR_ANN if seed % 2 else ONE_TAB_EACH)
        options |= {"dice": seed} if has_series else {}
        evening = Evening(node, seed, layout, hand, phones, **options)
        evening.play(steps, eagerness)
        assert evening.host.room.number == 2
        assert evening.log.refused == []
        check_that_all_end_alike(evening)
        return evening

    return play


@pytest.mark.parametrize(
    ("layout", "hand"),
    [("dicolumns", "playing"), ("maze.toml", "calling"), ("switchback", "playing")],
)
def test_the_host_gets_exactly_the_moves_of_a_game_of_ones_own(played, layout, hand):
    phones = ["Ann", "Ann", "Ann", "Bo"]  # three tabs often overtake each other
    evening = played(layout, hand, steps=400, eagerness=20, has_series=True, phones=phones)
    assert evening.log.taken
    for phone in ("Ann", "Bo"):
        # A tab that still shows the last round may be typed in after another has cleared that away.
        for number in ROUNDS if phones.count(phone) == 1 else [2]:
            assert events(evening.log.losses, phone=phone, round=number) == []
            moves = events(evening.log.moves, phone=phone, round=number)
            assert evening.state_on_disk(phone, number) == (moves[-1]["state"] if moves else "")
            if moves:
                check_the_score(evening, phone, moves[-1])


def test_an_entry_on_a_shared_pad_stands_or_its_player_is_told(played):
    evening = played("pad.toml", "writing", players=3)
    check_the_pads_entries(evening)
    check_what_the_players_are_told(evening)


def test_a_pad_gains_a_column_in_the_middle_of_a_game(played):
    evening = played("pad.toml", "writing")
    assert sorted(evening.host.room.tables[-1][0].names) == ONE_TAB_EACH
    check_the_pads_entries(evening)
    check_what_the_players_are_told(evening)


def test_one_roll_never_fills_two_boxes(played):
    evening = played("yatzy", "rollingOrWriting", steps=900, players=3)
    check_the_pads_entries(evening)
    for number in ROUNDS:
        rolls = defaultdict(set)
        for write in events(writes_in(evening.log.moves), round=number):
            rolls[write["box"], write["text"]].add(write["rollId"])
        # Two rolls may give the same in a box, and then it is not known which of them stands.
        standing = [rolls[entry] for entry in evening.entries_on_disk("Ann", number).items()]
        used = [roll for each in standing if len(each) == 1 for roll in each if roll]
        assert len(used) == len(set(used))
        # Only zeros are typed in, so each other entry must have taken a turn of its own.
        state = game_in(evening.state_on_disk("Ann", number))
        points = [box for box, text in state["entries"].items() if text != "0" and not is_die(box)]
        assert len(points) <= state["memory"].get("turns", 0)


@pytest.mark.parametrize("phones", [["Ann", "Bo"], TWO_TABS_FOR_ANN], ids=["two", "three"])
def test_the_host_takes_every_legal_move_on_a_shared_maze(played, phones):
    players = len(set(phones))
    evening = played(
        "maze.toml",
        "calling",
        steps=800,
        eagerness=20,
        has_series=True,
        phones=phones,
        players=players,
    )
    assert evening.log.taken
    for write in writes_in(evening.log.taken):
        if write["box"].startswith("owner_"):
            names = evening.host.room.table_of(write["phone"], write["round"]).names
            assert names[int(write["text"] or write["old"]) - 1] == write["phone"]


def test_a_shared_maze_ends_with_the_same_winner_and_tolls_everywhere(played):
    evening = played(
        "corridor.toml", "playing", steps=300, eagerness=20, has_series=True, players=3
    )
    for _ in range(100):
        if "winner" in evening.entries_on_disk("Ann", 2):
            break
        evening.play_on(steps=60)
    assert evening.log.refused == []
    check_that_all_end_alike(evening)
    (board,) = rollsheet.score("results/round-2").boards
    assert board.state == "finished"
    assert sum(board.tolls) == 6  # each of three dominoes costs the two who don't own it
    assert {evening.seen_by(tab)["entries"]["winner"] for tab in evening.tabs} == {
        str(board.winner)
    }


def check_that_all_end_alike(evening):
    for tab in evening.tabs:
        on_disk, seen = evening.state_on_disk(tab.phone, 2), evening.seen_by(tab)
        copies = evening.kept_by(tab)
        assert [(each["sent"], each["mine"]) for each in copies] == [
            (None, each["base"]) for each in copies
        ]
        assert copies[-1]["mine"] == on_disk
        assert game_in(seen["state"]) == game_in(on_disk)
        check_the_score(evening, tab.phone, seen)
    for number in ROUNDS:
        if any(Path(f"results/round-{number}").iterdir()):
            scored = rollsheet.score(f"results/round-{number}")
            assert scored.errors == []
            assert [board.problems for board in scored.boards if board.problems] == []


def check_the_score(evening, phone, seen):
    """Compare what `score` makes of the host's file with what the phone shows."""
    if not any(not is_die(name) for name in seen["entries"]):
        return
    (board,) = rollsheet.score(evening.host.room.table_of(phone, seen["round"]).path).boards
    shown = {name: int(text) for name, text in seen["results"].items() if text}
    if board.game == "scorepad":
        totals = [total or 0 for total in board.totals]  # a phone shows none for a blank column
        assert totals == [shown.get(f"p{place + 1}_total", 0) for place in range(len(totals))]
    elif board.game == "domidice":
        tolls = [toll for name, toll in shown.items() if name.startswith("tolls")]
        assert (board.turns, board.tolls or []) == (shown["turns"], tolls)
    else:
        assert board.score == shown["total" if board.game == "dicolumns" else "p1_total"]


def check_the_pads_entries(evening):
    writes, taken = writes_in(evening.log.moves), writes_in(evening.log.taken)
    assert taken
    for write in [each for each in writes if each["text"]]:
        # Undo may bring back someone else's entry, so its replacement can be the earlier event.
        is_replaced = events(taken, round=write["round"], box=write["box"], old=write["text"])
        assert is_replaced or is_accounted_for(evening, write, writes), write
    # The host's pad loses an entry only to a player who had that entry before their eyes.
    for write in [each for each in taken if each["old"]]:
        assert events(writes, **picked(write, "phone", "round", "box", "old")), write


def check_what_the_players_are_told(evening):
    """This needs a game in which no number is typed twice."""
    writes, taken = writes_in(evening.log.moves), writes_in(evening.log.taken)
    for loss in events(evening.log.losses, why="entry_refused"):
        # Unless Undo brought a number back, one that was refused has never reached the host.
        if len(events(writes, text=loss["text"])) == 1:
            assert events(taken, text=loss["text"]) == [], loss
    # A phone hears of other players' corrections too, as long as their round is being played.
    for write in [each for each in events(writes, round=2) if each["text"]]:
        if write is events(writes, text=write["text"])[0]:
            assert is_accounted_for(evening, write, writes), write


def is_accounted_for(evening, write, writes):
    """Say whether an entry stands, or its own player has changed it or was told of its loss."""
    place, text, time = picked(write, "phone", "round", "box"), write["text"], write["time"]
    return bool(
        evening.entries_on_disk(write["phone"], write["round"]).get(write["box"]) == text
        or events(writes, time, **place, old=text)
        or events(evening.log.losses, time, **place, text=text)
    )


def picked(event, *keys):
    return {key: event[key] for key in keys}


def events(logged, after=0, **wanted):
    return [each for each in logged if each["time"] > after and wanted.items() <= each.items()]


def writes_in(moves):
    """List each box that these moves changed, with its `old` text and its new one."""
    return [
        move | {"box": box, "old": old, "text": text}
        for move in moves
        for box in sorted(move["before"] | move["entries"])
        if not is_die(box)
        and (old := move["before"].get(box, "")) != (text := move["entries"].get(box, ""))
    ]


def game_in(state):
    """Leave out that Roll waits for a second tap, which only the tab that asked knows."""
    return picked(json.loads(state or BLANK), "entries", "memory", "history")


def is_die(name):
    return re.fullmatch(r"die\d+", name)
