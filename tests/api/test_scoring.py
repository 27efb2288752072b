from pathlib import Path

import rollsheet
from tests.support.layouts import columns, maze
from tests.support.pdfs import EXAMPLE, built, fill, on_board, played


def ranks(*games):
    files = [played(each, grid, f"{n}.pdf", **more) for n, (each, grid, more) in enumerate(games)]
    return [board.rank for board in rollsheet.score(files).boards if board.board == 1]


def test_dicolumns_ranks_by_score_among_equal_boards_and_ties_are_shared():
    assert ranks(
        ("dicolumns", EXAMPLE, {}),
        ("dicolumns", "1234 3456 5612 1234 3456 5612", {}),
        (columns(), EXAMPLE, {}),
        ("dicolumns", "4444 " * 6, {}),
        ("dicolumns", ". . . . . 1111", {}),
        (columns(rerolls=2), EXAMPLE, {}),
    ) == [2, 4, 2, 1, None, 1]


def test_different_mazes_rank_by_turns_against_par():
    assert ranks(
        (maze("S<>F", par=2), ".12.", {}),
        (maze("S<><>F", par=10), ".1223.", {"passes": 2}),
        (maze("S[]F", par=4), ".11.", {"passes": 1}),
    ) == [2, 1, 2]


def test_without_par_only_the_same_maze_and_its_mirror_image_compete():
    values = on_board(".12.", passes=3) | on_board("..12", board=2)
    fill(built(maze("S<>F."), mirror=True), "race.pdf", values)
    played(maze("S[]F"), ".11.", "other.pdf", passes=9)
    assert [b.rank for b in rollsheet.score(["race.pdf", "other.pdf"]).boards] == [2, 1, 1, None]


def test_folders_and_wildcards_stand_for_their_pdfs_each_once():
    for name in ("class/b.pdf", "class/A [1].PDF", "class/._b.pdf"):
        played("dicolumns", EXAMPLE, name)
    result = rollsheet.score(["class", "class/b*.pdf", Path("class/A [1].PDF")])
    assert [Path(board.file).name for board in result.boards[::2]] == ["A [1].PDF", "b.pdf"]
    assert result.errors == []


def test_one_bad_file_stops_nothing_and_no_file_is_changed():
    before = Path(played("dicolumns", EXAMPLE)).read_bytes()
    Path("empty").mkdir()
    result = rollsheet.score(["gone.pdf", "empty", "played.pdf"])
    assert [error.file for error in result.errors] == ["gone.pdf", "empty"]
    assert result.boards[0].score == 400
    assert Path("played.pdf").read_bytes() == before
