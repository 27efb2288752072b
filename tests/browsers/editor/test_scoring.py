"""Scoring played files in the editor."""

import re
from pathlib import Path

import pytest

from tests.support.axe import violations
from tests.support.editor import eventually
from tests.support.editor_browsers import BROWSERS
from tests.support.editor_files import choose_files, choose_folder, drop, scored_rows
from tests.support.leagues import paper_round, write
from tests.support.pdfs import EXAMPLE, played
from tests.support.programs import cli

MINE = 'game = "dicolumns"\ntitle = "Mine"\n'
SPARE_WIDTH = """(selector) => {
  const { clientWidth, scrollWidth } = document.querySelector(selector);
  return clientWidth - scrollWidth;
}"""


@pytest.mark.parametrize("name", BROWSERS)
def test_a_ranking_and_then_a_league_by_hand_on_a_phone(edit, name):
    played("dicolumns", EXAMPLE, "ann.pdf", name="<b>Ann")
    write("photo.pdf", "no PDF")
    paper_round(".", {"Bo": 500})
    paper_round("later", {"Bo": 100, "Cy": 200})
    tab = edit(MINE, name, width=360, height=740)
    drop(tab, write("other.toml", MINE.replace("Mine", "Other")))
    tab.holds("Title", "Other")
    tab.press("Undo")
    tab.holds("Title", "Mine")

    drop(tab, "photo.pdf", "ann.pdf")
    tab.sees(".unscored", "photo.pdf: this file is not a PDF.")
    choose_files(tab, "paper.csv", "ann.pdf")
    tab.sees("#score-taken", "not added again: ann.pdf.")
    tab.sees("#score-state", "One ranking of 2 games")
    assert scored_rows(tab) == [
        ["1", "Bo", "500 points", "paper.csv, row 2"],
        ["2", "<b>Ann", "400 points", "ann.pdf, board 1"],
    ]
    cli("score ann.pdf photo.pdf paper.csv --report command.pdf")
    assert tab.download("Download the report").read_bytes() == Path("command.pdf").read_bytes()

    tab.press("3 files")
    tab.press("Remove photo.pdf")
    tab.tick("A league")
    tab.press("Make them a round")
    tab.press("Add a round")
    tab.keys(*"Week 2", "Tab")
    choose_files(tab, "later/paper.csv", button="Add files to Week 2")
    standings = [["1", "Bo", "3", "2", "1"], ["2", "Cy", "2", "-", "2"]]
    eventually(lambda: scored_rows(tab), [*standings, ["3", "<b>Ann", "1", "1", "-"]])
    tab.sees("#score-state", "A league of 2 rounds")
    assert (
        tab.download(".csv").read_text("utf-8-sig").startswith("player,rank,points,Round 1,Week 2")
    )
    assert [tab.run(SPARE_WIDTH, part) for part in ("html", "#score-dialog")] == [0, 0]
    if name == "chromium":
        assert violations(tab, "#score-dialog") == []


def test_a_term_of_folders_is_a_league_and_says_so(edit):
    paper_round("term/week10", {"Ann": 100, "Bo": 200})
    paper_round("term/week2", {"Ann": 400, "Bo": 300, "Cy": 100})
    Path("term/week11").mkdir()
    tab = edit(MINE)
    drop(tab, "term")
    tab.sees("#score-taken", "taken for a league's rounds")
    tab.sees("#score-state", "A league of 3 rounds")
    tab.type_into("Best rounds", "none")
    tab.keys("Tab")
    eventually(lambda: "must be a whole number" in tab.message_at("Best rounds"), True)
    tab.type_into("Best rounds", "1")
    tab.keys("Enter")
    eventually(lambda: scored_rows(tab)[:1], [["1", "Ann", "3", "3", "(1)", "-"]])
    tab.type_into("Title", "3B")
    tab.type_into("Top places", "2")
    tab.choose("Paper", "a4")
    tab.choose("Language", "Pol")
    cli("league term --best 1 --top 2 --title 3B --paper a4 --lang pl --jobs 1 --report wall.pdf")
    assert tab.download("Download the report").read_bytes() == Path("wall.pdf").read_bytes()

    tab.press("Add a round")
    tab.sees("#score-sources", "This counts as one round.")
    tab.press("Clear all")
    choose_folder(tab, "term/week10")
    tab.sees("#score-state", "One ranking of 2 games")
    assert scored_rows(tab)[0] == ["1", "Bo", "200 points", "week10/paper.csv, row 3"]
    with Path("film.pdf").open("wb") as film:
        film.truncate(251 * 2**20)
    drop(tab, "film.pdf")
    tab.sees(
        "#score-taken", "over the limit of 5,000 files or 250 MB at once, so nothing was added"
    )
    assert len(scored_rows(tab)) == 2
    paper_round("other/week10", {"Di": 300})
    drop(tab, "other/week10")
    tab.sees("#score-taken", "Now in the list more than once: week10.")
    tab.sees("#score-results thead", "week10 (2)")

    tab.press("Clear all")
    drop(tab, "term/week10", "term/week2")
    tab.sees("#score-state", "A league of 2 rounds")
    tab.press("Add a round")
    tab.sees("#score-results thead", re.compile(r"week2\s+week10\s+Round 3"))
    drop(tab, "term/week2/paper.csv")
    tab.sees("#score-taken", "counted only there: paper.csv.")
