"""The structure tree, by which a screen reader goes through a PDF.

A page and an annotation each find their tags in the parent tree, under their own object's number.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rollsheet.drawing.shapes import FieldSpot
from rollsheet.pdf.artwork import Artwork, Painted
from rollsheet.pdf.objects import ObjectWriter, numbers_array, pdf_string, references
from rollsheet.pdf.position import Position


class PageTags(NamedTuple):
    page: int
    of_content: list[int]  # by marked-content identifier
    of_annotations: dict[int, int]


class _Template(NamedTuple):
    """A sheet's tags with blanks for the objects' numbers, so that a copy costs one `format`."""

    syntax: str  # a line for each tag. Its blanks: {page}, {field[NAME]}, and {0} for the first tag
    size: int
    of_content: list[int]
    of_fields: dict[str, int]
    operators: list[str]
    has_title: bool  # it, or a sheet before it


class TagTree:
    def __init__(self, objects: ObjectWriter, language: str) -> None:
        self._objects = objects
        self._language = language
        self._root, self._document = objects.reserve(), objects.reserve()
        self._sections: dict[int, list[int]] = {}  # by the number of their page
        self._parent_tree: list[int] = []
        self._has_title = False
        self._templates = lru_cache(maxsize=8)(self._template)

    def add_section(
        self,
        layers: tuple[Artwork, ...],
        on: PageTags,
        at: Position,
        annotations: Mapping[str, int],
        number: int,
    ) -> list[str]:
        """Tag one sheet of the page with this number. Returns the operators that paint it."""
        template = self._templates(layers, at, len(on.of_content), self._has_title)
        first = self._objects.reserve(template.size)
        numbers = map(str, range(first, first + template.size))
        syntax = template.syntax.format(*numbers, page=on.page, field=annotations)
        self._objects.put_all(first, syntax.split("\n"), "tags")
        on.of_content.extend([first + tag for tag in template.of_content])
        on.of_annotations.update(
            {annotations[name]: first + n for name, n in template.of_fields.items()}
        )
        self._sections.setdefault(number, []).append(first)
        self._has_title = template.has_title
        return template.operators

    def end_page(self, tags: PageTags) -> None:
        pairs = "".join([f" {key} {tag} 0 R" for key, tag in sorted(tags.of_annotations.items())])
        limits = f"[{tags.page} {max(tags.of_annotations, default=tags.page)}]"
        node = f"<</Limits{limits}/Nums[{tags.page}{references(tags.of_content)}{pairs}]>>"
        self._parent_tree.append(self._objects.add(node, "tags"))

    def finish(self) -> str:
        """The catalog's entries."""
        objects = self._objects
        sections = [each for number in sorted(self._sections) for each in self._sections[number]]
        document = f"/S/Document/P {self._root} 0 R/K{references(sections)}"
        objects.put(self._document, f"<</Type/StructElem{document}>>", "tags")
        parents = objects.add(f"<</Kids{references(self._parent_tree)}>>", "tags")
        root = f"/K {self._document} 0 R/ParentTree {parents} 0 R/ParentTreeNextKey {parents}"
        objects.put(self._root, f"<</Type/StructTreeRoot{root}>>", "tags")
        return f"/MarkInfo<</Marked true>>/StructTreeRoot {self._root} 0 R"

    def _template(
        self, layers: tuple[Artwork, ...], at: Position, first_mark: int, has_title: bool
    ) -> _Template:
        lines: list[str] = []
        of_content: list[int] = []
        of_fields, operators = {}, []

        def add(element: Painted, parent: str, scope: str = "Row") -> str:
            nonlocal has_title
            # Headings must start at the top level, even on a board without a title.
            tag = "H1" if element.tag == "H2" and not has_title else element.tag
            has_title |= tag == "H1"
            index, kids = len(lines), []
            lines.append("")
            for each in element.content:
                if isinstance(each, Painted):
                    kids.append(add(each, _blank(index), "Column" if tag == "THead" else scope))
                elif isinstance(each, FieldSpot):
                    kids.append(f"<</Type/OBJR/Obj {_blank(f'field[{each.name}]')}>>")
                    of_fields[each.name] = index
                else:
                    kids.append(str(first_mark + len(of_content)))
                    operators.append(f"/{tag}<</MCID {kids[-1]}>>BDC {each} EMC")
                    of_content.append(index)
            details = _details(element, at, scope).replace("{", "{{").replace("}", "}}")
            if index == 0 and layers[0].language != self._language:
                details += f"/Lang{pdf_string(layers[0].language)}"
            within = kids[0] if len(kids) == 1 else f"[{' '.join(kids)}]"
            start = f"/Type/StructElem/S/{tag}/P {parent}/Pg {_blank('page')}"
            lines[index] = f"<<{start}{details}/K {within}>>"
            return _blank(index)

        section = Painted("Sect", [element for layer in layers for element in layer.content])
        add(section, f"{self._document} 0 R")
        return _Template("\n".join(lines), len(lines), of_content, of_fields, operators, has_title)


def _blank(key: int | str) -> str:
    """A reference whose number is filled in later."""
    return "{" + str(key) + "} 0 R"


def _details(element: Painted, at: Position, scope: str) -> str:
    details = f"/Alt{pdf_string(element.description)}" if element.description else ""
    if element.typed:
        return f"/ActualText{pdf_string(element.typed)}"
    if element.box:
        return (
            f"{details}/A<</O/Layout/Placement/Block/BBox{numbers_array(at.edges(element.box))}>>"
        )
    return f"{details}/A<</O/Table/Scope/{scope}>>" if element.tag == "TH" else details
