"""Small files, and memory that hardly grows with a book."""

import gc
import tracemalloc
from collections import Counter

import pytest
from pypdf.generic import StreamObject

import rollsheet
from tests.support.pdfs import built, reader, widgets


def peak_memory(job):
    usual = gc.get_threshold()
    gc.set_threshold(700)  # as for a user; the tests' own would count garbage too
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
        gc.set_threshold(*usual)


def test_a_field_takes_few_bytes():
    pad, page = built("dicolumns", boards=202), built("dicolumns", boards=2)
    assert (len(pad) - len(page)) / (100 * len(widgets(reader(page)))) < 55


@pytest.mark.parametrize("form", ["smart", "none"])
def test_only_streams_stand_outside_object_streams_and_none_is_there_twice(form):
    document = reader(built(None, boards=6, mirror=True, form=form))
    outside = [document.get_object(number) for number in document.xref[0]]
    streams = [each for each in outside if isinstance(each, StreamObject)]
    others = {each.get("/Type") for each in outside if not isinstance(each, StreamObject)}
    assert others == {"/Catalog", None}  # None is the information
    assert {"/XRef", "/ObjStm"} < {each.get("/Type") for each in streams}
    assert set(Counter(each.get_data() for each in streams).values()) == {1}
    assert len({page.raw_get("/Contents").idnum for page in document.pages}) == 7


def test_building_keeps_little_of_each_board():
    built("domidice-4")  # loads the fonts
    small, large = (
        peak_memory(lambda n=n: rollsheet.build("domidice-4", f"{n}.pdf", boards=n))
        for n in (40, 240)
    )
    assert (large - small) / 200 < 20_000  # its widgets alone are 50,000 bytes of text
