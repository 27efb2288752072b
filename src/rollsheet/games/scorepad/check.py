"""Checking a pad's layout: what it holds, who wins, and the slips in its formulas.

A slip is a formula that works, but most likely not as it was meant: it leaves a row out, or adds
one twice.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rollsheet.games.interface import Analysis, Watch
from rollsheet.games.scorepad.formula.tree import (
    COMPARISONS,
    Call,
    Chain,
    Rows,
    Tree,
    amounts_of,
    parts_of,
    rows_in,
)
from rollsheet.games.scorepad.layout import ScorePadLayout
from rollsheet.games.scorepad.pad import Line, Pad, pad_of
from rollsheet.games.scorepad.words import quoted
from rollsheet.layout.messages import Finding
from rollsheet.wording.phrases import counted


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
    notes = slips(layout)
    if pad.total:
        summary.append(f"The {layout.winner} {quoted(pad.total)} wins.")
    else:
        advice = (
            "no row has a formula, so nothing is added up and no winner is named. "
            f"End the pad with one, such as sum({pad.lines[0].id}:{pad.lines[-1].id})."
        )
        notes.append(Finding(advice, ("rows",)))
    return Analysis(CheckDetails(), summary, notes)


def slips(layout: ScorePadLayout) -> list[Finding]:
    pad = pad_of(layout.rows)
    notes = list(_not_counted(layout, pad, pad.total)) if pad.total else []
    added = _what_each_adds(pad)
    for line in pad.lines:
        slip = None if line.formula is None else next(_slips_in(pad, line.formula, added), None)
        if slip:
            notes.append(Finding(slip, ("rows", line.source, "formula")))
    return notes


def _not_counted(layout: ScorePadLayout, pad: Pad, total: Line) -> Iterator[Finding]:
    """Find the rows that the total leaves out. A subtotal may be just for show, so it passes."""
    needed = {total.place}
    for line in reversed(pad.lines):
        if line.place in needed and line.formula is not None:
            needed.update(rows_in(line.formula))
    left_out: dict[int, list[Line]] = {}
    for line in pad.lines:
        is_a_subtotal = line.formula is not None and _only_adds(line.formula)
        if line.place not in needed and not is_a_subtotal:
            left_out.setdefault(line.source, []).append(line)
    for source, lines in left_out.items():
        first = lines[0]
        remedy = f"name {first.id} in a formula"
        mends = []
        if first.place > total.place:
            remedy = f"move it up, and {remedy}"
        else:
            mends.append((f"Add it to {quoted(total)}", _total_with(lines, layout, total)))
        yield Finding(
            f"{quoted(first)} does not count towards {quoted(total)}. If it should, {remedy}.",
            ("rows", source, "label"),
            mends=tuple(mends),
        )


def _total_with(lines: Sequence[Line], layout: ScorePadLayout, total: Line) -> str:
    """Write the total's formula with these lines added. They all come from one row."""
    if len(lines) == 1:
        term = lines[0].id
    elif len(lines) == layout.rows[lines[0].source].repeat:
        term = f"sum({lines[0].id.removesuffix('1')})"
    else:
        term = f"sum({', '.join(line.id for line in lines)})"
    formula = (layout.rows[total.source].formula or "").strip()
    if isinstance(total.formula, Chain) and total.formula.operators[0] in COMPARISONS:
        formula = f"({formula.removeprefix('=')})"
    return f"{formula} + {term}"


def _only_adds(formula: Tree) -> bool:
    for part in parts_of(formula):
        if isinstance(part, Chain) and not set(part.operators) <= {"+", "-"}:
            return False
        if isinstance(part, Call) and part.name != "sum":
            return False
    return True


def _slips_in(pad: Pad, formula: Tree, added: Sequence[Counter[int]]) -> Iterator[str]:
    rounded_down = list(parts_of(formula, within_roundings=False))
    for part in parts_of(formula):
        match part:
            case Call("min" | "max" as name, (Rows(start, end),)) if end - start == 1:
                yield (
                    f"{name} of one row is just that row: a formula can't see the other players. "
                    "For a prize that one of them gets, add a row to write it in."
                )
            case Chain(("/",), (int(top), int(bottom))) if part in rounded_down:
                if 0 < top < bottom:
                    yield (
                        f"{top} / {bottom} is rounded down, so it is always 0. To keep fractions "
                        "exact, write the whole formula inside floor( )."
                    )
            case Call("sum", operands):
                for operand in operands:
                    if isinstance(operand, Rows):
                        yield from _added_with_its_source(pad.lines[operand.start : operand.end])
        if isinstance(part, Call | Chain):
            yield from _added_twice(pad, part, added)


def _added_with_its_source(lines: Sequence[Line]) -> Iterator[str]:
    """A range easily takes in both a count and the points that it earns."""
    by_place = {line.place: line for line in lines}
    for line in lines:
        if line.formula is None:
            continue
        for place in _amounts_in(line.formula):
            if place in by_place:
                yield (
                    f"this adds both {quoted(by_place[place])} and {quoted(line)}, which is worked "
                    "out from it, so it counts twice. If only one should count, name the rows one "
                    "by one."
                )


def _amounts_in(tree: Tree) -> Iterator[int]:
    """Yield the rows whose points go into the result, but none that only earns a bonus."""
    if isinstance(tree, Rows):
        yield from rows_in(tree)
    for operand in amounts_of(tree):
        yield from _amounts_in(operand)


def _added_twice(pad: Pad, tree: Tree, added: Sequence[Counter[int]]) -> Iterator[str]:
    """Find rows that are added twice, even through subtotals, but not within one subtotal."""
    terms = [place for place, _ in _terms(tree)]
    for place, times in _times_added(tree, added).items():
        ways = [term for term in terms if added[term][place]]
        if abs(times) > 1 and len(ways) > 1:
            subtotals = [quoted(pad.lines[term]) for term in ways if term != place]
            within = f", as it is also in {subtotals[-1]}" if subtotals else ""
            yield f"this adds {quoted(pad.lines[place])} twice{within}. Name each row only once."


def _what_each_adds(pad: Pad) -> list[Counter[int]]:
    """For each line, count how often each line is in it: itself, and all that its formula adds."""
    added: list[Counter[int]] = []
    for line in pad.lines:
        times = Counter() if line.formula is None else _times_added(line.formula, added)
        times[line.place] = 1
        added.append(times)
    return added


def _times_added(tree: Tree, added: Sequence[Counter[int]]) -> Counter[int]:
    times: Counter[int] = Counter()
    for term, sign in _terms(tree):
        times.update({place: sign * count for place, count in added[term].items()})
    return times


def _terms(tree: Tree, sign: int = 1) -> Iterator[tuple[int, int]]:
    """Yield the place of each row that is simply added or taken away, with 1 or -1."""
    match tree:
        case Rows():
            yield from ((place, sign) for place in rows_in(tree))
        case Call("sum", operands):
            for operand in operands:
                yield from _terms(operand, sign)
        case Chain(signs, operands) if signs[0] in ("+", "-"):
            for written, operand in zip(("+", *signs), operands, strict=True):
                yield from _terms(operand, sign if written == "+" else -sign)
