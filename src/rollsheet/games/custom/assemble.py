"""From a custom game's keys to its design, or to all that is wrong with them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pydantic import TypeAdapter

from rollsheet.dice.cup import TURNS, Cup, cup_of, faces_of, faults_of_dice
from rollsheet.dice.keys import Dice, Turn
from rollsheet.dice.symbols import numbered
from rollsheet.dice.takes import Takes, choices_in, possible_numbers
from rollsheet.formulas.parse import parse, parse_list
from rollsheet.formulas.scope import Names, RowlessScope
from rollsheet.formulas.tokens import FormulaError
from rollsheet.formulas.tree import (
    ACROSS_PLAYERS,
    IT,
    Tree,
    places_in,
    steps_of,
    supplied_in,
    uses,
)
from rollsheet.formulas.two_meanings import two_meanings
from rollsheet.games.custom import read_area
from rollsheet.games.custom.areas import Area, Outline
from rollsheet.games.custom.arrangement import ROWS, Block, blocks_in
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.keys import MOST_SPACES, AreaKeys
from rollsheet.games.custom.names import (
    AROUND,
    NUMBER,
    VALUE,
    Source,
    Vocabulary,
    range_of,
    sources_of,
)
from rollsheet.layout.messages import FaultsError, Finding, Key, WholeLayoutError
from rollsheet.pads.assemble import assemble as assemble_pad
from rollsheet.pads.pad import Pad
from rollsheet.pads.rows import Row

MOST_STEPS = 10_000  # for one `takes` or `allow`, which is worked out for many spaces

_RESERVED = (ROWS, IT, TURNS, VALUE, NUMBER, *AROUND, "n", "players", "constructor")
_LIKE_A_ROWS_FIELD = re.compile(r"p[0-9]+(_\w*)?|__\w*")
_FOR_ONE = "a custom game's sheet is for one player"


class Keys(NamedTuple):
    """The keys that decide how a game is played. Those that have faults of their own are None."""

    dice: list[Dice] | None
    turn: Turn | None  # also if the layout has none
    areas: list[AreaKeys] | None
    rows: list[Row] | None
    ends: str | None
    arrangement: str | None


_KEYS = TypeAdapter(Keys)


def assemble(keys: Keys, is_played: bool) -> Design | None:
    """Raise `WholeLayoutError` for any faults. Give None if keys that it needs are missing."""
    return _assembled(_KEYS.dump_json(keys, exclude_none=True), is_played)


@lru_cache(maxsize=32)
def _assembled(as_json: bytes, is_played: bool) -> Design | None:
    """One build, or one edit, asks for the same design many times."""
    assembly = _Assembly(_KEYS.validate_json(as_json), is_played)
    design = assembly.design()
    if assembly.faults:
        raise WholeLayoutError(assembly.faults)
    return design


class _Assembly:
    """Goes as far as it can past a fault, so that one run finds them all."""

    def __init__(self, keys: Keys, is_played: bool) -> None:
        self._keys, self._is_played = keys, is_played
        self.faults: list[Finding] = []
        areas, dice = keys.areas or [], keys.dice or []
        self._symbols = numbered([*map(faces_of, dice), *map(read_area.symbols_named, areas)])
        has_takes = any(area.takes is not None for area in areas)
        self._cup = cup_of(dice, keys.turn, self._symbols, has_takes)

    def design(self) -> Design | None:
        keys = self._keys
        if keys.dice is not None:
            self.faults += faults_of_dice(keys.dice, keys.turn)
        blocks, outlines = self._blocks(), self._outlines()
        sources = None if outlines is None else self._sources(outlines)
        if outlines is None or sources is None or keys.dice is None:
            return None

        def vocabulary(values: Iterable[Sequence[int]]) -> Vocabulary:
            held = [_held(*pair) for pair in zip(outlines, values, strict=True)]
            return Vocabulary(outlines, held, sources, self._cup, self._symbols)

        # What an area can hold depends on its `takes`, so that is read with wider bounds.
        before_takes = vocabulary(_values(each, None, self._cup) for each in outlines).for_takes()
        takes = [self._takes(n, each, before_takes) for n, each in enumerate(outlines)]
        values = [_values(*pair, self._cup) for pair in zip(outlines, takes, strict=True)]
        names = vocabulary(values)
        areas = tuple(
            Area(
                *(each.keys, each.spaces, each.width, each.height, each.symbols),
                values=values[n],
                takes=takes[n],
                allow=self._formula(each.keys.allow, ("areas", n, "allow"), names.for_allow(n)),
            )
            for n, each in enumerate(outlines)
        )
        pad = self._pad(names.for_rows())
        return None if pad is None else Design(areas, self._cup, pad, sources, blocks)

    def _note(self, above: Key, faults: Iterable[Finding]) -> None:
        self.faults += (fault.within(*above) for fault in faults)

    def _blocks(self) -> dict[str, Block] | None:
        keys, names = self._keys, None
        if keys.arrangement is None:
            return None
        if keys.areas is not None and keys.rows is not None:
            names = [area.id for area in keys.areas] + [ROWS] * bool(keys.rows)
        try:
            return blocks_in(keys.arrangement, names)
        except FaultsError as error:
            self._note(("arrangement",), error.faults)
            return None

    def _outlines(self) -> list[Outline] | None:
        """Give None unless every map can be read."""
        areas, outlines, count = self._keys.areas or [], [], 0
        for index, keys in enumerate(areas):
            self._note(("areas", index), read_area.faults_of_keys(keys))
            try:
                letters = read_area.letters_of(keys)
            except FaultsError as error:
                self._note(("areas", index), error.faults)
                continue
            if count + len(letters) > MOST_SPACES:
                problem = f"with this area, the sheet has {count + len(letters):,} spaces"
                limit = f"the limit is {MOST_SPACES}. Remove some."
                self.faults.append(Finding(f"{problem}; {limit}", ("areas", index)))
                return None
            outlines.append(read_area.outline_of(keys, letters, index, count, self._symbols))
            self._note(("areas", index), read_area.faults_of_outline(outlines[-1]))
            count += len(letters)
        if areas and all(area.free for area in areas):
            problem = "every area is free, so the game would be over at once. Remove one free."
            self.faults.append(Finding(problem, ("areas", 0, "free")))
        return outlines if areas and len(outlines) == len(areas) else None

    def _sources(self, outlines: list[Outline]) -> dict[str, Source] | None:
        """Give None if a name would stand for two things."""
        sources: dict[str, Source] = {}
        faults = []
        for index, outline in enumerate(outlines):
            own = sources_of(index, outline)
            taken = (n for n in own if n in sources or n in self._cup.names or n in _RESERVED)
            if name := next(taken, _LIKE_A_ROWS_FIELD.fullmatch(outline.id) and outline.id):
                problem = f"the name {name} already stands for something else. Give this area"
                faults.append(Finding(f"{problem} another id.", ("areas", index, "id")))
            sources |= own
        self.faults += faults
        return None if faults else sources

    def _formula(self, text: str | None, key: Key, names: Names) -> Tree | None:
        if text is None:
            return None
        try:
            tree = (parse_list if key[-1] == "takes" else parse)(text, RowlessScope(names))
        except FormulaError as error:
            self.faults.append(error.finding(key))
            return None
        fault = None if self._is_played else two_meanings(text, tree)
        if uses(tree, "players", *ACROSS_PLAYERS):
            fault = Finding(f"{_FOR_ONE}, so this can't look at the others.")
        elif steps_of(tree) > MOST_STEPS:
            fault = Finding(f"this needs over {MOST_STEPS:,} steps, which is slow. Simplify it.")
        self._note(key, [fault] if fault else [])
        return None if fault else tree

    def _takes(self, index: int, outline: Outline, names: Names) -> Takes | None:
        key: Key = ("areas", index, "takes")
        if outline.keys.takes is not None and not self._cup.dice:
            self.faults.append(Finding("this needs dice. Add [[dice]], or remove takes.", key))
            return None
        tree = self._formula(outline.keys.takes, key, names)
        if tree is None:
            return None
        takes = choices_in(tree, self._cup)
        if problem := _why_never_written(outline, takes, self._cup):
            self.faults.append(Finding(f"no roll can ever be written here: {problem}.", key))
        return takes

    def _pad(self, names: Names) -> Pad | None:
        rows, ends = self._keys.rows, self._keys.ends
        if rows is None:
            return None
        self.faults += _keys_for_several_players(rows)
        try:
            pad = assemble_pad(rows, ends, (), self._is_played, names)
        except FaultsError as error:
            for fault in error.faults:
                self._note(() if fault.key[:1] == ("ends",) else ("rows",), [fault])
            return None
        self.faults += _formulas_for_several_players(pad)
        if pad.ends is not None and not supplied_in(pad.ends) and not list(places_in(pad.ends)):
            problem = "this names nothing, so it holds from the start or never. Write a formula"
            example = f"full({names.offered[0]})"
            self.faults.append(Finding(f"{problem} such as {example}.", ("ends",)))
        return pad


def _values(area: Outline, takes: Takes | None, cup: Cup) -> tuple[int, ...]:
    if area.entry == "tick":
        return ()
    values = range_of(area) if area.entry == "number" else list(area.symbols.values())
    if takes is None:
        return tuple(values)
    offered = set(possible_numbers(takes, cup))
    return tuple(value for value in values if value in offered)


def _held(area: Outline, values: Sequence[int]) -> list[int]:
    """List all that an area's spaces may hold."""
    if area.entry == "tick":
        return [space.worth for space in area.spaces]
    return [*values, *(space.given for space in area.spaces if space.given is not None)]


