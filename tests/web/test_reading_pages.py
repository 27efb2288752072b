"""`score` on saved pages, which it trusts no more than a PDF."""

import io
import json
import re
from pathlib import Path

import pytest

import rollsheet
from tests.support.leagues import write
from tests.support.programs import FIXTURES, cli

SAVED = (FIXTURES / "format-2" / "pages" / "dicolumns-chromium.html").read_bytes()
GAMES = re.search(rb'id="rollsheet-games">(.*?)</script>', SAVED)[1]


def changed(change):
    games = json.loads(GAMES)
    change(games)
    return SAVED.replace(GAMES, json.dumps(games).encode())


def values(**new):
    return changed(lambda games: games["boards"][0]["values"].update(new))


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + SAVED.replace(b"\n", b"\r\n"),
        b"<!-- saved from mail -->" * 999 + SAVED,
        SAVED[: len(SAVED) // 2],
        SAVED.decode().encode("utf-16"),
        values(total="9999", state="[" * 100_000),
    ],
    ids=["Notepad", "mail", "half", "UTF-16", "wrong total"],
)
def test_the_result_is_worked_out_from_the_spaces(content):
    (expected,) = rollsheet.score(io.BytesIO(SAVED)).boards
    (board,) = rollsheet.score(write("a.htm", content)).boards
    assert (board.player, board.state, board.score) == ("Zoë", "finished", expected.score)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (SAVED[:400], "cut short"),
        (SAVED.replace(GAMES, b"[" * 100_000), "damaged"),
        (SAVED.replace(GAMES, GAMES[:-9]), "damaged"),
        (SAVED.replace(GAMES, b" " * 21 * 2**20), "over the limit of 20 MB"),
        (changed(lambda games: games.update(format=2)), "newer Rollsheet"),
        (changed(lambda games: games.update(boards=games["boards"] * 101)), "limit of 100 boards"),
        (changed(lambda games: games.update(boards=[7])), "board 1 on page 1 is damaged"),
        (changed(lambda games: games["boards"][0].update(kind=3)), "is damaged"),
        (changed(lambda games: games["kinds"][0].update(layout="{}")), "is damaged"),
        (changed(lambda games: games["kinds"][0].update(fields=None)), "is damaged"),
        (values(r1c1=["6"]), "is damaged"),
        (values(**{f"x{n}": "" for n in range(5000)}), "is damaged"),
        (b"<!doctype html><title>Lunch</title>", "not one of Rollsheet's"),
    ],
    ids=range(13),
)
def test_a_bad_page_gets_a_message(content, words):
    result = rollsheet.score(write("a.html", content))
    assert (result.boards, [words in error.message for error in result.errors]) == ([], [True])


def test_text_from_a_page_stays_text():
    write("a.html", values(name="\x1b[2J=\ud800", r1c1="<b>"))
    result = cli("score a.html --report a.pdf")
    assert ("\x1b" in result.stdout, "not a number" in result.stdout) == (False, True)
    assert Path("a.pdf").exists()


def test_other_web_pages_in_a_folder_are_passed_over():
    write("w/game.html", SAVED)
    write("w/index.html", "<p>Hello")
    assert (rollsheet.score("w").errors, rollsheet.league("w").errors) == ([], [])
    assert len(rollsheet.score(["w/game.html", "w/index.html"]).errors) == 1


ONLY_GAMES = json.dumps({"rollsheet": "games", **json.loads(GAMES)})


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", ONLY_GAMES.encode()),
        ("a.json.txt", ONLY_GAMES.encode("utf-8-sig")),
        ("A.JSON", json.dumps(json.loads(ONLY_GAMES), indent=2, sort_keys=True).encode("utf-16")),
    ],
    ids=["as saved", "renamed", "rewritten"],
)
def test_a_file_of_only_the_games_scores_like_its_page(name, content):
    (expected,) = rollsheet.score(io.BytesIO(SAVED)).boards
    write(f"week/{name}", content)
    (board,) = rollsheet.score("week").boards
    assert (board.player, board.state, board.score) == ("Zoë", "finished", expected.score)


def test_other_json_in_a_folder_is_passed_over_and_can_be_written_again():
    write("week/a.json", ONLY_GAMES)
    for _ in range(2):
        assert cli("score week -o week/results.json --force").exit_code == 0
    assert "not a game that a page's Save" in cli("score week/results.json").stderr
    assert cli("score week -o week/a.json --force").exit_code == 1
    assert Path("week/a.json").read_text() == ONLY_GAMES


@pytest.mark.parametrize("length", [0, 5, 400])
def test_a_file_of_games_that_is_cut_short_is_an_error(length):
    write("week/a.html", SAVED)
    write("week/b.json", ONLY_GAMES[:length])
    assert [Path(each.file).name for each in rollsheet.score("week").errors] == ["b.json"]
