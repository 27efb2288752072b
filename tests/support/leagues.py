"""Rounds of a league, and the workbooks that lists come in."""

import io
import random
import zipfile
from pathlib import Path

import openpyxl

import rollsheet
from tests.support.legal_games import legal_game
from tests.support.pdfs import built, fill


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


def workbook(*rows, change=lambda sheet: None, **others):
    """An .xlsx. Its open sheet has these rows, and comes after any others."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, own in (others | {"Open": rows}).items():
        sheet = book.create_sheet(name)
        for row in own:
            sheet.append(row)
    book.active = sheet
    change(sheet)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def open_document(tables, open_sheet=None):
    """An .ods, from the XML inside each of its tables, by name."""
    names = ("office", "table", "text", "config")
    spaces = " ".join(f'xmlns:{x}="urn:oasis:names:tc:opendocument:xmlns:{x}:1.0"' for x in names)
    body = "".join(f'<table:table table:name="{k}">{v}</table:table>' for k, v in tables.items())
    setting = f'<config:config-item config:name="ActiveTable">{open_sheet}</config:config-item>'
    parts = {"content.xml": body} | ({"settings.xml": setting} if open_sheet else {})
    return zipped({k: f"<office:document {spaces}>{v}</office:document>" for k, v in parts.items()})


def ods_row(*cells, attributes=""):
    """A cell is its text, or else its own XML."""
    plain = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    inside = "".join(each if each.startswith("<") else plain.format(each) for each in cells)
    return f"<table:table-row {attributes}>{inside}</table:table-row>"


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def with_part(data, name, change):
    """The same zip, but for one part."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = {each: archive.read(each) for each in archive.namelist()}
    return zipped(parts | {name: change(parts[name])})
