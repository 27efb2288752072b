"""Importing this does the work that every editor begins with. It is for forked_editor.py."""

import gc
import io
from importlib import import_module

import rollsheet
from rollsheet.games.registry import GAMES
from rollsheet.layout.decode import as_text
from rollsheet.locale.bundled import LANGUAGES, bundled

gc.set_threshold(50_000)  # The reason is in conftest.py.
import_module("rollsheet.editor.server")
for game in GAMES.values():
    if controls := game.editor():
        for module in controls.slow_imports:
            import_module(module)
for code in LANGUAGES:
    bundled(code)
# The first file loads the guesser of encodings, and the first PDF its fonts and each game's models.
as_text("Zoë".encode())
rollsheet.build(["dicolumns", "domidice", "yacht", "star-quilt"], io.BytesIO(), boards=1)
rollsheet.check("dicolumns")  # The coach keeps these games.
gc.freeze()  # Otherwise each fork's garbage collector would copy all of this.
