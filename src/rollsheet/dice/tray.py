"""A layout's dice on its sheet: in the banner if they fit there, or else in a strip under it."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rollsheet.dice.cup import Cup, Die, Face
from rollsheet.dice.keys import USUAL_FACES
from rollsheet.drawing import large_print, parts
from rollsheet.drawing.fonts import load_fonts
from rollsheet.drawing.frame import Frame, FrameWords, canvas_of, plan_frame, roll_width_of
from rollsheet.drawing.geometry import POINTS_PER_MM, Box, Size
from rollsheet.drawing.icons import icon, icon_named
from rollsheet.drawing.shapes import Face as Typeface
from rollsheet.drawing.shapes import Group, Paint, Rect, Shape, Text, figure, tagged
from rollsheet.drawing.sheet import Style, TrayDie
from rollsheet.drawing.text_fitting import width_in_ems

_SIDES_IN_A_BANNER = (12.0, 10.0)  # of a die; the first that fits is taken
_SIDE_IN_A_STRIP = 11.0
_RIM = 1.0  # a die's field covers all but this, which keeps its color in view
_PADDING, _BETWEEN_DICE, _BETWEEN_KINDS, _BESIDE_ROLL = 1.0, 0.9, 2.0, 1.5
_FIELD_MARGINS = 1.8  # readers keep a field's text off its edges
_WIDER_IN_READERS = 1.1  # they set a field in a font of their own
_LARGEST_TYPE, _SMALLEST_TYPE, _WORD_SIZE = 18.0, 8.0, 11.0
_CAPTION_SIZE, _CAPTION_HEIGHT, _WIDEST_CAPTION = 6.5, 3.1, 48.0
_LONGEST_LIST_OF_FACES = 30  # letters
_TITLE_SIZE, _BANNER_MARGINS, _FOR_A_LOGO = 20, 10.0, 17.0
_LEAST_FOR_TITLE, _MOST_FOR_TITLE = 34.0, 70.0
_LEAST_ON_SCREEN = 7.5  # the width of a die that doesn't print
_WHITE = "#ffffff"


class _Run(NamedTuple):
    """Dice of one kind that stand side by side, over their caption."""

    dice: Sequence[Die]
    die_size: Size
    caption: str
    size: Size

    @property
    def dice_width(self) -> float:
        return len(self.dice) * (self.die_size.width + _BETWEEN_DICE) - _BETWEEN_DICE


def frame_with_tray(cup: Cup, room: Size, words: FrameWords, style: Style) -> Frame:
    """Plan a frame whose `new_sheet` prints the dice, and whose controls roll them."""
    if not cup.dice:
        return plan_frame(room, words, style)
    width, for_roll = canvas_of(room, style)[1].width, roll_width_of(words, style) + _BESIDE_ROLL
    most = width - _for_title(words, style) - for_roll
    for side in _SIDES_IN_A_BANNER:
        lines = _lines(cup, side, width, style)
        size = _size_of(lines)
        if len(lines) == 1 and size.width <= most:
            frame = plan_frame(room, words, style, beside_title=size.width + for_roll)
            if size.height <= frame.banner.box.height - 2 * _PADDING:
                beside = frame.banner.beside.cut_right(size.width)[0]
                return _with_dice(frame, cup, lines, beside.centered(*size))
    lines = _lines(cup, _SIDE_IN_A_STRIP, width, style)
    height = _size_of(lines).height
    frame = plan_frame(room, words, style, beside_title=for_roll - _BESIDE_ROLL, strip=height)
    return _with_dice(frame, cup, lines, frame.strip)


def with_dice_on_screen(frame: Frame, cup: Cup) -> Frame:
    """Add dice that take no room from the paper. They lie beside the title, or else over it."""
    if not cup.dice:
        return frame
    style, title, subtitle = frame.style, frame.banner.title, frame.banner.subtitle
    for_roll, count = roll_width_of(frame.words, style), len(cup.dice)
    least = max(_LEAST_ON_SCREEN, *(_width_of_held(die, style) for die in cup.dice))
    free = title.box.cut_left(_width(title.text, title.size, "title", style), gap=2)[1]
    if free.width >= for_roll + _BESIDE_ROLL + least * count:
        free = free.centered(free.width, min(free.height - 0.6, _SIDE_IN_A_STRIP))
        each = min(max(least, free.height), (free.width - for_roll - _BESIDE_ROLL) / count)
        row, rest = free.cut_right(each * count, gap=_BESIDE_ROLL)
        roll, boxes = rest.cut_right(for_roll)[0], row.columns(count, parts.SEAM)
    else:
        # Nothing of the words may show between the fields.
        whole = title.box.joined(subtitle.box).inset(-0.3, 0)
        rows = 1 if whole.width - for_roll >= least * count else min(2, count)
        across = -(-count // rows)
        width = min(max(least, whole.height / rows) * across, whole.width - for_roll)
        grid, roll = whole.cut_right(width, gap=parts.SEAM)
        upper, *lower = grid.rows(rows, parts.SEAM)
        boxes = upper.columns(across, parts.SEAM)
        boxes += [box for row in lower for box in row.columns(count - across, parts.SEAM)]
    return frame._replace(roll=roll, dice=boxes, tray=_described(cup, boxes, style))


def printed_die(box: Box, die: Die, face: Face) -> Shape:
    body = Rect(box, box.height / 5, Paint.SWATCH, Paint.INK)
    return Group((body, *_face(box, die, face)), accent=die.color or _WHITE)


def _face(box: Box, die: Die, face: Face) -> list[Shape]:
    if _has_pips(die):
        return parts.pips(box, face.number, Paint.ON_SWATCH)
    inside, name = box.inset(box.height / 10), icon_named(face.text)
    if name:
        return [icon(name, inside.inset(box.height / 12), Paint.ON_SWATCH)]
    size = box.height * 1.7 if face.text == str(face.number) else _WORD_SIZE
    return [Text(inside, face.text, size, Paint.ON_SWATCH, "bold", "center")]


def _has_pips(die: Die) -> bool:
    return all(face.text in map(str, USUAL_FACES) for face in die.faces)


def _width(text: str, size: float, face: Typeface, style: Style) -> float:
    return width_in_ems(text, face, style.fonts or load_fonts()) * size / POINTS_PER_MM


def _widest_held(die: Die, size: float, style: Style) -> float:
    return max(_width(f"[{f.text}]", size, "bold", style) for f in die.faces) * _WIDER_IN_READERS


def _width_of_held(die: Die, style: Style) -> float:
    """Measure the narrowest field in which each of the die's faces can be read while it is held."""
    size = large_print.SIZE if style.large else _SMALLEST_TYPE
    return _widest_held(die, size, style) + _FIELD_MARGINS