def _why_never_written(area: Outline, takes: Takes, cup: Cup) -> str | None:
    offered = possible_numbers(takes, cup)
    gives = f"this gives {offered[0]} to {offered[-1]}" if offered else "this gives nothing"
    if area.entry == "tick":
        wanted = {space.wanted for space in area.open_spaces}
        fits = wanted.intersection(offered) or (None in wanted and any(offered))
        return None if fits or not wanted else f"{gives}, and no space asks for that"
    if _values(area, takes, cup):
        return None
    if area.entry == "symbol":
        return "it gives none of this area's symbols. Put them on the dice, as their faces"
    return f"{gives}, but the area takes {range_of(area)[0]} to {range_of(area)[-1]}"


def _keys_for_several_players(rows: Sequence[Row]) -> Iterator[Finding]:
    for index, row in enumerate(rows):
        keys: list[Key] = [(index,)] if row.shared else []
        keys += [(index, "parts", n) for n, part in enumerate(row.parts or []) if part.shared]
        for key in keys:
            yield Finding(
                f"{_FOR_ONE}, so nothing is shared. Remove this.", ("rows", *key, "shared")
            )


def _formulas_for_several_players(pad: Pad) -> Iterator[Finding]:
    trees: dict[Key, Tree | None] = {("ends",): pad.ends}
    trees |= {("rows", *check.key, "check"): check.test for check in pad.checks}
    for cell in pad.cells:
        trees[("rows", *cell.key, "formula")] = cell.formula
        trees[("rows", *cell.key, "only_if")] = cell.only_if
    for key, tree in trees.items():
        if tree is not None and uses(tree, "players", *ACROSS_PLAYERS):
            advice = "For points that depend on them, add a row that players fill in."
            yield Finding(f"{_FOR_ONE}, so this can't look at the others. {advice}", key)
