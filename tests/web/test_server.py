"""`rollsheet play`. Every server here listens on 127.0.0.1 alone."""

import errno
import socket
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import click
import pytest
import zxingcpp
from PIL import Image

import rollsheet
from rollsheet.web import server, sharing
from tests.support.playing_server import serving
from tests.support.programs import cli

THIS_COMPUTER = sharing.own_addresses()
ADAPTERS = [
    sharing.Address("127.0.0.1", 8, "lo"),
    sharing.Address("172.17.0.1", 16, "docker0"),
    sharing.Address("192.168.137.1", 24, "Microsoft Wi-Fi Direct Virtual Adapter"),
    sharing.Address("192.168.2.1", 24, "bridge100"),
    sharing.Address("203.0.113.7", 24, "eth1"),
    sharing.Address("169.254.1.1", 16, "eth2"),
    sharing.Address("10.1.2.3", 16, "Realtek PCIe GbE Family Controller"),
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


def test_this_computers_adapters_are_listed():
    assert ("127.0.0.1", 8) in [(each.ip, each.prefix) for each in THIS_COMPUTER]


def test_the_system_says_which_address_a_route_starts_from():
    """In the tests, the route that is asked about is the one to this computer."""
    assert sharing.address_of_default_route() == "127.0.0.1"


def test_an_address_that_will_not_bind_is_named(monkeypatch):
    def refuse(address):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(rollsheet.RollsheetError, match=r"listen on 10\.1\.2\.3.*--address"):
        server.listen(server.one_page(b"", []), ["10.1.2.3"], [8742])


@pytest.fixture
def listened_on(monkeypatch):
    """The addresses that `play` asks for. Nothing is opened."""
    asked = []

    def listen(app, addresses, ports):
        asked.extend(addresses)
        return server.Listening(SimpleNamespace(run=lambda: None), 8742)

    monkeypatch.setattr(server, "listen", listen)
    monkeypatch.setattr(sharing, "own_addresses", lambda: ADAPTERS)
    monkeypatch.setattr(sharing, "address_of_default_route", lambda: "10.1.2.3")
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
    printed = cli("play dicolumns --share --no-browser", color=True).stdout
    assert click.style("█", fg="bright_white", bg="black", reset=False) in printed
    lines = click.unstyle(printed).splitlines()
    assert listened_on == ["127.0.0.1", "10.1.2.3"]
    assert lines[1] == "Shared: anyone on the local network can open http://10.1.2.3:8742/"
    rows = [[255 if c in lit else 0 for c in line] for line in lines[2:] for lit in ("▀█", "▄█")]
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    large = picture.resize((6 * picture.width, 6 * picture.height), Image.Resampling.NEAREST)
    assert [each.text for each in zxingcpp.read_barcodes(large)] == ["http://10.1.2.3:8742/"]


def test_address_names_another_adapter_of_this_computer(listened_on):
    result = cli("play dicolumns --share --address 192.168.137.1 --no-browser")
    assert listened_on == ["127.0.0.1", "192.168.137.1"]
    assert "can open http://192.168.137.1:8742/" in result.stdout


def test_a_public_address_is_not_called_local(listened_on):
    result = cli("play dicolumns --share --address 203.0.113.7 --no-browser")
    assert "anyone who can reach this address" in result.stdout


@pytest.mark.parametrize("address", ["0.0.0.0", "10.1.2.4", "school.example", "127.0.0.1", "''"])
def test_an_address_that_phones_could_not_use_is_refused(listened_on, address):
    result = cli(f"play dicolumns --share --address {address} --no-browser")
    assert (result.exit_code, listened_on) == (1, [])
    assert "--address 10.1.2.3" in result.stderr


def test_address_alone_shares_nothing(listened_on):
    result = cli("play dicolumns --address 10.1.2.3 --no-browser")
    assert ("--share" in result.stderr, listened_on) == (True, [])


@pytest.mark.parametrize(
    ("adapter", "prefix"),
    [
        ("tun0", 24),
        ("utun4", 24),
        ("nordlynx", 16),
        ("cscotun0", 22),
        ("Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter", 22),
        ("PANGP Virtual Ethernet Adapter", 24),
        ("Fortinet Virtual Ethernet Adapter (NDIS 6.30)", 24),
        ("Office", 32),
    ],
)
def test_a_vpn_that_has_the_default_route_is_not_served(listened_on, monkeypatch, adapter, prefix):
    vpn = sharing.Address("10.8.0.2", prefix, adapter)
    monkeypatch.setattr(sharing, "own_addresses", lambda: [*ADAPTERS, vpn])
    monkeypatch.setattr(sharing, "address_of_default_route", lambda: vpn.ip)
    result = cli("play dicolumns --share --no-browser")
    assert (result.exit_code, listened_on) == (1, [])
    assert "VPN" in result.stderr
    assert "--address 10.1.2.3" in result.stderr


@pytest.mark.parametrize(
    ("default", "words"), [(None, "no local network"), ("203.0.113.7", "open to the internet")]
)
def test_share_with_no_local_network(listened_on, monkeypatch, default, words):
    monkeypatch.setattr(sharing, "address_of_default_route", lambda: default)
    result = cli("play dicolumns --share --no-browser")
    assert (result.exit_code, words in result.stderr, listened_on) == (1, True, [])
