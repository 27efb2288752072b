"""The scripts against Python, on random pads and entries."""

import json
import random
import re
import subprocess
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from math import ceil, floor
from pathlib import Path

import pytest

from rollsheet.formulas.tree import COMPARISONS, FUNCTIONS, OF_AREAS
from rollsheet.games.scorepad.layout import pad_of, tally_of
from rollsheet.games.scorepad.script import script_of
from rollsheet.pads.entries import TOO_LARGE, worth_of, written
from rollsheet.pads.numbers import bounds_of_cells
from rollsheet.playing.values import Values
from rollsheet.runtime.script import DocumentScript
from tests.games.scorepad.seeded_pads import some_pad, some_states
from tests.support.agreement import assert_one_story
from tests.support.engines import Node
from tests.support.layouts import for_a_game, pad
from tests.support.programs import need
from tests.support.scripts import READERS, ScriptedBoard

BATCHES, PADS_IN_A_BATCH, STATES = 4, 500, 5
BUILT_PADS, PADS_IN_MUPDF = 16, 80

KEYS = ["parts", "repeat", "start", "only_if", "symbols", "tick", "shared", "decimals", "check"]
KEYS += ["optional"]
TOP_KEYS = ["ends", "tiebreak", "team_size"]
WORDS = [
    *(name for name in FUNCTIONS if name not in OF_AREAS),
    "n",
    "players",
    *COMPARISONS,
    *"+-*/^:{",
]
OUTCOMES = [
    *("bad-value", "closed-box", "failed-check", "failed for all", "closed", "too large"),
    *("negative", "fraction", "left out", "printed", "full", "ended", "tied", "tie broken"),
    "skipped",
]

# One set of columns goes through all of a pad's states, so what it keeps is tried too.
_STANDINGS = """(function (table, columns) {
  return given.states.map(function (typed) {
    columns.update(typed, typed);
    var tally = padTally(table, columns);
    return {
      results: tally.results,
      closed: tally.closedFields.sort(),
      troubles: tally.troubles.map(function (each) {
        return [each.kind, each.player, each.places];
      }),
      skipped: tally.skipped && [tally.skipped.place, tally.skipped.player],
      isFinished: tally.isFinished,
      bestTotals: tally.bestTotals,
      leaders: tally.leaders
    };
  });
})(given.table, padColumns(given.table))"""


def standing(tally):
    return {
        "results": {
            cell.field(player): written(tally.number(cell, player), cell.decimals)
            for cell in tally.pad.cells
            for player in tally.players
            if tally.is_shown(cell, player)
        },
        "closed": sorted(tally.closed),
        "troubles": [
            [each.kind, each.player or 0, [cell.place for cell in each.cells]]
            for each in tally.troubles
        ],
        "skipped": tally.skipped and [tally.skipped[0].place, tally.skipped[1]],
        "isFinished": tally.is_finished,
        "bestTotals": tally.best_totals,
        "leaders": tally.leaders,
    }


def features_of(layout):
    text = layout.model_dump_json(include={"rows", *TOP_KEYS}, exclude_none=True)
    formulas = " ".join(re.findall(r'"(?:formula|only_if|check|ends)":"(.*?)"', text))
    words = set(re.findall(r"\w+|<>|<=|>=|\S", formulas))
    return [key for key in KEYS + TOP_KEYS if f'"{key}":' in text] + [*words & {*WORDS}]


def outcomes_of(tally, results):
    cells, is_full = tally.pad.cells, all(map(tally._is_complete, tally.pad.lines))
    happened = {
        **{each.kind: True for each in tally.troubles},
        "failed for all": any(each.check and not each.player for each in tally.troubles),
        "closed": tally.closed,
        "too large": TOO_LARGE in results,
        "negative": any(text.startswith("-") for text in results),
        "fraction": any(re.search(r"\.0?[1-9]", text) for text in results),
        "left out": any(cell.is_left_out for cell in cells),
        "printed": any(cell.printed is not None for cell in cells),
        "full": tally.is_finished and is_full,
        "ended": tally.is_finished and not is_full,
        "skipped": tally.skipped,
        "tied": len(tally.leaders) > 1,
        "tie broken": 0 < len(tally.leaders) < len(tally.best_totals),
    }
    return [outcome for outcome, has_happened in happened.items() if has_happened]


def code_of_the_rules():
    files = script_of(*for_a_game(pad("a"))).files
    return "\n".join([DocumentScript().code(), *(file.read_text() for file in files)])


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(BATCHES))
def test_they_agree_on_thousands_of_pads(batch):
    seen, node = Counter(), Node()
    node.run(f"{code_of_the_rules()}\nnull")
    for seed in range(batch * PADS_IN_A_BATCH, (batch + 1) * PADS_IN_A_BATCH):
        chance = random.Random(seed)
        layout = some_pad(chance)
        script = script_of(*for_a_game(layout, layout.players))
        states, bounds = list(some_states(chance, layout, STATES)), bounds_of_cells(pad_of(layout))
        answers, outcomes = node.run(_STANDINGS, table=script.data, states=states), set()
        for typed, answer in zip(states, answers, strict=True):
            tally = tally_of(layout, layout.players, Values(typed))
            assert answer == standing(tally), (seed, typed)
            for column in tally.columns.values():
                for place, (least, most) in bounds.items():
                    assert least <= (column[place].number or 0) <= most, (seed, place, typed)
            outcomes.update(outcomes_of(tally, answer["results"].values()))
        seen.update([*features_of(layout), *outcomes])
    assert [each for each in KEYS + TOP_KEYS + WORDS + OUTCOMES if not seen[each]] == []


