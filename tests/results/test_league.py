"""Standings over rounds."""

import errno
import json
import random
import shutil
import unicodedata
from pathlib import Path

import pytest

import rollsheet
from rollsheet.games.domidice.layout import mirrored
from rollsheet.lists.spelling import near_matches
from tests.support.leagues import handed_in, paper_round, write
from tests.support.pdfs import EXAMPLE, played, reader, text_of, type_sizes
from tests.support.programs import cli, process
from tests.support.tag_tree import tag_tree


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
    paper_round("term/=x", {"@Di": 50})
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
    paper_round("spring/week1", {"Ann": 50})
    assert rounds("term/week1", "spring/week1") == ["term/week1", "spring/week1"]


@pytest.mark.parametrize("stray", ["Di.pdf", "paper.csv"])
def test_a_stray_game_in_the_terms_folder_is_refused_by_name(term, stray):
    handed_in("term/Di.pdf", "Di") if stray == "Di.pdf" else paper_round("term", {"Di": 50})
    result = cli("league term")
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"beside them, in term/{stray}, so it is unclear what its rounds are" in result.stderr


def test_so_it_is_beside_a_terms_only_round():
    for name in ("1/Ann", "1/Bo", "Cy"):
        handed_in(f"term/{name}.pdf", name[-2:])
    assert "term/Cy.pdf" in cli("league term").stderr


def test_folders_of_players_are_not_taken_for_rounds():
    for seed, name in enumerate(["Ann", "Bo"]):
        handed_in(f"term/week/{name}/sheet.pdf", name, seed=seed)
    with pytest.raises(rollsheet.RollsheetError, match="players and not rounds"):
        rollsheet.league("term/week")
    assert [each[2] for each in table()] == [2, 1]


def test_linked_folders_are_read_and_what_cannot_be_is_an_error(monkeypatch):
    def iterdir(folder):
        if folder.name == "locked":
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(folder)

    paper_round("term/1", {"Ann": 100})
    paper_round("elsewhere", {"Bo": 200})
    paper_round("term/2", {"Ann": 50, "Bo": 0})
    links = {"1/late": "../../elsewhere", "1/up": "..", "1/gone": "lost", "0-latest": "2", "3": "x"}
    for link, target in links.items():
        Path("term", link).symlink_to(target)
    paper_round("term/2/locked", {"Cy": 50})
    real = Path.iterdir
    monkeypatch.setattr(Path, "iterdir", iterdir)  # no mode keeps root out
    assert table() == [(1, "Ann", 3, [1, 2, None]), (1, "Bo", 3, [2, 1, None])]
    assert [(each.file, each.message) for each in rollsheet.league("term").errors] == [
        ("term/1/gone", "can't follow this link: no such file or directory."),
        ("term/2/locked", "can't read this folder: permission denied."),
        ("term/3", "can't read this folder: no such file or directory."),
    ]


def test_each_contest_of_a_round_gives_points_for_a_players_best_game():
    rows = "Ann,,2000,\nBo,,1500,\nAnn,domidice-easy,,30\nBo,domidice-easy,,20"
    write("w/paper.csv", f"player,layout,score,turns\n{rows}\nCy,domidice-easy,,25")
    handed_in("w/Ann.pdf", "Ann")
    assert table("w") == [(1, "Bo", 4, [4]), (2, "Ann", 3, [3]), (3, "Cy", 2, [2])]
    (note,) = rollsheet.league("w").notes
    assert note.startswith("Ann scores once for this layout, with w/paper.csv, row 2, and not")


@pytest.mark.parametrize("again", ["on paper", "on a sheet", "mirrored"])
def test_a_player_scores_once_for_a_layout_whatever_the_dice(again):
    layout = rollsheet.load("domidice-easy" if again == "mirrored" else "dicolumns")
    for seed, name in enumerate(["Ann", "Bo"]):
        handed_in(f"w/{name}.pdf", name, layout, seed=seed)
    before = table("w")
    if again == "on paper":
        write("w/paper.csv", "player,score,dice\nBo,2000,9")
    else:
        handed_in("w/Bo again.pdf", "Bo", mirrored(layout) if again == "mirrored" else layout, 9)
    assert table("w") == before
    assert rollsheet.league("w").notes[0].startswith("Bo scores once for this layout")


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
    assert [error.file for error in rollsheet.league("w").errors] == ["w/torn.pdf", "w/nobody.pdf"]


def test_one_name_in_any_case_spacing_or_form():
    spellings = ["zoë o’neil", "Zoë O'Neil", unicodedata.normalize("NFD", " ZOË   O'NEIL ")]
    for week, name in enumerate(spellings):
        played(
            "dicolumns", f"{week + 1}" * 4 + f" {str(week + 1) * 4}" * 5, f"{week}/a.pdf", name=name
        )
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
    names = ["Anna", "Anna (2)", "Pupil 1", "Pupil 2", "Ann Lee", "Dan Fox", "Bo"]
    assert [*near_matches(names)] == []
    for week in "12":
        paper_round(f"term/{week}", {"Mia": 50, "Mila": 100})
    assert rollsheet.league("term").notes == []


