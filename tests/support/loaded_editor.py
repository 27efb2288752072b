"""Importing this does the work that every editor begins with. It is for forked_editor.py."""

import gc
from importlib import import_module

from rollsheet.games.registry import GAMES
from rollsheet.locale.bundled import LANGUAGES, bundled

gc.set_threshold(50_000)  # The reason is in conftest.py.
import_module("rollsheet.editor.server")
for game in GAMES.values():
    if controls := game.editor():
        for module in controls.slow_imports:
            import_module(module)
for code in LANGUAGES:
    bundled(code)
gc.freeze()  # Otherwise each fork's garbage collector would copy all of this.
