"""Sheets as PDF content. What is large is written once, as a form XObject that pages share."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from rollsheet.drawing.characters import has_right_to_left
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.fonts import Fonts
from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Size
from rollsheet.drawing.reading_order import Element, split
from rollsheet.drawing.shapes import FieldSpot, Link, Shape, Tag, Tagged, Text, bounds, flattened
from rollsheet.drawing.sheet import Sheet
from rollsheet.drawing.theme import Theme, palette, screen_palette
from rollsheet.pdf import fingerprint
from rollsheet.pdf.objects import ObjectWriter, numbers_array
from rollsheet.pdf.paint import Painter
from rollsheet.pdf.resources import Resources


class Painted(NamedTuple):
    """An element of a sheet, with drawing operators in place of its shapes."""

    tag: Tag
    content: list["Painted | FieldSpot | str"]
    description: str = ""
    box: Box | None = None  # of a figure
    typed: str = ""  # its text, where that is drawn in another order


@dataclass(eq=False)
class Artwork:
    """Its operators have the sheet's bottom left corner as their origin."""

    language: str
    decoration: str = ""
    content: list[Painted] = field(default_factory=list)
    drawings: list[int] = field(default_factory=list)  # the XObjects that it uses
    field_order: list[str] = field(default_factory=list)
    links: dict[str, Link] = field(default_factory=dict)  # by the names of their spots


class Artworks:
    """Those of one document, with its fonts."""

    def __init__(self, objects: ObjectWriter, theme: Theme, fonts: Fonts) -> None:
        self._objects = objects
        self._theme = theme
        self._fonts = fonts
        self.resources = Resources(objects)
        self.digests: dict[int, bytes] = {}  # of the XObjects
        self._drawings: dict[tuple[bytes, str], int] = {}
        self._sheets: WeakKeyDictionary[Sheet, Artwork] = WeakKeyDictionary()
        self._figures: WeakKeyDictionary[Tagged, tuple[int, Box]] = WeakKeyDictionary()
        self._looks: dict[object, int] = {}

    def of_sheet(self, sheet: Sheet) -> Artwork:
        if sheet not in self._sheets:
            self._sheets[sheet] = self.of_shapes(sheet.shapes, sheet)
        return self._sheets[sheet]

    def of_shapes(self, shapes: Iterable[Shape], on: Sheet) -> Artwork:
        artwork, painter = Artwork(on.language.code), self.painter(on)

        def use(drawing: int) -> str:
            artwork.drawings.append(drawing)
            return f"/d{drawing} Do"

        def painted(element: Element) -> Painted:
            if element.tag != "Figure":
                return Painted(element.tag, [*content_of(element)], element.description)
            drawing, box = self._figure(element.content[0], on)
            return Painted("Figure", [use(drawing)], element.description, box)

        def content_of(element: Element) -> Iterator[Painted | FieldSpot | str]:
            for each in element.content:
                if isinstance(each, FieldSpot):
                    artwork.field_order.append(each.name)
                    yield each
                elif isinstance(each, Link):  # like a field, it is an annotation
                    artwork.links[name := f"link-{len(artwork.links)}"] = each
                    yield FieldSpot(name)
                elif isinstance(each, Element):
                    yield painted(each)
                else:
                    operators = painter.paint([each], on.size.height)
                    typed = _right_to_left_text(each)
                    yield Painted("Span", [operators], typed=typed) if typed else operators

        shown = {each.name for each in on.fields if each.role is not Role.HIDDEN}
        decoration, content = split(shapes, shown)
        if decoration:
            artwork.decoration = use(self._drawing(painter, decoration, on.size, on))
        artwork.content = [painted(element) for element in content]
        return artwork

    def look_of(self, field: Field, on: Sheet, is_turned: bool) -> int:
        """A widget's appearance."""
        key = (field.look, on.scale, on.accent, on.style.fonts, is_turned)
        if key not in self._looks:
            painter = Painter(
                self.resources, self._fonts, screen_palette(self._theme, on.accent), on
            )
            self._looks[key] = self._drawing(painter, field.look, field.box.size, on, is_turned)
        return self._looks[key]

    def painter(self, on: Sheet) -> Painter:
        return Painter(self.resources, self._fonts, palette(self._theme, on.accent), on)

    def _figure(self, figure: Element | Shape, on: Sheet) -> tuple[int, Box]:
        """In a report, each board is a sheet of its own around the same figure."""
        assert not isinstance(figure, Element)
        if isinstance(figure, Tagged) and figure in self._figures:
            return self._figures[figure]
        drawn = self._drawing(self.painter(on), [figure], on.size, on), bounds([figure])
        if isinstance(figure, Tagged):
            self._figures[figure] = drawn
        return drawn

    def _drawing(
        self,
        painter: Painter,
        shapes: Iterable[Shape],
        size: Size,
        on: Sheet,
        is_turned: bool = False,
    ) -> int:
        operators = painter.paint(shapes, size.height)
        content = operators.encode("ascii")
        edges = numbers_array([0, 0, *(side * on.scale * POINTS_PER_MM for side in size)])
        edges += "/Matrix[0 1 -1 0 0 0]" * is_turned
        key = (fingerprint.drawing_digest(content), edges)
        if key not in self._drawings:
            resources = self.resources.for_drawing(operators)
            entries = f"/Type/XObject/Subtype/Form/BBox{edges}/Resources{resources}"
            self._drawings[key] = number = self._objects.add_stream(entries, content)
            self.digests[number] = key[0]
        return self._drawings[key]


def _right_to_left_text(shape: Shape) -> str:
    text = "".join(each.text for each, _ in flattened([shape]) if isinstance(each, Text))
    return text if has_right_to_left(text) else ""