@pytest.mark.parametrize("typed", [{}, {"date": "today"}, {"total": "50"}])
def test_a_game_handed_in_again_counts_in_its_first_round(typed):
    handed_in("term/1/Ann.pdf", "Ann")
    handed_in("term/2/Ann, week 2.pdf", "Ann", **typed)
    handed_in("term/2/Bo.pdf", "Bo", dice=2)
    assert table() == [(1, "Ann", 1, [1, None]), (1, "Bo", 1, [None, 1])]
    (note,) = rollsheet.league("term").notes
    assert "is in term/2/Ann, week 2.pdf too, and counts once" in note


@pytest.mark.parametrize(
    "copy",
    [
        "week1 - Copy",
        "week1 copy 2",
        "week1 (1)",
        "Copy of week1",
        "week1.bak",
        "old/week1",
        "week2/week1",
    ],
)
def test_a_copy_of_a_rounds_folder_gives_no_points(term, copy):
    handed_in("term/week1/Di.pdf", "Di")
    before = [each[:3] for each in table()]
    shutil.copytree("term/week1", f"term/{copy}")
    assert [each[:3] for each in table()] == before


def test_a_copy_of_a_table_that_was_corrected_since_is_an_error_and_gives_no_points(term):
    before = [each[:3] for each in table()]
    paper_round("term/week1_backup", {"Ann": 300, "Bo": 300, "Cy": 1000})
    assert [each[:3] for each in table()] == before
    (error,) = rollsheet.league("term").errors
    assert error.message.startswith("row 4: this table is a copy of term/week1/paper.csv, but")


def test_equal_results_on_paper_are_two_games_unless_the_whole_table_is_last_weeks():
    for week in "12":
        paper_round(f"few/{week}", {"Ann": 100, "Bo": 50})
        paper_round(f"many/{week}", dict.fromkeys(["Ann", "Bo", "Cy", "Di", "Ed"], 50))
        write(f"dated/{week}/paper.csv", "player,score,date\nAnn,100,4 March\nBo,50,4 March")
    assert [table(each)[0][3] for each in ("few", "many", "dated")] == [
        [2, 2],
        [1, None],
        [2, None],
    ]


def test_slips_with_folders_and_files_are_told(term):
    for name in ("paper (1).csv", "sheets.zip", "photo.jpg"):
        write(f"term/week1/{name}", "player,score\nPat,350")
    for name, dice in ("Di", 1), ("Ed", 1), ("Fay", 2):
        handed_in(f"term/week3/{name}/sheet.pdf", name, dice=dice)
    result = rollsheet.league("term")
    assert [Path(error.file).name for error in result.errors] == ["paper (1).csv", "sheets.zip"]
    unread, late = result.notes
    assert unread.startswith("week1: photo.jpg was not read.")
    assert late.startswith("week3: the dice in term/week3/Fay/sheet.pdf, board 1 are not")
    twice = rollsheet.league(["term", "term/week1"])
    assert (twice.players, twice.errors[0].file) == (result.players, "term/week1")


def test_names_with_one_last_name_are_compared_in_linear_work(monkeypatch):
    compared = []
    monkeypatch.setattr("rollsheet.lists.spelling._is_near", lambda *pair: compared.append(pair))
    chance = random.Random(0)
    names = ["".join(chance.choices("abcdefghijklmnop", k=7)) + " Lee" for _ in range(3000)]
    assert [*near_matches(names)] == []
    assert 3000 < len(compared) < 20 * 3000


def test_the_wall_names_only_the_top_and_all_who_share_its_last_place(term):
    result = cli("league term --report wall.pdf --top 1")
    assert "Zoë" in result.stdout
    on_the_wall = text_of("wall.pdf") + tag_tree("wall.pdf")
    assert [name in on_the_wall for name in ("Ann", "Bo", "Cy", "Zoë")] == [
        True,
        True,
        False,
        False,
    ]
    assert "4 players" in on_the_wall
    assert "--top changes nothing here" in cli("league term --top 1").stderr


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
    assert (result.exit_code, result.stderr.splitlines()[3:]) == (0, ["Wrote wall.pdf"])
    text = text_of("wall.pdf")
    for words in ("Klasse 3B", "4 Personen · 3 Runden", "Punkte nach jeder Runde", "Ann 2 (1) 3 5"):
        assert words in text
    handed_in("term/week1/Di.pdf", "Di")
    assert "one of the files" in cli("league term --report term/week1/Di.pdf --force").stderr


@pytest.mark.parametrize(("players", "rounds", "pages"), [(1, 1, 1), (30, 12, 1), (70, 41, 6)])
def test_every_player_and_round_is_on_the_wall(players, rounds, pages):
    for week in range(rounds):
        paper_round(
            f"term/week{week}",
            {f"Pupil {n}x": 50 * ((n + 1) * (week + 1) % 43) for n in range(players)},
        )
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
