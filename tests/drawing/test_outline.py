from itertools import pairwise, product

from rollsheet.drawing.outline import outline
from rollsheet.playing.grid import all_cells


def test_a_rectangle_is_widened_by_the_margin():
    assert outline(all_cells(3, 2), 0.5) == (((-0.5, -0.5), (3.5, -0.5), (3.5, 2.5), (-0.5, 2.5)),)


def is_inside(point, rings):
    """By the even-odd rule, as the outline is filled."""
    x, y = point
    edges = (edge for ring in rings for edge in pairwise([*ring, ring[0]]))
    return bool(
        sum(
            (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
            for (x0, y0), (x1, y1) in edges
        )
        % 2
    )


def test_a_stair_is_bridged_by_a_slope():
    stair = [cell for cell in all_cells(3, 3) if cell.column <= cell.row]
    assert outline(stair, 0) == (((0, 0), (1, 0), (3, 2), (3, 3), (0, 3)),)


def test_a_hole_stays_open():
    rings = outline([cell for cell in all_cells(4, 4) if not {1, 2} >= set(cell)], 0.25)
    assert [is_inside((x, 2), rings) for x in (-0.3, -0.2, 1.2, 1.3, 2)] == [0, 1, 1, 0, 0]


def test_every_small_shape_is_covered_and_nothing_far_from_it():
    cells = all_cells(4, 4)
    for chosen in product((False, True), repeat=15):
        inside = {cell for cell, is_in in zip(cells, (True, *chosen), strict=True) if is_in}
        rings = outline(inside, 0.18)
        assert all(-0.2 <= edge <= 4.2 for ring in rings for point in ring for edge in point)
        for cell in cells:
            covered = is_inside((cell.column + 0.51, cell.row + 0.52), rings)
            if cell in inside or not inside.intersection(cell.around()):
                assert covered == (cell in inside), (inside, cell)
