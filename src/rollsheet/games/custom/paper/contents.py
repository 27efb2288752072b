"""What is printed inside a space. It is large where one only ticks, and small where one writes."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rollsheet.drawing import parts
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.icons import ICON_WORDS, IconName, icon, icon_named
from rollsheet.drawing.shapes import BOLD_LINE, Align, Line, Paint, Polygon, Shape, Text
from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.entries import text_of
from rollsheet.games.custom.paper.colors import chosen_for
from rollsheet.games.custom.paper.lattice import HEX_HEIGHT
from rollsheet.games.custom.paper.marks import mark_shapes
from rollsheet.games.custom.paper.ruler import Ruler, Type
from rollsheet.locale.language import Language

_LONGEST_TEXT = 12  # a longer one stands over the area, and its spaces show its letter
_SMALLEST = Type(5, "bold")
_STRIP = 0.27  # the share of a space's side that a strip along its top or bottom has
_ICON = 0.24  # the same, if the strip has only an icon
_MARK, _ROOMY_MARK = 0.15, 0.21  # the same, for a mark
_LARGEST_MARK = 2.8
_GROWTH = 1.04


class Item(NamedTuple):
    words: str = ""
    icon: IconName | None = None


class Contents(NamedTuple):
    middle: Item | None
    top: tuple[Item, ...]
    bottom: Item | None
    mark: int | None
    is_given: bool
    is_tick: bool


def contents_of(area: Area, space: Space, mark: int | None) -> Contents:
    legend, is_tick = space.legend, area.entry == "tick"
    top = [] if space.printed is None or _is_unprinted(area, space) else [_item(space.printed)]
    if legend and legend.icon:
        top.append(Item(icon=legend.icon))
    text = legend.text if legend else None
    bottom = Item(text if len(text) <= _LONGEST_TEXT else space.letter.upper()) if text else None
    middle = None
    if is_tick and top:
        middle = top.pop(0)
    elif is_tick:
        middle, bottom = bottom, None
    elif space.given is not None:
        middle = _item(text_of(space.given, area))
    return Contents(middle, tuple(top), bottom, mark, space.given is not None, is_tick)


@lru_cache(maxsize=64)
def color_key(area: Area) -> dict[str, str]:
    """Give the word for each color whose spaces all ask for it. It is said once, over the area."""
    asked: dict[str, set[int | str | None]] = {}
    for space in area.spaces:
        if color := chosen_for(area, space):
            asked.setdefault(color, set()).add(space.printed)
    return {
        color: legend.symbol
        for legend in (area.keys.legend or {}).values()
        if legend.symbol and not legend.text and not icon_named(legend.symbol)
        if asked.get(color := (legend.color or "").lower()) == {legend.symbol}
    }


def _is_unprinted(area: Area, space: Space) -> bool:
    """A legend's text replaces its symbol, and so does a color that is in the key."""
    legend = space.legend
    if legend is None or space.printed != legend.symbol:
        return False
    return legend.text is not None or chosen_for(area, space) in color_key(area)


def _item(printed: int | str) -> Item:
    name = icon_named(printed)
    return Item(icon=name) if name else Item(str(printed))


def long_texts(area: Area) -> list[str]:
    """Say what the letters stand for that are printed in place of long texts."""
    texts = {letter: legend.text or "" for letter, legend in (area.keys.legend or {}).items()}
    return [f"{key.upper()}: {text}" for key, text in texts.items() if len(text) > _LONGEST_TEXT]


def in_words(space: Space, language: Language) -> list[str]:
    """Say all that sets a space apart, for those who can't see it."""
    legend, words = space.legend, [] if space.printed is None else [str(space.printed)]
    if legend and legend.text:
        words.append(legend.text)
    if legend and legend.icon:
        words.append(language.say(ICON_WORDS[legend.icon]))
    if legend and legend.color and space.letter != space.region:
        # Translators: screen readers say this of a space. Its color goes by a letter.
        words.append(language.say("color {letter}", letter=space.letter.upper()))
    if space.region:
        # Translators: screen readers say this of a space that belongs to an outlined group.
        words.append(language.say("region {letter}", letter=space.region.upper()))
    return words


def least_side(contents: Contents, is_hex: bool, ruler: Ruler, side: float) -> float:
    """Give the least side, from this one up, at which a space's words can be read."""

    def can_be_read(text: Text) -> bool:
        return (
            ruler.longest_word(text.text, _SMALLEST) <= text.box.width
            and ruler.height(text.text, _SMALLEST, text.box.width) <= text.box.height + 1e-6
        )

    while True:
        box = Box(0, 0, side, side * HEX_HEIGHT if is_hex else side)
        shapes = shapes_in(box, contents, is_hex, ruler)
        if all(can_be_read(shape) for shape in shapes if isinstance(shape, Text)):
            return side
        side *= _GROWTH


