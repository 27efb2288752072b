"""Form fields.

ReportLab's `canvas.acroForm` has no centering, buttons, actions or hierarchy, and is ten times
slower. So each widget is written here, as a template for its slot on the page. Every board in that
slot then only fills in its name and its objects' numbers.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

from rollsheet.document.sides import Placement
from rollsheet.drawing import large_print
from rollsheet.drawing.contrast import Rgb
from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.geometry import POINTS_PER_MM
from rollsheet.drawing.shapes import Paint
from rollsheet.drawing.sheet import Script, Sheet
from rollsheet.drawing.theme import Theme, palette, screen_palette
from rollsheet.pdf import actions, field_fonts
from rollsheet.pdf.objects import ObjectWriter, pdf_string, references
from rollsheet.pdf.position import Position
from rollsheet.runtime.lights import with_lights
from rollsheet.runtime.script import DocumentScript

_BOARD = "\0"  # stands for the board's name in a template; `pdf_string` never writes it
_IN_CODE = "{board}"  # the same, until an action is written
_QUADDING = {"left": 0, "center": 1, "right": 2}
# /F: 2 is hidden, 4 prints. /Ff: 1 is read-only, 4096 multiline, 65536 a push button.
_PRINTED_TEXT = "/FT/Tx/F 4"
_FLAGS = {
    Role.HIDDEN: "/FT/Tx/F 2/Ff 1",
    Role.BUTTON: "/FT/Btn/F 0/Ff 65536",
    Role.LIGHT: "/FT/Btn/F 2/Ff 65536",
    Role.DIE: "/FT/Tx/F 0",
    Role.STATUS: "/FT/Tx/F 0/Ff 4097",
}
# Firefox doesn't turn the words in a read-only field.
_TURNED_FLAGS = _FLAGS | {Role.STATUS: "/FT/Tx/F 0/Ff 4096"}
# Once Firefox has saved a letter that any field's font lacks, readers draw every field anew. So the
# status line, which names the players, needs the letters too, though it never prints.
_WITH_WORDS = (Role.TEXT, Role.PLAYER_NAME, Role.STATUS)


class AcroForm:
    """Adds the fields of one document. `look_of` gives the object that holds a field's look."""

    def __init__(
        self, objects: ObjectWriter, theme: Theme, look_of: Callable[[Field, Sheet, bool], int]
    ) -> None:
        self._objects = objects
        self._theme = theme
        self._look_of = look_of
        self._parents: list[int] = []
        self._board_count = 0
        self._script = DocumentScript()
        # Copies of a board come one after another, so only the latest are worth keeping.
        self._templates = lru_cache(maxsize=8)(self._format_all)
        self.values: list[tuple[str, str]] = []

    def add_fields(
        self, placement: Placement, order: Sequence[str], page: int, at: Position
    ) -> dict[str, int]:
        """Add a sheet's fields under its page's name, or else as the next board: b1, b2 and so on.

        Return its widgets by name: those in `order`, which have tags, and then the hidden ones.
        """
        sheet, objects = placement.sheet, self._objects
        if not sheet.fields:
            return {}
        templates = self._templates_with_player(placement, at)
        board = placement.page.name
        if not board:
            self._board_count += 1
            self._script.add_board(sheet)
            board = f"b{self._board_count}"
        echoed = [field for field in sheet.fields if field.echoes]
        parent = objects.reserve(1 + len(templates))
        names = dict.fromkeys([*order, *templates])
        widgets = {name: number for number, name in enumerate(names, parent + 1)}
        values = {field.name: field.value for field in sheet.fields if field.value}
        values |= placement.values
        # A field with echoes is an object of its own, between the board and its widgets.
        owners: dict[str, int] = {}
        for field in echoed:
            its_widgets = {place.name: widgets[place.name] for place in field.places()}
            value = values.get(field.name, "")
            owner = self._add_echoed(field._replace(value=value), sheet, parent, its_widgets)
            owners |= dict.fromkeys(its_widgets, owner)
            self.values += [(f"{board}.{field.name}", value)] * len(field.echoes)
        fields = dict.fromkeys(owners.get(name, number) for name, number in widgets.items())
        # Firefox saves a field's drawing with only one of its fonts, unless it inherits a /DR.
        kids = f"/Kids{references(fields)}/DR {self._resources} 0 R"
        objects.put(parent, f"<</T({board}){kids}>>", "fields")
        syntax = []
        for place, (name, number) in enumerate(widgets.items()):
            tag = f"/StructParent {number}" if place < len(order) else ""
            start = f"/Type/Annot/Subtype/Widget/P {page} 0 R/Parent {owners.get(name, parent)} 0 R"
            syntax.append(f"<<{tag}{start}{templates[name].replace(_BOARD, board)}>>")
        objects.put_all(parent + 1, syntax, "fields")
        self._parents.append(parent)
        self.values += [(f"{board}.{name}", value) for name, value in values.items()]
        return widgets

    def _add_echoed(self, field: Field, sheet: Sheet, parent: int, widgets: dict[str, int]) -> int:
        family = f"/Parent {parent} 0 R/Kids{references(widgets.values())}"
        names = f"{_name_and_value(field)}/TU{pdf_string(field.tooltip)}"
        entries = f"{family}{names}/FT/Tx{self._typing(field, sheet)}"
        return self._objects.add(f"<<{entries}>>", "fields")

    def finish(self) -> str:
        """Write the form and the script that it calls, and return the catalog's entries."""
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
        before_saving = _action(actions.BEFORE_SAVING)
        names = f"<</JavaScript<</Names[(Rollsheet) {action} 0 R]>>>>"
        return f"{entries}/Names{names}/AA<</WS{before_saving}/WP{before_saving}>>"

    @cached_property
    def _resources(self) -> int:
        return field_fonts.embed(self._objects)

    def _templates_with_player(self, placement: Placement, at: Position) -> dict[str, str]:
        sheet, name, line = placement.sheet, placement.page.player, placement.sheet.name_line
        templates = self._templates(sheet, at)
        if not name or not line:
            return templates
        return templates | self._format_places(line.filled_with(name), sheet, at)

    def _format_all(self, sheet: Sheet, at: Position) -> dict[str, str]:
        templates: dict[str, str] = {}
        for field in with_lights(sheet):
            templates |= self._format_places(field, sheet, at)
        return templates

    def _format_places(self, field: Field, sheet: Sheet, at: Position) -> dict[str, str]:
        """Write the entries of a field's widgets that are the same on every board in this slot."""
        own = "" if field.echoes else _name_and_value(field)
        templates = {}
        for place in field.places():
            # The entries that differ between fields stand together, which packs best.
            names = f"/NM({_BOARD}.{place.name}){own}/TU{pdf_string(place.tooltip)}"
            templates[place.name] = names + self._format(place, sheet, at)
        return templates

    def _format(self, field: Field, sheet: Sheet, at: Position) -> str:
        flags = _TURNED_FLAGS if sheet.is_turned else _FLAGS
        entries = (
            f"{flags.get(field.role, _PRINTED_TEXT)}"
            f"/Rect[{' '.join(f'{edge:.2f}' for edge in at.edges(field.box))}]"
            f"{self._typing(field, sheet)}"
        )
        if field.look:
            entries += self._appearance(field, sheet)
        elif sheet.is_turned:
            entries += "/MK<</R 90>>"
        return entries

    def _typing(self, field: Field, sheet: Sheet) -> str:
        """Write the entries that some readers look for in a field, and others in its widget."""
        entries = (
            f"/DA({_font(field, sheet)} {_text_color(field, sheet, self._theme)} rg)"
            f"/Q {_QUADDING[field.align]}"
        )
        # Chromium hides keys from the script once a field is full.
        script_needs_keys = sheet.script and actions.takes_numbers(field)
        if field.max_length and not script_needs_keys:
            entries += f"/MaxLen {field.max_length}"
        return entries + self._actions(field, sheet.script) if sheet.script else entries

    def _shared(self, entries: str) -> str:
        return f"{self._objects.share(f'<<{entries}>>')} 0 R"

    def _actions(self, field: Field, script: Script) -> str:
        syntax = ""
        if code := actions.on_activation(field, script, _IN_CODE):
            syntax = "/A" + _action(code).replace(_IN_CODE, _BOARD)
        if events := actions.on_events(field, script):
            entries = "".join(f"/{key}{_action(code)}" for key, code in events.items())
            syntax += f"/AA {self._shared(entries)}"
        return syntax

    def _appearance(self, field: Field, sheet: Sheet) -> str:
        entries = f"/AP<</N {self._look_of(field, sheet, sheet.is_turned)} 0 R>>"
        redrawing = self._how_to_redraw(field, sheet)
        if sheet.is_turned:
            redrawing += "/R 90"
        return f"/MK {self._shared(redrawing)}{entries}" if redrawing else entries

    def _how_to_redraw(self, field: Field, sheet: Sheet) -> str:
        """Write the entries of /MK, from which readers redraw a field when its value changes.

        They redraw every field once Firefox has saved a letter that its font lacks.
        """
        on_screen = screen_palette(self._theme, sheet.accent)
        if field.role is Role.DIE:
            border = f"/BC[{_color(on_screen.colors[Paint.INK])}]" if field.has_border else ""
            return f"/BG[1]{border}"
        if field.role is Role.STATUS:
            return f"/BG[{_color(on_screen.fills[Paint.TINT])}]"
        if field.role not in (Role.BUTTON, Role.LIGHT):
            return ""
        # A button's look lasts as its icon, with no caption.
        icon = f"/I {self._look_of(field, sheet, False)} 0 R/TP 1/IF<</FB true>>"
        if field.role is Role.LIGHT:
            return icon
        printed = palette(self._theme, sheet.accent)
        backdrop = printed.fills.get(field.backdrop, printed.colors[Paint.PAPER])
        return f"/BG[{_color(backdrop)}]/CA{pdf_string(field.caption)}{icon}"


