"""A layout's standard words in a language. What the layout says itself always wins."""

from dataclasses import replace
from functools import cache
from typing import TypeVar

from rollsheet.layout.keys import Table, annotated_with, inner_tables
from rollsheet.layout.model import Labels, Layout, Standard
from rollsheet.locale.direction import running
from rollsheet.locale.language import Language, Message
from rollsheet.phrases import shortened

L = TypeVar("L", bound=Layout)

SUBTITLE = "subtitle"  # the context in which a catalog has the built-in layouts' subtitles

_MANY = 30  # stands for a count that is not known


def translated(layout: L, language: Language) -> tuple[L, Language]:
    """The layout with all its labels set, and the language that has them in its sentences."""
    labels, language = _labels(type(layout.labels), language, layout)
    words = {
        "labels": layout.labels.model_copy(update=labels),
        "subtitle": language.wording(layout.subtitle, context=SUBTITLE),
    }
    return layout.model_copy(update=words), language


def standard_labels(model: type[Table], language: Language) -> dict[str, str]:
    """As a layout would write them."""
    return _labels(labels_model(model), language, None)[0]


def _labels(
    model: type[Labels], language: Language, layout: Layout | None
) -> tuple[dict[str, str], Language]:
    own = layout.labels.model_dump(exclude_unset=True) if layout else {}
    standard = {
        key: language.wording(text, getattr(layout, counted_by, None) or _MANY, label_context(key))
        for key, (text, counted_by) in label_messages(model).items()
    }
    # A label that is left blank on the board still needs a name in the rules.
    names = {key.upper(): shortened(own.get(key) or text) for key, text in standard.items()}
    language = replace(language, labels=names)
    labels = {key: language.with_labels_filled(text) for key, text in standard.items()} | own
    if language.is_right_to_left:
        labels = {key: running(text, is_right_to_left=True) for key, text in labels.items()}
    return labels, language


@cache
def label_messages(model: type[Labels]) -> dict[str, tuple[Message, str]]:
    """Each label's message, and the layout's key that counts for it, if any."""
    marked = annotated_with(model, Standard)
    return {
        key: (standard.message or info.default, standard.counted_by or "")
        for key, info in model.model_fields.items()
        for standard in [marked.get(key, Standard(""))]
    }


def labels_model(model: type[Table]) -> type[Labels]:
    labels = inner_tables(model)["labels"]
    assert issubclass(labels, Labels)
    return labels


def label_context(key: str) -> str:
    return f"labels.{key}"
