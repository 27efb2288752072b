"""A layout's language, logo and fonts in the editor, and the page's own contrast."""

from pathlib import Path

import pytest
from PIL import Image

import rollsheet
from tests.support.axe import violations
from tests.support.editor import eventually
from tests.support.editor_browsers import BROWSERS
from tests.support.fonts import font_here
from tests.support.pdfs import reader, text_of
from tests.support.programs import tool


@pytest.mark.parametrize("name", BROWSERS)
def test_choosing_them_and_finding_them_kept(edit, name):
    Image.new("RGB", (40, 40), "orange").save("crest.png")
    thai, fancy = font_here("thai"), font_here("variable")
    tab = edit(f'game = "dicolumns"\ntitle_font = "{fancy}" # ours\nlanguage = "DE-at"\n', name)
    tab.holds("Font for titles", fancy)
    tab.holds("Language", "de")
    tab.choose("Language", "Pol")
    tab.press("Labels: change the words on the board")
    tab.holds("Words for “roll”", "Rzuć")
    tab.type_into("Subtitle", "ที่")
    eventually(lambda: "Font for other characters" in tab.message_at("Subtitle"), True)
    tab.type_into("Font for other characters", thai)
    eventually(lambda: tab.message_at("Subtitle") + tab.message_at("Font for other"), "")
    tab.type_into("Logo", "cresst.png")
    eventually(lambda: "Did you mean crest.png?" in tab.message_at("Logo"), True)
    tab.type_into("Logo", "crest.png")
    eventually(lambda: tab.message_at("Logo"), "")
    tab.save()
    saved, pdf = rollsheet.load("a.toml"), tab.download("Download PDF")
    assert (saved.language, saved.logo, saved.font) == ("pl", "crest.png", thai)
    assert f'title_font = "{fancy}" # ours' in Path("a.toml").read_text("utf-8")
    assert "Przerzuty" in text_of(pdf)
    assert reader(pdf).pages[0].images
    assert all(used in tool(f"pdffonts '{pdf}'").stdout for used in ("Thai", "Inter"))


def test_figures_that_are_out_of_date_can_still_be_read(edit):
    tab = edit('game = "dicolumns"\n')
    with tab.holding_back("figures") as wait_for_request:
        tab.type_into("Rows", "5")
        wait_for_request()
        assert (tab.count("#figures.stale dd") > 0, violations(tab, "#play")) == (True, [])
