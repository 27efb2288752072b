"""What a PDF draws and which fields it has, a line for each, however the file is put together.

Lengths are in points from the page's bottom left. The digest on a path covers every point of it.
"""

import hashlib
import math
import re

from pypdf import Transformation
from pypdf.generic import ContentStream

from tests.support.pdfs import reader
from tests.support.tag_tree import decoded

_PAINTING = {b"S": ("stroke",), b"f*": ("fill",), b"B*": ("fill", "stroke")}
_PATH = (b"m", b"l", b"c", b"re", b"h")


def pdf_as_text(pdf):
    document = reader(pdf)
    lines = [f"{key} {document.metadata[key]}" for key in ("/Title", "/Subject")]
    lines += [
        f"bookmark {each.title!r} page {document.get_destination_page_number(each) + 1}"
        for each in document.outline
    ]
    for number, page in enumerate(document.pages, 1):
        lines += ["", f"page {number} {_numbers(page.mediabox)}"]
        lines += _drawing(page.get_contents(), page["/Resources"], document, Transformation())
        for annotation in page.annotations or []:
            lines += _field(annotation.get_object(), document)
    return "\n".join(lines) + "\n"


def _numbers(values, digits=1):
    return " ".join(f"{round(float(each) + 1e-4, digits) + 0:g}" for each in values)


def _drawing(stream, resources, document, matrix):
    state, saved, path = {"matrix": matrix}, [], []
    for operands, operator in ContentStream(stream, document).operations:
        if operator == b"q":
            saved.append(dict(state))
        elif operator == b"Q":
            state = saved.pop()
        elif operator == b"cm":
            state["matrix"] = Transformation(tuple(map(float, operands))).transform(state["matrix"])
        elif operator == b"Do":
            inner = resources["/XObject"][operands[0]]
            yield from _drawing(inner, inner["/Resources"], document, state["matrix"])
        elif operator in _PATH:
            path.append((operator, [float(each) for each in operands]))
        elif operator in _PAINTING:
            yield _path(path, _PAINTING[operator], state)
            path = []
        elif operator == b"Tj":
            yield _text(operands[0], resources["/Font"][state[b"Tf"][0]], state)
        else:
            state[operator] = operands


def _color(parts):
    return "#" + "".join(f"{round(float(part) * 255):02x}" for part in parts)


def _scale(state):
    return math.hypot(*state["matrix"].ctm[:2])


def _path(path, paints, state):
    points = []
    for operator, numbers in path:
        if operator == b"re":
            numbers = [*numbers[:2], numbers[0] + numbers[2], numbers[1] + numbers[3]]
        points += map(state["matrix"].apply_on, zip(numbers[::2], numbers[1::2], strict=True))
    across, up = zip(*points, strict=True)
    every = " ".join(_numbers(point) for point in points)
    words = [f"path {_numbers([min(across), min(up), max(across), max(up)])}"]
    if "fill" in paints:
        words.append(f"fill {_color(state[b'rg'])}")
    if "stroke" in paints:
        width = _numbers([state[b"w"][0] * _scale(state)], 2)
        words.append(f"stroke {_color(state[b'RG'])} {width}{' dashed' * (b'd' in state)}")
    return " ".join([*words, hashlib.sha256(every.encode()).hexdigest()[:4]])


def _text(string, font, state):
    words = decoded(string, font)
    place = state["matrix"].apply_on([float(each) for each in state[b"Tm"][4:]])
    face = re.search(r"\+(\w+-\w+)", font["/BaseFont"].replace("_", "-"))[1]
    size = _numbers([state[b"Tf"][1] * _scale(state)])
    return f"text {_numbers(place)} {face} {size} {_color(state[b'rg'])} {words!r}"


def _field(widget, document):
    keys = ("/FT", "/F", "/Ff", "/Q", "/MaxLen", "/DA", "/TU", "/V")
    settings = " ".join(f"{key[1:]}={widget[key]!r}" for key in keys if key in widget)
    events = [*widget.get("/AA", {}), *["/A"] * ("/A" in widget)]
    yield f"field {widget['/NM']} {_numbers(widget['/Rect'])} {settings} {''.join(events)}".strip()
    if "/AP" in widget:
        redrawn = {key: each for key, each in widget["/MK"].items() if key in ("/BG", "/BC", "/CA")}
        yield f"  redrawn as {redrawn}"
        look = widget["/AP"]["/N"]
        shapes = _drawing(look, look["/Resources"], document, Transformation())
        yield from (f"  {line}" for line in shapes)
