"""Rounds, the ranking and the standings, on the host's screen and on the phones."""

import multiprocessing
from pathlib import Path

import pytest

import rollsheet
from rollsheet.locale.bundled import LANGUAGES, bundled
from tests.support.layouts import maze, pad
from tests.support.leagues import write
from tests.support.rooms import Caller, LocalRoom, play_alone
from tests.support.running_browsers import until


def ranking(room):
    games = room.view()["games"]
    return [(game["rank"], game["players"][0]["name"], game["result"]) for game in games]


def on_the_phone(room, phone):
    room.scoreboard.refresh()
    return phone.look()["results"]


def test_two_rounds_equal_score_and_league():
    room = LocalRoom("dicolumns", dice=7)
    phones = [room.join(name) for name in ("Ann", "Bo", "Cy")]
    for number in (1, 2):
        for seed, phone in enumerate(phones, 3 * number):
            play_alone(phone, "dicolumns", seed)
        boards = sorted(rollsheet.score(f"results/round-{number}").boards, key=lambda x: x.rank)
        assert ranking(room) == [(x.rank, x.player, f"{x.score} points") for x in boards]
        assert {board.dice for board in boards} == {6 + number}
        room.press("next" if number == 1 else "end")
    league = [[each.rank, each.player, each.points] for each in rollsheet.league("results").players]
    shown = on_the_phone(room, phones[0])
    assert room.view()["standings"] == shown["standings"] == league
    assert league == [[1, "Ann", 3], [1, "Bo", 3], [3, "Cy", 2]]
    assert shown["news"] == "Final standings · Ann and Bo share the win (3 points)"


def test_nobody_has_won_until_all_have_finished_or_the_host_goes_on():
    room = LocalRoom("dicolumns", dice=7)
    ann, bo = room.join("Ann"), room.join("Bo")
    play_alone(ann, "dicolumns", seed=1)
    play_alone(bo, "dicolumns", seed=2, turns=9)
    (points,) = (x.score for x in rollsheet.score("results/round-1/1-Ann.json").boards)
    shown, view = on_the_phone(room, bo), room.view()
    assert (shown["news"], view["isDecided"]) == ("", False)
    assert shown["rounds"][0]["games"] == [[1, "Ann", f"{points} points"]]
    assert [game["progress"] for game in view["games"]] == [1, pytest.approx(9 / 27)]
    room.press("next")
    assert on_the_phone(room, bo)["news"] == f"Round 1 · Ann wins ({points} points)"


def test_a_tie_is_shared():
    room = LocalRoom("dicolumns", dice=7)
    for name in ("Ann", "Bo"):
        play_alone(room.join(name), "dicolumns", seed=1)
    assert room.view()["news"].startswith("Round 1 · Ann and Bo share the win")


def test_the_winner_of_a_pad_is_told():
    room = LocalRoom(pad("a", "total = a"), players="Ann,Bo")
    ann = room.join("Ann")
    ann.write({"p1_a": "3"})
    assert on_the_phone(room, ann)["news"] == ""
    ann.write({"p2_a": "5"})
    assert on_the_phone(room, ann)["news"] == "Round 1 · Bo wins (Ann 3, Bo 5)"


def test_a_mazes_progress_is_that_of_its_best_route():
    room = LocalRoom(maze("S<><><><>F\n.^........\n.v........"))
    room.join("Ann").write({"r1c2": "1", "r1c3": "1", "r2c2": "1", "r3c2": "1"})
    assert room.view()["games"][0]["progress"] == 1 / 4


def test_the_rounds_take_the_layouts_in_turn_with_fresh_dice():
    room, seen = LocalRoom("dicolumns", "rounds", "switchback"), []
    for _ in range(4):
        seen.append((room.room.round.blank.title, room.room.round.dice))
        room.press("next")
    titles, dice = zip(*seen, strict=True)
    assert titles == ("DiColumns", "Rounds", "Switchback", "DiColumns")
    assert (dice[1], len(set(dice))) == (None, 4)


def test_a_second_click_skips_no_round():
    room = LocalRoom("dicolumns")
    assert [room.press("next", round=1).json["round"] for _ in range(2)] == [2, 2]


def test_an_evening_has_a_last_round(monkeypatch):
    monkeypatch.setattr("rollsheet.limits.ROUNDS", 1)
    answer = LocalRoom("dicolumns").press("next")
    assert (answer.status_code, "no more rounds" in answer.json["error"]) == (409, True)


