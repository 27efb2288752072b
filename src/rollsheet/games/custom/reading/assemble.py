"""From a custom game's keys to its design, or to all that is wrong with them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial
from itertools import accumulate

from rollsheet.dice.cup import cup_of, faces_of, faults_of_dice
from rollsheet.dice.keys import Dice
from rollsheet.dice.symbols import numbered
from rollsheet.dice.takes import Takes, choices_in
from rollsheet.formulas.parse import parse, parse_list
from rollsheet.formulas.scope import Names, RowlessScope
from rollsheet.formulas.tokens import FormulaError
from rollsheet.formulas.tree import Tree, steps_of
from rollsheet.formulas.two_meanings import two_meanings
from rollsheet.games.custom.areas import Area, Outline
from rollsheet.games.custom.arrangement import ROWS, Block, blocks_in
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.keys import MOST_SPACES
from rollsheet.games.custom.names import Source, Vocabulary, sources_of
from rollsheet.games.custom.reading.area_faults import faults_of_area
from rollsheet.games.custom.reading.name_faults import fault_of_id, faults_of_words, formulas_in
from rollsheet.games.custom.reading.read_area import area_of, letters_of, outline_of, symbols_named
from rollsheet.games.custom.reading.sound_keys import KEYS, Gaps, Keys
from rollsheet.games.custom.reading.symbol_use import faults_of_symbols
from rollsheet.games.custom.reading.unplayable import (
    faults_at_the_start,
    faults_of_takes,
    faults_of_the_end,
)
from rollsheet.layout.messages import FaultsError, Finding, Key, WholeLayoutError
from rollsheet.pads.assemble import assemble as assemble_pad
from rollsheet.pads.pad import Pad

MOST_STEPS = 10_000  # for one `takes` or `allow`, which is worked out for many spaces

# Without one of these, the other rows and their formulas can't be judged.
_SHAPE_THE_ROWS = (ROWS, "heading", "id", "repeat", "start", "parts", "check", "decimals")
# What a roll must give in an area depends on these.
_DECIDE_THE_NUMBERS = ("entry", "min", "max")
_DECIDE_THE_TICKS = ("map", "numbers", "legend")


def assemble(keys: Keys, is_played: bool) -> Design:
    """Raise `WholeLayoutError` for any faults."""
    return _assembled(KEYS.dump_json(keys, exclude_none=True), is_played)


@lru_cache(maxsize=32)
def _assembled(as_json: bytes, is_played: bool) -> Design:
    """One build, or one edit, asks for the same design many times."""
    assembly = _Assembly(KEYS.validate_json(as_json), Gaps(), is_played)
    design = assembly.design()
    if design is None or assembly.faults:
        raise WholeLayoutError(assembly.faults)
    return design


def faults_beside(keys: Keys, gaps: Gaps, is_played: bool) -> list[Finding]:
    """Find the further faults of a layout whose faulty keys were left out."""
    assembly = _Assembly(keys, gaps, is_played)
    assembly.design()
    return assembly.faults


class _Assembly:
    """Goes on past a fault with whatever is sound, so that one run finds them all."""

    def __init__(self, keys: Keys, gaps: Gaps, is_played: bool) -> None:
        self._keys, self._gaps, self._is_played = keys, gaps, is_played
        self.faults: list[Finding] = []
        self._formulas = formulas_in(keys)
        self._doubtful = set(gaps.words)  # A formula that stumbles over one of these may be right.
        # Dice that can't be read still let the rows count turns.
        dice = keys.dice or ([Dice.model_validate({})] if gaps.touch("dice") else [])
        self._symbols = numbered([*map(faces_of, dice), *map(symbols_named, keys.areas)])
        has_takes = any(area.takes is not None for area in keys.areas)
        self._cup = cup_of(dice, keys.turn, self._symbols, has_takes)

    def design(self) -> Design | None:
        """With faults, the design is only fit for finding more of them."""
        if not self._gaps.touch("dice"):
            self._note(faults_of_dice(self._keys.dice, self._keys.turn))
        self._note(faults_of_words(self._keys, self._symbols, self._cup.names))
        blocks, outlines = self._blocks(), self._outlines()
        if outlines is None:
            return None
        sources = self._sources(outlines)
        areas = self._areas(outlines, sources)
        pad = self._pad(Vocabulary(areas, sources, self._cup, self._symbols).for_rows())
        design = Design(areas, self._cup, pad, sources, blocks)
        if not self._is_played:
            self._try_out(design)
        return design

    def _note(self, faults: Iterable[Finding], *above: str | int) -> None:
        """A formula has one fault at most, and none that may only follow from another key's."""
        for fault in (fault.within(*above) for fault in faults):
            if fault.key in self._formulas:
                at_fault = self._formulas[fault.key][slice(*fault.span or (0,))]
                if self._has_fault(*fault.key) or self._is_doubtful(at_fault):
                    continue
            self.faults.append(fault)

    def _has_fault(self, *key: str | int) -> bool:
        return self._gaps.touch(*key) or any(each.key[: len(key)] == key for each in self.faults)

    def _is_doubtful(self, formula: str) -> bool:
        """An area's id also starts the names of its parts, as in fields_r1."""
        words = (word.split("_") for word in re.findall(r"\w+", formula.lower()))
        starts = (start for parts in words for start in accumulate(parts, "{}_{}".format))
        return not self._doubtful.isdisjoint(starts)

    def _blocks(self) -> dict[str, Block] | None:
        keys, gaps = self._keys, self._gaps
        if keys.arrangement is None:
            return None
        names = [area.id for area in keys.areas]
        if keys.rows:
            names.append(ROWS)
        are_known = not any(gap == (ROWS,) or gap[::2] == ("areas", "id") for gap in gaps.keys)
        try:
            return blocks_in(keys.arrangement, names if are_known else None)
        except FaultsError as error:
            self._note(error.faults, "arrangement")
            return None

    def _outlines(self) -> list[Outline] | None:
        """Give None if they have too many spaces."""
        outlines, count = [], 0
        for index, keys in enumerate(self._keys.areas):
            letters = letters_of(keys)
            if count + len(letters) > MOST_SPACES:
                problem = f"with this area, the sheet has {count + len(letters):,} spaces"
                limit = f"the limit is {MOST_SPACES}. Remove some."
                self._note([Finding(f"{problem}; {limit}")], "areas", index)
                return None
            outlines.append(outline_of(keys, letters, index, count, self._symbols))
            count += len(letters)
            was_left_out = partial(self._gaps.touch, "areas", index)
            self._note(faults_of_area(outlines[-1], was_left_out), "areas", index)
            has_no_spaces = keys.map is None and keys.numbers is None
            if has_no_spaces or any(map(was_left_out, ("map", "numbers", "legend"))):
                self._doubtful.add(keys.id)
        if all(outline.is_free for outline in outlines):
            problem = "every area is free, so the game would be over at once. Remove one free."
            self._note([Finding(problem)], "areas", 0, "free")
        return outlines

    def _sources(self, outlines: list[Outline]) -> dict[str, Source]:
        sources: dict[str, Source] = {}
        for index, outline in enumerate(outlines):
            own = sources_of(index, outline)
            if problem := fault_of_id(outline.id, own, sources, self._cup.names):
                self._note([Finding(problem)], "areas", index, "id")
                self._doubtful.add(outline.id)
            else:
                sources |= own
        return sources

    def _areas(self, outlines: list[Outline], sources: dict[str, Source]) -> tuple[Area, ...]:
        # What an area can hold depends on its `takes`, so that is read with wider bounds.
        areas = [area_of(outline, None, self._cup) for outline in outlines]
        names = Vocabulary(areas, sources, self._cup, self._symbols).for_takes()
        areas = [area_of(each, self._takes(n, names), self._cup) for n, each in enumerate(outlines)]
        vocabulary = Vocabulary(areas, sources, self._cup, self._symbols)
        return tuple(
            replace(area, allow=self._formula(("areas", n, "allow"), vocabulary.for_allow(n)))
            for n, area in enumerate(areas)
        )

    def _takes(self, index: int, names: Names) -> Takes | None:
        key: Key = ("areas", index, "takes")
        if key not in self._formulas or self._has_fault("dice"):
            return None
        if not self._cup.dice:
            self._note([Finding("this needs dice. Add [[dice]], or remove takes.", key)])
            return None
        tree = self._formula(key, names)
        return None if tree is None else choices_in(tree, self._cup)

    def _formula(self, key: Key, names: Names) -> Tree | None:
        if key not in self._formulas or self._has_fault(*key):
            return None
        text = self._formulas[key]
        try:
            tree = (parse_list if key[-1] == "takes" else parse)(text, RowlessScope(names))
        except FormulaError as error:
            self._note([error.finding(key)])
            return None
        fault = None if self._is_played else two_meanings(text, tree)
        if steps_of(tree) > MOST_STEPS:
            fault = Finding(f"this needs over {MOST_STEPS:,} steps, which is slow. Simplify it.")
        if fault:
            self._note([fault], *key)
        return None if fault else tree

    def _pad(self, names: Names) -> Pad:
        """Give a pad without rows if they have faults."""
        if not any(gap[0] == ROWS and gap[-1] in _SHAPE_THE_ROWS for gap in self._gaps.keys):
            try:
                return assemble_pad(self._keys.rows, self._keys.ends, (), self._is_played, names)
            except FaultsError as error:
                for fault in error.faults:
                    self._note([fault if fault.key[:1] == ("ends",) else fault.within(ROWS)])
        return assemble_pad([], names=names)

    def _try_out(self, design: Design) -> None:
        self._note(
            fault
            for fault in faults_of_symbols(design)
            if not self._is_doubtful(self._formulas.get(fault.key, ""))
        )
        sound = []
        for index, area in enumerate(design.areas):
            has_fault = partial(self._has_fault, "areas", index)
            if has_fault("takes") or self._is_doubtful(area.keys.takes or ""):
                continue
            relied_on = _DECIDE_THE_TICKS if area.entry == "tick" else _DECIDE_THE_NUMBERS
            if not any(map(has_fault, relied_on)):
                self._note(faults_of_takes(area, design), "areas", index)
            if not has_fault() and not self._is_doubtful(area.keys.allow or ""):
                sound.append(index)
        self._note(faults_at_the_start(design, sound))
        if not self._doubtful and not self._has_fault(ROWS):
            self._note(faults_of_the_end(design))
