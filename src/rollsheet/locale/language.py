"""Saying something in a sheet's language.

A message is a whole sentence in English. Its placeholders are named, and those in capitals, such
as {START}, stand for the layout's labels. `make catalogs` finds the messages by the calls to
`say`, `message` and `Plural`, and hands on any "Translators:" comment just above one.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rollsheet.locale.plural_rules import ENGLISH_RULE, PluralRule

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


class Plural(NamedTuple):
    """A message whose wording depends on `count`."""

    one: str
    many: str


Message = str | Plural


def message(english: str) -> str:
    """Mark a text for translation, when `say` is called on it somewhere else."""
    return english


class Translation(NamedTuple):
    forms: tuple[str, ...]
    line: int  # in its catalog


@dataclass(frozen=True, eq=False)
class Language:
    code: str = "en"
    # The keys are (context, English). Only labels and built-in layouts' words have a context.
    translations: Mapping[tuple[str, str], Translation] = field(default_factory=dict)
    plural_rule: PluralRule = ENGLISH_RULE
    is_right_to_left: bool = False
    file: str | None = None  # of a user's own catalog
    notes: tuple[str, ...] = ()  # about that file
    labels: Mapping[str, str] = field(default_factory=dict)  # by their placeholders' names
    stand_ins: Mapping[Message, Message] = field(default_factory=dict)  # each replaces its key

    def say(self, text: Message, /, **values: Any) -> str:
        wording = self.wording(text, values.get("count", 0))
        if "count" in values and not self.translations:  # elsewhere a comma is a decimal point
            values["count"] = f"{values['count']:,}"
        said = wording.format_map({**self.labels, **values})
        if said.isascii() or PLACEHOLDER.fullmatch(wording):
            return said
        return running(said, has_right_to_left_letters(wording))

    def wording(self, text: Message, count: int = 0, context: str = "") -> str:
        """Translate a message, and leave its placeholders in it."""
        forms, rule = self._forms(text, context)
        return forms[0] if isinstance(text, str) else forms[rule.form_for(count)]

    def with_labels_filled(self, wording: str) -> str:
        """Fill in the labels, and leave any other placeholder."""
        return PLACEHOLDER.sub(lambda found: self.labels.get(found[1], found[0]), wording)

    def listed(self, words: Sequence[str]) -> str:
        if len(words) < 2:
            return "".join(words)
        # Translators: the end of a list, as in "2, 3 and 4".
        return self.say("{others} and {last}", others=", ".join(words[:-1]), last=words[-1])

    def for_script(self, messages: Mapping[str, Message]) -> dict[str, Any]:
        """Translate messages into the data that runtime/words.js takes."""
        words: dict[str, Any] = {}
        for key, text in messages.items():
            forms, rule = self._forms(text, "")
            filled = [self.with_labels_filled(form) for form in forms]
            if isinstance(text, str):
                words[key] = filled[0]
            else:
                words[key] = {"table": rule.table, "forms": filled}
        return words

    def _forms(self, text: Message, context: str) -> tuple[tuple[str, ...], PluralRule]:
        if text in self.stand_ins:
            text, context = self.stand_ins[text], ""
        english = (text,) if isinstance(text, str) else text
        if found := self.translations.get((context, english[0])):
            return found.forms, self.plural_rule
        return english, ENGLISH_RULE


ENGLISH = Language()


def has_right_to_left_letters(text: str) -> bool:
    return bool(_RIGHT_TO_LEFT.search(text))


def running(text: str, is_right_to_left: bool) -> str:
    """Make a sentence run this way. Its first letter decides, unless a mark comes before that."""
    if not has_right_to_left_letters(text):
        return text
    first_letter = next((character for character in text if character.isalpha()), "")
    if not first_letter or has_right_to_left_letters(first_letter) == is_right_to_left:
        return text
    mark = "\N{RIGHT-TO-LEFT MARK}" if is_right_to_left else "\N{LEFT-TO-RIGHT MARK}"
    return mark + text