def shapes_in(box: Box, contents: Contents, is_hex: bool, ruler: Ruler) -> Iterator[Shape]:
    side = min(box.size)
    inner = box.inset(side * 0.1, side * 0.17 if is_hex else side * 0.09)
    if is_hex:  # it narrows toward its tips, where a wide strip must not reach
        inner = inner.cut_top(side * 0.04 if len(contents.top) > 1 else 0)[1]
        inner = inner.cut_bottom(side * 0.03 if contents.bottom else 0)[1]
    top, rest = inner.cut_top(_strip_height(contents.top, contents, side, ruler))
    below = (contents.bottom,) if contents.bottom else ()
    bottom, rest = rest.cut_bottom(_strip_height(below, contents, side, ruler))
    if contents.middle:
        has_words = contents.bottom or any(item.words for item in contents.top)
        room = rest if has_words else inner.inset(0, side * 0.07 * len(contents.top))
        if contents.top and not has_words:
            room = room.moved(0 if is_hex else -side * 0.06, side * 0.07)
        elif contents.mark is not None and contents.middle.icon:
            room = room.inset(side * 0.08).moved(0 if is_hex else -side * 0.06, -side * 0.1)
        yield _large(contents.middle, room, side, contents)
    if contents.is_given and contents.is_tick:
        x, y, width, height = box.centered(side * 0.5, side * 0.5)
        yield Line(((x, y), (x + width, y + height)), Paint.INK, BOLD_LINE)
        yield Line(((x + width, y), (x, y + height)), Paint.INK, BOLD_LINE)
    if is_hex:
        top = top.centered(side * 0.52, top.height)
        bottom = bottom.centered(side * 0.62, bottom.height)
    yield from _along_the_top(contents.top, top, is_hex, ruler)
    if contents.mark is not None:
        # A space to tick has room, and its mark may be all that says which roll it needs.
        is_roomy = (
            contents.is_tick and not contents.bottom and not (contents.middle or Item()).words
        )
        mark_side = min(side * (_ROOMY_MARK if is_roomy else _MARK), _LARGEST_MARK)
        margin = side * (0.08 if is_roomy else 0.04)
        room = inner.inset(margin, 0 if is_hex else margin)
        yield from mark_shapes(contents.mark, _place_of_mark(room, mark_side, contents, is_hex))
        if not is_hex:
            bottom = bottom.cut_right(mark_side * 1.4)[1]
    if contents.bottom:
        yield _small(contents.bottom, bottom, "center" if is_hex else "left", ruler)


def _strip_height(items: tuple[Item, ...], contents: Contents, side: float, ruler: Ruler) -> float:
    if not any(item.words for item in items):
        return side * _ICON if items else 0
    is_crowded = contents.middle or (contents.top and contents.bottom)
    return min(
        max(side * _STRIP, ruler.line(_SMALLEST) * 1.1), side * (0.3 if is_crowded else 0.46)
    )


def _large(item: Item, room: Box, side: float, contents: Contents) -> Shape:
    if not item.icon:
        paint = Paint.ACCENT if contents.is_tick else Paint.INK
        digits = min(max(len(item.words), 2), 3)
        size = min(parts.digit_size(room.centered(side, side), digits) * 0.72, 22)
        return Text(room, item.words, size, paint, "bold", "center")
    width = min(side * 0.62, *room.size)
    picture = icon(item.icon, room.centered(width, width))
    assert isinstance(picture, Polygon)
    # It is pale, so that a tick shows on it.
    return (
        picture._replace(fill=Paint.DEEP_TINT, stroke=Paint.ACCENT) if contents.is_tick else picture
    )


def _small(item: Item, box: Box, align: Align, ruler: Ruler) -> Shape:
    if not item.icon:
        return ruler.text(box, item.words, Type(9, "bold", Paint.ACCENT), align)
    side = min(box.size)
    places = {"left": box.cut_left(side)[0], "center": box, "right": box.cut_right(side)[0]}
    return icon(item.icon, places[align], Paint.ACCENT)


def _along_the_top(items: tuple[Item, ...], box: Box, is_hex: bool, ruler: Ruler) -> list[Shape]:
    if len(items) == 2:
        right, left = box.cut_right(min(box.height, box.width * 0.42))
        return [_small(items[0], left, "left", ruler), _small(items[1], right, "right", ruler)]
    return [
        _small(item, box, "center" if is_hex else "right" if item.icon else "left", ruler)
        for item in items
    ]


def _place_of_mark(room: Box, side: float, contents: Contents, is_hex: bool) -> Box:
    corner = Box(room.right - side, room.bottom - side, side, side)
    if not is_hex:
        return corner
    if contents.bottom:
        return corner._replace(y=room.center[1] - side / 2)
    return corner._replace(x=room.center[0] - side / 2)
