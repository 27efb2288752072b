"""What was probably meant by a key that no layout has."""

from collections.abc import Mapping

from rollsheet.errors import did_you_mean, nearest
from rollsheet.layout.messages import Key, LayoutMessage
from rollsheet.layout.model import Layout, Table
from rollsheet.phrases import shortened, without_controls

_SYNONYMS = {"color": "accent", "colour": "accent"}


def unknown_key(key: Key, model: type[Layout], rule: Exception | None) -> LayoutMessage:
    """A table of free keys, such as [scoring], has a `rule` that says what it takes."""
    known: dict[Key, list[str]] = {(): list(model.model_fields)}
    for name, info in model.model_fields.items():
        if isinstance(info.annotation, type) and issubclass(info.annotation, Table):
            known[name,] = list(info.annotation.model_fields)
    table, name = key[:-1], key[-1]
    problem = f'unknown key "{without_controls(shortened(name))}"' + (
        f" under [{table[0]}]." if table else "."
    )
    meant = _meant(key, known)
    if meant is None:
        advice = str(rule or did_you_mean(name, known[table]))
    else:
        home = f"under [{meant[0]}]" if meant[1:] else "above the first [heading]"
        steps = [f"Did you mean {meant[-1]}?"] * (meant[-1] != name)
        advice = " ".join(steps + [f"Move it {home}."] * (meant[:-1] != table))
    return LayoutMessage(f"{problem} {advice}", key, is_unknown_key=True, meant=meant)


def _meant(key: Key, known: Mapping[Key, list[str]]) -> Key | None:
    table, name = key[:-1], _SYNONYMS.get(key[-1], key[-1])
    close = nearest(name, known.get(table, []))
    for home, names in known.items():
        # Labels are common words: "name" at the top is more likely a slip than a label.
        if name in names and not (home == ("labels",) and close):
            return (*home, name)
    if close:
        return (*table, close)
    elsewhere = {each: home for home in known if home != ("labels",) for each in known[home]}
    close = nearest(name, elsewhere)
    return (*elsewhere[close], close) if close else None
