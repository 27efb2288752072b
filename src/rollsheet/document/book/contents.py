"""The contents: a line that leads to each part of the book."""

from collections.abc import Sequence
from typing import NamedTuple

from rollsheet.document.book.parts import Imprint, Part, link_to
from rollsheet.document.model import Page
from rollsheet.drawing import parts
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.shapes import LEFT_OUT, Line, Paint, Shape, Text, linked, tagged
from rollsheet.drawing.sheet import Sheet

_LEAST_HEIGHT, _LEAST_LARGE_HEIGHT, _MOST_HEIGHT = 14, 19, 26


class Item(NamedTuple):
    title: str
    number: int  # of its first page
    about: str = ""  # only a section of boards has this, and it stands out
    pips: int = 1  # on the die beside a section


def contents_pages(imprint: Imprint, room: Size, items: Sequence[Item]) -> list[Page]:
    # Translators: a heading in a book.
    part = Part(imprint, room, imprint.style.language.say("Contents"))
    least = _LEAST_LARGE_HEIGHT if imprint.style.large else _LEAST_HEIGHT
    return part.pages(items, part.body.height / least, _draw)


def _draw(sheet: Sheet, body: Box, items: Sequence[Item]) -> None:
    height = min(body.height / len(items), _MOST_HEIGHT)
    rows = body.cut_top(height * len(items))[0].rows(len(items))
    with sheet.tagging("TOC"):
        for item, row in zip(items, rows, strict=True):
            box = row.inset(0, 1.2)
            link = link_to(sheet, box, item.title, item.number)
            sheet.draw(tagged("TOCI", linked(link, *_line(item, box))))


def _line(item: Item, box: Box) -> list[Shape]:
    die, rest = box.inset(4, 1).cut_left(13, gap=4)
    number, words = rest.cut_right(10.5, gap=1.5)
    page = Text(number, str(item.number), 16 if item.about else 13, Paint.ACCENT, "bold", "right")
    if not item.about:
        rule = Line(((words.x, box.bottom), (rest.right, box.bottom)), Paint.SOFT_ACCENT)
        return [rule, Text(words, item.title, 13, face="bold"), page]
    height, side = min(words.height, 14.5), min(die.size)
    title, about = words.centered(words.width, height).cut_top(height * 0.56)
    tilt = 8 if item.pips % 2 else -9
    return [
        parts.panel(box),
        tagged("Artifact", parts.die(die.centered(side, side), item.pips, tilt)),
        Text(title, item.title, 17, Paint.ACCENT, "title"),
        Text(about, item.about, 9.5, Paint.MUTED, if_small=LEFT_OUT),
        page,
    ]
