"""Checking a pad's layout: what it holds, and formulas that are most likely not what was meant."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rollsheet.game import Analysis, Watch
from rollsheet.games.scorepad.formula.tree import (
    COMPARISONS,
    Call,
    Chain,
    Rows,
    Tree,
    parts_of,
    rows_in,
)
from rollsheet.games.scorepad.layout import ScorePadLayout
from rollsheet.games.scorepad.pad import Line, Pad, pad_of
from rollsheet.games.scorepad.words import name_of
from rollsheet.layout.messages import LayoutMessage
from rollsheet.locale.language import ENGLISH
from rollsheet.phrases import counted

_NO_TOTAL = (
    "no row has a formula, so nothing is added up and no winner is named. "
    "End the pad with one, such as sum({first}:{last})."
)


@dataclass(frozen=True)
class CheckDetails:
    """A pad has no figures of its own."""


def check(layout: ScorePadLayout, games: int, seed: int, watch: Watch) -> Analysis[CheckDetails]:
    pad = pad_of(layout.rows)
    computed = sum(line.formula is not None for line in pad.lines)
    summary = [
        f"{counted(len(pad.lines) - computed, 'row')} to fill in and "
        f"{counted(computed, 'formula')}, for {counted(layout.players, 'player')}."
    ]
    if pad.total:
        summary.append(f"The {layout.winner} {_quoted(pad.total)} wins.")
        notes = [*_not_counted(pad, pad.total)]
    else:
        advice = _NO_TOTAL.format(first=pad.lines[0].id, last=pad.lines[-1].id)
        notes = [LayoutMessage(advice, ("rows",))]
    for line in pad.lines:
        if slip := next(_slips(pad, line.formula or 0), None):
            notes.append(LayoutMessage(slip, ("rows", line.source, "formula")))
    return Analysis(CheckDetails(), summary, notes)


def _not_counted(pad: Pad, total: Line) -> Iterator[LayoutMessage]:
    """Most likely, the row was added and the formula forgotten. A subtotal may be just for show."""
    needed = {total.number - 1}
    for place, line in reversed([*enumerate(pad.lines)]):
        if place in needed and line.formula is not None:
            needed.update(rows_in(line.formula))
    left_out = [line for place, line in enumerate(pad.lines) if place not in needed]
    first_of_each = {line.source: line for line in reversed(left_out) if not _is_a_subtotal(line)}
    for source, line in reversed(first_of_each.items()):
        remedy = f"name {line.id} in a formula"
        if line.number > total.number:
            remedy = f"move it up, and {remedy}"
        yield LayoutMessage(
            f"{_quoted(line)} does not count towards {_quoted(total)}. If it should, {remedy}.",
            ("rows", source, "label"),
        )


def _is_a_subtotal(line: Line) -> bool:
    def only_adds(part: Tree) -> bool:
        if isinstance(part, Chain):
            return set(part.operators) <= {"+", "-"}
        return not isinstance(part, Call) or part.name == "sum"

    return line.formula is not None and all(map(only_adds, parts_of(line.formula)))


def _slips(pad: Pad, formula: Tree) -> Iterator[str]:
    for part in parts_of(formula):
        match part:
            case Call("min" | "max" as name, (Rows(start, end),)) if end - start == 1:
                yield (
                    f"{name} of one row is just that row: a formula can't see the other players. "
                    "For a prize that one of them gets, add a row to write it in."
                )
            case Call("sum", operands):
                for rows in (each for each in operands if isinstance(each, Rows)):
                    yield from _counted_twice(pad.lines[rows.start : rows.end])


def _counted_twice(added: Sequence[Line]) -> Iterator[str]:
    by_place = {line.number - 1: line for line in added}
    for line in added:
        for place in _amounts_in(line.formula or 0):
            if place in by_place:
                yield (
                    f"this adds both {_quoted(by_place[place])} and {_quoted(line)}, which is "
                    "worked out from it. If only one should count, name the rows one by one."
                )


def _amounts_in(tree: Tree) -> Iterator[int]:
    """The rows whose points go into the result. One that only earns a bonus is none of them."""
    match tree:
        case Rows():
            yield from rows_in(tree)
        case Call(name, operands) if name not in ("and", "or", "count"):
            yield from (place for each in operands[name == "if" :] for place in _amounts_in(each))
        case Chain(signs, operands) if signs[0] not in COMPARISONS:
            yield from (place for each in operands for place in _amounts_in(each))


def _quoted(line: Line) -> str:
    return f'"{name_of(line, ENGLISH)}"'
