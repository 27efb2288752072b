"""Form fields, written straight into ReportLab's document.

`canvas.acroForm` has no centering, buttons, actions or hierarchy, and is ten times slower.
So each widget is formatted here, once for each slot on the page, and then only numbered.
"""

import zlib
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject, xObjectName

from rollsheet.pdf.painting import color
from rollsheet.sheet.drawing import Field, Kind, Paint, Sheet
from rollsheet.sheet.geometry import POINTS_PER_MM, Box, Size
from rollsheet.sheet.imposition import Page
from rollsheet.sheet.theme import Palette, screen_palette

_TRIGGERS = {"click": "U", "commit": "V", "leave": "Bl"}
_QUADDING = {"left": 0, "center": 1, "right": 2}
# /F: 2 is hidden, 4 prints. /Ff: 1 is read-only, 4096 multiline, 65536 a push button.
_FLAGS = {
    Kind.ENTRY: "/FT/Tx/F 4",
    Kind.HIDDEN: "/FT/Tx/F 2/Ff 1",
    Kind.BUTTON: "/FT/Btn/F 0/Ff 65536",
    Kind.DIE: "/FT/Tx/F 0",
    Kind.STATUS: "/FT/Tx/F 0/Ff 4097",
}
# Every reader has these, and could not type with a subset of one of our own.
_FONTS = {"Helv": "Helvetica", "HeBo": "Helvetica-Bold"}


class Raw(PDFObject):
    """An object that is already in PDF syntax."""

    def __init__(self, syntax: str = "") -> None:
        self.syntax = syntax

    def format(self, document: object) -> bytes:
        return self.syntax.encode("latin-1")


class Form:
    """All the fields of one document. `draw_look` draws a field's look and names the drawing."""

    def __init__(self, document: Any, draw_look: Callable[[Field, Sheet], str]) -> None:
        self._document = document
        self._draw_look = draw_look
        self._boards: list[str] = []
        self._actions: dict[str, str] = {}
        # Copies of a board come one after another, so only the latest are worth keeping.
        self._templates = lru_cache(maxsize=8)(self._format)
        self.values: list[tuple[str, str]] = []

    def add_to_latest_page(self, page: Page, theme: str) -> None:
        """Each sheet with fields becomes the next board: b1, b2 and so on."""
        written = self._document.Pages.pages[-1]
        on_page = f"<</Type/Annot/Subtype/Widget/P {self._reference(written.__InternalName__)}"
        annotations = []
        for item, slot in page.placed:
            if not item.sheet.fields:
                continue
            board, parent = f"b{len(self._boards) + 1}", Raw()
            self._boards.append(self._add(parent))
            start = f"{on_page}/Parent {self._boards[-1]}/NM({board}."
            templates = self._templates(item.sheet, slot, page.size, theme)
            widgets = [self._add(Raw(start + template)) for template in templates]
            parent.syntax = f"<</T({board})/Kids[{' '.join(widgets)}]>>"
            annotations += widgets
            self.values += [(f"{board}.{f.name}", f.value) for f in item.sheet.fields if f.value]
        if annotations:
            written.Annots = Raw(f"[{' '.join(annotations)}]")

    def attach(self, script: str) -> None:
        """Make the form, and the script that its actions call, part of the document."""
        if not self._boards:
            return
        catalog = self._document.Catalog
        font = "<</Type/Font/Subtype/Type1/BaseFont/{}/Encoding/WinAnsiEncoding>>"
        fonts = "".join(
            f"/{key} {self._add(Raw(font.format(name)))}" for key, name in _FONTS.items()
        )
        catalog.AcroForm = Raw(
            f"<</Fields[{' '.join(self._boards)}]/DA(/Helv 0 Tf 0 g)/DR<</Font<<{fonts}>>>>>>"
        )
        if script:
            packed = zlib.compress(script.encode("ascii")).decode("latin-1")
            header = f"<</Filter/FlateDecode/Length {len(packed)}>>"
            code = self._add(Raw(f"{header}\nstream\n{packed}\nendstream"))
            action = self._add(Raw(f"<</S/JavaScript/JS {code}>>"))
            catalog.Names = Raw(f"<</JavaScript<</Names[(Rollsheet) {action}]>>>>")

    def _add(self, item: Raw) -> str:
        self._document.Reference(item)
        return f"{self._document.objectcounter} 0 R"

    def _reference(self, name: str) -> str:
        return f"{self._document.idToObjectNumberAndVersion[name][0]} 0 R"

    def _format(self, sheet: Sheet, slot: Box, page: Size, theme: str) -> list[str]:
        """Each widget's syntax, from the field's own name in /NM onward."""
        colors = screen_palette(theme, sheet.accent)
        ink = color(colors, Paint.INK)
        templates = []
        for field in sheet.fields:
            x, y, width, height = (length * sheet.scale for length in field.box)
            left, top = slot.x + x, page.height - slot.y - y
            corners = (left, top - height, left + width, top)
            font = "HeBo" if field.align == "center" else "Helv"  # numbers are bold
            entries = [
                f"{field.name})/T({field.name})/TU{pdf_string(field.tooltip)}{_FLAGS[field.kind]}",
                f"/Rect[{' '.join(f'{edge * POINTS_PER_MM:.2f}' for edge in corners)}]",
                f"/DA(/{font} {field.size * sheet.scale:.1f} Tf {ink} rg)",
                f"/Q {_QUADDING[field.align]}",
                f"/MaxLen {field.max_length}" if field.max_length else "",
                f"/V{pdf_string(field.value)}" if field.value else "",
                f"/AA {self._shared(field.actions)}" if field.actions else "",
                self._appearance(field, sheet, colors) if field.look else "",
            ]
            templates.append("".join(entries) + ">>")
        return templates

    def _shared(self, actions: Mapping[str, str]) -> str:
        syntax = "".join(
            f"/{_TRIGGERS[event]}<</S/JavaScript/JS{pdf_string(code)}>>"
            for event, code in actions.items()
        )
        if syntax not in self._actions:
            self._actions[syntax] = self._add(Raw(f"<<{syntax}>>"))
        return self._actions[syntax]

    def _appearance(self, field: Field, sheet: Sheet, colors: Palette) -> str:
        look = self._reference(xObjectName(self._draw_look(field, sheet)))
        # Readers redraw a field from /MK when its value changes.
        redraw = {
            Kind.BUTTON: f"/CA{pdf_string(field.caption)}",
            Kind.DIE: f"/BG[1]/BC[{color(colors, Paint.INK)}]",
            Kind.STATUS: f"/BG[{color(colors, Paint.TINT)}]",
        }[field.kind]
        return f"/MK<<{redraw}>>/AP<</N {look}>>"


def pdf_string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)") + ")"
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"
