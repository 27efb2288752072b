"""`rollsheet play`. Every server here listens on 127.0.0.1 alone."""

import socket
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import Image

import rollsheet
from rollsheet.web import server, sharing
from tests.support.playing_server import serving
from tests.support.programs import cli

THIS_COMPUTER = sharing.own_addresses()
ADAPTERS = [
    ("lo", "127.0.0.1"),
    ("docker0", "172.17.0.1"),
    ("eth0", "10.1.2.3"),
    ("eth1", "203.0.113.7"),
    ("eth2", "169.254.1.1"),
    ("tun0", "10.8.0.2"),
    ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
    ("wlan0", "172.20.10.2"),
]


def test_it_offers_the_page_and_nothing_else():
    rollsheet.build("dicolumns", "a.html", dice=7, lang="es")
    with serving("dicolumns --port 0 --dice 7 --lang es") as address:
        assert urlsplit(address).hostname == "127.0.0.1"

        def ask(method, path, **more):
            link = HTTPConnection("127.0.0.1", urlsplit(address).port, timeout=30)
            link.request(method, path, **more)
            with link.getresponse() as response:
                return response.status, response.read()

        assert ask("GET", "/") == ask("GET", "/?from=qr") == (200, Path("a.html").read_bytes())
        assert ask("HEAD", "/") == (200, b"")
        for path in ("/a.html", "/../a.html", "/api/setup", "/static/index.html", "/fonts/x"):
            assert ask("GET", path)[0] == 404
        assert [ask(method, "/")[0] for method in ("POST", "PUT", "DELETE")] == [405] * 3
        assert ask("POST", "/", body="x")[0] == 413
        assert ask("GET", "/", headers={"Host": "stranger.example"})[0] == 403


def test_a_port_that_is_taken_and_a_layout_that_is_missing():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli(f"play dicolumns --no-browser --port {taken.getsockname()[1]}")
    assert (result.exit_code, "another program is using it" in result.stderr) == (1, True)
    assert "lost.toml: there is no such file" in cli("play lost.toml --no-browser").stderr


def test_only_local_networks_are_shared_on_and_wireless_first():
    assert sharing.to_share(ADAPTERS) == ["172.20.10.2", "10.1.2.3"]
    assert sharing.to_share([("en1", "10.0.0.5"), ("en0", "192.168.1.9")])[0] == "192.168.1.9"
    assert "127.0.0.1" in [address for _, address in THIS_COMPUTER]


@pytest.fixture
def listened_on(monkeypatch):
    """The addresses that `play` asks for. Nothing is opened."""
    asked = []

    def listen(page, addresses, port):
        asked.extend(addresses)
        return server.Listening(SimpleNamespace(run=lambda: None), 8742)

    monkeypatch.setattr(server, "listen", listen)
    monkeypatch.setattr(sharing, "own_addresses", lambda: ADAPTERS)
    return asked


def test_without_share_only_the_loopback_address(listened_on, monkeypatch):
    opened = []
    monkeypatch.setattr(
        "threading.Thread",
        lambda target, args, daemon: SimpleNamespace(start=lambda: opened.extend(args)),
    )
    result = cli("play yacht")
    assert (listened_on, opened) == (["127.0.0.1"], ["http://127.0.0.1:8742/"])
    assert "Only this computer" in result.stderr


def test_share_says_so_and_its_code_is_the_address(listened_on):
    lines = cli("play dicolumns --share --no-browser").stdout.splitlines()
    assert listened_on == ["127.0.0.1", "172.20.10.2", "10.1.2.3"]
    assert lines[1] == "Shared: anyone on the local network can open http://172.20.10.2:8742/"
    assert lines[-1].endswith("try http://10.1.2.3:8742/")
    rows = [
        [0 if c in dark else 255 for c in line] for line in lines[2:-1] for dark in ("▀█", "▄█")
    ]
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    large = picture.resize((6 * picture.width, 6 * picture.height), Image.Resampling.NEAREST)
    assert [each.text for each in zxingcpp.read_barcodes(large)] == ["http://172.20.10.2:8742/"]


def test_share_with_no_local_network(listened_on, monkeypatch):
    monkeypatch.setattr(sharing, "own_addresses", lambda: ADAPTERS[:2] + ADAPTERS[3:7])
    result = cli("play dicolumns --share --no-browser")
    assert (result.exit_code, "no local network" in result.stderr, listened_on) == (1, True, [])
