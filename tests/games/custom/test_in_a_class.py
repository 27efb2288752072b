"""Custom games with names, on paper, in reports, in leagues and in books."""

import shutil
from pathlib import Path

import pytest

import rollsheet
from tests.games.custom.sheets import legal_game
from tests.support.books import book, texts_of
from tests.support.custom_games import custom, hillside
from tests.support.leagues import write
from tests.support.pdfs import built, fill, on_board, played, reader, text_of
from tests.support.programs import cli


def walk(formula="sum(a) - 5", decimals=None, **keys):
    total = {"id": "total", "label": "Total", "formula": formula, "decimals": decimals}
    area = {"id": "a", "label": "Path", "map": "##", "max": 9, "rules": ["ascending"]}
    return custom(area, **{"title": "Walk", "rows": [total]} | keys)


def on_paper(layout, *scores):
    Path("week").mkdir(exist_ok=True)
    rollsheet.save(layout, "week/walk.toml")
    rows = "".join(f'{name},"{score}"\n' for name, score in zip("ABCD", scores, strict=False))
    return rollsheet.score(write("week/paper.csv", f"player,score\n{rows}"))


def test_a_round_on_screen_and_on_paper_is_ranked_together():
    layout = hillside()
    rollsheet.build(layout, "week/{name}.pdf", names=["Ann", "Bo"], dice=4)
    fill("week/Ann.pdf", "week/Ann.pdf", on_board(**legal_game(layout, 0, series=4)))
    fill("week/Bo.pdf", "week/Bo.pdf", on_board(**legal_game(layout, 0, series=5)))
    shutil.copy("week/Ann.pdf", "week/Ann (1).pdf")
    rollsheet.table(layout, "week/paper.csv", names=["Cy"], dice=4)
    write("week/paper.csv", Path("week/paper.csv").read_text("utf-8-sig").rstrip() + "0\n")
    result = rollsheet.score("week")
    assert result.errors == []
    assert sorted((b.player, b.state, b.rank or 0, b.dice) for b in result.boards) == [
        ("Ann", "finished", 0, 4),
        ("Ann", "finished", 1, 4),
        ("Bo", "invalid", 0, 4),
        ("Cy", "finished", 2, 4),
    ]
    league = rollsheet.league("week")
    assert [(each.player, each.points) for each in league.players] == [
        ("Ann", 2),
        ("Cy", 1),
        ("Bo", 0),
    ]


def test_a_score_on_paper_may_be_negative_but_not_out_of_reach():
    result = on_paper(walk(), -5, 13, 14, 2.5)
    assert [(each.title, each.score, each.rank) for each in result.boards] == [
        ("Walk", -5, 2),
        ("Walk", 13, 1),
    ]
    assert [error.message for error in result.errors] == [
        "row 4: no game can end with 14 points, as its score is at most 13. Correct it.",
        'row 5: score must be a whole number, or empty, not "2.5".',
    ]


def test_a_score_on_paper_may_have_its_formulas_decimals():
    result = on_paper(walk("sum(a) / 2", decimals=1), "2,5", 3, 1.25, "lots")
    assert [(each.score, each.rank) for each in result.boards] == [(2.5, 2), (3.0, 1)]
    assert [error.message[:31] for error in result.errors] == [
        "row 4: no game can end with 1.2",
        "row 5: score must be a number s",
    ]


def test_a_game_without_a_score_has_no_table():
    with pytest.raises(rollsheet.RollsheetError, match="Give it a row with a formula"):
        rollsheet.table(walk(rows=None), names=["Ann"])
    rollsheet.save(walk(rows=None), "walk.toml")
    (error,) = rollsheet.score(write("paper.csv", "player,layout,score\nAnn,walk,3\n")).errors
    assert "is not ranked" in error.message


def test_a_table_without_dice_names_no_series():
    notes = rollsheet.table(walk(), "paper.csv", names=["Ann"], dice=3)
    assert "this game has no dice" in notes[0]
    assert Path("paper.csv").read_text("utf-8-sig").splitlines()[1] == "Ann,layout.toml,,"


def test_the_report_fills_in_the_results_and_names_the_broken_rule():
    played(walk(), path="ann.pdf", name="Ann", a_r1c1=8, a_r1c2=9)
    played(walk(), path="bo.pdf", name="Bo", a_r1c1=4, a_r1c2=3)
    assert cli("score ann.pdf bo.pdf --report report.pdf").exit_code == 1
    ranking, *boards = texts_of("report.pdf")
    assert "Walk, by score" in ranking
    assert "Path, space 2: Numbers must rise along a row." in ranking
    assert "No. 1: 12 points" in boards[0]
    assert boards[0].count("12") == 2
    assert "nofficial" not in ranking
    assert ",custom,Walk,Ann,finished,1,12," in cli("score ann.pdf --format csv").stdout


def test_the_report_draws_the_symbols_that_have_an_icon():
    area = {"id": "a", "map": "###", "entry": ["tree", "wheat"]}
    played(custom(area), a_r1c1="tree", a_r1c2="wheat")
    cli("score played.pdf --report report.pdf")
    board, blank = text_of("report.pdf", 1), text_of(built(custom(area), boards=1))
    assert [board.count(word) - blank.count(word) for word in ("tree", "wheat")] == [0, 1]


def test_dice_that_are_taken_on_trust_are_noted_once_for_a_class():
    layout = walk(dice=[{"id": "die"}])
    rollsheet.build(layout, "week/{name}.pdf", names=["Ann", "Bo"], dice=4)
    for name, number in (("Ann", 2), ("Bo", 3)):
        fill(f"week/{name}.pdf", f"week/{name}.pdf", on_board(a_r1c1=1, a_r1c2=number))
    note = "a sheet can't be checked against dice series 4"
    assert cli("score week --report report.pdf").stdout.count(note) == 1
    assert text_of("report.pdf").count(note) == 1
    assert sum(note in each for each in rollsheet.league("week").notes) == 1
    assert [len(each.notes) for each in rollsheet.score("week").boards] == [1, 1]


def test_a_book_calls_each_game_by_its_title_and_credits_its_maker():
    pdf = book([hillside(author="By Ann Lee"), walk()], boards=2)
    pages = texts_of(pdf)
    assert "Hillside & Walk" in pages[0]
    contents = next(page for page in pages if "Contents" in page)
    assert "Hillside 2 boards" in contents
    assert "Walk 2 boards" in contents
    assert next(page for page in pages if "Write down how" in page).count("Hillside") >= 2
    credits = next(page for page in reversed(pages) if "Credits" in page)
    assert ("By Ann Lee" in credits, credits.count("Made with Rollsheet.")) == (True, 1)
    assert "nofficial" not in " ".join(pages)
    assert "nofficial" in texts_of(book([walk(), "dicolumns"]))[-1]


def test_nothing_in_a_file_calls_ones_own_game_unofficial():
    assert reader(built(hillside())).metadata.subject == "Made with Rollsheet."
    assert "Unofficial" in reader(built([hillside(), "dicolumns"])).metadata.subject
