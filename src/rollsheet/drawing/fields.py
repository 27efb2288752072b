"""The places where a player writes or clicks. Each output makes them work in its own way."""

from enum import Enum, auto
from typing import NamedTuple

from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import Align, Face, Paint, Shape, Text

ECHO_MARK = "~"  # the first echo of player1 is player1~2


class Role(Enum):
    # These are invisible until they are filled in, and their values print.
    TEXT = auto()  # free text, which the game ignores
    PLAYER_NAME = auto()  # free text, by which the status line calls a player
    SPACE = auto()  # where a move is made, by a click or by typing
    MARK = auto()  # another box that a move or the player writes in, such as a count of passes
    RESULT = auto()  # worked out from the spaces and marks
    # These are opaque, and for the screen only.
    DIE = auto()
    BUTTON = auto()
    STATUS = auto()
    LIGHT = auto()  # hidden, except while the roll fits the space that it stands for
    # This holds data that nobody sees.
    HIDDEN = auto()


class Field(NamedTuple):
    name: str
    box: Box
    tooltip: str
    size: float = 10
    role: Role = Role.TEXT
    align: Align = "center"
    max_length: int | None = None
    shrinks: bool = False  # the reader chooses the type size, so that any text fits
    value: str = ""
    stands_for: str | None = None  # a click here counts as one on the space of this name
    caption: str = ""
    # How the field looks until its value changes, drawn from its own top left corner.
    look: tuple[Shape, ...] = ()
    backdrop: Paint = Paint.PAPER  # what is printed behind a button
    echoes: tuple[Box, ...] = ()  # further places that show its value, and take it too
    # The bounds of the hexagon that it lies in, with a corner at the top. A web page lights it.
    hexagon: Box | None = None
    has_words: bool = False  # beside numbers, it may hold words in any language
    has_border: bool = False  # a reader draws one round it when its value changes

    def showing(self, text: str) -> Text:
        """Return the text as a PDF reader would show it in this field."""
        face: Face = "bold" if self.align == "center" else "regular"
        return Text(self.box, text, self.size, Paint.INK, face, self.align)

    def filled_with(self, text: str) -> "Field":
        """Give it a value with a look, as many readers neither show nor print one without."""
        look = self.showing(text)._replace(box=Box(0, 0, *self.box.size))
        return self._replace(value=text, look=(look,))

    def places(self) -> list["Field"]:
        """List this field, and then each of its echoes as a field with a name of its own."""
        places = [self]
        for number, box in enumerate(self.echoes, 2):
            echo = self._replace(name=f"{self.name}{ECHO_MARK}{number}", box=box, echoes=())
            places.append(echo.filled_with(self.value) if self.value else echo)
        return places
