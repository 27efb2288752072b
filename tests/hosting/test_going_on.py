"""Starting a room again, and keeping evenings apart."""

import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

import rollsheet
from tests.support.layouts import columns
from tests.support.leagues import handed_in
from tests.support.programs import cli
from tests.support.rooms import Caller, LocalRoom, play_alone


def again(phone, room):
    phone.room = room
    return phone


def games():
    return {str(path): path.read_bytes() for path in Path("results").glob("round-*/*")}


def folders():
    return sorted(path.name for path in Path("results").glob("round-*"))


def as_of_last_week(room):
    room.room.round.day = date.today() - timedelta(7)
    room.room.folder.save(room.room.evening)


def test_the_same_command_goes_on_where_it_was():
    room = LocalRoom("dicolumns")
    ann = room.join("Ann")
    play_alone(ann, "dicolumns", seed=1)
    room.press("next")
    play_alone(ann, "dicolumns", seed=2, turns=5)
    before, game, page = room.view(), ann.look()["game"], ann.get("").data
    room = LocalRoom("dicolumns")
    assert (again(ann, room).look()["game"], ann.get("").data) == (game, page)
    assert (room.view(), room.room.notes) == (before | {"mayBeginAnew": True}, [])


def test_another_command_is_another_evening_and_the_first_can_still_go_on():
    first = LocalRoom("dicolumns")
    ann = first.join("Ann")
    play_alone(ann, "dicolumns", seed=1)
    kept = games()
    second = LocalRoom("dicolumns", command="another")
    assert second.path != first.path
    assert again(ann, second).get("lobby").json["name"] is None
    assert "Ann" not in str(second.view())
    play_alone(second.join("Ann"), "dicolumns", seed=2)
    assert games().items() > kept.items()
    assert rollsheet.league("results").players[0].rounds == [1, 1]
    assert LocalRoom("dicolumns").press("next").json["folder"] == "results/round-3"


def test_new_evening_has_a_new_code_and_none_of_the_old_names():
    room = LocalRoom("dicolumns")
    play_alone(room.join("Ann"), "dicolumns", seed=1)
    room.view()
    kept, old_path = games(), room.path
    assert "Ann" not in room.press("new").text
    assert room.client.get(old_path).status_code == 404
    assert "Ann" not in str(room.join("Bo").look())
    play_alone(room.join("Ann"), "dicolumns", seed=2)
    assert (games().items() > kept.items(), folders()) == (True, ["round-1", "round-2"])


@pytest.mark.parametrize(
    ("has_ended", "is_later", "goes_on"),
    [(True, False, True), (False, True, True), (True, True, False)],
)
def test_only_an_evening_that_was_ended_before_today_is_past(has_ended, is_later, goes_on):
    room = LocalRoom("dicolumns")
    room.join("Ann")
    if has_ended:
        room.press("end")
    if is_later:
        as_of_last_week(room)
    later = LocalRoom("dicolumns")
    assert (later.path == room.path) == goes_on
    assert bool(later.view()["notices"]) == (is_later and goes_on)


def test_a_folder_that_was_moved_away_is_not_given_to_another_evening():
    LocalRoom("dicolumns").join("Ann").write({"r6c1": "1"})
    shutil.move("results/round-1", "elsewhere")
    assert LocalRoom("dicolumns", command="another").room.round.folder == "round-2"
    assert not LocalRoom("dicolumns").room.is_resumed


def test_folders_that_no_room_made_are_left_alone():
    handed_in("results/Round-4/1-Ann.pdf", "Ann")
    assert LocalRoom("dicolumns").room.round.folder == "round-5"


def test_rooms_that_nobody_joined_leave_no_rounds():
    for command in "abc":
        LocalRoom("dicolumns", command=command)
    assert folders() == ["round-1"]


def test_a_layout_that_has_changed_begins_the_next_round():
    ann = LocalRoom(columns(rows=3)).join("Ann")
    assert LocalRoom(columns(rows=3).replace(title="Friday"), lang="de").room.number == 1
    room = LocalRoom(columns(rows=4))
    assert room.room.notes == ["The layout of round 1 has changed, so the next begins."]
    again(ann, room).write({"r3c1": "1"}, number=1)
    assert rollsheet.score("results/round-1").errors == []


def test_at_a_new_address_each_phone_can_take_its_seat_again():
    LocalRoom("dicolumns").join("Ann").write({"r6c1": "1"})
    room = LocalRoom("dicolumns", port=8743)
    assert room.room.notes == ["The room has a new address, so the players must join again."]
    assert "r6c1" in room.join("Ann").look()["game"]["state"]
    assert Caller(room).post("join", name="Ann").status_code == 409


@pytest.mark.parametrize("pattern", ["round-1/*.json", ".rooms/*.json"])
def test_a_damaged_file_is_named_and_left_as_it_is(pattern):
    LocalRoom("dicolumns").join("Ann").write({"r6c1": "1"})
    (path,) = Path("results").glob(pattern)
    path.write_bytes(damaged := path.read_bytes()[:-5])
    with pytest.raises(rollsheet.RollsheetError, match=f"{path}: .* damaged"):
        LocalRoom("dicolumns")
    assert path.read_bytes() == damaged


def test_a_folder_that_cannot_hold_rounds_is_refused():
    handed_in("loose/ann.pdf", "Ann")
    Path("file").touch()
    assert "ann.pdf: this game is in no round's folder" in cli("host --results loose").stderr
    assert "file: can't write in this folder" in cli("host --results file").stderr
    assert sorted(path.name for path in Path().rglob("*")) == ["ann.pdf", "file", "loose"]


def test_a_phone_that_is_back_at_the_old_address_gets_a_board():
    ann = LocalRoom("dicolumns").join("Ann")
    LocalRoom("dicolumns", port=8743)
    room = LocalRoom("dicolumns")
    room.press("next")
    assert again(ann, room).look()["game"]["names"] == ["Ann"]


def test_deleting_one_round_keeps_the_evening():
    room = LocalRoom("dicolumns")
    play_alone(room.join("Ann"), "dicolumns", seed=1)
    room.press("next")
    Path("results/round-2").rmdir()
    view = LocalRoom("dicolumns").view()
    assert (view["round"], view["standings"], view["notices"]) == (2, [[1, "Ann", 1]], [])


def test_no_game_is_written_for_a_seat_that_is_not_on_disk(monkeypatch):
    def refuse(path, data):
        raise rollsheet.RollsheetError("The disk is full.")

    room = LocalRoom("dicolumns")
    ann = Caller(room)
    with monkeypatch.context() as patch:
        patch.setattr("rollsheet.hosting.evening.write_whole", refuse)
        assert ann.post("join", name="Ann").status_code == 503
        assert ann.post("sync", round=1, version="").status_code == 503
        assert room.press("end").json == {"error": "The disk is full."}
    ann.write({"r6c1": "1"})
    assert "r6c1" in again(ann, LocalRoom("dicolumns")).look()["game"]["state"]
