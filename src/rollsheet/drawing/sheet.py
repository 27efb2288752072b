"""One board or page as plain data."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rollsheet.drawing.fields import Field
from rollsheet.drawing.fonts import Fonts
from rollsheet.drawing.geometry import Box, Size
from rollsheet.drawing.large_print import LargePrint
from rollsheet.drawing.screen_table import ScreenTable
from rollsheet.drawing.shapes import FieldSpot, Shape, Tag, Tagged
from rollsheet.locale.language import ENGLISH, Language, Message

if TYPE_CHECKING:
    from rollsheet.drawing.logo import Logo


class Style(NamedTuple):
    """Holds what a sheet's words and its banner are made with."""

    language: Language = ENGLISH
    fonts: Fonts | None = None  # None means the document's fonts
    large: LargePrint | None = None
    logo: "Logo | None" = None
    is_for_screen: bool = False  # the sheet is scaled to a phone's width, and never printed


USUAL_STYLE = Style()


class PagePart(NamedTuple):
    """A part of a game's script that only a web page gets, such as its hints."""

    files: tuple[Path, ...]  # scripts, which follow the game's own, and style sheets
    words: Mapping[str, Message]  # which join the game's own
    # This makes `board.table.pageData`. It is a function, so that a PDF doesn't pay for it.
    data: Callable[[], Any] | None = None


class Script(NamedTuple):
    """A board needs this to play itself on screen, beside its fields and `runtime/`."""

    game: str  # the name under which the files register their rules
    files: tuple[Path, ...]
    words: Mapping[str, Message]  # for the status line
    data: Mapping[str, Any]  # about this board, such as which spaces touch
    only_in_pdfs: tuple[str, ...] = ()  # the keys of the words that a web page never says
    on_page: tuple[PagePart, ...] = ()

    @property
    def file_for_entries(self) -> Path | None:
        """Find the script that tells a web page what a tap offers, if the game has one."""
        path = self.files[-1].with_name("web_page.js")
        return path if path.exists() else None


class BoardParts(NamedTuple):
    """A web page uses these to show the game by itself, and to set the words in its own way."""

    body: Box
    title: str
    subtitle: str
    reminder: str
    credit: str


class TrayDie(NamedTuple):
    """One of the dice that a layout describes, as the controls show it."""

    name: str  # of its kind, if that needs one
    color: str
    faces: tuple[str, ...]  # each of them once
    has_pips: bool
    can_be_held: bool
    size: float  # of the type in its field


@dataclass(eq=False)
class Sheet:
    """A sheet is drawn at `size`, and printed `scale` times as large."""

    size: Size
    scale: float
    accent: str
    style: Style = USUAL_STYLE
    shapes: list[Shape] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    script: Script | None = None
    name_line: Field | None = None  # where a name from a list goes, also on a sheet without fields
    named_fields: tuple[Field, ...] = ()  # those that hold the players' names on every copy
    parts: BoardParts | None = None
    table: ScreenTable | None = None  # a web page shows it in place of the picture of the body
    tray: tuple[TrayDie, ...] = ()
    is_turned: bool = False  # it lies sideways in its room, with its top at the left

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.size)

    @property
    def large(self) -> LargePrint | None:
        return self.style.large

    @property
    def language(self) -> Language:
        return self.style.language

    def draw(self, *shapes: Shape) -> None:
        self.shapes += shapes

    def add_field(self, new: Field) -> None:
        """Add a field, which a screen reader reads after all that has been drawn so far."""
        self.fields.append(new)
        self.draw(FieldSpot(new.name))

    def add_echoes(self, name: str, boxes: Sequence[Box]) -> None:
        """Show a field in further places, which are read after all that has been drawn so far."""
        index = [each.name for each in self.fields].index(name)
        echoed = self.fields[index] = self.fields[index]._replace(echoes=tuple(boxes))
        self.draw(*(FieldSpot(echo.name) for echo in echoed.places()[1:]))

    @contextmanager
    def tagging(self, tag: Tag) -> Iterator[None]:
        """Whatever is drawn or added meanwhile goes under this tag."""
        first = len(self.shapes)
        yield
        self.shapes[first:] = [Tagged(tag, tuple(self.shapes[first:]))]
