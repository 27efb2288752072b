"""Form fields, written straight into ReportLab's document.

`canvas.acroForm` has no centering, buttons, actions or hierarchy, and is ten times slower.
So each widget is formatted here, once for each slot on the page, and then only numbered.
"""

import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject, xObjectName

from rollsheet.document.imposition import Placement, Side
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Size
from rollsheet.drawing.shapes import Face, Paint, Text
from rollsheet.drawing.sheet import Sheet
from rollsheet.drawing.theme import Theme, palette, screen_palette
from rollsheet.pdf import actions
from rollsheet.pdf.paint import color
from rollsheet.runtime.script import DocumentScript

_BOARD = "\0"  # stands for the board's name in a template; `pdf_string` never writes it
_FULL_NAME = "{full name}"
_QUADDING = {"left": 0, "center": 1, "right": 2}
# /F: 2 is hidden, 4 prints. /Ff: 1 is read-only, 4096 multiline, 65536 a push button.
_PRINTED_TEXT = "/FT/Tx/F 4"
_FLAGS = {
    Role.HIDDEN: "/FT/Tx/F 2/Ff 1",
    Role.BUTTON: "/FT/Btn/F 0/Ff 65536",
    Role.DIE: "/FT/Tx/F 0",
    Role.STATUS: "/FT/Tx/F 0/Ff 4097",
}
# Every reader has these, and could not type with a subset of one of our own.
_FONTS = {"Helv": "Helvetica", "HeBo": "Helvetica-Bold"}
# Without a no-break space of its own, Okular embeds another font for the status line, and crawls.
_ENCODING = "<</BaseEncoding/WinAnsiEncoding/Differences[160/nbspace]>>"


class Raw(PDFObject):
    """An object that is already in PDF syntax."""

    def __init__(self, syntax: str = "") -> None:
        self.syntax = syntax

    def format(self, document: object) -> bytes:
        return self.syntax.encode("latin-1")