@pytest.mark.slow
def test_they_agree_in_the_engine_of_mupdf():
    """It has faults of its own."""
    lines, right = [code_of_the_rules(), "var given;"], []
    for seed in range(PADS_IN_MUPDF):
        chance = random.Random(seed)
        layout = some_pad(chance)
        states = list(some_states(chance, layout, STATES))
        given = {"table": script_of(*for_a_game(layout, layout.players)).data, "states": states}
        lines.append(f"given = {json.dumps(given)}; print(JSON.stringify({_STANDINGS}));")
        right.append([standing(tally_of(layout, layout.players, Values(each))) for each in states])
    Path("pads.js").write_text("\n".join(lines))
    printed = subprocess.check_output([need("mutool"), "run", "pads.js"], text=True)
    assert [json.loads(line) for line in printed.splitlines()] == right


@pytest.mark.slow
def test_they_agree_in_built_files():
    """Duktape knows only ES5, and each entry is typed as a reader passes it on."""
    states = set()
    for seed in range(BUILT_PADS):
        chance = random.Random(seed)
        layout = some_pad(chance)
        layout = layout.replace(players=min(layout.players, 3))
        sheet, before = ScriptedBoard(layout, READERS[seed % len(READERS)]), {}
        for number, typed in enumerate(some_states(chance, layout, 5)):
            changed = {name: typed.get(name, "") for name in before | typed}
            changed = {name: text for name, text in changed.items() if text != before.get(name)}
            if number % 2:
                sheet.reopen(**changed)
                sheet.click("new")  # it only asks
            else:
                for name, text in changed.items():
                    sheet.type(name, text)
            values, before = sheet.save(), typed
            right = standing(tally_of(layout, layout.players, Values(values)))["results"]
            cells = [cell for cell in pad_of(layout).cells if cell.has_field and not cell.is_box]
            fields = {cell.field(n + 1) for cell in cells for n in range(layout.players)}
            assert {name: values[name] for name in fields if values[name]} == right, seed
            states.add(assert_one_story(values, may_be_invalid=True).state)
    assert states >= {"playing", "finished", "invalid"}


@pytest.mark.parametrize(
    ("a", "b", "c"), [(999_999, 999_998, 1000), (-999_999, 999_983, 999), (999_979, -7, 997)]
)
def test_division_is_exact_up_to_fifteen_digits(a, b, c):
    formulas = [f"(a * b * c + {n}) / (a * b)" for n in (-1, 0, 1)]
    sheet = ScriptedBoard(pad(*"abc", *(f"f{n} = {each}" for n, each in enumerate(formulas))))
    sheet.open(p1_a=a, p1_b=b, p1_c=c)
    sheet.click("undo")
    assert [sheet[f"p1_f{n}"] for n in range(3)] == [
        str((a * b * c + n) // (a * b)) for n in (-1, 0, 1)
    ]


@pytest.mark.parametrize(("a", "b"), [(9, 10), (5, 2), (-5, 2), (7, -2), (1, 3), (4, 0), (0, 7)])
def test_the_script_rounds_exact_values(a, b):
    formulas = ["floor(a / b * 100)", "ceil(a / b)", "round(a / b)", "floor(a / b + 2 / 3)"]
    sheet = ScriptedBoard(pad(*"ab", *(f"f{n} = {each}" for n, each in enumerate(formulas))))
    sheet.open(p1_a=a, p1_b=b)
    sheet.click("undo")
    exact = Fraction(a, b) if b else Fraction(0)
    nearest = (Decimal(exact.numerator) / exact.denominator).quantize(1, ROUND_HALF_UP)
    right = [floor(exact * 100), ceil(exact), int(nearest), floor(exact + Fraction(2, 3))]
    assert [sheet[f"p1_f{n}"] for n in range(4)] == [*map(str, right)]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *{"5": 5, " +5 ": 5, "- 5": -5, "−5": -5, "–5": -5, "5.": 5, "5,0": 5, "007": 7}.items(),
        *{"-0": 0, "1,200": 1200, "-1.200": -1200, "1 200": 1200, "－１２": -12}.items(),
        *{"-999999": -999_999, "999,999": 999_999, "1\u00a0200": 1200, "1\u202f200": 1200}.items(),
        *((mark, 0) for mark in "-−–—xX×х"),
        *((text, None) for text in ["1000000", "2.5", "1,20", "1e3", "0x1", "--1", "xx", "1+1"]),
        *((text, None) for text in ["NaN", "Infinity", "0.125", "²", "1_000", "+"]),
    ],
)
def test_they_read_an_entry_alike(text, value):
    layout = pad("a", "total = a + 1")
    sheet = ScriptedBoard(layout)
    sheet.open(p1_a=text)
    sheet.click("undo")
    assert worth_of(text, pad_of(layout).cells[0]) == value
    assert sheet["p1_total"] == ("" if value is None else str(value + 1))


@pytest.mark.parametrize(
    ("text", "total"),
    [
        *{"1.5": "2.50", "1,5": "2.50", "-,25": "0.75", "1.234,56": "1235.56", "7": "8.00"}.items(),
        *{"1,234.5": "1235.50", "1 200": "1201.00", "-1,00": "0.00", "－１．５": "-0.50"}.items(),
        *((text, "") for text in ["1,200", "1.200", "0.125", "1,234,5", "1.5.", ","]),
    ],
)
def test_they_read_decimals_alike(text, total):
    layout = pad({"id": "a", "decimals": 2}, "total = a + 1")
    sheet = ScriptedBoard(layout)
    sheet.open(p1_a=text)
    sheet.click("undo")
    assert sheet["p1_total"] == total
    assert worth_of(text, pad_of(layout).cells[0]) == (Fraction(total) - 1 if total else None)
