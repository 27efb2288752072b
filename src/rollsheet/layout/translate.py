"""A layout's standard words in a language. What the layout says itself always wins."""

from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

import tomli

from rollsheet.layout.keys import Printed, Table, annotated_with, inner_tables
from rollsheet.layout.model import Labels, Layout, Standard
from rollsheet.locale.language import Language, Message, running
from rollsheet.system.resources import LAYOUTS, built_in_layouts
from rollsheet.wording.phrases import shortened

L = TypeVar("L", bound=Layout)

# A catalog has the built-in layouts' words in these contexts.
SUBTITLE, ROWS = "subtitle", "rows"

_MANY = 30  # stands for a count that is not known


def translated(layout: L, language: Language) -> tuple[L, Language]:
    """Set all of the layout's labels. The language that comes back has them in its sentences."""
    if language.translations and _has_built_in_words(layout, language):
        layout = _with_rows_translated(layout, language)
    labels, language = _labels(type(layout.labels), language, layout)
    words = {
        "labels": layout.labels.model_copy(update=labels),
        "subtitle": language.wording(layout.subtitle, context=SUBTITLE),
    }
    if layout.title == type(layout).model_fields["title"].default:
        words["title"] = language.wording(layout.title)
    return layout.model_copy(update=words), language


def words_with_rows(layout: Layout) -> list[str]:
    """List the words in a layout's [[tables]] and, if there are any, its title and labels."""
    in_rows: list[str] = []
    for rows in _lists(layout).values():
        for row in rows:
            in_rows += _texts(row).values()
    labels = layout.labels.model_dump(exclude_unset=True).values()
    return [layout.title, *labels, *in_rows] if in_rows else []


def _has_built_in_words(layout: Layout, language: Language) -> bool:
    """A built-in layout and its copies are translated. One that shares a few words is not."""
    texts = words_with_rows(layout)
    known = [text for text in texts if (ROWS, text) in language.translations]
    if len(known) > len(texts) / 2:
        return True
    return any(_has_built_in_rows(name, rows) for name, rows in _lists(layout).items() if rows)


def _has_built_in_rows(name: str, rows: list[Table]) -> bool:
    """Look for a whole row of a built-in layout, or for two with the same ids and words.

    One id and its word are not enough, as many a pad has a row `total` that says "Total".
    """
    given = [row.model_dump(exclude_defaults=True) for row in rows]
    keys = ["id", *annotated_with(type(rows[0]), Printed)]

    def id_and_words(row: dict[str, Any]) -> list[object]:
        return [row.get(key) for key in keys]

    given_words = [id_and_words(row) for row in given]
    for built_in in _built_in_rows(name):
        alike = [row for row in built_in if "id" in row and id_and_words(row) in given_words]
        if len(alike) >= 2 or any(row in given for row in alike):
            return True
    return False


@cache
def _built_in_rows(name: str) -> list[list[dict[str, Any]]]:
    paths = [LAYOUTS / f"{layout}.toml" for layout in built_in_layouts()]
    return [tomli.loads(path.read_text("utf-8")).get(name, []) for path in paths]


def _with_rows_translated(layout: L, language: Language) -> L:
    def translate(table: Table) -> Table:
        texts = {key: text for key, text in _texts(table).items() if key in table.model_fields_set}
        words = {key: language.wording(text, context=ROWS) for key, text in texts.items()}
        return table.model_copy(update=words)

    lists = {name: [translate(row) for row in rows] for name, rows in _lists(layout).items()}
    title = language.wording(layout.title, context=ROWS)
    return layout.model_copy(update={"title": title, "labels": translate(layout.labels), **lists})


def _lists(layout: Layout) -> dict[str, list[Table]]:
    values = {name: getattr(layout, name) for name in inner_tables(type(layout))}
    return {name: rows for name, rows in values.items() if isinstance(rows, list)}


def _texts(table: Table) -> dict[str, str]:
    keys = annotated_with(type(table), Printed)
    return {key: getattr(table, key) for key in keys if getattr(table, key)}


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
