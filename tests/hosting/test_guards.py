"""What a room refuses. No request here leaves this process."""

import json
import re
from pathlib import Path

import pytest

from rollsheet import limits
from rollsheet.hosting.evening import new_code
from tests.support.rooms import Caller, LocalRoom, state_with

SCREEN_ROUTES = ["", "view", "qr.svg", "screen.js", "screen.css", "free", "next", "end", "new"]


@pytest.fixture
def room():
    return LocalRoom("dicolumns", names=["Annika", "Bodil"])


def statuses(room, path, **more):
    body = {"round": 1, "name": "Annika", "version": ""}
    answers = [room.client.get(path, **more), room.client.post(path, json=body, **more)]
    assert not any("Annika" in each.text or room.path in each.text for each in answers)
    return {each.status_code for each in answers}


def test_a_code_is_long_and_new_each_time():
    codes = {new_code() for _ in range(1000)}
    assert (len(codes), {len(code) for code in codes}) == (1000, {16})
    assert len(set("".join(codes))) ** 16 > 2**79


def test_nothing_is_served_without_the_code(room):
    headers = {"Authorization": f"Bearer {room.join('Annika').secret}"}
    code, key = room.room.evening.code, room.room.evening.key
    for start in ("/", f"/{code[:-1]}/", f"/{code.upper()}/", f"/{key}/", "/é/", "/host/"):
        for route in ("", "lobby", "join", "sync", "view", "static/room.css"):
            assert statuses(room, start + route, headers=headers) == {404}, start + route


def test_the_page_has_no_names_and_the_disk_no_secrets(room):
    annika = room.join("Annika")
    annika.write({"r6c1": "1"})
    assert not re.search(f"Annika|Bodil|{room.room.evening.key}", annika.get("").text)
    assert not any(annika.secret in path.read_text() for path in Path().rglob("*.json"))


def test_the_screen_needs_its_own_key(room):
    for route in SCREEN_ROUTES:
        assert statuses(room, f"/host{room.path}{route}") == {404}
    assert room.room.number == 1


@pytest.mark.parametrize(
    "stranger",
    [
        {"environ_base": {"REMOTE_ADDR": "192.168.1.23"}},
        {"environ_base": {"REMOTE_ADDR": "10.0.0.2"}, "headers": {"X-Forwarded-For": "127.0.0.1"}},
        {"headers": {"Host": "stranger.example:8742"}},
    ],
)
def test_the_screen_and_its_controls_are_for_this_computer_alone(room, stranger):
    annika = room.join("Annika")
    for route in SCREEN_ROUTES:
        assert statuses(room, room.screen_path + route, **stranger) == {404}
    assert (room.room.number, room.room.evening.is_over) == (1, False)
    assert annika.get("lobby").json["name"] == "Annika"
    assert room.client.get(room.path, **stranger).status_code == 200


def test_another_sites_page_can_press_nothing(room):
    path, post = f"{room.screen_path}next", room.client.post
    assert post(path, data='{"round": 1}', content_type="text/plain").status_code == 415
    assert post(path, json={"round": 1}, headers={"Origin": "http://a.example"}).status_code == 403
    assert "Access-Control-Allow-Origin" not in room.client.options(path).headers
    assert room.room.number == 1


def test_no_page_can_be_framed_or_hands_on_its_address(room):
    for path in (room.path, room.screen_path):
        headers = room.client.get(path).headers
        assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
        assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("same-origin", "no-store")


def test_a_seat_changes_only_its_own_game(room):
    annika, bodil = room.join("Annika"), room.join("Bodil")
    annika.write({"r6c1": "1"})
    before, version = annika.look()["game"], annika.look()["game"]["version"]
    change = {"id": "b1", "state": state_with({"r6c1": "2"})}
    bodil.post("sync", round=1, version=version, change=change, name="Annika", table=1)
    assert Caller(room).post("sync", round=1, version=version, change=change).status_code == 401
    assert (annika.look()["game"], bodil.look()["game"]["state"]) == (before, None)


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer abc", "Basic QW5uOg==", "Bearer é"])
def test_a_seat_needs_a_whole_secret(room, header):
    for route in ("join", "sync"):
        headers, body = {"Authorization": header}, {"name": "Annika", "round": 1, "version": ""}
        assert room.client.post(room.path + route, json=body, headers=headers).status_code == 401


@pytest.mark.parametrize(
    "state",
    [
        "[]",
        "{",
        "[" * 100_000,
        '{"entries": {"r6c1": 1}, "memory": {}, "history": []}',
        '{"entries": {"r6c1": "\\ud800"}, "memory": {}, "history": []}',
        '{"entries": {}, "memory": {}, "history": [{"entries": {"x": ""}, "memory": {}}]}',
        state_with({"r6c1": "1" * 201}),
    ],
    ids=range(7),
)
def test_a_state_that_no_page_writes_is_refused(room, state):
    answer = room.join("Annika").post(
        "sync", round=1, version="", change={"id": "a", "state": state}
    )
    assert (answer.status_code, list(Path("results/round-1").iterdir())) == (400, [])


@pytest.mark.parametrize(
    "body",
    [{}, {"round": 0, "version": ""}, {"round": "1", "version": ""}, {"round": 1, "version": 1}],
)
def test_a_request_that_no_page_makes_is_refused(room, body):
    assert room.join("Annika").post("sync", **body).status_code == 400


def test_a_body_of_1_mb(room):
    annika = room.join("Annika")
    spare = limits.ROOM_REQUEST_BYTES - len(json.dumps({"round": 1, "version": ""}))
    assert annika.post("sync", round=1, version="a" * spare).status_code == 200
    assert annika.post("sync", round=1, version="a" * (spare + 1)).status_code == 413


@pytest.fixture
def clock(monkeypatch):
    now = [0]
    monkeypatch.setattr("rollsheet.hosting.guards.monotonic", lambda: now[0])
    return now


def test_a_seat_that_asks_too_often_waits_and_the_others_go_on(clock, room):
    annika, bodil = room.join("Annika"), room.join("Bodil")

    def ask(phone):
        return phone.post("sync", round=1, version="").status_code

    assert [ask(annika) for _ in range(limits.SEAT_REQUESTS + 1)][-2:] == [200, 429]
    assert ask(bodil) == 200
    clock[0] += limits.RATE_SECONDS + 1
    assert ask(annika) == 200


def test_an_address_that_asks_too_often_waits_and_the_seats_go_on(clock, room):
    annika, stranger = room.join("Annika"), Caller(room)
    answers = [stranger.get("lobby").status_code for _ in range(limits.ADDRESS_REQUESTS)]
    assert answers[-2:] == [200, 429]
    refused = [stranger.get(""), stranger.post("join", name="Bodil"), stranger.post("sync")]
    assert [each.status_code for each in refused] == [429] * 3
    assert annika.write({"r6c1": "1"}).status_code == 200
    assert room.client.get(room.path, environ_base={"REMOTE_ADDR": "10.0.0.2"}).status_code == 200


def test_a_person_at_a_wrong_address_is_told_what_to_do(room):
    answer = room.client.get(room.path[:-3], headers={"Accept": "text/html,*/*;q=0.8"})
    assert (answer.status_code, answer.mimetype) == (404, "text/html")
    assert "There is no room at this address. Scan the code again." in answer.text
