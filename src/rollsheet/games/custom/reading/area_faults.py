"""The faults that an area can have by itself. Their keys start at the area."""

from collections.abc import Callable, Iterator

from rollsheet.games.custom.areas import Outline, Space, entry_kind
from rollsheet.games.custom.keys import LONGEST_TRACK, AreaKeys, Legend
from rollsheet.games.custom.maps import PLAIN
from rollsheet.layout.messages import Finding
from rollsheet.wording.phrases import counted, listed, shown

_NEED_NUMBERS = ("ascending", "descending")
_NEED_DIFFERENCES = ("different-in-row", "different-in-column", "different-in-region")


def faults_of_area(outline: Outline, was_left_out: Callable[[str], bool]) -> Iterator[Finding]:
    """A key that was left out for a fault of its own must cause no further ones."""
    keys = outline.keys
    yield from _faults_of_keys(keys)
    if keys.allow_message is not None and keys.allow is None and not was_left_out("allow"):
        problem = "allow_message does nothing without allow. Add that, or remove this."
        yield Finding(problem, ("allow_message",))
    if was_left_out("map") or (keys.map is None and was_left_out("numbers")):
        return
    if keys.map is None and keys.numbers is None:
        problem = 'this area has no spaces. Give it a map, such as map = "#####", or numbers.'
        yield Finding(problem, on_page="this area has no spaces. Paint some.")
        return
    yield from _faults_of_numbers(keys, len(outline.spaces))
    if not was_left_out("legend"):
        yield from _faults_of_regions(outline)
    first_spaces = {space.letter or PLAIN: space for space in reversed(outline.spaces)}
    for letter, legend in (keys.legend or {}).items():
        if letter not in first_spaces:
            yield Finding(_no_such_letter(letter, sorted(first_spaces), keys), ("legend", letter))
            continue
        faults = list(_faults_of_printing(legend, keys))
        if not was_left_out("entry"):
            faults += _faults_of_given(legend, first_spaces[letter], outline)
        yield from (fault.within("legend", letter) for fault in faults)
    if not outline.open_spaces:
        problem = "every space here is given, so there is nothing to write. Remove a given."
        yield Finding(problem, ("legend",))


def _faults_of_keys(keys: AreaKeys) -> Iterator[Finding]:
    kind = entry_kind(keys)
    for key in ("min", "max"):
        if getattr(keys, key) is not None and kind != "number":
            yield Finding(f"{key} is for numbers, but this area takes {kind}s. Remove it.", (key,))
    if kind == "number" and keys.min is not None and keys.max is not None and keys.min > keys.max:
        yield Finding(
            f"min is {keys.min}, which is more than max, {keys.max}. Swap them.", ("min",)
        )
    if keys.free and keys.takes is not None:
        yield Finding(
            "a free area needs no roll, so it can't have takes. Remove one.",
            ("free",),
            on_page="an area that needs no roll can't say what a roll gives. Remove one.",
        )
    for index, rule in enumerate(keys.rules or ()):
        if why := _why_unsuited(rule, keys):
            advice = "Remove the rule, or change the area."
            if rule in _NEED_NUMBERS and kind == "tick":
                advice = "For ticks from left to right, use in-order."
            yield Finding(
                f"{rule} {why}. {advice}",
                ("rules", index),
                on_page=f"this rule {why}. Untick it.",
            )


def _why_unsuited(rule: str, keys: AreaKeys) -> str | None:
    kind = entry_kind(keys)
    if rule in _NEED_NUMBERS and kind != "number":
        return f"compares numbers, but this area takes {kind}s"
    if rule in _NEED_DIFFERENCES and kind == "tick":
        return "needs numbers or symbols, as all ticks are alike"
    if rule == "descending" and "ascending" in (keys.rules or ()):
        return "can't hold in a row that is ascending too"
    if rule == "stacked" and keys.cells == "hex":
        return "needs squares, as no hex lies straight under another"
    return None


def _faults_of_numbers(keys: AreaKeys, spaces: int) -> Iterator[Finding]:
    if keys.map is None and spaces > LONGEST_TRACK:
        problem = f"a track has at most {LONGEST_TRACK} spaces. For more, give the area a map."
        yield Finding(problem, ("numbers",))
    if keys.numbers is not None and len(keys.numbers) != spaces:
        problem = f"this lists {len(keys.numbers)}, but the map has {counted(spaces, 'space')}."
        yield Finding(f"{problem} Give one for each space, in reading order.", ("numbers",))


def _faults_of_regions(outline: Outline) -> Iterator[Finding]:
    rules = outline.keys.rules or []
    if "different-in-region" in rules and not outline.regions and outline.entry != "tick":
        problem = "this area has no regions. Draw each with a letter of its own in the map."
        yield Finding(problem, ("rules", rules.index("different-in-region")))
    of_their_own = {space.letter for space in outline.spaces if space.letter == space.region}
    for letter, legend in (outline.keys.legend or {}).items():
        if isinstance(legend.region, str) and legend.region not in of_their_own:
            problem = f"the map has no region with the letter {legend.region}."
            advice = "Name a letter of the map that is in no other region."
            yield Finding(f"{problem} {advice}", ("legend", letter, "region"))


def _no_such_letter(letter: str, letters: list[str], keys: AreaKeys) -> str:
    advice = f"Its map has {shown(listed(letters), 100)}. Use one of those, or add it to the map."
    if keys.map is None:
        advice = "Give it a map with that letter."
    elif len(letter) > 1:
        advice = "Each entry of a legend is for one letter of the map."
    return f'this area has no space with the letter "{shown(letter)}". {advice}'


def _faults_of_printing(legend: Legend, keys: AreaKeys) -> Iterator[Finding]:
    printed = [key for key in ("number", "symbol") if getattr(legend, key) is not None]
    if len(printed) > 1:
        yield Finding("a space can't have both a number and a symbol. Remove one.", ("symbol",))
    elif printed and keys.numbers is not None:
        problem = "this area's spaces have their numbers already. Remove one of the two."
        yield Finding(problem, (printed[0],))


def _faults_of_given(legend: Legend, space: Space, outline: Outline) -> Iterator[Finding]:
    if legend.given is not None and legend.given is not False and space.given is None:
        examples = {
            "number": "a number, without quotes",
            "tick": "true, for a tick",
            "symbol": listed([f'"{shown(text)}"' for text in outline.symbols], "or"),
        }
        problem = f"this area takes {outline.entry}s. Write {examples[outline.entry]}."
        yield Finding(problem, ("given",))
