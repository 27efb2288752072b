"""Each answer, read from a picture of its page in gray, against the board that it names."""

import json
import re

import networkx
import pypdfium2
import pytest

import rollsheet
from tests.support.books import POINTS_PER_MM, book, rendered, texts_of, words_in
from tests.support.layouts import FORK, maze
from tests.support.pdfs import reader

DOTS = 12  # to the mm
TO_MATE = dict(zip("<>^v[]nu", [(0, 1), (0, -1), (1, 0), (-1, 0)] * 2, strict=True))
# The straight way has two doubles, and the way round costs less.
DETOUR = "S[][]F\n^....^\nv<><>v"


def figures(element):
    element = element.get_object()
    if element.get("/S") == "/Figure":
        yield element
    kids = element.get("/K", [])
    for kid in kids if isinstance(kids, list) else [kids]:
        if isinstance(kid.get_object(), dict):
            yield from figures(kid)


def answers_in(pdf):
    """Each one's printed words, and the picture of its maze."""
    document, pictures = reader(pdf), rendered(pdf, DOTS, grayscale=True)
    routes = (
        f for f in figures(document.root_object["/StructTreeRoot"]) if "best route" in f["/Alt"]
    )
    links = {}
    with pypdfium2.PdfDocument(pdf) as pages:
        for figure in routes:
            index = document.get_page_number(figure["/Pg"])
            link = next(links.setdefault(index, iter(document.pages[index].annotations)))
            words = words_in(pages[index], *map(float, link["/Rect"]))
            left, low, right, high = (edge / POINTS_PER_MM * DOTS for edge in figure["/A"]["/BBox"])
            height = pages[index].get_height() / POINTS_PER_MM * DOTS
            yield words, pictures[index].crop((left, height - high, right, height - low))


def layout_on(document, number):
    widgets = (each.get_object() for each in document.pages[number - 1].annotations)
    return json.loads(next(each["/V"] for each in widgets if each["/T"] == "layout"))["layout"]


def black_spaces(picture, at):
    (top, *_, bottom), (left, *_, right) = map(sorted, zip(*at, strict=True))
    # The picture ends at its dominoes' outlines, a little inside their spaces.
    across, down = picture.width / (right - left + 0.9), picture.height / (bottom - top + 0.9)
    return {
        (y, x)
        for (y, x), character in at.items()
        if character in TO_MATE
        and picture.getpixel(((x - left + 0.45) * across, (y - top + 0.45) * down)) < 70
    }


@pytest.mark.parametrize(("theme", "paper"), [("color", "a5"), ("high-contrast", "letter")])
def test_each_answer_is_a_best_route_of_its_own_maze(theme, paper):
    own = ["domidice-twin", "dicolumns", "domidice-4", maze(DETOUR)]
    options = {"theme": theme, "paper": paper, "mirror": True, "rules": False, "form": "plain"}
    pdf = book(own, easy=1, medium=1, hard=2, seed=5, **options)
    document, texts, answers = reader(pdf), texts_of(pdf), list(answers_in(pdf))
    assert len({words for words, _ in answers}) == len(answers) == 14
    for words, picture in answers:
        name, par, page = re.fullmatch(r"(Maze \d) par (\d+) · page (\d+)", words).groups()
        assert name in texts[int(page) - 1]
        keys = layout_on(document, int(page))
        assert keys.get("par", int(par)) == int(par)
        rows = keys["map"].split()
        at = {(y, x): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "."}
        mate = {
            p: (p[0] + TO_MATE[c][0], p[1] + TO_MATE[c][1]) for p, c in at.items() if c in TO_MATE
        }
        grid = networkx.grid_2d_graph(len(rows), len(rows[0])).subgraph(at)
        (start,), ends = ([p for p in at if at[p] == mark] for mark in "SF")
        black = black_spaces(picture, at)

        line = grid.subgraph({start, *black, *ends})
        assert any(
            {*path[1:-1]} == black for path in networkx.all_simple_paths(line, start, ends)
        ), words

        def cost(before, space, _=None, at=at, mate=mate):
            is_free = space not in mate or mate[space] == before
            return 0 if is_free else 3.5 if at[space] in "[]nu" else 1

        lengths = networkx.single_source_dijkstra_path_length(
            grid.to_directed(), start, weight=cost
        )
        dominoes = {min(space, mate[space]) for space in black}
        assert sum(cost(None, each) for each in dominoes) == min(lengths[end] for end in ends)


def test_a_maze_without_par_gets_the_one_that_check_finds_and_copies_get_one_answer():
    ((words, _),) = answers_in(book(maze(FORK), boards=3))
    assert words == f"Maze 1 par {rollsheet.check(maze(FORK)).par} · page 3"


def test_a_large_maze_gets_a_large_answer():
    large = maze(
        "\n".join(["S" + "<>" * 14 + "F", *["^".ljust(30, "."), "v".ljust(30, ".")] * 14]), par=30
    )
    pictures = [each for _, each in answers_in(book([large, *["domidice-hard"] * 12], paper="a4"))]
    assert pictures[0].width / 30 / DOTS > 2.2
    assert pictures[-1].width < 50 * DOTS
