"""The fonts and pictures of one document. They are embedded last, when their use is known."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rollsheet.drawing import reportlab_internals
from rollsheet.drawing.font_files import REPORTLAB_LOCK, load_fonts
from rollsheet.drawing.fonts import PlainFont
from rollsheet.drawing.text_fitting import TextRun
from rollsheet.pdf.objects import ObjectWriter

if TYPE_CHECKING:
    from rollsheet.drawing.logo import Logo
    from rollsheet.drawing.shaping.shaped_text import GlyphRun
    from rollsheet.pdf.shaped_fonts import ShapedFonts


class Resources:
    def __init__(self, objects: ObjectWriter) -> None:
        self._objects = objects
        usual = load_fonts().choices["regular"][0]
        assert isinstance(usual, PlainFont)
        # It sets plain text, and so learns which characters to embed. It gets no page of its own.
        self._canvas = reportlab_internals.new_canvas(usual.name)
        self._shaped: ShapedFonts | None = None
        self._logos: dict[Logo, tuple[int, float]] = {}  # its object, and its greatest width in mm
        self.font_dictionary = objects.reserve()

    def text(self, runs: "Sequence[TextRun | GlyphRun]") -> str:
        """The operators that show one text, whose runs are all of one kind."""
        if shaped := [run for run in runs if not isinstance(run, TextRun)]:
            from rollsheet.pdf.shaped_fonts import ShapedFonts

            self._shaped = self._shaped or ShapedFonts()
            return " ".join(map(self._shaped.operators, shaped))
        writer = self._canvas.beginText()
        for run in runs:
            assert isinstance(run, TextRun)
            writer.setFont(run.font.name, run.size)
            writer.setTextTransform(1, 0, 0, -1, round(run.x, 3), round(run.y, 3))
            writer.textOut(run.text)
        return reportlab_internals.operators_of(writer)

    def picture(self, logo: "Logo", width_mm: float) -> str:
        """The operator that shows it in the unit square."""
        number, widest = self._logos.get(logo) or (self._objects.reserve(), 0)
        self._logos[logo] = number, max(widest, width_mm)
        return f"/i{number} Do"

    def for_drawing(self, operators: str) -> str:
        """The resources of a form XObject that has these operators.

        They are no object of their own, as pdftops takes two XObjects that share one for a loop.
        """
        used = (number for number, _ in self._logos.values() if f"\n/i{number} Do" in operators)
        pictures = "".join(f"/i{number} {number} 0 R" for number in used)
        entry = f"/XObject<<{pictures}>>" if pictures else ""
        return f"<</Font {self.font_dictionary} 0 R{entry}>>"

    def embed(self) -> None:
        objects = self._objects
        with REPORTLAB_LOCK:
            fonts, parts = reportlab_internals.embedded_fonts(self._canvas, objects.next_number)
        for part in parts:
            objects.add_unpacked(part)
        fonts += self._shaped.embed(objects) if self._shaped else ""
        objects.put(self.font_dictionary, f"<<{fonts}>>", "shared")
        for logo, (number, width_mm) in self._logos.items():
            from rollsheet.pdf.images import embed_image

            embed_image(objects, number, logo, width_mm)
