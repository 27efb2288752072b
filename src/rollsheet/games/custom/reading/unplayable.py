"""The faults that show when one tries to make a first move."""

from collections.abc import Collection, Iterator

from rollsheet.dice.keys import MOST_NUMBER
from rollsheet.formulas.tree import places_in, steps_of, supplied_in
from rollsheet.games.custom import rules
from rollsheet.games.custom.areas import Area, Space
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.maps import PLAIN
from rollsheet.games.custom.names import AROUND, COLUMN_NUMBER, ROW_NUMBER, VALUE, range_of
from rollsheet.games.custom.position import Position
from rollsheet.layout.messages import Finding
from rollsheet.wording.phrases import listed

_MOST_STEPS_TRIED = 30_000  # in one area. Past that, it is taken to have a first entry.
_STEPS_OF_A_TRY = 10
_MOST_LISTED = 6


def faults_of_takes(area: Area, design: Design) -> Iterator[Finding]:
    """The key starts at the area."""
    if problem := _why_no_roll_fits(area, design):
        yield Finding(f"no roll can ever be written here: {problem}.", ("takes",))


def faults_at_the_start(design: Design, sound: Collection[int]) -> Iterator[Finding]:
    """Only the areas with the indexes in `sound` are tried. The others have faults already."""
    start, waiting = Position(design), []
    for index in sound:
        area = design.areas[index]
        yield from (fault.within("areas", index) for fault in _givens_against_rules(start, area))
        if _may_have_a_first_entry(start, area):
            continue
        if _waits_for_another(area, index, design):
            waiting.append(index)
        else:
            yield _no_first_entry(area).within("areas", index)
    with_moves = [index for index, area in enumerate(design.areas) if not area.is_free]
    if with_moves and set(with_moves) <= set(waiting):
        yield Finding(
            "no area takes a first entry, so the game would be over at once. Let this hold on an "
            "empty sheet.",
            ("areas", with_moves[0], "allow"),
        )


def faults_of_the_end(design: Design) -> Iterator[Finding]:
    ends, start = design.pad.ends, Position(design)
    if ends is None:
        return
    example = f"full({design.areas[0].id})"
    if not supplied_in(ends) and not list(places_in(ends)):
        problem = "this names nothing, so it holds from the start or never."
        yield Finding(f"{problem} Write a formula such as {example}.", ("ends",))
    elif rules.has_ended(start, start.tally()):
        problem = "this holds on an empty sheet, so the game would be over at once."
        yield Finding(f"{problem} Say when it ends, as in {example}.", ("ends",))


def spelled(numbers: Collection[int], design: Design) -> str:
    """Write numbers and symbols for a message."""
    texts = {face.number: face.text for die in design.cup.dice for face in die.faces}
    for area in design.areas:
        texts |= {number: text for text, number in area.symbols.items()}
        texts |= {space.wanted: str(space.printed) for space in area.spaces if space.wanted}
    plain = sorted(number for number in numbers if number <= MOST_NUMBER)
    words = list(map(str, plain))
    if len(plain) > 2 and plain[-1] - plain[0] == len(plain) - 1:
        words = [f"{plain[0]} to {plain[-1]}"]
    words += [f'"{texts[n]}"' for n in sorted(numbers) if n > MOST_NUMBER and n in texts]
    if len(words) > _MOST_LISTED:
        words[_MOST_LISTED:] = ["others"]
    return listed(words) or "no whole number"


def _why_no_roll_fits(area: Area, design: Design) -> str | None:
    if area.offered is None or area.takes_one_of(area.offered):
        return None
    gives = f"this gives {spelled(area.offered, design)}"
    if area.entry == "tick":
        return f"{gives}, and no space asks for that. Change it, or the spaces' numbers"
    if area.entry == "symbol":
        return f"{gives}, and none of this area's symbols. Put those on the dice, as their faces"
    faces = {face.number for die in design.cup.dice for face in die.faces}
    if area.offered and area.offered <= faces and min(area.offered) > MOST_NUMBER:
        return f"{gives}, but the area takes numbers. List those symbols in entry"
    taken = range_of(area)
    return f"{gives}, but the area takes {taken[0]} to {taken[-1]}. Change it, or min and max"


def _givens_against_rules(start: Position, area: Area) -> Iterator[Finding]:
    """Try each given against those before it, so that two that clash are one fault."""
    so_far, letters = Position(start.design, [None] * len(start.entries)), set[str]()
    for space in area.spaces:
        if space.given is None:
            continue
        rule = rules.rule_against_value(so_far, space, space.given)
        if rule is None:
            so_far.entries[space.index] = space.given
        elif space.letter not in letters:
            letters.add(space.letter)
            advice = "Change the given, or the map."
            if rule == "different-in-region" and space.region == space.letter:
                advice = "If its spaces are no region of their own, set its region."
            problem = f"at {space.cell.place}, this given breaks the rule {rule}. {advice}"
            yield Finding(problem, ("legend", space.letter or PLAIN, "given"))


def _may_have_a_first_entry(start: Position, area: Area) -> bool:
    """Try the entries one by one. `rules.moves_in` could take minutes to say that none fits."""
    sees = set() if area.allow is None else supplied_in(area.allow)
    each_try = _STEPS_OF_A_TRY + (0 if area.allow is None else steps_of(area.allow))
    steps = _MOST_STEPS_TRIED
    for space in _unlike_spaces(start, area, sees):
        for value in area.values or [space.worth]:
            steps -= each_try
            if steps < 0:
                return True
            if rules.rule_against_value(start, space, value):
                continue
            if rules.is_allowed(start, space, value):
                return True
            if VALUE not in sees:
                break
    return False


def _unlike_spaces(start: Position, area: Area, sees: set[str]) -> Iterator[Space]:
    """Yield the spaces that are open at the start, but only one of those that look alike."""
    has_givens, seen = len(area.open_spaces) < len(area.spaces), set[object]()
    names = [name for name in AROUND if has_givens or name in sees]
    for space in area.open_spaces:
        can_be_ticked = area.offered is None or space.wanted is None or space.wanted in area.offered
        if (area.entry == "tick" and not can_be_ticked) or rules.rule_against_place(start, space):
            continue
        around = [tuple(start.at(rules.spaces_around(name, area, space))) for name in names]
        column = space.cell.column if has_givens or COLUMN_NUMBER in sees else None
        look = (space.wanted, space.cell.row if ROW_NUMBER in sees else None, column, *around)
        if look not in seen:
            seen.add(look)
            yield space


def _waits_for_another(area: Area, index: int, design: Design) -> bool:
    names = set() if area.allow is None else supplied_in(area.allow)
    return any(design.sources[name].area != index for name in names & design.sources.keys())


def _no_first_entry(area: Area) -> Finding:
    if area.allow is None:
        problem = "by these rules, nothing can ever be written here. Change them, or the spaces."
        return Finding(problem, ("rules",))
    return Finding(
        "this refuses every first entry, so nothing can ever be written here. Let it hold while "
        f"the area is empty, as in or(count({area.id}) = 0, ...).",
        ("allow",),
    )
