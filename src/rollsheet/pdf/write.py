"""A document as a PDF, with ReportLab."""

import io
from collections.abc import Iterable
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase.pdfdoc import PDFInfo, PDFStream, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from rollsheet.document.imposition import Imposition, Placement, Side
from rollsheet.document.model import Document
from rollsheet.drawing.fields import Field
from rollsheet.drawing.font_files import REPORTLAB_LOCK
from rollsheet.drawing.fonts import Fonts
from rollsheet.drawing.geometry import POINTS_PER_MM, Size
from rollsheet.drawing.shapes import Shape
from rollsheet.drawing.sheet import Sheet
from rollsheet.drawing.theme import Theme, palette, screen_palette
from rollsheet.pdf import fingerprint
from rollsheet.pdf.paint import Painter
from rollsheet.pdf.widgets import AcroForm, pdf_string


def write_pdf(document: Document, imposition: Imposition) -> bytes:
    with REPORTLAB_LOCK:
        writer = _Writer(document.theme, document.fonts)
        for side in imposition.sides(document.pages):
            writer.add(side)
        return writer.finish(document.title, document.subject)


class _Info(PDFInfo):
    """Unlike ReportLab's own, it has no dates and no "anonymous" author."""

    def __init__(self, entries: dict[str, str]) -> None:
        self._entries = entries

    def format(self, document: object) -> bytes:
        entries = "".join(f"{key}{pdf_string(text)}" for key, text in self._entries.items())
        return f"<<{entries}>>".encode("ascii")


class _Writer:
    def __init__(self, theme: Theme, fonts: Fonts) -> None:
        self._theme = theme
        self._fonts = fonts
        self._canvas = Canvas(
            io.BytesIO(),
            # Or every page names Helvetica.
            initialFontName=fonts.choices["regular"][0].name,  # type: ignore[arg-type]
            pageCompression=1,
            invariant=1,
            pdfVersion=(1, 7),
            lang="en",
        )
        self._document: Any = self._canvas._doc  # type: ignore[attr-defined]
        self._form = AcroForm(self._document, theme, self._look)
        self._sheets: WeakKeyDictionary[Sheet, str] = WeakKeyDictionary()
        self._looks: dict[object, str] = {}
        self._drawing_digests: dict[str, bytes] = {}  # by name
        self._page_digests: list[bytes] = []
        self._bookmarks = 0

    def add(self, side: Side) -> None:
        canvas = self._canvas
        size = (side.size.width * POINTS_PER_MM, side.size.height * POINTS_PER_MM)
        canvas.setPageSize(size)
        drawings = [self._drawings_of(placement) for placement in side.placements]
        for placement, names in zip(side.placements, drawings, strict=True):
            box = placement.box
            x, y = box.x * POINTS_PER_MM, (side.size.height - box.bottom) * POINTS_PER_MM
            canvas.addLiteral(f"q 1 0 0 1 {x:.3f} {y:.3f} cm")
            for name in names:
                canvas.doForm(name)
            canvas.addLiteral("Q")
            if placement.bookmark:
                self._bookmarks += 1
                canvas.bookmarkPage(key := f"mark{self._bookmarks}")
                canvas.addOutlineEntry(placement.bookmark, key)
        colors = palette(self._theme, side.placements[0].sheet.accent)
        Painter(canvas, self._fonts, colors).paint(side.cut_lines, 1, side.size.height)
        canvas.showPage()
        content = self._document.Pages.pages[-1].stream.encode("ascii")
        digests = [self._drawing_digests[name] for name in set().union(*drawings)]
        self._page_digests.append(fingerprint.page_digest(content, digests, [*size, 0, 0, 0]))
        self._form.add_to_latest_page(side)

    def finish(self, title: str, subject: str) -> bytes:
        document = self._document
        self._form.attach()
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("DisplayDocTitle", "true")
        content = fingerprint.of_content(self._page_digests, self._form.values)
        document.info = _Info(
            {
                "/Title": title,
                "/Subject": subject,
                "/Creator": fingerprint.MAKER,
                fingerprint.KEY: content,
            }
        )
        document._ID = fingerprint.BLANK_ID
        return fingerprint.with_own_id(self._canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def _drawings_of(self, placement: Placement) -> list[str]:
        sheet = placement.sheet
        if sheet not in self._sheets:  # each distinct board is drawn once
            self._sheets[sheet] = self._draw(sheet.shapes, sheet.size, sheet)
        own = [self._draw(placement.overlay, sheet.size, sheet)] if placement.overlay else []
        return [self._sheets[sheet], *own]

    def _look(self, field: Field, sheet: Sheet) -> str:
        key = (field.look, sheet.scale, sheet.accent)
        if key not in self._looks:
            self._looks[key] = self._draw(field.look, Size(*field.box[2:]), sheet, opaque=True)
        return self._looks[key]

    def _draw(self, shapes: Iterable[Shape], size: Size, on: Sheet, opaque: bool = False) -> str:
        """Draw the shapes as a form XObject, and return its name."""
        name = f"d{len(self._drawing_digests) + 1}"
        width, height = (side * on.scale * POINTS_PER_MM for side in size)
        colors = (screen_palette if opaque else palette)(self._theme, on.accent)
        self._canvas.beginForm(name, 0, 0, width, height)
        Painter(self._canvas, self._fonts, colors).paint(shapes, on.scale, size.height * on.scale)
        self._canvas.endForm()
        # ReportLab would also encode the stream as ASCII, slowly and a quarter larger.
        form = self._document.idToObject[self._document.getXObjectName(name)]
        form.compression, form.Contents = 0, PDFStream(content=form.stream, filters=[PDFZCompress])
        self._drawing_digests[name] = fingerprint.drawing_digest(form.stream)
        return name
