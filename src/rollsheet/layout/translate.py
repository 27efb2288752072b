"""A layout's standard words in a language. What the layout says itself always wins."""

from dataclasses import replace
from functools import cache
from typing import TypeVar

from rollsheet.layout.built_in_rows import has_built_in_rows
from rollsheet.layout.keys import Printed, Table, annotated_with, inner_tables
from rollsheet.layout.model import Labels, Layout, Standard
from rollsheet.locale.language import Language, Message, running
from rollsheet.wording.phrases import shortened

L = TypeVar("L", bound=Layout)

# The contexts in which a catalog has the built-in layouts' words.
SUBTITLE, ROWS = "subtitle", "rows"

_MANY = 30  # stands for a count that is not known


def translated(layout: L, language: Language) -> tuple[L, Language]:
    """The layout with all its labels set, and the language that has them in its sentences."""
    layout = _with_built_in_rows(layout, language) if language.translations else layout
    labels, language = _labels(type(layout.labels), language, layout)
    words = {
        "labels": layout.labels.model_copy(update=labels),
        "subtitle": language.wording(layout.subtitle, context=SUBTITLE),
    }
    if layout.title == type(layout).model_fields["title"].default:
        words["title"] = language.wording(layout.title)
    return layout.model_copy(update=words), language


def words_with_rows(layout: Layout) -> list[str]:
    """Of a layout with [[tables]], their words, and the title and labels that go with them."""
    in_rows = [text for rows in _lists(layout).values() for row in rows for text in _texts(row)]
    labels = layout.labels.model_dump(exclude_unset=True).values()
    return [layout.title, *labels, *in_rows] if in_rows else []


def _with_built_in_rows(layout: L, language: Language) -> L:
    """A built-in layout and its copies are translated. One that shares a few words is not."""
    texts = words_with_rows(layout)
    is_mostly_known = sum((ROWS, text) in language.translations for text in texts) * 2 > len(texts)
    if not (is_mostly_known or any(has_built_in_rows(*each) for each in _lists(layout).items())):
        return layout

    def said(table: Table) -> Table:
        keys = annotated_with(type(table), Printed).keys() & table.model_fields_set
        own = {key: text for key in keys if (text := getattr(table, key))}
        return table.model_copy(
            update={key: language.wording(text, context=ROWS) for key, text in own.items()}
        )

    lists = {name: [*map(said, rows)] for name, rows in _lists(layout).items()}
    title = language.wording(layout.title, context=ROWS)
    return layout.model_copy(update={"title": title, "labels": said(layout.labels), **lists})


def _lists(layout: Layout) -> dict[str, list[Table]]:
    values = {name: getattr(layout, name) for name in inner_tables(type(layout))}
    return {name: rows for name, rows in values.items() if isinstance(rows, list)}


def _texts(table: Table) -> list[str]:
    return [text for key in annotated_with(type(table), Printed) if (text := getattr(table, key))]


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
