"""What a valid custom layout most likely doesn't mean."""

from collections.abc import Iterator

from rollsheet.dice.keys import Turn
from rollsheet.formulas.tree import supplied_in
from rollsheet.games.custom.areas import Area
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.custom.reading.area_slips import slips_of_area
from rollsheet.layout.messages import Finding
from rollsheet.pads.rows import Row
from rollsheet.pads.slips import slips_in_rows
from rollsheet.pads.words import quoted
from rollsheet.wording.phrases import counted


def slips(layout: CustomLayout) -> list[Finding]:
    design = design_of(layout)
    notes = [*_unused_dice(design), *_slips_of_the_turn(design, layout.turn)]
    for index, area in enumerate(design.areas):
        notes += (note.within("areas", index) for note in slips_of_area(area, design))
    return [*notes, *_slips_of_the_score(design, layout.rows or [])]


def _unused_dice(design: Design) -> Iterator[Finding]:
    """Without any `takes`, all the dice are left to the players."""
    cup = design.cup
    choices = [choice for area in design.areas for choice in area.takes or ()]
    if not choices or any(area.takes is None and not area.is_free for area in design.areas):
        return
    for index, kind in enumerate(cup.kinds):
        places = cup.names[kind]
        unused = [n for n in places if not any(choice.dice >> n & 1 for choice in choices)]
        if unused:
            name = kind if len(unused) == len(places) else cup.dice[unused[0]].name
            note = f"no area uses {name}, so what that shows makes no difference."
            yield Finding(
                f"{note} Name it in an area's takes, or remove it.",
                ("dice", index),
                on_page=f"{note} Name it in what a roll gives, or remove it.",
            )


def _slips_of_the_turn(design: Design, turn: Turn | None) -> Iterator[Finding]:
    cup = design.cup
    sizes = [choice.dice.bit_count() for area in design.areas for choice in area.takes or ()]
    if turn is None or not sizes:
        return
    if cup.moves > 1 and turn.use_up is None and len(cup.dice) > 1 and 1 in sizes:
        note = "one die may serve for several entries of a turn."
        yield Finding(
            f"{note} Add use_up = true if each serves only once, or else use_up = false.",
            ("turn", "moves"),
            on_page=f"{note} Decide that under “Each die serves”.",
        )
    needs_dice = all(area.is_free or area.takes for area in design.areas) and min(sizes) > 0
    if cup.uses_up and needs_dice and (most := len(cup.dice) // min(sizes)) < cup.moves:
        note = f"the dice are used up after {counted(most, 'entry', 'entries')}."
        yield Finding(f"{note} Lower moves, or add dice.", ("turn", "moves"))


def _slips_of_the_score(design: Design, rows: list[Row]) -> Iterator[Finding]:
    pad = design.pad
    if pad.total is None:
        cause = "only repeated rows have formulas"
        if all(cell.is_box for cell in pad.cells):
            cause = "no row has a formula"
        note = f"{cause}, so this game has no score, and is not ranked."
        yield Finding(
            f'{note} End it with a row such as formula = "count({design.areas[0].id})".',
            ("rows",),
            on_page=f"{note} Choose what scores, and click “Add these points”.",
        )
        return
    if pad.called_total:  # Most notes on the rows would only follow from this one.
        yield Finding(
            f"as the last formula, {quoted(pad, pad.total)} is the score, and not "
            f"{quoted(pad, pad.called_total)}. If it is only for show, move it up, or make the two "
            "rows parts of one, with the total last.",
            ("rows", *pad.total.key, "formula"),
        )
    else:
        yield from slips_in_rows(pad, rows)
    yield from _unseen_areas(design)


def _unseen_areas(design: Design) -> Iterator[Finding]:
    """A free area may only keep count, and a box for points may score an area by hand."""
    if any(cell.is_box for cell in design.pad.cells):
        return
    seen = {
        source.area
        for key, tree in design.trees
        for name in supplied_in(tree)
        if (source := design.sources.get(name)) and key[:2] != ("areas", source.area)
    }
    for index, area in enumerate(design.areas):
        if index not in seen and not area.is_free and not _is_for_unwanted_rolls(area, design):
            example = f"{'sum' if area.entry == 'number' else 'count'}({area.id})"
            note = f"no formula looks at {area.id}, so its entries score nothing."
            advice = f"If they should, name it in a row, as in {example}."
            yield Finding(f"{note} {advice}", ("areas", index, "id"))


def _is_for_unwanted_rolls(area: Area, design: Design) -> bool:
    """Where players may not pass, an area without rules may take what another one would."""
    if design.cup.may_pass or area.rules or area.allow is not None or area.takes is None:
        return False
    return any(other.takes == area.takes for other in design.areas if other is not area)
