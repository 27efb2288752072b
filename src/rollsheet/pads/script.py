"""A pad as its scripts get it. The types at the top of tally.js describe this data."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rollsheet import formulas
from rollsheet.formulas.tree import Tree, for_the_script
from rollsheet.locale.language import Language
from rollsheet.pads import words
from rollsheet.pads.entries import OTHER_TICKS, TICK, TOO_LARGE
from rollsheet.pads.pad import Cell, Check, Pad
from rollsheet.wording.phrases import shortened

LONGEST_LABEL = 24  # in the status line
FILES = (
    Path(formulas.__file__).with_name("evaluate.js"),
    *(
        Path(__file__).with_name(f"{name}.js")
        for name in ("entries", "columns", "tally", "boxes", "troubles")
    ),
)


def pad_data(
    pad: Pad, teams: Sequence[Sequence[str]], language: Language, lowest_wins: bool = False
) -> dict[str, Any]:
    """`teams` has the fields for the names over each column."""
    rules: dict[str, int] = {}  # most boxes and checks share their sentence with many others
    cells = [_cell(pad, cell, language, rules) for cell in pad.cells]
    checks = [_check(check, language, rules) for check in pad.checks]
    return {
        "spaces": pad.boxes(len(teams)),  # in the order of play, however they are drawn
        "teams": teams,
        "lines": [
            {"name": words.name_of_line(line, language, LONGEST_LABEL), "source": line.source}
            for line in pad.lines
        ],
        "cells": cells,
        "rules": list(rules),
        "order": [cell.place for cell in pad.order],
        "isAllOptional": pad.is_all_optional,
        "standsAlone": pad.stands_alone,
        "checks": checks,
        "total": pad.total.place if pad.total else None,
        "lowestWins": lowest_wins,
        "ends": _formula(pad.ends),
        "tiebreaks": [for_the_script(tree) for tree in pad.tiebreaks],
        "ticks": [TICK, *OTHER_TICKS],
        "point": words.decimal_point(language),
        "tooLarge": TOO_LARGE,
    }


def _formula(tree: Tree | None) -> object:
    return None if tree is None else for_the_script(tree)


def _cell(pad: Pad, cell: Cell, language: Language, rules: dict[str, int]) -> dict[str, Any]:
    data: dict[str, Any] = {"id": cell.id, "line": cell.line}
    if cell.formula is not None:
        data["formula"] = for_the_script(cell.formula)
    else:
        data["rule"] = rules.setdefault(words.rule_of(cell, language, is_short=True), len(rules))
        data["range"] = [int(cell.least * 100), int(cell.most * 100)]
    if cell.carries is not None:
        data["carries"] = cell.carries
    if cell.only_if is not None:
        data["onlyIf"] = for_the_script(cell.only_if)
    if_any = {
        "label": shortened(cell.label, LONGEST_LABEL),
        "values": [int(value * 100) for value in cell.values],
        "symbols": [[sign, for_the_script(worth)] for sign, worth in cell.symbols.items()],
        "decimals": cell.decimals,
        "isTick": cell.is_tick,
        "mayStayBlank": cell.may_stay_blank,
        "isShared": cell.is_shared,
        "isInRound": cell.round is not None,
        "isLeftOut": cell.is_left_out,
        "isPrinted": cell.printed is not None,
        "isOptional": cell.place in pad.optional,
    }
    return data | {key: value for key, value in if_any.items() if value}


def _check(check: Check, language: Language, rules: dict[str, int]) -> dict[str, Any]:
    return {
        "test": for_the_script(check.test),
        "rule": rules.setdefault(words.failure_of(check, language), len(rules)),
        "line": check.line,
        "places": check.places,
        "named": check.named,
        "isForAll": check.is_for_all,
        "waitsForItsLine": check.waits_for_its_line,
    }
