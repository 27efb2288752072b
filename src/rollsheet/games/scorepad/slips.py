"""Formulas that work, but most likely not as they were meant: rows left out, or added twice."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rollsheet.games.scorepad.formula.tree import (
    COMPARISONS,
    ROUNDINGS,
    Call,
    Chain,
    Rows,
    Tree,
    amounts_of,
    parts_of,
    rows_in,
)
from rollsheet.games.scorepad.layout import ScorePadLayout
from rollsheet.games.scorepad.pad import Line, Pad, pad_of, sum_of
from rollsheet.games.scorepad.words import quoted
from rollsheet.layout.messages import Finding


def slips(layout: ScorePadLayout) -> list[Finding]:
    pad = pad_of(layout.rows)
    notes = [*_not_counted(layout, pad, pad.total)] if pad.total else []
    added = _what_each_adds(pad)
    for line in pad.lines:
        if slip := next(_slips_in(pad, line.formula or 0, added), None):
            notes.append(Finding(slip, ("rows", line.source, "formula")))
    return notes


def _not_counted(layout: ScorePadLayout, pad: Pad, total: Line) -> Iterator[Finding]:
    """Most likely, the row was added and the formula forgotten. A subtotal may be just for show."""
    needed = {total.number - 1}
    for place, line in reversed([*enumerate(pad.lines)]):
        if place in needed and line.formula is not None:
            needed.update(rows_in(line.formula))
    left_out: dict[int, list[Line]] = {}
    for place, line in enumerate(pad.lines):
        if place not in needed and not _is_a_subtotal(line):
            left_out.setdefault(line.source, []).append(line)
    for source, lines in left_out.items():
        first = lines[0]
        remedy = f"name {first.id} in a formula"
        mends = []
        if first.number > total.number:
            remedy = f"move it up, and {remedy}"
        else:
            term = sum_of(layout.rows, lines)
            mends.append((f"Add it to {quoted(total)}", _total_with(term, layout, total)))
        yield Finding(
            f"{quoted(first)} does not count towards {quoted(total)}. If it should, {remedy}.",
            ("rows", source, "label"),
            mends=tuple(mends),
        )


def _total_with(term: str, layout: ScorePadLayout, total: Line) -> str:
    formula = (layout.rows[total.source].formula or "").strip()
    if isinstance(total.formula, Chain) and total.formula.operators[0] in COMPARISONS:
        formula = f"({formula.removeprefix('=')})"
    return f"{formula} + {term}"


def _is_a_subtotal(line: Line) -> bool:
    def only_adds(part: Tree) -> bool:
        if isinstance(part, Chain):
            return set(part.operators) <= {"+", "-"}
        return not isinstance(part, Call) or part.name == "sum"

    return line.formula is not None and all(map(only_adds, parts_of(line.formula)))


def _slips_in(pad: Pad, formula: Tree, added: Sequence[Counter[int]]) -> Iterator[str]:
    rounded_down = [*_outside_roundings(formula)]
    for part in parts_of(formula):
        match part:
            case Call("min" | "max" as name, (Rows(start, end),)) if end - start == 1:
                yield (
                    f"{name} of one row is just that row: a formula can't see the other players. "
                    "For a prize that one of them gets, add a row to write it in."
                )
            case Chain(("/",), (int(top), int(bottom))) if (
                0 < top < bottom and part in rounded_down
            ):
                yield (
                    f"{top} / {bottom} is rounded down, so it is always 0. To keep fractions "
                    "exact, write the whole formula inside floor( )."
                )
            case Call("sum", operands):
                for rows in (each for each in operands if isinstance(each, Rows)):
                    yield from _with_its_source(pad.lines[rows.start : rows.end])
        if isinstance(part, Call | Chain):
            yield from _added_twice(pad, part, added)


def _outside_roundings(tree: Tree) -> Iterator[Tree]:
    yield tree
    if isinstance(tree, Chain) or (isinstance(tree, Call) and tree.name not in ROUNDINGS):
        for operand in tree.operands:
            yield from _outside_roundings(operand)


def _with_its_source(lines: Sequence[Line]) -> Iterator[str]:
    """A range easily takes in both a count and the points that it earns."""
    by_place = {line.number - 1: line for line in lines}
    for line in lines:
        for place in _amounts_in(line.formula or 0):
            if place in by_place:
                yield (
                    f"this adds both {quoted(by_place[place])} and {quoted(line)}, which is worked "
                    "out from it, so it counts twice. If only one should count, name the rows one "
                    "by one."
                )


def _amounts_in(tree: Tree) -> Iterator[int]:
    """The rows whose points go into the result. One that only earns a bonus is none of them."""
    if isinstance(tree, Rows):
        yield from rows_in(tree)
    for operand in amounts_of(tree):
        yield from _amounts_in(operand)


def _added_twice(pad: Pad, tree: Tree, added: Sequence[Counter[int]]) -> Iterator[str]:
    """Also where a row comes in by way of subtotals. One that a subtotal doubles is noted there."""
    terms = [place for place, _ in _terms(tree, 1)]
    for place, times in _times_added(tree, added).items():
        ways = [term for term in terms if added[term][place]]
        if abs(times) > 1 and len(ways) > 1:
            subtotals = [quoted(pad.lines[term]) for term in ways if term != place]
            within = f", as it is also in {subtotals[-1]}" if subtotals else ""
            yield f"this adds {quoted(pad.lines[place])} twice{within}. Name each row only once."


def _what_each_adds(pad: Pad) -> list[Counter[int]]:
    """For each line, how often each is in it: itself once, and any that its formula adds."""
    added: list[Counter[int]] = []
    for place, line in enumerate(pad.lines):
        times = _times_added(line.formula or 0, added)
        times[place] = 1
        added.append(times)
    return added


def _times_added(tree: Tree, added: Sequence[Counter[int]]) -> Counter[int]:
    times: Counter[int] = Counter()
    for term, sign in _terms(tree, 1):
        times.update({place: sign * count for place, count in added[term].items()})
    return times


def _terms(tree: Tree, sign: int) -> Iterator[tuple[int, int]]:
    """The rows that this adds or takes away as they are, each with 1 or -1."""
    match tree:
        case Rows():
            yield from ((place, sign) for place in rows_in(tree))
        case Call("sum", operands):
            for operand in operands:
                yield from _terms(operand, sign)
        case Chain(signs, operands) if signs[0] in ("+", "-"):
            for written, operand in zip(("+", *signs), operands, strict=True):
                yield from _terms(operand, sign if written == "+" else -sign)
