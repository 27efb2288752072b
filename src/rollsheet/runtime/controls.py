"""Controls for playing on screen. They cover the dice and the reminder, and never print."""

from collections.abc import Mapping, Sequence

from rollsheet.drawing.geometry import POINTS_PER_MM, Box
from rollsheet.drawing.parts import Frame, digit_size
from rollsheet.drawing.shapes import Field, Kind, Paint, Rect, Shape, Text

_BUTTON_WIDTH = 12
_STATUS_SIZE = 7.5
_STATUS_LINES = 2  # Firefox cuts off a third
_LETTER_WIDTH = 0.54  # in ems, in the widest font that a reader was seen to use
_LETTERS_LOST_IN_WRAPPING = 4


def controls(
    frame: Frame, buttons: Mapping[str, tuple[str, str]], first_status: str
) -> list[Field]:
    """Dice boxes, the status line, and a button for each name, given its caption and tooltip."""
    small = [name for name in buttons if name != "roll"]
    row, status = _strip(frame, len(buttons))
    return [
        _roll_button(frame.roll, *buttons["roll"]),
        *(_die(number, box) for number, box in enumerate(frame.dice, 1)),
        _status(status, first_status),
        *(
            _small_button(name, box, *buttons[name])
            for name, box in zip(small, row.columns(len(small)), strict=True)
        ),
    ]


def status_width(frame: Frame, buttons: int) -> int:
    """How many letters the status line shows."""
    letters = _strip(frame, buttons)[1].width * POINTS_PER_MM / (_STATUS_SIZE * _LETTER_WIDTH)
    return int(letters - _LETTERS_LOST_IN_WRAPPING) * _STATUS_LINES


def button(
    name: str, box: Box, caption: str, tooltip: str, backdrop: Paint, look: Sequence[Shape]
) -> Field:
    return Field(
        name, box, tooltip, kind=Kind.BUTTON, caption=caption, look=tuple(look), backdrop=backdrop
    )


def _strip(frame: Frame, buttons: int) -> tuple[Box, Box]:
    """The room for all buttons but Roll, and for the status line."""
    return frame.reminder.inset(0, -0.2).cut_right(_BUTTON_WIDTH * (buttons - 1))


def _own(box: Box) -> Box:
    return Box(0, 0, box.width, box.height)


def _roll_button(box: Box, caption: str, tooltip: str) -> Field:
    look: list[Shape] = [
        Rect(_own(box), 2.4, Paint.HIGHLIGHT, Paint.INK),
        Text(_own(box).inset(1), caption, 13, Paint.INK, "bold", "center"),
    ]
    return button("roll", box, caption, tooltip, Paint.ACCENT, look)


def _small_button(name: str, box: Box, caption: str, tooltip: str) -> Field:
    face = _own(box).cut_left(1)[1]
    look: list[Shape] = [
        Rect(_own(box), fill=Paint.PAPER),
        Rect(face, 1.8, Paint.PAPER, Paint.ACCENT),
        Text(face.inset(0.8), caption, 8, Paint.ACCENT, "bold", "center"),
    ]
    return button(name, box, caption, tooltip, Paint.PAPER, look)


def _die(number: int, box: Box) -> Field:
    tooltip = f"Die {number}: click Roll, or type what your own die shows. Type ? for keys"
    look = (Rect(_own(box), 0, Paint.PAPER, Paint.INK),)
    return Field(f"die{number}", box, tooltip, digit_size(box, 2), Kind.DIE, look=look)


def _status(box: Box, text: str) -> Field:
    look = (Rect(_own(box), fill=Paint.TINT), Text(_own(box).inset(1.2, 0.2), text, _STATUS_SIZE))
    return Field(
        "status", box, "What to do next", _STATUS_SIZE, Kind.STATUS, "left", value=text, look=look
    )
