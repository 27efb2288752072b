"""What a custom game's controls in the editor ask of Python."""

from rollsheet.games.interface import EditorControls

CONTROLS: EditorControls | None = None
