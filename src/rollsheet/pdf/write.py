"""Pages into a PDF, with ReportLab."""

import io
from collections.abc import Callable, Iterable
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase.pdfdoc import PDFInfo, PDFStream, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from rollsheet.document.imposition import Page
from rollsheet.drawing.fonts import REPORTLAB_LOCK, Fonts, bundled
from rollsheet.drawing.geometry import POINTS_PER_MM, Size
from rollsheet.drawing.shapes import Field, Script, Shape, Sheet
from rollsheet.drawing.theme import palette, screen_palette
from rollsheet.pdf import fingerprint
from rollsheet.pdf.paint import Painter
from rollsheet.pdf.widgets import Form, pdf_string


def write_pdf(
    pages: Iterable[Page],
    title: str,
    subject: str,
    theme: str,
    fonts: Fonts,
    script: Callable[[], Script | None] = lambda: None,
) -> bytes:
    """The pages may be drawn as they are asked for, so the script is asked for after them."""
    with REPORTLAB_LOCK:
        writer = _Writer(theme, fonts)
        for page in pages:
            writer.add(page)
        return writer.finish(title, subject, script())


class _Info(PDFInfo):
    """Unlike ReportLab's own, it has no dates and no "anonymous" author."""

    def __init__(self, entries: dict[str, str]) -> None:
        self._entries = entries

    def format(self, document: object) -> bytes:
        entries = "".join(f"{key}{pdf_string(text)}" for key, text in self._entries.items())
        return f"<<{entries}>>".encode("ascii")


class _Writer:
    def __init__(self, theme: str, fonts: Fonts) -> None:
        self._theme = theme
        self._fonts = fonts
        self._canvas = Canvas(
            io.BytesIO(),
            # Or every page names Helvetica.
            initialFontName=bundled("regular").fontName,  # type: ignore[arg-type]
            pageCompression=1,
            invariant=1,
            pdfVersion=(1, 7),
            lang="en",
        )
        self._document: Any = self._canvas._doc  # type: ignore[attr-defined]
        self._form = Form(self._document, self._look)
        self._sheets: WeakKeyDictionary[Sheet, str] = WeakKeyDictionary()
        self._looks: dict[object, str] = {}
        self._drawing_digests: dict[str, bytes] = {}  # by name
        self._page_digests: list[bytes] = []
        self._bookmarks = 0

    def add(self, page: Page) -> None:
        canvas = self._canvas
        size = (page.size.width * POINTS_PER_MM, page.size.height * POINTS_PER_MM)
        canvas.setPageSize(size)
        for item, _ in page.placed:
            if item.sheet not in self._sheets:  # each distinct board is drawn once
                self._sheets[item.sheet] = self._draw(
                    item.sheet.shapes, item.sheet.size, item.sheet
                )
        for item, slot in page.placed:
            x, y = slot.x * POINTS_PER_MM, (page.size.height - slot.bottom) * POINTS_PER_MM
            canvas.addLiteral(f"q 1 0 0 1 {x:.3f} {y:.3f} cm")
            canvas.doForm(self._sheets[item.sheet])
            canvas.addLiteral("Q")
            if item.bookmark:
                self._bookmarks += 1
                canvas.bookmarkPage(key := f"mark{self._bookmarks}")
                canvas.addOutlineEntry(item.bookmark, key)
        colors = palette(self._theme, page.placed[0][0].sheet.accent)
        Painter(canvas, self._fonts, colors).paint(page.cut_lines, 1, page.size.height)
        canvas.showPage()
        content = self._document.Pages.pages[-1].stream.encode("ascii")
        drawings = {self._sheets[item.sheet] for item, _ in page.placed}
        digests = [self._drawing_digests[name] for name in drawings]
        self._page_digests.append(fingerprint.page_digest(content, digests, [*size, 0, 0, 0]))
        self._form.add_to_latest_page(page, self._theme)

    def finish(self, title: str, subject: str, script: Script | None) -> bytes:
        document = self._document
        self._form.attach(script)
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
