"""All that people come to make. Each PDF equals the command's, byte for byte."""

from pathlib import Path

import rollsheet
from tests.support.editor import eventually
from tests.support.editor_browsers import browser
from tests.support.editor_files import choose_files, drop, scored_rows
from tests.support.leagues import paper_round, write
from tests.support.pdfs import EXAMPLE, played, text_of
from tests.support.programs import cli
from tests.support.website import (
    IS_GALLERY,
    PATH,
    SITE,
    download_from,
    play,
    ready_made,
    roll,
    sees_editor,
    spare_width,
)

CLASS_LIST = "Name\nAnn Quist\nŁucja\n<b>Bo"
MOST_BYTES_OF_A_FIRST_VISIT = 20_000_000


def test_a_first_visit_on_a_phone_is_small_and_private(host):
    with browser("chromium", width=360, height=740) as open_tab:
        asked = []
        blank = open_tab("about:blank", "() => true")
        blank.page.context.on("request", lambda request: asked.append(request.url))
        tab = open_tab(host.address, IS_GALLERY)
        tab.sees("#offline-state", "works with no network")
        assert spare_width(tab) == 0
        make_sheets_for_a_class(tab)
        assert 10_000_000 < host.sent <= MOST_BYTES_OF_A_FIRST_VISIT
        make_all_the_rest(tab)
    assert any(address.endswith("packages.tar.xz") for address in asked)
    assert [address for address in asked if not address.startswith(host.address)] == []
    files = (path.relative_to(SITE).as_posix() for path in SITE.rglob("*") if path.is_file())
    assert set(host.requests) - {("GET", PATH + file) for file in files} == {("GET", PATH)}


def test_after_one_visit_all_works_with_no_network(host):
    host.caching = "no-store"  # or the browser's own cache could stand in for the site's copy
    with browser("firefox") as open_tab:
        tab = open_tab(host.address, IS_GALLERY)
        tab.sees("#offline-state", "works with no network")
        tab.close()
        host.go_offline()

        tab = open_tab(host.address, IS_GALLERY)
        assert download_from(tab, "A4 PDF of The starter pack") == ready_made("starter-pack-a4.pdf")
        assert download_from(tab, "A4 PDF of Yacht") == ready_made("yacht-a4.pdf")
        assert download_from(tab, "Letter PDF of Golf") == ready_made("golf-letter.pdf")
        make_sheets_for_a_class(tab)
        make_all_the_rest(tab)
        tab.press("Close")
        roll(play(tab, "DiColumns"))


def make_all_the_rest(tab):
    for make in (make_a_word_maze, draw_a_maze, make_a_pad, make_a_game, make_a_book):
        tab.press("Ready-made sheets")
        make(tab)
    score_played_files(tab)
    make_a_league(tab)


def assert_equals_command(tab, button, command):
    downloaded = tab.download(button)
    assert cli(f"{command} command.pdf").exit_code == 0
    assert downloaded.read_bytes() == Path("command.pdf").read_bytes()
    assert spare_width(tab) == 0
    Path("command.pdf").unlink()
    return downloaded


def assert_equals_its_layout_built(tab):
    layout = tab.download("Download layout")
    return assert_equals_command(tab, "Download PDF", f"build '{layout}' -o")


def make_sheets_for_a_class(tab):
    tab.press("Sheets for a class")
    tab.sees("#notices", "Paste your class list")
    sees_editor(tab)
    tab.type_into("Names", CLASS_LIST)
    tab.sees("#preview-note", "3 names")
    write("class.txt", CLASS_LIST)
    pdf = assert_equals_command(tab, "Download PDF", "build dicolumns --names class.txt -o")
    assert [board.player for board in rollsheet.score(pdf).boards] == CLASS_LIST.split("\n")[1:]
    tab.type_into("Names", "")


def make_a_word_maze(tab):
    tab.press("A new maze")
    tab.type_into("Word", "MIA")
    tab.type_into("Seed", "7")
    tab.press("Generate")
    tab.shows(*rollsheet.generate_maze(word="MIA", seed=7).map.split())
    assert_equals_command(tab, "Download PDF", "maze --word MIA --seed 7 --jobs 1 -o")


def draw_a_maze(tab):
    """Only such a maze needs networkx."""
    tab.press("A new maze")
    tab.press("An empty grid")
    tab.draw("Start", (1, 1))
    tab.draw("Corridor", (1, 2), (1, 7))
    tab.draw("Finish", (1, 8))
    eventually(lambda: tab.grid()[0][:9], "S<><><>F.")
    assert_equals_its_layout_built(tab)


def make_a_pad(tab):
    tab.press("A score pad")
    sees_editor(tab)
    tab.type_into("Label, row 1", "Parrots")
    assert "Parrots" in text_of(assert_equals_its_layout_built(tab))


def make_a_game(tab):
    tab.press("A game")
    sees_editor(tab)
    tab.type_into("Rows, area 1", "3")
    tab.type_into("Title", "Orchard")
    assert "Orchard" in text_of(assert_equals_its_layout_built(tab))


def make_a_book(tab):
    tab.press("A puzzle book")
    tab.tick("Start with my layout")
    for box, text in {
        "Title on": "Ours",
        "Easy": "2",
        "Medium": "",
        "Hard": "",
        "Seed": "5",
    }.items():
        tab.type_into(box, text)
    command = "book --title Ours --easy 2 --seed 5 --jobs 1 -o"
    assert_equals_command(tab, "Download the book", command)
    tab.press("Close")


def score_played_files(tab):
    played("dicolumns", EXAMPLE, "ann.pdf", name="Ann Quist")
    paper_round(".", {"Bo": 500})
    tab.press("Ready-made sheets")
    drop(tab, "ann.pdf", "paper.csv")
    tab.sees("#score-state", "One ranking of 2 games")
    assert scored_rows(tab) == [
        ["1", "Bo", "500 points", "paper.csv, row 2"],
        ["2", "Ann Quist", "400 points", "ann.pdf, board 1"],
    ]
    assert_equals_command(tab, "Download the report", "score ann.pdf paper.csv --report")


def make_a_league(tab):
    """The files that were scored become its first round."""
    for file in ("ann.pdf", "paper.csv"):
        write(f"term/Round 1/{file}", Path(file).read_bytes())
    paper_round("term/Round 2", {"Bo": 100, "Cy": 200})
    tab.tick("A league")
    tab.press("Make them a round")
    tab.press("Add a round")
    choose_files(tab, "term/Round 2/paper.csv", button="Add files to Round 2")
    standings = [["Bo", "3"], ["Cy", "2"], ["Ann Quist", "1"]]
    eventually(lambda: [row[1:3] for row in scored_rows(tab)], standings)
    assert_equals_command(tab, "Download the report", "league term --jobs 1 --report")
