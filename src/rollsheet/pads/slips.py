"""Finding the slips in a pad's formulas.

A slip is a formula that works, but most likely not as it was meant: it leaves a row out, or adds
one twice.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from rollsheet.formulas.tree import (
    COMPARISONS,
    Call,
    Cells,
    Chain,
    Supplied,
    Tree,
    amounts_of,
    parts_of,
)
from rollsheet.layout.messages import Finding, Key
from rollsheet.pads.pad import Cell, Pad
from rollsheet.pads.rows import Row
from rollsheet.pads.words import quoted


def slips_in_rows(pad: Pad, rows: Sequence[Row]) -> list[Finding]:
    notes: list[Finding] = []
    if pad.total:
        notes += _not_counted(rows, pad, pad.total)
        notes += _one_round_of_a_running_total(pad, pad.total)
        notes += _total_taken_away(pad, pad.total)
    if pad.ends is not None:
        notes += _blanks_in_the_ending(pad, pad.ends)
    added = _what_each_adds(pad)
    # Only the last round is looked at, as a range such as points1:points starts out as one row.
    formulas = {cell.key: cell.formula for cell in pad.cells if cell.formula is not None}
    for key, formula in formulas.items():
        if slip := next(_slips_in(pad, formula, added), None):
            notes.append(Finding(slip, ("rows", *key, "formula")))
    for key, test in {check.key: check.test for check in pad.checks}.items():
        if slip := next(_one_player_for_all(pad, test, ("sum", "min", "max")), None):
            notes.append(Finding(slip, ("rows", *key, "check")))
    return notes


def _blanks_in_the_ending(pad: Pad, ends: Tree) -> Iterator[Finding]:
    for part in parts_of(ends):
        match part:
            case Call("min", (Cells((place, _, *_)) | Call("everyone", (Cells((place, _, *_)),)),)):
                yield Finding(
                    "rounds that are not played yet count as 0 here, so the game may end too soon. "
                    f"For the latest round, write last({bare_id(pad.cells[place])}).",
                    ("ends",),
                )


def running_totals_of(pad: Pad) -> set[Key]:
    """Find the formulas that build on their own earlier rounds."""
    results = [cell for cell in pad.cells if not cell.is_box]
    return {cell.key for cell in results if cell.key in (pad.cells[n].key for n in cell.needs)}


def _one_round_of_a_running_total(pad: Pad, total: Cell) -> Iterator[Finding]:
    """A total such as running20 is 0 until that round is played, which it may never be."""
    for place, _ in _terms(total.formula or Fraction(0)):
        cell = pad.cells[place]
        is_alone = sum(pad.cells[other].key == cell.key for other in total.needs) == 1
        if is_alone and cell.key in running_totals_of(pad):
            yield Finding(
                f"{cell.id} counts as 0 until that round is played. For the latest running total, "
                f"write last({bare_id(cell)}).",
                ("rows", *total.key, "formula"),
            )


def _total_taken_away(pad: Pad, last: Cell) -> Iterator[Finding]:
    """A row such as 100 - total may be only for show, but it turns the ranking round."""
    total = pad.called_total
    if total and (total.place, -1) in _terms(last.formula or Fraction(0)):
        yield Finding(
            f"as the last formula, {quoted(pad, last)} decides who wins, and not "
            f"{quoted(pad, total)}. If it is only for show, make the two rows parts of one, with "
            "the total last.",
            ("rows", *last.key, "formula"),
        )


def bare_id(cell: Cell) -> str:
    return cell.id.removesuffix("" if cell.round is None else str(cell.round))


def _not_counted(rows: Sequence[Row], pad: Pad, total: Cell) -> Iterator[Finding]:
    """Find the rows that the total leaves out.

    A subtotal may be just for show, and so may whatever is shared. So may a result that stands
    beside another that counts.
    """
    needed, running_totals = pad.deciding, running_totals_of(pad)
    scored_lines = {cell.line for cell in pad.cells if cell.place in needed and not cell.is_box}
    left_out: dict[Key, list[Cell]] = {}
    for cell in pad.cells:
        is_for_show = cell.is_shared or cell.is_left_out
        if cell.formula is not None:
            is_a_subtotal = _only_adds(cell.formula) or cell.key in running_totals
            is_for_show = is_for_show or is_a_subtotal or cell.line in scored_lines
        if cell.place not in needed and not is_for_show:
            left_out.setdefault(cell.key, []).append(cell)
    for key, cells in left_out.items():
        first = cells[0]
        remedy = f"name {first.id} in a formula"
        mends = []
        if first.place > total.place:
            remedy = f"move it up, and {remedy}"
        elif len(total.key) == 1:
            mends.append((f"Add it to {quoted(pad, total)}", _total_with(cells, rows, total)))
        yield Finding(
            f"{quoted(pad, first)} does not count towards {quoted(pad, total)}. "
            f"If it should, {remedy}.",
            ("rows", *key, "label"),
            mends=tuple(mends),
        )


def _total_with(cells: Sequence[Cell], rows: Sequence[Row], total: Cell) -> str:
    """Write the total's formula with these cells added. They all come from one row or part."""
    if len(cells) == 1:
        term = cells[0].id
    elif len(cells) == rows[int(cells[0].key[0])].repeat:
        term = f"sum({bare_id(cells[0])})"
    else:
        term = f"sum({', '.join(cell.id for cell in cells)})"
    formula = (rows[int(total.key[0])].formula or "").strip()
    if isinstance(total.formula, Chain) and total.formula.operators[0] in COMPARISONS:
        formula = f"({formula.removeprefix('=')})"
    return f"{formula} + {term}"


