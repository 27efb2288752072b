from itertools import product

from rollsheet.drawing.outline import outline
from rollsheet.grid import all_cells


def test_a_rectangle_is_widened_by_the_margin():
    assert outline(all_cells(3, 2), 0.5) == (((-0.5, -0.5), (3.5, -0.5), (3.5, 2.5), (-0.5, 2.5)),)


def test_every_small_shape_has_an_outline_that_stays_near_it():
    cells = all_cells(4, 4)
    for chosen in product((False, True), repeat=15):
        inside = {cell for cell, is_in in zip(cells, (True, *chosen), strict=True) if is_in}
        rings = outline(inside, 0.18)
        assert rings
        assert all(-0.2 <= edge <= 4.2 for ring in rings for point in ring for edge in point)
