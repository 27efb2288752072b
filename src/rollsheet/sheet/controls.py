"""Controls for playing on screen. They cover the dice and the reminder, and never print."""

from collections.abc import Mapping

from rollsheet.sheet.drawing import Field, Kind, Paint, Rect, Shape, Text
from rollsheet.sheet.geometry import Box
from rollsheet.sheet.parts import Frame, digit_size

_BUTTON_WIDTH = 12
_STATUS_SIZE = 8


def controls(
    frame: Frame, buttons: Mapping[str, tuple[str, str]], first_status: str
) -> list[Field]:
    """Dice boxes, the status line, and a button for each name, given its caption and tooltip."""
    small = [name for name in buttons if name != "roll"]
    row, status = frame.reminder.cut_right(_BUTTON_WIDTH * len(small))
    return [
        _button("roll", frame.roll, *buttons["roll"], main=True),
        *(_die(number, box) for number, box in enumerate(frame.dice, 1)),
        _status(status, first_status),
        *(
            _button(name, box, *buttons[name])
            for name, box in zip(small, row.columns(len(small)), strict=True)
        ),
    ]


def _own(box: Box) -> Box:
    return Box(0, 0, box.width, box.height)


def _button(name: str, box: Box, caption: str, tooltip: str, main: bool = False) -> Field:
    face = _own(box) if main else _own(box).cut_left(1)[1]
    words = Text(face.inset(1), caption, 13, Paint.INK, "bold", "center")
    look: tuple[Shape, ...] = (Rect(face, 2.4, Paint.HIGHLIGHT, Paint.INK), words)
    if not main:
        look = (
            Rect(_own(box), fill=Paint.PAPER),
            Rect(face, 1.8, Paint.PAPER, Paint.ACCENT),
            Text(face.inset(0.8), caption, 8, Paint.ACCENT, "bold", "center"),
        )
    return Field(name, box, tooltip, kind=Kind.BUTTON, caption=caption, look=look)


def _die(number: int, box: Box) -> Field:
    tooltip = f"Die {number}: click Roll, or type what your own die shows"
    look = (Rect(_own(box), 0, Paint.PAPER, Paint.INK),)
    return Field(
        f"die{number}", box, tooltip, digit_size(box, 2), Kind.DIE, max_length=2, look=look
    )


def _status(box: Box, text: str) -> Field:
    look = (Rect(_own(box), fill=Paint.TINT), Text(_own(box).inset(1.2, 0.2), text, _STATUS_SIZE))
    return Field(
        "status", box, "What to do next", _STATUS_SIZE, Kind.STATUS, "left", value=text, look=look
    )
