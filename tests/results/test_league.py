"""Standings over rounds."""

import json
import shutil
import unicodedata
from pathlib import Path

import pytest

import rollsheet
from rollsheet.lists.spelling import near_matches
from tests.support.leagues import handed_in, paper_round, write
from tests.support.pdfs import EXAMPLE, played, reader, text_of, type_sizes
from tests.support.programs import cli, process


def table(folders="term", **options):
    players = rollsheet.league(folders, **options).players
    return [(each.rank, each.player, each.points, each.rounds) for each in players]


@pytest.fixture
def term():
    paper_round("term/week1", {"Ann": 300, "Bo": 300, "Cy": 100})
    paper_round("term/week2", {"Ann": 50, "Cy": 400})
    paper_round("term/week10", {"Ann": 200, "Bo": 250, "Cy": 150, "Zoë": 0})


def test_points_ranks_and_the_best_rounds(term):
    assert table() == [
        (1, "Ann", 6, [2, 1, 3]),
        (1, "Bo", 6, [2, None, 4]),
        (3, "Cy", 5, [1, 2, 2]),
        (4, "Zoë", 1, [None, None, 1]),
    ]
    assert [each[:3] for each in table(best=2)[:3]] == [(1, "Bo", 6), (2, "Ann", 5), (3, "Cy", 4)]


def test_the_formats(term):
    assert cli("league term --best 2").stdout.splitlines()[:3] == [
        "Rank  Player  Points  week1  week2  week10",
        "1     Bo      6       2      -      4",
        "2     Ann     5       2      (1)    3",
    ]
    printed = json.loads(cli("league term --format json").stdout)
    assert printed["players"][1] == {"player": "Bo", "rank": 1, "points": 6, "rounds": [2, None, 4]}
    assert (printed["rounds"], printed["errors"]) == (["week1", "week2", "week10"], [])
    paper_round("term/=x", {"@Di": 1})
    text = cli("league term --format csv").stdout
    assert text.startswith("player,rank,points,'=x,week1,week2,week10\nAnn,1,6,,2,1,3\n")
    assert "\n'@Di," in text
    assert cli("league term --format excel").stdout_bytes == text.encode("utf-8-sig")


def test_which_folders_are_the_rounds(term):
    def rounds(*folders):
        return rollsheet.league(folders).rounds

    write("term/class.csv", "Ann")
    write("term/.git/x", "")
    rollsheet.build("dicolumns", "term/blank.pdf", names=["Ann"])
    rollsheet.league("term", report="term/wall.pdf")
    assert rounds("term") == rounds("term/week*") == ["week1", "week2", "week10"]
    assert rounds("term/week2", "term/week1", "term/week2/") == ["week2", "week1"]
    assert rounds("term/week1") == ["week1"]
    paper_round("spring/week1", {"Ann": 1})
    assert rounds("term/week1", "spring/week1") == ["term/week1", "spring/week1"]
    handed_in("term/Ann.pdf", "Ann")
    assert rounds("term") == ["term"]
    assert "such as term/Ann.pdf" in rollsheet.league("term").notes[0]


def test_each_contest_of_a_round_gives_points_for_a_players_best_game():
    rows = "Ann,,100,\nAnn,,400,\nBo,,300,\nAnn,domidice-easy,,30\nBo,domidice-easy,,20"
    write("w/paper.csv", f"player,layout,score,turns\n{rows}\nCy,domidice-easy,,25")
    assert table("w") == [(1, "Bo", 4, [4]), (2, "Ann", 3, [3]), (3, "Cy", 2, [2])]
    (note,) = rollsheet.league("w").notes
    assert note.startswith("Ann has games in w/paper.csv, row 2 and w/paper.csv, row 3")


def test_what_earns_nothing_is_said():
    handed_in("w/in/Ann.pdf", "Ann")
    handed_in("w/Bo.pdf", "Bo", turns=5)
    handed_in("w/Cy.pdf", "Cy", r6c1=9)
    handed_in("w/Di.pdf", "Di", turns=0)
    played("dicolumns", EXAMPLE, "w/nobody.pdf")
    played("yacht", path="w/pad.pdf", player1="Ed", p1_ones=3)
    write("w/torn.pdf", "%PDF")
    assert table("w") == [(1, "Ann", 1, [1]), (2, "Bo", 0, [0]), (2, "Cy", 0, [0])]
    result = cli("league w")
    for words in ("not finished", "not a number", "has no name", "not ranked", "w/torn.pdf: "):
        assert words in result.stderr
    assert result.exit_code == 1


def test_one_name_in_any_case_spacing_or_form():
    spellings = ["zoë o’neil", "Zoë O'Neil", unicodedata.normalize("NFD", " ZOË   O'NEIL ")]
    for week, name in enumerate(spellings):
        played("dicolumns", EXAMPLE, f"{week}/a.pdf", name=name)
    assert table(["0", "1", "2"]) == [(1, "Zoë O'Neil", 3, [1, 1, 1])]


