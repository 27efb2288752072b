"""The template that lists every message for translators. `make catalogs` runs this."""

import ast
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import generate_po

import rollsheet
from rollsheet.api.load import load
from rollsheet.games.registry import GAMES
from rollsheet.layout.keys import annotated_with, printed_words
from rollsheet.layout.model import DiceLabels, Layout, Standard, as_data
from rollsheet.layout.translate import (
    ROWS,
    SUBTITLE,
    label_context,
    label_messages,
    labels_model,
)
from rollsheet.locale.language import PLACEHOLDER
from rollsheet.system.resources import built_in_layouts
from rollsheet.wording.phrases import listed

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

# What each kind of word on a built-in pad or custom game is, by its key without the indexes.
_KINDS = {
    "title": "the name of the pad. If your language has a name for this game, use that",
    "labels.reminder": "the rules in short, over the table. Keep it about as long",
    "labels": "a word on a button or over a small box. Make it as short as you can",
    "dice.label": "what one kind of dice is called",
    "areas.label": "the name of a grid or a track to write in",
    "areas.hint": "how a grid or a track is played. No longer than the English, if you can",
    "areas.allow_message": "said when an entry is refused",
    "areas.legend.text": "printed in a small space. Make it as short as you can",
    "rows.heading": "a heading over some rows",
    "rows.label": "the label of a row. No longer than the English, if you can",
    "rows.hint": "a small hint under a row's label. No longer than the English, if you can",
    "rows.check_message": "said when the entries can't be right",
    "rows.parts.label": "the heading of a narrow column. Make it as short as you can",
    "rows.parts.hint": "a small hint for a narrow column. Make it as short as you can",
    "rows.parts.check_message": "said when the entries can't be right",
    "rules.heading": "the heading of one of its rules",
    "rules.text": "one of its rules. Use the same words as on the pad",
}
# These would be easy to misread without their game's rules at hand.
_MEANINGS = {
    "A spare": "All ten pins knocked down with two balls.",
    "A strike": "All ten pins knocked down with the first ball.",
    "Bags": "Tricks that were won beyond the bid.",
    "Ball 1": "The first throw of a frame.",
    "Bid": "A noun: how many tricks a player expects to win.",
    "Bid A": "A noun: how many tricks partner A expects to win.",
    "Cards": "Playing cards: the points on them, or how many each player is dealt.",
    "Chance": "The box that takes any five dice.",
    "Frame {n}": "One of the ten turns of a game.",
    "Hand {n}": "One deal of the cards, and its play.",
    "In": "The sum of holes 10 to 18.",
    "Nil": "A bid to win no trick.",
    "Out": "The sum of holes 1 to 9.",
    "Par": "The number of strokes that a hole should take.",
    "Points": "Those of this round alone, beside Score.",
    "Score": "A noun: the sum so far, beside Points.",
    "Shooting the moon": "Taking all hearts and the queen of spades.",
    "Strokes": "How often the ball was hit.",
    "Won": "How many tricks a player won.",
    "Won A": "How many tricks partner A won.",
}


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
    layouts = {name: load(name) for name in built_in_layouts()}
    pads = [layout for layout in layouts.values() if layout.game in ("scorepad", "custom")]
    hints = _hints_for_pads(pads)
    for name, layout in layouts.items():
        hint = f"Under the title of the built-in layout {name}."
        yield Message(layout.subtitle, auto_comments=[hint], context=SUBTITLE)
        if layout in pads:
            for text, _ in _words_of(layout):
                yield Message(text, auto_comments=hints[text], context=ROWS)


def _words_of(pad: Layout) -> Iterator[tuple[str, str]]:
    """Yield each of a pad's words, with what kind of word it is."""
    for key, text in printed_words(as_data(pad), type(pad)).items():
        names = [part for part in key if isinstance(part, str)]
        if "legend" in names:
            del names[-2]  # the map's letter
        if text and key not in (("subtitle",), ("author",)):
            kind = ".".join(names)
            yield text, _KINDS.get(kind) or _KINDS[names[0]]


def _hints_for_pads(pads: list[Layout]) -> dict[str, list[str]]:
    """A word has one translation for all pads, so its hints name every pad that has it."""
    titles: dict[tuple[str, str], list[str]] = defaultdict(list)
    for pad in pads:
        for word in dict.fromkeys(_words_of(pad)):
            titles[word].append(pad.title)
    hints = defaultdict(list, {text: [meaning] for text, meaning in _MEANINGS.items()})
    for (text, kind), its_pads in titles.items():
        hints[text].append(f"On the pad for {listed(its_pads)}: {kind}.")
    return hints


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
