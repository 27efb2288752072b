"""The template that lists every message for translators. `make catalogs` runs this."""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import generate_po

import rollsheet
from rollsheet.api.load import load
from rollsheet.games.registry import GAMES
from rollsheet.layout.keys import annotated_with
from rollsheet.layout.model import DiceLabels, Standard
from rollsheet.layout.translate import (
    ROWS,
    SUBTITLE,
    label_context,
    label_messages,
    labels_model,
    words_with_rows,
)
from rollsheet.locale.language import PLACEHOLDER
from rollsheet.system.resources import built_in_layouts

_PACKAGE = Path(rollsheet.__file__).parent
_MARKERS = {"say": 1, "message": 1, "Plural": 2}  # how many of their arguments are English
_HINT = re.compile(r"# Translators:(.*\n(?: *#.*\n)*)")
_HEADER = r"""# The words of Rollsheet's sheets. Copy this file, and fill in each msgstr.
# Keep every {placeholder} as it is. Those in capitals stand for the labels, which come first.
# docs/languages.md says more.
msgid ""
msgstr ""
"Project-Id-Version: Rollsheet\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

"""


def template() -> str:
    catalog = Catalog()
    for entry in (*_labels(), *_built_in(), *_in_the_code()):
        entry.flags.clear()  # Babel takes "{percent}%)" for one of Python's older formats
        catalog[entry.id] = entry
    return _HEADER + "".join(generate_po(catalog, omit_header=True, width=100)).rstrip() + "\n"


def _labels() -> Iterator[Message]:
    for game in GAMES.values():
        model = labels_model(game.model)
        for key, (text, _) in label_messages(model).items():
            hint = annotated_with(model, Standard)[key].hint
            if key not in DiceLabels.model_fields:
                hint = f"{game.title}: {hint}"
            forms = text if isinstance(text, str) else tuple(text)
            yield Message(forms, auto_comments=[hint], context=label_context(key))


def _built_in() -> Iterator[Message]:
    for name in built_in_layouts():
        hint = f"Under the title of the built-in layout {name}."
        yield Message(load(name).subtitle, auto_comments=[hint], context=SUBTITLE)
        hint = f"In the built-in layout {name}. No longer than the English, if you can."
        for text in words_with_rows(load(name)):
            yield Message(text, auto_comments=[hint], context=ROWS)


def _in_the_code() -> Iterator[Message]:
    """Find the marked messages. Babel's own search stumbles over a call within a call."""
    labels = {label.id for label in _labels()}
    for path in sorted(_PACKAGE.rglob("*.py")):
        code = path.read_text("utf-8")
        # Line numbers are left out, as they would change all the catalogs at every edit.
        place = [(path.relative_to(_PACKAGE).as_posix(), 0)]
        calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
        hints = _hints(code)
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            function = ast.unparse(call.func).rpartition(".")[2]
            arguments = call.args[: _MARKERS.get(function, 0)]
            texts = tuple(str(node.value) for node in arguments if isinstance(node, ast.Constant))
            has_words = texts and PLACEHOLDER.sub("", texts[0])
            if has_words and texts not in labels:
                forms = texts if len(texts) > 1 else texts[0]
                yield Message(forms, locations=place, auto_comments=hints.get(call.lineno, []))


def _hints(code: str) -> dict[int, list[str]]:
    """Collect the comments for translators, each by the line that follows it."""
    hints = {}
    for found in _HINT.finditer(code):
        next_line = code.count("\n", 0, found.end()) + 1
        hints[next_line] = [" ".join(found[1].replace("#", "").split())]
    return hints


if __name__ == "__main__":
    sys.stdout.buffer.write(template().encode())