def _only_adds(formula: Tree) -> bool:
    for part in parts_of(formula):
        if isinstance(part, Supplied):  # The sum of an area is points, and no subtotal.
            return False
        if isinstance(part, Chain) and not set(part.operators) <= {"+", "-"}:
            return False
        if isinstance(part, Call) and part.name not in ("sum", "nothing"):
            return False
    return True


def _slips_in(pad: Pad, formula: Tree, added: Mapping[int, Counter[int]]) -> Iterator[str]:
    yield from _one_player_for_all(pad, formula, ("min", "max"))
    for part in parts_of(formula):
        match part:
            case Call("sum", (Cells((place,)),)) if _is_one_round_of_several(pad, place):
                yield (
                    f"this sum has only one round of {bare_id(pad.cells[place])} in it. For a "
                    "running total, write previous(running) + points, with your own ids."
                )
            case Chain(("//",), (Fraction() as top, Fraction() as bottom)) if 0 < top < bottom:
                yield (
                    f"{top} / {bottom} is rounded down, so it is always 0. To keep fractions "
                    "exact, write the whole formula inside floor( )."
                )
            case Call("sum", operands):
                for operand in operands:
                    if isinstance(operand, Cells):
                        yield from _added_with_its_source(pad, operand.places)
        if isinstance(part, Call | Chain):
            yield from _added_twice(pad, part, added)


def _one_player_for_all(pad: Pad, formula: Tree, functions: Sequence[str]) -> Iterator[str]:
    for part in parts_of(formula):
        match part:
            case Call(name, (Cells((place,)),)) if name in functions:
                yield (
                    f"{name} of one row is just that row. To look at all the players, write "
                    f"{name}(everyone({bare_id(pad.cells[place])}))."
                )


def _is_one_round_of_several(pad: Pad, place: int) -> bool:
    return sum(cell.key == pad.cells[place].key for cell in pad.cells) > 1


def _added_with_its_source(pad: Pad, places: Sequence[int]) -> Iterator[str]:
    """A range easily takes in both a count and the points that it earns."""
    for cell in (pad.cells[place] for place in places):
        if cell.formula is None:
            continue
        for place in _amounts_in(cell.formula):
            if place in places and pad.cells[place].key == cell.key:
                yield (
                    f"{bare_id(cell)} is a running total, so this counts the early rounds again "
                    f"and again. For the latest running total, write last({bare_id(cell)})."
                )
            elif place in places:
                yield (
                    f"this adds both {quoted(pad, pad.cells[place])} and {quoted(pad, cell)}, "
                    "which is worked out from it, so it counts twice. If only one should count, "
                    "name the rows one by one."
                )


def _amounts_in(tree: Tree) -> Iterator[int]:
    """Yield the cells whose points go into the result, but none that only earns a bonus."""
    if isinstance(tree, Cells):
        yield from tree.places
    for operand in amounts_of(tree):
        yield from _amounts_in(operand)


def _added_twice(pad: Pad, tree: Tree, added: Mapping[int, Counter[int]]) -> Iterator[str]:
    """Find cells that are added twice, even through subtotals, but not within one subtotal."""
    terms = [place for place, _ in _terms(tree)]
    for place, times in _times_added(tree, added).items():
        ways = [term for term in terms if added[term][place]]
        # A round may well score another round's box again, as a strike does in bowling.
        is_a_bonus = len({pad.cells[term].round for term in ways} - {None}) > 1
        if abs(times) > 1 and len(ways) > 1 and not is_a_bonus:
            name = quoted(pad, pad.cells[place])
            subtotals = [quoted(pad, pad.cells[term]) for term in ways if term != place]
            within = f", as it is also in {subtotals[-1]}" if subtotals else ""
            yield f"this adds {name} twice{within}. Name each row only once."


def _what_each_adds(pad: Pad) -> dict[int, Counter[int]]:
    """For each cell, count how often each cell is in it: itself, and all that its formula adds."""
    added: dict[int, Counter[int]] = {}
    for cell in pad.order:
        times = Counter() if cell.formula is None else _times_added(cell.formula, added)
        times[cell.place] = 1
        added[cell.place] = times
    return added


def _times_added(tree: Tree, added: Mapping[int, Counter[int]]) -> Counter[int]:
    times: Counter[int] = Counter()
    for term, sign in _terms(tree):
        times.update({place: sign * count for place, count in added[term].items()})
    return times


def _terms(tree: Tree, sign: int = 1) -> Iterator[tuple[int, int]]:
    """Yield the place of each row that is simply added or taken away, with 1 or -1."""
    match tree:
        case Cells(places):
            yield from ((place, sign) for place in places)
        case Call("sum", operands):
            for operand in operands:
                yield from _terms(operand, sign)
        case Chain(signs, operands) if signs[0] in ("+", "-"):
            for written, operand in zip(("+", *signs), operands, strict=True):
                yield from _terms(operand, sign if written == "+" else -sign)