@pytest.mark.parametrize(
    "other",
    ["Ana Müller", "Hanna Müller", "Anna Muller", "Müller, Anna", "Anna", "Anna M.", "AnnaMüller"],
)
def test_names_that_nearly_match_get_a_note_and_stay_apart(other):
    paper_round("term/1", {"Anna Müller": 50, "Ben Müller": 100})
    paper_round("term/2", {other: 50})
    result = rollsheet.league("term")
    assert len(result.players) == 3
    (note,) = result.notes
    assert '"Anna Müller" (1)' in note
    assert f'"{other}" (2)' in note


def test_names_that_are_plainly_two_people_get_none():
    assert (
        near_matches(["Anna", "Anna (2)", "Pupil 1", "Pupil 2", "Ann Lee", "Dan Fox", "Bo"]) == []
    )
    for week in "12":
        paper_round(f"term/{week}", {"Mia": 50, "Mila": 100})
    assert rollsheet.league("term").notes == []


def test_a_game_handed_in_again_next_week_is_noted():
    handed_in("term/1/Ann.pdf", "Ann")
    shutil.copytree("term/1", "term/2")
    (note,) = rollsheet.league("term").notes
    assert "is in term/1/Ann.pdf too, and counts in both rounds" in note


def test_slips_with_folders_and_files_are_noted(term):
    write("term/week1/paper (1).csv", "player,score\nPat,350")
    for name, dice in ("Di", 1), ("Ed", 1), ("Fay", 2):
        handed_in(f"term/week3/{name}/sheet.pdf", name, dice=dice)
    unread, late = rollsheet.league("term").notes
    assert unread.startswith("week1: paper (1).csv was not read.")
    assert late.startswith("week3: the dice in term/week3/Fay/sheet.pdf, board 1 are not")
    assert "No round has more than one player" in rollsheet.league("term/week3").notes[0]
    twice = rollsheet.league(["term", "term/week1"])
    assert (twice.players, twice.errors[0].file) == (rollsheet.league("term").players, "term/week1")
    assert "term/week1/paper.csv was not read" in cli("score term/week1").stderr


def test_workers_give_what_one_process_does(term):
    for week, lang in (1, "en"), (2, "ru"):
        layout = rollsheet.load("domidice-easy").replace(language=lang)
        handed_in(f"term/week{week}/Di.pdf", "Di", layout)
        handed_in(f"term/week{week}/Ed.pdf", "Ed", seed=week)
    write("term/week2/torn.pdf", "")
    done = process("league term --jobs 2 --format json --report a.pdf")
    assert done.stdout.decode() == cli("league term --jobs 1 --format json").stdout
    assert len(json.loads(done.stdout)["players"]) == 6


def test_the_report(term):
    result = cli("league term --report wall.pdf --title 'Klasse 3B' --lang de --best 2 --paper a4")
    assert (result.exit_code, result.stderr) == (0, "Wrote wall.pdf\n")
    text = text_of("wall.pdf")
    for words in ("Klasse 3B", "4 Personen · 3 Runden", "Punkte nach jeder Runde", "Ann 2 (1) 3 5"):
        assert words in text
    handed_in("term/week1/Di.pdf", "Di")
    assert "one of the files" in cli("league term --report term/week1/Di.pdf --force").stderr


@pytest.mark.parametrize(("players", "rounds", "pages"), [(1, 1, 1), (30, 12, 1), (70, 41, 6)])
def test_every_player_and_round_is_on_the_wall(players, rounds, pages):
    for week in range(rounds):
        paper_round(f"term/week{week}", {f"Pupil {n}x": n * week % 7 for n in range(players)})
    rollsheet.league("term", report="wall.pdf")
    text = " ".join(text_of("wall.pdf", page) for page in range(pages))
    assert len(reader("wall.pdf").pages) == pages
    assert all(f"Pupil {n}x" in text for n in range(players))
    assert all(f"week{week}" in text for week in range(rounds))
    assert min(type_sizes("wall.pdf")) >= 5.9


def test_bad_folders(term):
    Path("empty").mkdir()
    result = rollsheet.league(["term/week1", "lost", "term/week2/paper.csv", "empty"])
    assert [error.file for error in result.errors] == ["lost", "term/week2/paper.csv"]
    assert result.notes == ["empty: nothing has been played in this round."]
    assert len(result.players) == 3
    assert "there is no report" in cli("league empty --report a.pdf").stderr
    with pytest.raises(TypeError, match="folders takes"):
        rollsheet.league(3)
    with pytest.raises(rollsheet.RollsheetError, match="`best` must be"):
        rollsheet.league("term", best=0)
