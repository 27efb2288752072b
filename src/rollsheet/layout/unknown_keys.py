"""What was probably meant by a key that no layout has."""

from collections.abc import Mapping

from rollsheet.errors import did_you_mean, nearest
from rollsheet.layout.keys import Table, container_of, inner_tables
from rollsheet.layout.messages import BadValueError, Finding, Key, heading_of, key_path
from rollsheet.wording.phrases import shown

_SYNONYMS = {"color": "accent", "colour": "accent"}


def unknown_key(key: Key, model: type[Table], rule: Exception | None) -> Finding:
    """A table whose keys are free to choose has a `rule` that says what it takes."""
    table, name = key[:-1], str(key[-1])
    known = _known_keys(model, table)
    problem = f'unknown key "{shown(name)}"'
    meant = _meant(table, name, known)
    if meant is None:
        advice = str(rule or did_you_mean(name, known.get(table, [])))
        in_python = rule.in_python if isinstance(rule, BadValueError) else advice
    else:
        home, is_elsewhere = meant[:-1], meant[:-1] != table
        rename = [f"Did you mean {meant[-1]}?"] * (meant[-1] != name)
        place = f"under {heading_of(home)}" if home else "above the first [heading]"
        advice = " ".join(rename + [f"Move it {place}."] * is_elsewhere)
        place = f"into {key_path(home)}" if home else f"out of {key_path(table)}"
        in_python = " ".join(rename + [f"Move it {place}."] * is_elsewhere)
    return Finding(
        f"{problem}{f' under {heading_of(table)}' if table else ''}. {advice}",
        key,
        in_python=f"{problem}{f' in {key_path(table)}' if table else ''}. {in_python}",
        is_unknown_key=True,
        meant=meant,
    )


def _known_keys(model: type[Table], here: Key) -> dict[Key, list[str]]:
    """By table. Of a list of [[tables]], only the one here could be meant."""
    known: dict[Key, list[str]] = {(): list(model.model_fields)}
    for name, inner in inner_tables(model).items():
        if container_of(model.model_fields[name]) is dict:
            known[name,] = list(inner.model_fields)
        elif here[:1] == (name,):
            known[here] = list(inner.model_fields)
    return known


def _meant(table: Key, written: str, known: Mapping[Key, list[str]]) -> Key | None:
    name = _SYNONYMS.get(written, written)
    close = nearest(name, known.get(table, []))
    for home, names in known.items():
        # Labels are common words: "name" at the top is more likely a typing mistake than a label.
        if name in names and not (home == ("labels",) and close):
            return (*home, name)
    if close:
        return (*table, close)
    elsewhere = {each: home for home in known if home != ("labels",) for each in known[home]}
    close = nearest(name, elsewhere)
    return (*elsewhere[close], close) if close else None
