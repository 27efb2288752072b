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
    number: int  # of its page
    section: str = ""
    within: Sequence["_Bookmark"] = ()


class Navigation:
    """Nothing is put until the end, as a link may lead to a page that is yet to come."""

    def __init__(self, objects: ObjectWriter) -> None:
        self._objects = objects
        self._pages: dict[int, int] = {}  # objects, by the number of the page as it is read
        self._bookmarks: list[_Bookmark] = []
        self._links: dict[int, tuple[str, int]] = {}  # its entries, and the number that it leads to
        self._labels: list[str] = []

    def add_side(self, side: Side, page: int) -> None:
        self._labels.append(side.label)
        for each in side.placements:
            self._pages[each.number] = page
            if each.page.bookmark:
                self._bookmarks.append(
                    _Bookmark(each.page.bookmark, each.number, each.page.section)
                )

    def add_links(self, links: Mapping[str, Link], page: int, at: Position) -> dict[str, int]:
        """Returns their annotations, by name."""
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
        """The catalog's entries."""
        for number, (entries, target) in self._links.items():
            self._objects.put(number, f"<<{entries}{self._destination(target)}>>", "pages")
        return self._outline() + self._page_labels()

    def _destination(self, number: int) -> str:
        return f"/Dest[{self._pages[number]} 0 R/Fit]"

    def _outline(self) -> str:
        top: list[_Bookmark] = []
        in_order = sorted(self._bookmarks, key=lambda each: each.number)
        for section, run in groupby(in_order, key=lambda each: each.section):
            within = list(run)
            top += [_Bookmark(section, within[0].number, within=within)] if section else within
        if not top:
            return ""
        root = self._objects.reserve()
        ends = self._put_bookmarks(top, root)
        self._objects.put(root, f"<</Type/Outlines{ends}/Count {len(top)}>>", "pages")
        return f"/Outlines {root} 0 R"

    def _put_bookmarks(self, bookmarks: Sequence[_Bookmark], parent: int) -> str:
        """Returns the parent's entries for them."""
        first = self._objects.reserve(len(bookmarks))
        last = first + len(bookmarks) - 1
        for item, (title, number, _, within) in enumerate(bookmarks, first):
            entries = f"/Title{pdf_string(title)}/Parent {parent} 0 R{self._destination(number)}"
            entries += f"/Prev {item - 1} 0 R" * (item > first)
            entries += f"/Next {item + 1} 0 R" * (item < last)
            if within:  # a negative count keeps it closed
                entries += f"{self._put_bookmarks(within, item)}/Count {-len(within)}"
            self._objects.put(item, f"<<{entries}>>", "pages")
        return f"/First {first} 0 R/Last {last} 0 R"

    def _page_labels(self) -> str:
        if not any(self._labels):
            return ""
        ranges = []
        for index, label in enumerate(self._labels):
            if not label.isdecimal():
                ranges.append(f"{index}<</P{pdf_string(label)}>>")
            elif not index or self._labels[index - 1] != str(int(label) - 1):
                ranges.append(f"{index}<</S/D/St {int(label)}>>")
        return f"/PageLabels<</Nums[{' '.join(ranges)}]>>"
