"""`rollsheet host`. Every server here listens on 127.0.0.1 alone."""

import json
import shutil
import signal
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

import rollsheet
from rollsheet.web import server, sharing
from tests.support.programs import FIXTURES, cli
from tests.support.rooms import hosting, state_with
from tests.support.running_browsers import until

HEADERS = {"Authorization": f"Bearer {'a' * 32}", "Content-Type": "application/json"}


def ask(address, body=None, headers=HEADERS):
    place = urlsplit(address)
    link = HTTPConnection("127.0.0.1", place.port, timeout=30)
    link.request("POST" if body else "GET", place.path, body and json.dumps(body), headers)
    with link.getresponse() as response:
        return response.status, response.read()


def test_a_host_that_is_killed_goes_on_and_a_second_is_kept_out():
    first = rollsheet.rolls("dicolumns", dice=7)[0][0]
    change = {"id": "a1", "state": state_with({"r6c1": str(first)})}
    with hosting("dicolumns --dice 7") as host:
        address = host.address
        assert urlsplit(address).hostname == "127.0.0.1"
        ask(f"{address}join", {"name": "Ann"})
        ask(f"{address}sync", {"round": 1, "version": "", "change": change})
        assert "The games of round 1 go into results/round-1." in host.stop(signal.SIGKILL)
        host.start()
        assert host.address == address
        answer = json.loads(ask(f"{address}sync", {"round": 1, "version": ""})[1])
        assert answer["game"]["state"] == change["state"]
        until(lambda: b"0 points" in ask(f"{host.screen}view")[1], "the score")
        assert "another room is open with this folder" in cli("host yacht --no-browser").stderr
        # The answer comes although the body never does.
        assert ask(f"{address}sync", headers={"Content-Length": str(2**20 + 1)})[0] == 413


def test_a_stored_evening_goes_on():
    """Never remake these files: every release must read them so."""
    shutil.copytree(FIXTURES / "format-3" / "room" / "results", "results")
    with hosting("dicolumns rounds --dice 7") as host:
        answer = json.loads(ask(f"{host.address}sync", {"round": 2, "version": ""})[1])
    assert json.loads(answer["game"]["state"])["entries"] == {"p1_round1": "4", "p2_round1": "9"}
    boards = rollsheet.score("results", recursive=True).boards
    assert [(board.player, board.score) for board in boards[:2]] == [("Ann", 50), ("Łucja", 50)]
    assert boards[2].totals[:2] == [4, 9]


@pytest.fixture
def listened_on(monkeypatch):
    """The addresses that `host` asks for. Nothing is opened."""
    asked = []

    def listen(app, addresses, ports, most_bytes):
        asked.extend(addresses)
        return server.Listening(SimpleNamespace(run=lambda: None), ports[0])

    monkeypatch.setattr(server, "listen", listen)
    monkeypatch.setattr(sharing, "own_addresses", lambda: [sharing.Address("10.1.2.3", 16, "eth0")])
    monkeypatch.setattr(sharing, "address_of_default_route", lambda: "10.1.2.3")
    return asked


@pytest.mark.parametrize(
    ("option", "addresses"), [("", ["127.0.0.1"]), ("--share", ["127.0.0.1", "10.1.2.3"])]
)
def test_only_share_opens_the_room_to_the_network(listened_on, option, addresses):
    players, screen, *_ = cli(f"host dicolumns --no-browser {option}").stdout.splitlines()
    assert listened_on == addresses
    assert players.startswith(f"Players join at http://{addresses[-1]}:8742/")
    assert screen.startswith("Your screen is at http://127.0.0.1:8742/host/")


def test_what_makes_a_command_the_same(listened_on):
    def goes_on(line):
        return "goes on with round 1" in cli(f"host --no-browser {line}").stderr

    Path("class.txt").write_text("Ann\nBo\n")
    assert not goes_on("dicolumns --names class.txt")
    Path("class.txt").write_text("Ann\nBo\nCy\n")
    assert goes_on("dicolumns --names class.txt --lang de --share --port 8750")
    assert not goes_on("dicolumns --names class.txt --dice 1")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("dicolumns lost.toml", "lost.toml: there is no such file"),
        ("dicolumns domidice --players 5", "--players 5 is too many"),
        ("--names lost.txt", "lost.txt: there is no such file"),
        ("--address 10.1.2.3", "Add --share too."),
        ("--share", "This computer is on no local network"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_written(line, message):
    result = cli(f"host --no-browser {line}")
    assert (result.exit_code, message in result.stderr, list(Path().iterdir())) == (1, True, [])
