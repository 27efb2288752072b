"""Finding one's way in a PDF: bookmarks, links and page labels."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from rollsheet.document.sides import Side
from rollsheet.drawing.shapes import Link
from rollsheet.pdf import fingerprint
from rollsheet.pdf.objects import ObjectWriter, numbers_array, pdf_string
from rollsheet.pdf.position import Position


class _Bookmark(NamedTuple):
    title: str
    page_number: int
    section: str = ""
    children: Sequence["_Bookmark"] = ()


class Navigation:
    """Writes nothing until the end, as a link may lead to a page that is yet to come."""

    def __init__(self, objects: ObjectWriter) -> None:
        self._objects = objects
        self._pages: dict[int, int] = {}  # objects, by the number of the page as it is read
        self._bookmarks: list[_Bookmark] = []
        self._links: dict[int, tuple[str, int]] = {}  # its entries, and the number that it leads to
        self._labels: list[str] = []

    def add_side(self, side: Side, page: int) -> None:
        self._labels.append(side.label)
        for placement in side.placements:
            self._pages[placement.number] = page
            if title := placement.page.bookmark:
                self._bookmarks.append(_Bookmark(title, placement.number, placement.page.section))

    def add_links(self, links: Mapping[str, Link], page: int, at: Position) -> dict[str, int]:
        """Add a sheet's links, and return the numbers of their annotations by name."""
        annotations = {name: self._objects.reserve() for name in links}
        for name, number in annotations.items():
            box, target, description = links[name]
            entries = (
                f"/Type/Annot/Subtype/Link/P {page} 0 R/StructParent {number}/Border[0 0 0]"
                f"/NM({fingerprint.OWN_LINK}{number})/Rect{numbers_array(at.edges(box))}"
                f"/Contents{pdf_string(description)}"
            )
            self._links[number] = entries, target
        return annotations

    def finish(self) -> str:
        """Write the links and the bookmarks, and return the catalog's entries."""
        for number, (entries, target) in self._links.items():
            self._objects.put(number, f"<<{entries}{self._destination(target)}>>", "pages")
        return self._outline() + self._page_labels()

    def _destination(self, page_number: int) -> str:
        return f"/Dest[{self._pages[page_number]} 0 R/Fit]"

    def _outline(self) -> str:
        top: list[_Bookmark] = []
        in_order = sorted(self._bookmarks, key=lambda bookmark: bookmark.page_number)
        for section, group in groupby(in_order, key=lambda bookmark: bookmark.section):
            bookmarks = list(group)
            if section:
                top.append(_Bookmark(section, bookmarks[0].page_number, children=bookmarks))
            else:
                top += bookmarks
        if not top:
            return ""
        root = self._objects.reserve()
        ends = self._put_bookmarks(top, root)
        self._objects.put(root, f"<</Type/Outlines{ends}/Count {len(top)}>>", "pages")
        return f"/Outlines {root} 0 R"

    def _put_bookmarks(self, bookmarks: Sequence[_Bookmark], parent: int) -> str:
        """Write the bookmarks, and return the parent's entries for them."""
        first = self._objects.reserve(len(bookmarks))
        last = first + len(bookmarks) - 1
        for number, bookmark in enumerate(bookmarks, first):
            entries = f"/Title{pdf_string(bookmark.title)}/Parent {parent} 0 R"
            entries += self._destination(bookmark.page_number)
            if number > first:
                entries += f"/Prev {number - 1} 0 R"
            if number < last:
                entries += f"/Next {number + 1} 0 R"
            if bookmark.children:
                entries += self._put_bookmarks(bookmark.children, number)
                entries += f"/Count {-len(bookmark.children)}"  # a negative count keeps it closed
            self._objects.put(number, f"<<{entries}>>", "pages")
        return f"/First {first} 0 R/Last {last} 0 R"

    def _page_labels(self) -> str:
        if not any(self._labels):
            return ""
        ranges = []
        for index, label in enumerate(self._labels):
            if not label.isdecimal():
                ranges.append(f"{index}<</P{pdf_string(label)}>>")
            elif index == 0 or self._labels[index - 1] != str(int(label) - 1):
                ranges.append(f"{index}<</S/D/St {int(label)}>>")
        return f"/PageLabels<</Nums[{' '.join(ranges)}]>>"
