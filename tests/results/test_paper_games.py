"""Games on paper, from a table."""

import shutil

import pytest

import rollsheet
from tests.support.leagues import handed_in, workbook, write
from tests.support.pdfs import reader, text_of
from tests.support.programs import FIXTURES, cli

TABLE = """player,layout,score,turns
Zoë Hart,dicolumns,1250,
José Muñoz,,300,
Anna Lee,domidice-easy,,21
Ben Cole,dicolumns,,
"""
GAMES = [("Zoë Hart", 1250, None, 1), ("José Muñoz", 300, None, 2), ("Anna Lee", None, 21, 1)]
WAYS = {
    "plain": TABLE,
    "Excel in German": TABLE.replace(",", ";").replace("1250", "1.250").encode("cp1252"),
    "Unicode text": TABLE.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "a title and empty rows": "Week 1\n\n" + TABLE.replace("\n", "\n,,,\n"),
    "other headings": TABLE.replace("player,layout,score,turns", "Name, Game ,POINTS,Züge"),
    "numbers as formatted": TABLE.replace("1250", '"1,250"').replace("300", "300.00"),
    "dashes": TABLE.replace(",\n", ",-\n").replace("dicolumns", "DiColumns"),
    "a sum": f"{TABLE}Total,,1550,21\n",
    **{kind: (FIXTURES / "lists" / f"paper.{kind}").read_bytes() for kind in ("xlsx", "ods")},
}


def scored(content, *others, file="w/paper.csv"):
    return rollsheet.score([*others, write(file, content)])