class AcroForm:
    """All the fields of one document. `draw_look` draws a field's look and names the drawing."""

    def __init__(
        self, document: Any, theme: Theme, draw_look: Callable[[Field, Sheet], str]
    ) -> None:
        self._document = document
        self._theme = theme
        self._draw_look = draw_look
        self._boards: list[str] = []
        self._script = DocumentScript()
        self._dictionaries: dict[str, str] = {}
        # Copies of a board come one after another, so only the latest are worth keeping.
        self._templates = lru_cache(maxsize=8)(self._format_all)
        self.values: list[tuple[str, str]] = []

    def add_to_latest_page(self, side: Side) -> None:
        """Each sheet with fields becomes the next board: b1, b2 and so on."""
        written = self._document.Pages.pages[-1]
        on_page = f"<</Type/Annot/Subtype/Widget/P {self._reference(written.__InternalName__)}"
        annotations = []
        for placement in side.placements:
            if not placement.sheet.fields:
                continue
            board, parent = f"b{len(self._boards) + 1}", Raw()
            self._boards.append(self._add(parent))
            self._script.add_board(placement.sheet)
            start = f"{on_page}/Parent {self._boards[-1]}"
            templates = self._with_own_values(placement, side.size)
            widgets = [self._add(Raw(start + each.replace(_BOARD, board))) for each in templates]
            parent.syntax = f"<</T({board})/Kids[{' '.join(widgets)}]>>"
            annotations += widgets
            for field in placement.sheet.fields:
                if value := placement.values.get(field.name) or field.value:
                    self.values.append((f"{board}.{field.name}", value))
        if annotations:
            written.Annots = Raw(f"[{' '.join(annotations)}]")

    def attach(self) -> None:
        """Make the form, and the script that its actions call, part of the document."""
        if not self._boards:
            return
        catalog = self._document.Catalog
        font = f"<</Type/Font/Subtype/Type1/BaseFont/{{}}/Encoding{_ENCODING}>>"
        fonts = "".join(
            f"/{key} {self._add(Raw(font.format(name)))}" for key, name in _FONTS.items()
        )
        catalog.AcroForm = Raw(
            f"<</Fields[{' '.join(self._boards)}]/DA(/Helv 0 Tf 0 g)/DR<</Font<<{fonts}>>>>>>"
        )
        if self._script.is_needed:
            packed = zlib.compress(actions.on_opening(self._script).encode("ascii")).decode(
                "latin-1"
            )
            header = f"<</Filter/FlateDecode/Length {len(packed)}>>"
            code = self._add(Raw(f"{header}\nstream\n{packed}\nendstream"))
            action = self._add(Raw(f"<</S/JavaScript/JS {code}>>"))
            catalog.Names = Raw(f"<</JavaScript<</Names[(Rollsheet) {action}]>>>>")
            last = _action(actions.BEFORE_SAVING)
            catalog.AA = Raw(f"<</WS{last}/WP{last}>>")
            catalog.__NoDefault__ = [*catalog.__NoDefault__, "AA"]  # the keys that it writes

    def _add(self, item: Raw) -> str:
        self._document.Reference(item)
        return f"{self._document.objectcounter} 0 R"

    def _reference(self, name: str) -> str:
        return f"{self._document.idToObjectNumberAndVersion[name][0]} 0 R"

    def _with_own_values(self, placement: Placement, page: Size) -> list[str]:
        sheet, values = placement.sheet, placement.values
        templates = self._templates(sheet, placement.box, page)
        if not values:
            return templates
        return [
            self._format(_filled(field, values[field.name]), sheet, placement.box, page)
            if values.get(field.name)
            else template
            for field, template in zip(sheet.fields, templates, strict=True)
        ]

    def _format_all(self, sheet: Sheet, slot: Box, page: Size) -> list[str]:
        return [self._format(field, sheet, slot, page) for field in sheet.fields]

    def _format(self, field: Field, sheet: Sheet, slot: Box, page: Size) -> str:
        """A widget's syntax, from /NM onward."""
        x, y, width, height = (length * sheet.scale for length in field.box)
        left, top = slot.x + x, page.height - slot.y - y
        corners = (left, top - height, left + width, top)
        font = "HeBo" if field.align == "center" else "Helv"  # numbers are bold
        size = 0 if field.shrinks else round(field.size * sheet.scale, 1)
        # Chromium hides keys from the script once a field is full.
        max_length = None if sheet.script and actions.takes_numbers(field) else field.max_length
        entries = [
            f"/NM({_BOARD}.{field.name})/T({field.name})/TU{pdf_string(field.tooltip)}",
            _FLAGS.get(field.role, _PRINTED_TEXT),
            f"/Rect[{' '.join(f'{edge * POINTS_PER_MM:.2f}' for edge in corners)}]",
            f"/DA(/{font} {size:g} Tf {_text_color(field, sheet, self._theme)} rg)",
            f"/Q {_QUADDING[field.align]}",
            f"/MaxLen {max_length}" if max_length else "",
            f"/V{pdf_string(field.value)}" if field.value else "",
            self._actions(field) if sheet.script else "",
            self._appearance(field, sheet) if field.look else "",
        ]
        return "".join(entries) + ">>"

    def _shared(self, entries: str) -> str:
        """A reference to a dictionary that is written only once."""
        if entries not in self._dictionaries:
            self._dictionaries[entries] = self._add(Raw(f"<<{entries}>>"))
        return self._dictionaries[entries]

    def _actions(self, field: Field) -> str:
        syntax = ""
        if code := actions.on_activation(field, _FULL_NAME):
            syntax = "/A" + _action(code).replace(_FULL_NAME, f"{_BOARD}.{field.name}")
        if events := actions.on_events(field):
            entries = "".join(f"/{key}{_action(code)}" for key, code in events.items())
            syntax += f"/AA {self._shared(entries)}"
        return syntax

    def _appearance(self, field: Field, sheet: Sheet) -> str:
        theme = self._theme
        look = self._reference(xObjectName(self._draw_look(field, sheet)))
        on_screen, printed = screen_palette(theme, sheet.accent), palette(theme, sheet.accent)
        backdrop = color(printed, field.backdrop if printed.fills else Paint.PAPER)
        # Readers redraw a field from /MK when its value changes, and every field once Firefox has
        # saved a name that Helvetica lacks. A button's look lasts as its icon, with no caption.
        icon = f"/I {look}/TP 1/IF<</FB true>>"
        redraw = {
            Role.BUTTON: f"/BG[{backdrop}]/CA{pdf_string(field.caption)}{icon}",
            Role.DIE: f"/BG[1]/BC[{color(on_screen, Paint.INK)}]",
            Role.STATUS: f"/BG[{color(on_screen, Paint.TINT)}]",
        }.get(field.role)
        return (f"/MK {self._shared(redraw)}" if redraw else "") + f"/AP<</N {look}>>"


def _filled(field: Field, value: str) -> Field:
    """With a look, as many readers neither show nor print a value that has none."""
    face: Face = "bold" if field.align == "center" else "regular"
    text = Text(Box(0, 0, *field.box[2:]), value, field.size, Paint.INK, face, field.align)
    return replace(field, value=value, look=(text,))


def _text_color(field: Field, sheet: Sheet, theme: Theme) -> str:
    paint = Paint.INK
    if field.role is Role.BUTTON:  # for readers that draw its caption in place of its icon
        paint = Paint.ON_ACCENT if field.backdrop is Paint.ACCENT else Paint.ACCENT
    return color(palette(theme, sheet.accent), paint)


def _action(code: str) -> str:
    return f"<</S/JavaScript/JS{pdf_string(code)}>>"


def pdf_string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)") + ")"
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"
