"""The Acrobat JavaScript by which a PDF's fields call `runtime/pdf_reader.js`."""

import json

from rollsheet.drawing.fields import Field, Role
from rollsheet.drawing.sheet import Script
from rollsheet.runtime.script import DocumentScript


def _call(handler: str, argument: str = "event") -> str:
    # Joining PDFs keeps the fields' actions but drops the document's script.
    return f"this.Rollsheet&&Rollsheet.{handler}({argument})"


BEFORE_SAVING = _call("finish")

# These have the keys of a widget's /AA dictionary.
_TYPING = {
    "K": _call("keystroke"),
    "V": _call("validate"),
    "D": _call("mouseDown"),
    "Fo": _call("focus"),
    "Bl": _call("blur"),
}
# Readers send either this or the activation: Firefox lets only buttons be activated.
_MOUSE_UP = {"U": _call("click", "event.target.name")}
_NAMING = {"V": _call("rename"), "Bl": _call("rename")}


def on_opening(script: DocumentScript) -> str:
    lights = ["pdf_lights.js"] if script.has_lights else []
    code = script.code("short_state.js", *lights, "pdf_reader.js")
    return f"{code}\nRollsheet.start(this, {json.dumps(script.data())});\n"


def on_activation(field: Field, script: Script, board: str) -> str | None:
    if field.role is Role.LIGHT:
        return _call("clickLight", f'"{board}.{field.stands_for}"')
    return _call("click", f'"{board}.{field.name}"') if _takes_clicks(field, script) else None


def on_events(field: Field, script: Script) -> dict[str, str]:
    if takes_numbers(field) and _takes_clicks(field, script):
        return _TYPING | _MOUSE_UP
    if takes_numbers(field):
        return _TYPING
    if field.role is Role.PLAYER_NAME:
        return _NAMING
    return {}


def takes_numbers(field: Field) -> bool:
    return field.role in (Role.SPACE, Role.MARK, Role.RESULT, Role.DIE)


def _takes_clicks(field: Field, script: Script) -> bool:
    if field.role is Role.DIE:
        return "cup" in script.data  # only a layout's own dice can be held
    return field.role in (Role.SPACE, Role.BUTTON) or field.stands_for is not None