@pytest.mark.parametrize("way", WAYS)
def test_every_way_to_save_the_table(way):
    result = scored(WAYS[way], file=f"w/paper.{way if way in ('xlsx', 'ods') else 'csv'}")
    assert [(x.player, x.score, x.turns, x.rank) for x in result.boards] == GAMES
    assert result.errors == []
    assert len(rollsheet.league("w").players) == 3
    assert result.read[0].startswith("Read 3 results from w/paper.")
    assert result.read[0].endswith('from "Zoë Hart" to "Anna Lee".')
    assert any(line.endswith('"Ben Cole": without a result.') for line in result.read)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Bo,,lots,,", 'score must be a whole number, or empty, not "lots"'),
        ("Bo,,-50,,", "score must be a whole number"),
        ("Bo,,2.5,,", "score must be a whole number"),
        ("Bo,,50,,x", "dice must be a whole number"),
        (",,50,,", "has no player's name"),
        ("Bo,dicolumns,,20,", "dicolumns is ranked by score"),
        ("Bo,,,20,", "has turns but no layout"),
        ("Bo,,0.125,,", "score must be a whole number"),
        ("Bo,,blocked,,", "score must be a whole number"),
        ("Bo,domidice,,gave up,", "a whole number, blocked, or empty"),
        ("Bo,,3500,,", "a score on this board is at most"),
        ("Bo,,35,,", "is a multiple of 50"),
        ("#REF!,,50,,", "a formula's error"),
        ("Bo,domidice,50,,", "domidice is ranked by turns"),
        ("Bo,domidice,,0,", "0 turns"),
        ("Bo,yacht,50,,", "yacht is not ranked"),
        ("Bo,dicolums,50,,", "Did you mean dicolumns?"),
        ("Bo,../outside.toml,50,,", "not a built-in layout, or a layout file in this folder"),
        ("Bo,faulty,50,,", "w/faulty.toml:1:"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_count(row, words):
    write("w/faulty.toml", 'game = "chess"')
    write("outside.toml", 'game = "dicolumns"')
    result = scored(f"player,layout,score,turns,dice\nAnn,,100,,\n\n{row}\nCy,,0,,\n")
    assert [board.player for board in result.boards] == ["Ann", "Cy"]
    (error,) = result.errors
    assert (error.file, error.message[:7], words in error.message) == (
        "w/paper.csv",
        "row 4: ",
        True,
    )


@pytest.mark.parametrize("content", ["Ann,100\n", "player,result\nAnn,100"])
def test_a_table_without_its_headings_lists_what_it_has(content):
    (error,) = scored(content).errors
    assert "needs the headings player, and score or turns; row 1 has" in error.message


def ranks(result):
    return {board.player: board.rank for board in result.boards}


def fault(name):
    return rollsheet.score(FIXTURES / "faults" / name)


def rows_at_fault(result):
    return [int(error.message.split(":")[0].removeprefix("row ")) for error in result.errors]


def test_a_maze_that_was_finished_in_too_few_turns_is_an_error():
    result = fault("impossible.csv")
    assert (ranks(result), rows_at_fault(result)) == ({"Tom": 1, "Mia": 2}, [2])


@pytest.mark.parametrize("place", range(4))
@pytest.mark.parametrize(
    "sums",
    [
        "Total,900\nClass average,300", "Gesamtpunktzahl,900\nKlassendurchschnitt,300",
        "Suma,900\nMedia,300", "Total 3B:,900", "Moyenne de la classe,300", "Max score,2000",
        "Итого,900", "Table total,900", "Points possible,2000",
    ],
)  # fmt: skip
def test_sums_are_no_players_wherever_they_stand(sums, place):
    rows = ["Anna,350", "Tom,300", "Mia,250"]
    result = scored("\n".join(["player,score", *rows[:place], sums, *rows[place:]]))
    assert (ranks(result), result.errors) == ({"Anna": 1, "Tom": 2, "Mia": 3}, [])
    assert f'left out row {place + 2}, "{sums.split(",")[0]}": a sum' in result.read[1]


def test_players_who_are_called_like_a_sum_are_ranked():
    result = scored("player,score\nSuma,100\nMax,350\nKevin Sum,300\nTom,350\nMin,50")
    assert ranks(result) == {"Suma": 4, "Max": 1, "Kevin Sum": 3, "Tom": 1, "Min": 5}
    result = scored("player,score\nAnna,50\nTom,100\nMin,50\nMax,100\nMax Page,500")
    assert ranks(result) == {"Anna": 4, "Tom": 2, "Min": 4, "Max": 2, "Max Page": 1}


@pytest.mark.parametrize("team", ["Total Chaos", "Team: Red", "7 8 Go", "Class 3B", "Group A"])
def test_a_team_with_an_odd_name_is_asked_about_and_counts_once_its_row_has_a_layout(team):
    table = f"player,layout,score\nAnna,,350\nTom,,300\n{team},{{}},400"
    assert rows_at_fault(scored(table.format(""))) == [4]
    assert ranks(scored(table.format("dicolumns"))) == {"Anna": 2, "Tom": 3, team: 1}


@pytest.mark.parametrize(
    ("rows", "at_fault"),
    [
        ("Yhteensä,900", [5]),
        ("Total,900\nMax,350", [6]),
        ("\nLast week\nplayer,score\nEd,500", [7, 8]),
        ("\nPrize,Value\nGold,500", [6, 7]),
    ],
)
def test_a_row_that_may_be_no_players_is_an_error_and_wins_nothing(rows, at_fault):
    result = scored(f"player,score\nAnna,350\nTom,300\nMia,250\n{rows}")
    assert (ranks(result), rows_at_fault(result)) == ({"Anna": 1, "Tom": 2, "Mia": 3}, at_fault)


def test_last_weeks_table_under_this_one_is_an_error():
    table = "player,layout,score\nAnna,dicolumns,{}\nTom,dicolumns,100\n"
    result = scored(f"{table.format(50)}\n{table.format(500)}")
    assert (ranks(result), rows_at_fault(result)) == ({"Anna": 2, "Tom": 1}, [6, 7])


def test_each_teams_sum_is_an_error_and_wins_nothing():
    result = scored("Name,Score\nAnna,100\nTom,300\nRed,400\nZoe,200\nOmar,50\nBlue,250")
    assert (ranks(result)["Tom"], rows_at_fault(result)) == (1, [4, 7])


def test_namesakes_are_numbered_as_on_the_sheets():
    assert ranks(fault("namesakes.csv")) == {"Anna Lee": 1, "Anna Lee (2)": 3, "Tom": 2}
    away = "Last name,First name,layout,turns\nLee,Anna,,\nLEE,anna,domidice-easy,20"
    assert ranks(scored(away)) == {"anna LEE (2)": 1}
    twice = "player,layout,score,turns\nAnn,,50,\nAnn,,100,\nAnn,domidice-easy,,20"
    assert [board.player for board in scored(twice).boards] == ["Ann", "Ann (2)", "Ann"]


def test_a_workbook_counts_as_it_shows():
    assert ranks(fault("hidden.xlsx")) == {"Anna": 1, "Tom": 2}
    merged = fault("merged-layout.xlsx")
    assert ranks(merged) == {"Anna": 1, "Tom": 2, "Mia": 3}
    rows = [["player", "score", "score"], ["Ann", 500, 50], ["Bo", 0, 100], ["Cy", 0, 1.125]]

    def hide(sheet):
        sheet.column_dimensions["B"].hidden = True

    book = workbook(*rows, change=hide, Old=[["player", "score"], ["Ed", 900]])
    result = scored(book, file="w/paper.xlsx")
    assert (ranks(result), rows_at_fault(result)) == ({"Ann": 2, "Bo": 1}, [4])


def test_a_formula_without_a_result_is_an_error_that_names_its_row():
    result = fault("error.xlsx")
    assert (ranks(result), rows_at_fault(result)) == ({"Tom": 1}, [2, 4, 5])
    assert "never worked out" in result.errors[0].message
    assert "the error #VALUE!" in result.errors[1].message


@pytest.mark.parametrize("beside", ["its file", "a sheet", "a mirrored sheet and its file"])
def test_turns_without_a_layout_are_of_the_rounds_one_maze(beside):
    if "file" in beside:
        rollsheet.save("domidice-easy", "w/maze.toml")
    if "sheet" in beside:
        rollsheet.build("domidice-easy", "w/a.pdf", mirror="mirrored" in beside)
    write("w/paper.csv", "player,turns\nAnn,21\nBo,19")
    result = rollsheet.score("w")
    on_paper = [(x.rank, x.par) for x in result.boards if x.player]
    par = rollsheet.load("domidice-easy").par
    assert (on_paper, result.errors) == ([(2, par), (1, par)], [])
    rollsheet.save("domidice-hard", "w/other.toml")
    assert "several that it could be" in rollsheet.score("w").errors[0].message


def test_a_score_without_a_layout_is_of_the_board_that_the_sheets_have():
    handed_in("w/Ann.pdf", "Ann", FIXTURES / "faults" / "big.toml")
    write("w/paper.csv", "player,score\nBo,2000")
    assert ranks(rollsheet.score("w")) == {"Ann": 2, "Bo": 1}


@pytest.mark.parametrize("typed", ["blocked", "BLOCKED", "x", "bloque", "тупик"])
def test_a_blocked_maze_is_played_for_no_points(typed):
    table = f"player,layout,turns\nAnn,domidice-easy,21\nBo,domidice-easy,{typed}"
    board = scored(table).boards[1]
    assert (board.state, board.rank, board.turns) == ("blocked", None, None)
    assert [each.rounds for each in rollsheet.league("w").players] == [[1], [0]]
    assert cli("score w --report a.pdf").exit_code == 0
    assert "Bo blocked" in text_of("a.pdf")


def test_one_table_in_two_kinds_of_file_counts_once():
    write("w/paper.csv", TABLE)
    shutil.copy(FIXTURES / "lists" / "paper.xlsx", "w")
    assert sum(bool(board.rank) for board in rollsheet.score("w").boards) == 3


def test_two_columns_of_scores_are_refused():
    assert (
        "two columns are headed score" in scored("player,score,score\nA,50,500").errors[0].message
    )


def test_a_layout_beside_the_table_has_its_own_contest():
    write("w/big.toml", 'game = "dicolumns"\n[board]\nrows = 8')
    result = scored("player,layout,score\nAnn,big,100\nBo,big.toml,50\nCy,dicolumns,50\nDi,,50")
    assert (ranks(result), rows_at_fault(result)) == ({"Ann": 1, "Bo": 2, "Cy": 1}, [5])


def test_without_dice_a_game_joins_the_only_contest():
    sheet = handed_in("w/Ann.pdf", "Ann", dice=7)
    ann, bo = scored("player,score\nBo,2000", sheet).boards
    assert (ann.rank, bo.rank, bo.dice, bo.page, bo.board, bo.notes) == (2, 1, 7, None, 2, [])
    result = scored("player,score,dice\nBo,2000,7\nCy,0,8\nDi,0,", sheet)
    assert [(x.rank, x.dice) for x in result.boards] == [(2, 7), (1, 7), (1, 8)]
    assert result.errors[0].message.startswith("row 4: others played this with different dice")


def test_the_report_ranks_them_and_draws_only_the_sheets():
    handed_in("w/Ann.pdf", "Ann")
    write("w/paper.csv", TABLE)
    assert "w/paper.csv, row 2" in cli("score w w/paper.csv --report a.pdf --lang fr").stdout
    assert "paper.csv, ligne 4" in text_of("a.pdf")
    assert len(reader("a.pdf").pages) == 2
    assert cli("score w/paper.csv --report b.pdf").exit_code == 0
