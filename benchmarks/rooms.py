"""A room with 60 simulated phones, against the same room with one."""

import json
import random
import secrets
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from typing import Any
from urllib.parse import urlsplit

import rollsheet
from benchmarks.measuring import Row, ratio
from rollsheet.web.stored import boards_in
from tests.support.layouts import columns
from tests.support.legal_games import legal_game
from tests.support.rooms import hosting, state_with

PHONES = 60
SECONDS = 60
_DICE = 7
_BOARD = columns(columns=8, rows=8)  # it has a space for each second


class _Browser:
    """Keeps its connection open, as a browser does."""

    def __init__(self, address: str) -> None:
        place = urlsplit(address)
        self._link, self._path = HTTPConnection("127.0.0.1", place.port, timeout=30), place.path
        secret = secrets.token_hex(16)
        self._headers = {"Authorization": f"Bearer {secret}", "Content-Type": "application/json"}

    def ask(self, route: str, **body: object) -> Any:
        method, data = ("POST", json.dumps(body).encode()) if body else ("GET", None)
        self._link.request(method, self._path + route, data, self._headers)
        with self._link.getresponse() as response:
            assert response.status == 200, response.read()
            return json.load(response)


def rows() -> Iterator[Row]:
    rollsheet.save(_BOARD, "board.toml")
    alone, _ = _minute_with(1)
    crowded, lost = _minute_with(PHONES)
    work = f"{PHONES} phones that each move once a second"
    yield Row(f"{work}: moves lost", "", f"{lost} of {PHONES * SECONDS:,}", "0", lost == 0)
    slowest_twentieth = quantiles(crowded, n=20)[-1]
    against = f"The median with one phone, {1000 * median(alone):.1f} ms"
    yield ratio(f"{work}: 95th percentile", against, slowest_twentieth, median(alone), 5)


def _minute_with(phones: int) -> tuple[list[float], int]:
    """Give the time of each answer, and how many moves are not on disk afterwards."""
    games = {f"Player {number}": _states(number) for number in range(phones)}
    folder = f"results-{phones}"
    with (
        hosting(f"board.toml --dice {_DICE} --results {folder}") as host,
        ThreadPoolExecutor(phones) as threads,
    ):
        start = time.monotonic() + 5  # by then all have joined
        playing = [threads.submit(_play, host.address, *game, start) for game in games.items()]
        screen = _Browser(host.screen)
        while not all(each.done() for each in playing):
            screen.ask("view")
            time.sleep(0.5)
        host.stop()  # outright, so that it can't write anything late
    kept = [boards_in(path.read_bytes())[0] for path in Path(folder, "round-1").iterdir()]
    moves = sum(
        board[space] == text for board in kept for space, text in games[board["name"]][-1].items()
    )
    return [taken for each in playing for taken in each.result()], phones * SECONDS - moves


def _states(seed: int) -> list[dict[str, str]]:
    """List what stands on the board after each move of a legal game."""
    games = (legal_game(_BOARD, _DICE, random.Random(seed), turns=n + 1) for n in range(SECONDS))
    return [{space: text for space, text in game.items() if text} for game in games]


def _play(address: str, name: str, states: list[dict[str, str]], start: float) -> list[float]:
    phone, version, results, times = _Browser(address), "", "", []
    phone.ask("join", name=name)
    for second, entries in enumerate(states):
        time.sleep(max(0, start + second + random.random() - time.monotonic()))
        change = {"id": secrets.token_hex(8), "state": state_with(entries)}
        before = time.perf_counter()
        answer = phone.ask("sync", round=1, version=version, change=change, results=results)
        times.append(time.perf_counter() - before)
        version = answer["game"]["version"]
        results = answer["results"]["id"] if answer["results"] else results
    return times
