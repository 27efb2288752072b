"""A document as a tagged PDF. Each page is written as soon as it is drawn."""

from collections.abc import Callable

from rollsheet.document.model import Document
from rollsheet.document.sides import Imposer, Marks, Side
from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Size
from rollsheet.drawing.paper import BLEED_MM
from rollsheet.drawing.sheet import Sheet
from rollsheet.pdf import catalog, fingerprint
from rollsheet.pdf.artwork import Artworks
from rollsheet.pdf.navigation import Navigation
from rollsheet.pdf.objects import ObjectWriter, numbers_array, references
from rollsheet.pdf.position import Position
from rollsheet.pdf.tags import PageTags, TagTree
from rollsheet.pdf.widgets import AcroForm


def write_pdf(document: Document, imposition: Imposer, write: Callable[[bytes], object]) -> None:
    writer = _Writer(document, ObjectWriter(write))
    for side in imposition.sides(document.pages):
        writer.add(side)
    writer.finish()


class _Writer:
    def __init__(self, document: Document, objects: ObjectWriter) -> None:
        self._document = document
        self._objects = objects
        self._page_tree = objects.reserve()
        self._artworks = Artworks(objects, document.theme, document.fonts)
        self._tags = TagTree(objects, document.language)
        self._form = AcroForm(objects, document.theme, self._artworks.look_of)
        self._pages: list[int] = []
        self._page_digests: list[bytes] = []
        self._contents: dict[bytes, int] = {}  # by digest, as pages that look alike share theirs
        self._navigation = Navigation(objects)

    def add(self, side: Side) -> None:
        page = PageTags(self._objects.reserve(), [], {})
        operators = [self._marks(each, side.size) for each in side.marks]
        drawings: set[int] = set()
        annotations: list[int] = []
        for placement in side.placements:
            sheet = placement.sheet
            layers = [self._artworks.of_sheet(sheet)]
            if overlay := placement.overlay:
                layers.append(self._artworks.of_shapes(overlay, sheet))
            position = Position(placement.box, side.size, sheet.scale, sheet.is_turned)
            own = self._form.add_fields(placement, layers[0].field_order, page.page, position)
            own |= self._navigation.add_links(layers[0].links, page.page, position)
            operators += [
                f"q {position.operator}",
                *(_artifact(layer.decoration) for layer in layers if layer.decoration),
                *self._tags.add_section(tuple(layers), page, position, own, placement.number),
                "Q",
            ]
            drawings.update(*(layer.drawings for layer in layers))
            annotations += own.values()
        self._navigation.add_side(side, page.page)
        self._tags.end_page(page)
        self._put_page(page.page, side, "\n".join(operators), sorted(drawings), annotations)

    def finish(self) -> None:
        objects, document = self._objects, self._document
        pages = f"<</Type/Pages/Count {len(self._pages)}/Kids{references(self._pages)}>>"
        objects.put(self._page_tree, pages, "pages")
        self._artworks.resources.embed()
        entries = [
            f"/Type/Catalog/Pages {self._page_tree} 0 R",
            catalog.add_metadata(objects, document),
            self._navigation.finish(),
            self._form.finish(),
            self._tags.finish(),
        ]
        content = fingerprint.of_content(self._page_digests, self._form.values)
        objects.finish(f"<<{''.join(entries)}>>", catalog.info_dictionary(document, content))

    def _marks(self, marks: Marks, paper: Size) -> str:
        painter = self._artworks.painter(Sheet(paper, 1, marks.accent, marks.style))
        return _artifact(painter.paint(marks.shapes, paper.height))

    def _put_page(
        self, page: int, side: Side, operators: str, drawings: list[int], annotations: list[int]
    ) -> None:
        objects, content = self._objects, operators.encode("ascii")
        digest = fingerprint.drawing_digest(content)
        if digest not in self._contents:
            self._contents[digest] = objects.add_stream("", content)
        names = "".join(f"/d{number} {number} 0 R" for number in drawings)
        fonts = self._artworks.resources.font_dictionary
        resources = objects.share(f"<</Font {fonts} 0 R/XObject<<{names}>>>>")
        size = [round(length * POINTS_PER_MM, 2) for length in side.size]
        entries = (
            f"/Type/Page/Parent {self._page_tree} 0 R/MediaBox{numbers_array([0, 0, *size])}"
            f"/Resources {resources} 0 R/Contents {self._contents[digest]} 0 R"
            f"/StructParents {page}/Tabs/S"
        )
        # A board that is sideways on paper stands upright on screen, if it has the side to itself.
        if rotation := 90 * all(each.sheet.is_turned for each in side.placements):
            entries += f"/Rotate {rotation}"
        if side.trim:
            at = Position(Box(0, 0, *side.size), side.size)
            trim, bleed = (numbers_array(at.edges(side.trim.inset(-by))) for by in (0, BLEED_MM))
            entries += f"/TrimBox{trim}/BleedBox{bleed}"
        if annotations:
            entries += f"/Annots{references(annotations)}"
        objects.put(page, f"<<{entries}>>", "pages")
        self._pages.append(page)
        digests = [self._artworks.digests[number] for number in drawings]
        self._page_digests.append(fingerprint.page_digest(digest, digests, [*size, 0, 0, rotation]))


def _artifact(operators: str) -> str:
    return f"/Artifact BMC {operators} EMC"