def _name_and_value(field: Field) -> str:
    value = f"/V{pdf_string(field.value)}" if field.value else ""
    return f"/T({field.name}){value}"


def _font(field: Field, sheet: Sheet) -> str:
    size = 0 if field.shrinks else round(_type_size(field, sheet), 1)
    if field.role in _WITH_WORDS or field.has_words:
        return field_fonts.for_words(size)
    return field_fonts.for_numbers(size, is_bold=field.align == "center")


def _type_size(field: Field, sheet: Sheet) -> float:
    """What is typed into large print is large too, as far as its box allows."""
    size = field.size * sheet.scale
    if not sheet.large:
        return size
    most = field.box.height * sheet.scale * POINTS_PER_MM * 1.2  # digits are 0.7 ems high
    return max(size, min(large_print.SIZE, most))


def _text_color(field: Field, sheet: Sheet, theme: Theme) -> str:
    paint = Paint.INK
    if field.role is Role.BUTTON:  # for readers that draw its caption in place of its icon
        paint = Paint.ON_ACCENT if field.backdrop is Paint.ACCENT_AREA else Paint.ACCENT
    return _color(palette(theme, sheet.accent).colors[paint])


def _color(color: Rgb) -> str:
    return " ".join(f"{round(part, 3):g}" for part in color)


def _action(code: str) -> str:
    return f"<</S/JavaScript/JS{pdf_string(code)}>>"