def test_games_on_paper_in_the_rounds_folder_count_too():
    room = LocalRoom("dicolumns", dice=7)
    play_alone(room.join("Ann"), "dicolumns", seed=1)
    write("results/round-1/paper.csv", "player,score,dice\nBo,900,7\n")
    write("results/round-1/broken.pdf", "nothing")
    view = room.view()
    assert view["standings"] == [[1, "Bo", 2], [2, "Ann", 1]]
    assert view["news"] == "Round 1 · Bo wins (900 points)"
    assert ["broken.pdf" in notice for notice in view["notices"]] == [True]
    Path("results/round-1/paper.csv").unlink()
    assert room.view()["standings"] == [[1, "Ann", 1]]


def test_results_that_a_phone_has_are_not_sent_again():
    room = LocalRoom("dicolumns")
    ann = room.join("Ann")
    seen = on_the_phone(room, ann)["id"]
    play_alone(ann, "dicolumns", seed=1, turns=3)
    room.scoreboard.refresh()
    assert ann.post("sync", round=1, version="", results=seen).json["results"] is None


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_every_language(code):
    room, say = LocalRoom("dicolumns", lang=code, dice=7), bundled(code).say
    play_alone(room.join("Ann"), "dicolumns", seed=1)
    view = room.view()
    assert view["news"].startswith(say("Round {number}", number=1))
    assert not any(word in view["news"] + view["joined"] for word in ("wins", "joined"))
    assert "joined" not in Caller(room).post("join", name="Ann").json["error"]
    for path, english in ((room.path, "Who are you?"), (room.screen_path, "Next round")):
        page = room.client.get(path).text
        assert f'<html lang="{code}"' in page
        assert english not in page


def test_someone_who_comes_after_the_end_leaves_a_pads_winner_alone():
    room = LocalRoom(pad("a", "total = a"))
    room.join("Ann")
    room.join("Bo").write({"p1_a": "3", "p2_a": "5"})
    gran = room.join("Gran")
    assert on_the_phone(room, gran)["news"] == "Round 1 · Bo wins (Ann 3, Bo 5)"
    room.press("next")
    room.press("end")
    assert on_the_phone(room, gran)["news"] == "Round 1 · Bo wins (Ann 3, Bo 5)"
    assert gran.look()["game"]["names"] == ["Ann", "Bo", "Gran", ""]


def test_a_round_does_not_wait_for_a_player_without_a_partner():
    room = LocalRoom(maze("S<>F"), players=2, dice=7)
    ann, _, _ = (room.join(name) for name in ("Ann", "Bo", "Cy"))
    first, second = map(str, rollsheet.rolls(maze("S<>F"), dice=7)[0])
    ann.write({"r1c2": first, "r1c3": second, "owner_r1c2": "1", "winner": "1"})
    view = room.view()
    assert view["news"].startswith("Round 1 · Ann completed the chain")
    assert view["games"][1]["result"] == "Waiting for more players."


def test_games_with_other_dice_do_not_win_the_round():
    room = LocalRoom("dicolumns", dice=7)
    play_alone(room.join("Ann"), "dicolumns", seed=1)
    write("results/round-1/paper.csv", "player,score,dice\nBo,900,8\nCy,800,8\n")
    assert room.view()["news"].startswith("Round 1 · Ann wins")


def test_scoring_goes_on_if_its_process_is_ended():
    room, others = LocalRoom("dicolumns", dice=7), set(multiprocessing.active_children())
    with room.scoreboard.kept_up_to_date():
        (worker,) = until(lambda: set(multiprocessing.active_children()) - others, "a worker")
        worker.kill()
        play_alone(room.join("Ann"), "dicolumns", seed=1)
        assert until(room.scoreboard.standings, "the standings") == [(1, "Ann", 1)]
    assert room.scoreboard.scores.errors == []


def test_a_round_waits_for_someone_who_changes_phones():
    room = LocalRoom("dicolumns", dice=7)
    play_alone(room.join("Ann"), "dicolumns", seed=1)
    play_alone(room.join("Bo"), "dicolumns", seed=2, turns=3)
    room.press("free", name="Bo")
    assert room.view()["news"] == ""
    room.press("free", name="Bo", clear=True)
    assert room.view()["news"].startswith("Round 1 · Ann wins")