def _for_title(words: FrameWords, style: Style) -> float:
    title = _width(words.title, _TITLE_SIZE, "title", style)
    subtitle = f"{words.series} {words.subtitle}"
    under = _width(subtitle, large_print.SIZE / 2 if style.large else 7, "regular", style)
    wanted = min(max(title, under, _LEAST_FOR_TITLE), _MOST_FOR_TITLE)
    return wanted + _BANNER_MARGINS + (_FOR_A_LOGO if style.logo else 0)


def _caption(cup: Cup, die: Die, style: Style) -> str:
    """Name the dice. Whoever brings real ones must also know of any unusual faces."""
    name, texts = cup.name_of_kind(die.kind), [face.text for face in die.faces]
    faces = ", ".join(texts)
    if texts == [str(die.faces[0].number + step) for step in range(len(texts))]:
        faces = f"{texts[0]}\N{EN DASH}{texts[-1]}"
    is_usual = texts == [str(number) for number in USUAL_FACES]
    if is_usual or len(faces) > _LONGEST_LIST_OF_FACES or (style.large and "," in faces):
        return name
    return f"{name}: {faces}" if name else faces


def _runs(cup: Cup, side: float, width: float, style: Style) -> Iterator[_Run]:
    """Yield each kind of dice, in several runs if it is wider than this."""
    large = style.large
    for _, same in groupby(cup.dice, key=lambda die: die.kind):
        dice = list(same)
        size = Size(max(side, _width_of_held(dice[0], style) + 2 * _RIM), side)
        caption = _caption(cup, dice[0], style)
        wanted = min(_width(caption, _CAPTION_SIZE, "bold", style) + 0.2, _WIDEST_CAPTION)
        if large:
            wanted = min(large.width(caption, "bold"), width)
        at_once = max(int((width + _BETWEEN_DICE) // (size.width + _BETWEEN_DICE)), 1)
        for first in range(0, len(dice), at_once):
            run = _Run(dice[first : first + at_once], size, caption, size)
            if first + at_once < len(dice):  # the caption goes under the last of them
                yield run._replace(caption="", size=Size(run.dice_width, side))
                continue
            across = max(run.dice_width, wanted)
            below = large.height(caption, across, "bold") if large else _CAPTION_HEIGHT
            yield run._replace(size=Size(across, side + below if caption else side))


def _lines(cup: Cup, side: float, width: float, style: Style) -> list[list[_Run]]:
    lines: list[list[_Run]] = [[]]
    for run in _runs(cup, side, width - 2 * _PADDING, style):
        if lines[-1] and _size_of([[*lines[-1], run]]).width > width:
            lines.append([])
        lines[-1].append(run)
    return lines


def _size_of(lines: Sequence[Sequence[_Run]]) -> Size:
    width = max(math.fsum(run.size.width + _BETWEEN_KINDS for run in line) for line in lines)
    height = math.fsum(max(run.size.height for run in line) + _PADDING for line in lines)
    return Size(width - _BETWEEN_KINDS + 2 * _PADDING, height + _PADDING)


def _with_dice(frame: Frame, cup: Cup, lines: Sequence[Sequence[_Run]], tray: Box) -> Frame:
    shapes: list[Shape] = [Rect(tray, parts.CORNER, Paint.TINT, Paint.TINT)]
    boxes: list[Box] = []
    rest = tray.inset(_PADDING)
    for line in lines:
        size = _size_of([line])
        row, rest = rest.cut_top(size.height - 2 * _PADDING, gap=_PADDING)
        row = row.centered(size.width - 2 * _PADDING, row.height)
        for run in line:
            box, row = row.cut_left(run.size.width, gap=_BETWEEN_KINDS)
            top, below = box.cut_top(run.die_size.height)
            own = top.centered(run.dice_width, top.height).columns(len(run.dice), _BETWEEN_DICE)
            shapes.append(_printed_run(run, own, len(boxes), frame.style))
            caption = Text(below, run.caption, _CAPTION_SIZE, Paint.INK, "bold", "center", True)
            shapes += [tagged("P", caption)] if run.caption else []
            boxes += [each.inset(_RIM) for each in own]
    roll = frame.banner.beside.cut_left(roll_width_of(frame.words, frame.style))[0]
    described = _described(cup, boxes, frame.style)
    return frame._replace(roll=roll, dice=boxes, tray=described, tray_shapes=tuple(shapes))


def _printed_run(run: _Run, boxes: Sequence[Box], first: int, style: Style) -> Shape:
    """The dice show different faces, the highest first."""
    faces = list(dict.fromkeys(run.dice[0].faces))[::-1]
    dice = [
        printed_die(box, die, faces[place % len(faces)])
        for place, (box, die) in enumerate(zip(boxes, run.dice, strict=True), first)
    ]
    # Translators: what screen readers call a picture of a game's dice.
    return figure(style.language.say("Dice: {count}", count=len(dice)), *dice)


def _described(cup: Cup, boxes: Sequence[Box], style: Style) -> tuple[TrayDie, ...]:
    described = []
    for die, box in zip(cup.dice, boxes, strict=True):
        fitting = (box.width - _FIELD_MARGINS) / _widest_held(die, 1, style)
        size = min(fitting, parts.digit_size(box), _LARGEST_TYPE)
        faces = tuple(dict.fromkeys(face.text for face in die.faces))
        name, can_be_held = cup.name_of_kind(die.kind), cup.throws > 1
        described.append(
            TrayDie(name, die.color or _WHITE, faces, _has_pips(die), can_be_held, size)
        )
    return tuple(described)
