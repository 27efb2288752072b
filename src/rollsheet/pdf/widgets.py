"""Form fields.

ReportLab's `canvas.acroForm` has no centering, buttons, actions or hierarchy, and is ten times
slower. So each widget is formatted here, once for each slot on the page, and then only numbered.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import zip_longest

from rollsheet.document.sides import Placement
from rollsheet.drawing import large_print
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import POINTS_PER_MM, Box
from rollsheet.drawing.shapes import Paint
from rollsheet.drawing.sheet import Sheet
from rollsheet.drawing.theme import Theme, palette, screen_palette
from rollsheet.pdf import actions, field_fonts
from rollsheet.pdf.objects import ObjectWriter, pdf_string, references
from rollsheet.pdf.paint import color
from rollsheet.pdf.position import Position
from rollsheet.runtime.script import DocumentScript

_BOARD = "\0"  # stands for the board's name in a template; `pdf_string` never writes it
_FULL_NAME = "{full name}"
_QUADDING = {"left": 0, "center": 1, "right": 2}
# /F: 2 is hidden, 4 prints. /Ff: 1 is read-only, 4096 multiline, 65536 a push button.
_PRINTED_TEXT = "/FT/Tx/F 4"
_FLAGS = {
    Role.HIDDEN: "/FT/Tx/F 2/Ff 1",
    Role.BUTTON: "/FT/Btn/F 0/Ff 65536",
    Role.DIE: "/FT/Tx/F 0",
    Role.STATUS: "/FT/Tx/F 0/Ff 4097",
}
# Firefox doesn't turn the words in a read-only field.
_TURNED_FLAGS = _FLAGS | {Role.STATUS: "/FT/Tx/F 0/Ff 4096"}
# Once Firefox has saved a letter that any field's font lacks, readers draw every field anew. So the
# status line, which names the players, needs the letters too, though it never prints.
_WITH_WORDS = (Role.TEXT, Role.PLAYER_NAME, Role.STATUS)


class AcroForm:
    """All the fields of one document. `draw_look` makes a field's look an object, turned or not."""

    def __init__(
        self, objects: ObjectWriter, theme: Theme, draw_look: Callable[[Field, Sheet, bool], int]
    ) -> None:
        self._objects = objects
        self._theme = theme
        self._draw_look = draw_look
        self._parents: list[int] = []
        self._board_count = 0
        self._script = DocumentScript()
        # Copies of a board come one after another, so only the latest are worth keeping.
        self._templates = lru_cache(maxsize=8)(self._format_all)
        self.values: list[tuple[str, str]] = []

    def add_fields(
        self, placement: Placement, order: Sequence[str], page: int, at: Position
    ) -> dict[str, int]:
        """Under its page's name, or else as those of the next board: b1, b2 and so on.

        Returns its widgets by name: those in `order`, which have tags, and then the hidden ones.
        """
        sheet, objects = placement.sheet, self._objects
        if not sheet.fields:
            return {}
        templates = self._with_name(placement, at)
        if not (board := placement.page.name):
            self._board_count += 1
            self._script.add_board(sheet)
            board = f"b{self._board_count}"
        parent = objects.reserve(1 + len(templates))
        names = dict.fromkeys([*order, *templates])
        widgets = {name: number for number, name in enumerate(names, parent + 1)}
        # Firefox saves a field's drawing with only one of its fonts, unless it inherits a /DR.
        kids = f"/Kids{references(widgets.values())}/DR {self._resources} 0 R"
        objects.put(parent, f"<</T({board}){kids}>>", "fields")
        start = f"/Type/Annot/Subtype/Widget/P {page} 0 R/Parent {parent} 0 R"
        tags = [f"/StructParent {number}" for number in widgets.values()][: len(order)]
        syntax = [
            f"<<{tag}{start}{templates[name].replace(_BOARD, board)}"
            for name, tag in zip_longest(widgets, tags, fillvalue="")
        ]
        objects.put_all(parent + 1, syntax, "fields")
        self._parents.append(parent)
        values = {field.name: field.value for field in sheet.fields if field.value}
        self.values += [(f"{board}.{k}", v) for k, v in (values | placement.values).items()]
        return widgets

    def finish(self) -> str:
        """The catalog's entries for the form, and for the script that its actions call."""
        if not self._parents:
            return ""
        objects = self._objects
        fonts = f"/DA(/Helv 0 Tf 0 g)/DR {self._resources} 0 R"
        form = f"<</Fields{references(self._parents)}{fonts}>>"
        entries = f"/AcroForm {objects.add(form, 'pages')} 0 R"
        if not self._script.is_needed:
            return entries
        code = objects.add_stream("", actions.on_opening(self._script).encode("ascii"))
        action = objects.share(f"<</S/JavaScript/JS {code} 0 R>>")
        last = _action(actions.BEFORE_SAVING)
        names = f"<</JavaScript<</Names[(Rollsheet) {action} 0 R]>>>>"
        return f"{entries}/Names{names}/AA<</WS{last}/WP{last}>>"

    @cached_property
    def _resources(self) -> int:
        return field_fonts.embed(self._objects)

    def _with_name(self, placement: Placement, at: Position) -> dict[str, str]:
        sheet, name = placement.sheet, placement.page.player
        templates = self._templates(sheet, at)
        if not (name and (line := sheet.name_line)):
            return templates
        # Many readers neither show nor print a value that has no look.
        text = line.showing(name)._replace(box=Box(0, 0, *line.box.size))
        filled = line._replace(value=name, look=(text,))
        return templates | {line.name: self._format(filled, sheet, at)}

    def _format_all(self, sheet: Sheet, at: Position) -> dict[str, str]:
        return {field.name: self._format(field, sheet, at) for field in sheet.fields}

    def _format(self, field: Field, sheet: Sheet, at: Position) -> str:
        """A widget's syntax, from /NM onward."""
        # Chromium hides keys from the script once a field is full.
        max_length = None if sheet.script and actions.takes_numbers(field) else field.max_length
        entries = [
            f"/NM({_BOARD}.{field.name})/T({field.name})/TU{pdf_string(field.tooltip)}",
            (_TURNED_FLAGS if sheet.is_turned else _FLAGS).get(field.role, _PRINTED_TEXT),
            f"/Rect[{' '.join(f'{edge:.2f}' for edge in at.edges(field.box))}]",
            f"/DA({_font(field, sheet)} {_text_color(field, sheet, self._theme)} rg)",
            f"/Q {_QUADDING[field.align]}",
            f"/MaxLen {max_length}" if max_length else "",
            f"/V{pdf_string(field.value)}" if field.value else "",
            self._actions(field) if sheet.script else "",
            self._appearance(field, sheet) if field.look else "/MK<</R 90>>" * sheet.is_turned,
        ]
        return "".join(entries) + ">>"

    def _shared(self, entries: str) -> str:
        return f"{self._objects.share(f'<<{entries}>>')} 0 R"

    def _actions(self, field: Field) -> str:
        syntax = ""
        if code := actions.on_activation(field, _FULL_NAME):
            syntax = "/A" + _action(code).replace(_FULL_NAME, f"{_BOARD}.{field.name}")
        if events := actions.on_events(field):
            entries = "".join(f"/{key}{_action(code)}" for key, code in events.items())
            syntax += f"/AA {self._shared(entries)}"
        return syntax

    def _appearance(self, field: Field, sheet: Sheet) -> str:
        theme = self._theme
        look = f"{self._draw_look(field, sheet, sheet.is_turned)} 0 R"
        on_screen, printed = screen_palette(theme, sheet.accent), palette(theme, sheet.accent)
        backdrop = color(printed.fills.get(field.backdrop, printed.colors[Paint.PAPER]))
        # Readers redraw a field from /MK when its value changes, and every field once Firefox has
        # saved a letter that its font lacks. A button's look lasts as its icon, with no caption.
        icon = f"/I {self._draw_look(field, sheet, False)} 0 R/TP 1/IF<</FB true>>"
        redraw = {
            Role.BUTTON: f"/BG[{backdrop}]/CA{pdf_string(field.caption)}{icon}",
            Role.DIE: f"/BG[1]/BC[{color(on_screen.colors[Paint.INK])}]",
            Role.STATUS: f"/BG[{color(on_screen.fills[Paint.TINT])}]",
        }.get(field.role, "") + "/R 90" * sheet.is_turned
        return (f"/MK {self._shared(redraw)}" if redraw else "") + f"/AP<</N {look}>>"


def _font(field: Field, sheet: Sheet) -> str:
    size = 0 if field.shrinks else round(_type_size(field, sheet), 1)
    if field.role in _WITH_WORDS:
        return field_fonts.for_words(size)
    return field_fonts.for_numbers(size, is_bold=field.align == "center")


def _type_size(field: Field, sheet: Sheet) -> float:
    """What is typed into large print is large too, as far as its box allows."""
    most = field.box.height * sheet.scale * POINTS_PER_MM * 1.2  # digits are 0.7 ems high
    return max(field.size * sheet.scale, min(large_print.SIZE, most) if sheet.large else 0)


def _text_color(field: Field, sheet: Sheet, theme: Theme) -> str:
    paint = Paint.INK
    if field.role is Role.BUTTON:  # for readers that draw its caption in place of its icon
        paint = Paint.ON_ACCENT if field.backdrop is Paint.ACCENT_AREA else Paint.ACCENT
    return color(palette(theme, sheet.accent).colors[paint])


@lru_cache(maxsize=256)
def _action(code: str) -> str:
    return f"<</S/JavaScript/JS{pdf_string(code)}>>"
