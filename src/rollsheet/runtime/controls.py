"""Controls for playing on screen. They cover the dice and the reminder, and never print."""

from collections.abc import Mapping, Sequence

from rollsheet.drawing import large_print
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.frame import Frame
from rollsheet.drawing.geometry import POINTS_PER_MM, Box
from rollsheet.drawing.parts import digit_size
from rollsheet.drawing.shapes import Paint, Rect, Shape, Text
from rollsheet.layout.model import Labels
from rollsheet.locale.language import Language, message
from rollsheet.playing.typed_numbers import number_in

_BUTTON_WIDTH = 12.0
_STATUS_SIZE = 7.5
_LINE_HEIGHT = 1.45  # in ems; Firefox, with Noto Sans, cuts off a line that has less
_LETTER_WIDTH = 0.54  # in ems, in the widest font that a reader was seen to use
_LETTERS_LOST_IN_WRAPPING = 4

# Translators: the status line until the first move. {goal} is a sentence. Up to 160 letters
# in all.
_FIRST_STEP = message(
    "{goal} Click {ROLL}, or type ? in a space for keys. "
    "If nothing happens, play with real dice and type in the spaces."
)
_FIRST_STEP_IN_SERIES = message(
    "{goal} Click {ROLL}, or type ? in a space for keys. "
    "If nothing happens, type in the rolls that are called."
)
_FIRST_STEP_WITHOUT_DICE = message(
    "{goal} Type in the spaces. If no totals appear, add them up yourself."
)


def controls(
    frame: Frame,
    labels: Labels,
    goal: str,
    own_buttons: Mapping[str, tuple[str, str]] | None = None,
) -> list[Field]:
    """Make the status line and the small buttons, and Roll and the dice if the frame has them.

    The game's own buttons go before Undo and New. Each has a caption and a tooltip. The goal and
    the tooltips are messages, still to be translated.
    """
    language, large = frame.style.language, frame.style.large
    buttons = {
        **(own_buttons or {}),
        "undo": (labels.undo, message("Take back the last move. Key: U, in any space")),
        "new": (labels.new, message("Clear this board for a new game. Key: N, in any space")),
    }
    width, size = _BUTTON_WIDTH, _STATUS_SIZE
    if large:
        widest = max(large.width(caption, "bold") for caption, _ in buttons.values())
        width, size = min(max(widest + 3, width), frame.size.width / 6), large_print.SIZE
    row, status = frame.reminder.inset(0, -0.2).cut_right(width * len(buttons))
    first_step = _FIRST_STEP if frame.dice else _FIRST_STEP_WITHOUT_DICE
    if frame.words.series:
        first_step = _FIRST_STEP_IN_SERIES

    fields = [_roll_button(frame.roll, frame.words.roll, language)] if frame.roll else []
    fields += [_die(number, box, frame) for number, box in enumerate(frame.dice, 1)]
    status_text = language.say(first_step, goal=language.say(goal))
    fields.append(_status(status, status_text, size, language))
    for name, box in zip(buttons, row.columns(len(buttons)), strict=True):
        caption, tooltip = buttons[name]
        fields.append(_small_button(name, box, caption, language.say(tooltip)))
    return fields


def letters_shown(status: Field) -> int:
    letters = status.box.width * POINTS_PER_MM / (status.size * _LETTER_WIDTH)
    lines = status.box.height * POINTS_PER_MM / (status.size * _LINE_HEIGHT)
    return int(letters - _LETTERS_LOST_IN_WRAPPING) * int(lines)


def button(
    name: str, box: Box, caption: str, tooltip: str, backdrop: Paint, look: Sequence[Shape]
) -> Field:
    return Field(
        name, box, tooltip, role=Role.BUTTON, caption=caption, look=tuple(look), backdrop=backdrop
    )


def _at_origin(box: Box) -> Box:
    return Box(0, 0, box.width, box.height)


def _roll_button(box: Box, caption: str, language: Language) -> Field:
    tooltip = language.say("Roll the dice. Key: R, in any space")
    look: list[Shape] = [
        Rect(_at_origin(box), 2.4, Paint.HIGHLIGHT, Paint.INK),
        Text(_at_origin(box).inset(1), caption, 13, Paint.INK, "bold", "center"),
    ]
    return button("roll", box, caption, tooltip, Paint.ACCENT_AREA, look)


def _small_button(name: str, box: Box, caption: str, tooltip: str) -> Field:
    face = _at_origin(box).cut_left(1)[1]
    look: list[Shape] = [
        Rect(_at_origin(box), fill=Paint.PAPER),
        Rect(face, 1.8, Paint.PAPER, Paint.ACCENT),
        Text(face.inset(0.8), caption, 8, Paint.ACCENT, "bold", "center"),
    ]
    return button(name, box, caption, tooltip, Paint.PAPER, look)


def _die(number: int, box: Box, frame: Frame) -> Field:
    usual = message("Die {number}: click {ROLL}, or type what your own die shows. Type ? for keys")
    in_series = message("Die {number}: click {ROLL}. Type ? for keys")
    language = frame.style.language
    tooltip = language.say(in_series if frame.words.series else usual, number=number)
    size, has_words = digit_size(box, 2), False
    if frame.tray:
        die = frame.tray[number - 1]
        # Translators: a die that is held stays as it is when the others are rolled again.
        holding = language.say("A click or Space holds it") if die.can_be_held else ""
        tooltip, size = ". ".join(filter(None, [die.name, tooltip, holding])), die.size
        has_words = any(number_in(face) is None for face in die.faces)
    has_border = not frame.tray_shapes  # a printed die has its own outline
    look = (Rect(_at_origin(box), 0, Paint.PAPER, Paint.INK if has_border else None),)
    field = Field(f"die{number}", box, tooltip, size, Role.DIE, look=look)
    return field._replace(has_words=has_words, has_border=has_border)


def _status(box: Box, text: str, size: float, language: Language) -> Field:
    look = (
        Rect(_at_origin(box), fill=Paint.TINT),
        Text(_at_origin(box).inset(1.2, 0.2), text, size),
    )
    tooltip = language.say("What to do next")
    return Field("status", box, tooltip, size, Role.STATUS, "left", value=text, look=look)
