"""What a pad's box is called, and what it takes."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from rollsheet.formulas.decimals import decimals_in
from rollsheet.locale.language import ENGLISH, Language, Plural, message
from rollsheet.pads.entries import TICK, written
from rollsheet.pads.pad import Cell, Check, Line, Pad
from rollsheet.wording.phrases import shortened

# Translators: on a score pad, such as of the second ball after a strike in bowling.
CLOSED = message("This box is not in play now.")
# Translators: counted by the {values}, such as "0, 15 and 30".
ONLY = Plural("Only {values} goes here.", "Only these go here: {values}.")
STATUS = {
    # Translators: {rule} is a sentence, such as "Only 0 or 25 goes here."
    "refused": message("{row}: {rule}"),
    "closed": CLOSED,
}
# Translators: on a score pad's box.
_WHOLE_NUMBERS = message("Only a whole number from {least} to {most} goes here.")

_MOST_LISTED = 7
_LONGEST_LIST = 36  # for the status line


def decimal_point(language: Language) -> str:
    # Translators: one and a half, with a point or a comma as your language writes it.
    return "," if "," in language.say("1.5") else "."


def name_of_line(line: Line, language: Language, length: int = 60) -> str:
    # Translators: a row of a score pad that has no label.
    return shortened(line.label, length) or language.say("Row {number}", number=line.number)


def name_of(pad: Pad, cell: Cell, language: Language, length: int = 60) -> str:
    """Name a cell by its line and, if it is a part, by its own label: "Hand 3, Bid"."""
    name = name_of_line(pad.lines[cell.line], language, length)
    return f"{name}, {shortened(cell.label, length)}" if cell.label else name


def quoted(pad: Pad, cell: Cell) -> str:
    """Name a cell in a message about the layout, which is always in English."""
    return f'"{name_of(pad, cell, ENGLISH)}"'


def failure_of(check: Check, language: Language) -> str:
    # Translators: a row of a score pad has broken a rule that its maker has not put in words.
    return check.message or language.say("Something here can't be right.")


def rule_of(cell: Cell, language: Language, is_short: bool = False) -> str:
    """Say what a box takes."""
    rule = _numbers_taken(cell, language, is_short)
    if not cell.symbols:
        return rule
    # Translators: after a sentence on which numbers a box takes. {signs} is such as "X, /".
    signs = language.say("Or write: {signs}", signs=", ".join(cell.symbols))
    return f"{rule} {signs}"


def _numbers_taken(cell: Cell, language: Language, is_short: bool) -> str:
    point = decimal_point(language)
    if cell.is_tick:
        return language.say(ONLY, count=1, values=TICK)
    if cell.values:
        values = _listed(cell.values, point, is_short)
        return language.say(ONLY, count=len(cell.values), values=values)
    ends = {"least": _plainly(cell.least, point), "most": _plainly(cell.most, point)}
    if cell.decimals:
        with_decimals = Plural(
            "Only a number from {least} to {most} goes here, with up to {count} decimal.",
            "Only a number from {least} to {most} goes here, with up to {count} decimals.",
        )
        return language.say(with_decimals, count=cell.decimals, **ends)
    return language.say(_WHOLE_NUMBERS, **ends)


def whole_numbers_taken(numbers: Sequence[int], language: Language) -> str:
    """Say that only these go in a box. They come in order."""
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return language.say(_WHOLE_NUMBERS, least=numbers[0], most=numbers[-1])
    values = _listed(tuple(map(Fraction, numbers)), ".", is_short=True)
    return language.say(ONLY, count=len(numbers), values=values)


def _plainly(number: Fraction, point: str) -> str:
    return written(number, decimals_in(number), point)


def _listed(values: tuple[Fraction, ...], point: str, is_short: bool) -> str:
    words = [_plainly(value, point) for value in values]
    between = "; " if any("," in word for word in words) else ", "
    if len(values) > _MOST_LISTED:
        # Even steps may follow a 0 for a miss, as in 0, 5, 6, 7 ... 30.
        steps = {b - a for a, b in pairwise(values[1:])}
        if len(steps) == 1:
            return f"{between.join(words[:4])} ... {words[-1]}"
    whole = between.join(words)
    if is_short and len(whole) > _LONGEST_LIST:
        return whole[:_LONGEST_LIST].rpartition(" ")[0] + " ..."
    return whole
