"""Rounds of a league, and the workbooks that lists come in."""

import io
import random
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import rollsheet
from tests.support.legal_games import legal_game
from tests.support.pdfs import built, fill

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def paper_round(folder, scores):
    rows = "".join(f'"{name}",{score}\n' for name, score in scores.items())
    return write(f"{folder}/paper.csv", f"player,score\n{rows}")


def handed_in(path, name, layout="dicolumns", dice=1, seed=0, turns=100_000, **changes):
    """A legal game on a named board, but for the changes."""
    values = legal_game(rollsheet.load(layout), dice, random.Random(seed), turns=turns) | changes
    sheet = built(layout, dice=dice, boards=1, names=name and [name])
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    return fill(sheet, path, {f"b1.{field}": text for field, text in values.items()})


def workbook(sheets, hidden=()):
    """An .xlsx. Each sheet is its cells' text, by places such as "A1"."""

    def relations(kind, targets):
        each = (
            f'<Relationship Id="r{n}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
            for n, target in enumerate(targets)
        )
        return f'<Relationships xmlns="{_PACKAGE}">{"".join(each)}</Relationships>'

    listed = "".join(
        f'<sheet name="{name}" sheetId="{n + 1}" r:id="r{n}" '
        f'state="{"hidden" if name in hidden else "visible"}"/>'
        for n, name in enumerate(sheets)
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("_rels/.rels", relations("officeDocument", ["xl/workbook.xml"]))
        book = (
            f'<workbook xmlns="{_MAIN}" xmlns:r="{_RELATIONS}"><sheets>{listed}</sheets></workbook>'
        )
        archive.writestr("xl/workbook.xml", book)
        parts = [f"worksheets/{n}.xml" for n in range(len(sheets))]
        archive.writestr("xl/_rels/workbook.xml.rels", relations("worksheet", parts))
        for part, cells in zip(parts, sheets.values(), strict=True):
            rows = "".join(
                f'<row><c r="{place}" t="inlineStr"><is><t>{escape(text)}</t></is></c></row>'
                for place, text in cells.items()
            )
            sheet = f'<worksheet xmlns="{_MAIN}"><sheetData>{rows}</sheetData></worksheet>'
            archive.writestr(f"xl/{part}", sheet)
    return file.getvalue()
