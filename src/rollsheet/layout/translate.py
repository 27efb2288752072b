"""A layout's standard words in a language. What the layout says itself always wins."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from rollsheet.layout.built_in_words import built_in_words
from rollsheet.layout.keys import Printed, Table, annotated_with, holds_named_tables, inner_tables
from rollsheet.layout.model import Labels, Layout, Standard
from rollsheet.locale.language import Language, Message, running
from rollsheet.wording.phrases import shortened

L = TypeVar("L", bound=Layout)
T = TypeVar("T", bound=Table)

# A catalog has the built-in layouts' words in these contexts.
SUBTITLE, ROWS = "subtitle", "rows"

_MANY = 30  # stands for a count that is not known


def translated(layout: L, language: Language) -> tuple[L, Language]:
    """Set all of the layout's labels. The language that comes back has them in its sentences."""
    if language.translations and (known := built_in_words(layout)):
        wordings = {text: language.wording(text, context=ROWS) for text in known}
        own = {"subtitle": layout.subtitle, "author": layout.author}
        layout = _reworded(layout, wordings).model_copy(update=own)
    labels, language = _labels(type(layout.labels), language, layout)
    words = {
        "labels": layout.labels.model_copy(update=labels),
        "subtitle": language.wording(layout.subtitle, context=SUBTITLE),
    }
    if layout.title == type(layout).model_fields["title"].default:
        words["title"] = language.wording(layout.title)
    return layout.model_copy(update=words), language


def _reworded(table: T, wordings: Mapping[str, str]) -> T:
    """Replace these words wherever the table, or one within it, has set them."""
    changes: dict[str, Any] = {}
    for key in table.model_fields_set:
        value = getattr(table, key)
        if key in annotated_with(type(table), Printed):
            changes[key] = wordings.get(value, value)
        elif isinstance(value, Table):
            changes[key] = _reworded(value, wordings)
        elif value and holds_named_tables(type(table), key):
            changes[key] = {name: _reworded(inner, wordings) for name, inner in value.items()}
        elif value and key in inner_tables(type(table)):
            changes[key] = [_reworded(row, wordings) for row in value]
    return table.model_copy(update=changes)


def standard_labels(model: type[Table], language: Language) -> dict[str, str]:
    """Translate a game's labels, as they would stand in a layout's file."""
    return _labels(labels_model(model), language, None)[0]


def _labels(
    model: type[Labels], language: Language, layout: Layout | None
) -> tuple[dict[str, str], Language]:
    given = layout.labels.model_dump(exclude_unset=True) if layout else {}
    standard = {}
    for key, (message, counted_by) in label_messages(model).items():
        count = getattr(layout, counted_by, None) or _MANY
        standard[key] = language.wording(message, count, label_context(key))
    # A label that is left blank on the board still needs a name in the rules.
    names = {key.upper(): shortened(given.get(key) or text) for key, text in standard.items()}
    language = replace(language, labels=names)
    labels = {key: language.with_labels_filled(text) for key, text in standard.items()} | given
    if language.is_right_to_left:
        labels = {key: running(text, is_right_to_left=True) for key, text in labels.items()}
    return labels, language


@cache
def label_messages(model: type[Labels]) -> dict[str, tuple[Message, str]]:
    """Give each label's message, and the layout's key that picks its plural form, if any."""
    messages = {}
    for key, info in model.model_fields.items():
        standard = annotated_with(model, Standard).get(key, Standard(hint=""))
        messages[key] = (standard.message or info.default, standard.counted_by or "")
    return messages


def labels_model(model: type[Table]) -> type[Labels]:
    labels = inner_tables(model)["labels"]
    assert issubclass(labels, Labels)
    return labels


def label_context(key: str) -> str:
    return f"labels.{key}"
