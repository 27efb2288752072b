"""The editor's own code moves and renames rows and parts, and Python reads the formulas again."""

import json
import random
import shutil
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest

import rollsheet
from rollsheet.formulas.evaluate import Value, evaluate
from rollsheet.games.scorepad.layout import pad_of
from rollsheet.layout.model import as_data
from rollsheet.pads.ids import Ids
from tests.support.programs import ROOT, need

pytestmark = pytest.mark.slow

# Gives the pad after each step of each run. A step is [from, to] for a row's button, [place] for a
# new row, or one of the others below.
PLAY = """
import { readFileSync } from "node:fs";
import { seriesOf, withId } from "./editor/ids.js";
import { rearranged, splitIntoParts } from "./editor/moving.js";
import { withValue } from "./editor/tables.js";

function changedList(list, [from, to], hint) {
  const copy = [...list];
  if (to === undefined) copy.splice(from, 0, { hint });
  else copy.splice(from, 1);
  if (typeof to === "number") copy.splice(to, 0, list[from]);
  return copy;
}
function after(pad, step, number) {
  const [job, row, ...rest] = step, hint = `new ${number}`;
  if (job === "rename") return withId(pad, row, rest[0]);
  return rearranged(pad, (rows) => {
    if (job === "split") return withValue(rows, [row], splitIntoParts(rows[row]));
    if (job !== "part") return changedList(rows, step, hint);
    return withValue(rows, [row, "parts"], changedList(rows[row].parts, rest, hint));
  });
}
const { pad, runs } = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify({
  ids: seriesOf(pad.rows).map(({ id }) => id),
  runs: runs.map((steps) => {
    let now = pad;
    return steps.map((step, number) => (now = after(now, step, number)));
  }),
}));
"""
DELETED = None  # in place of where it goes

WITHOUT_IDS = [
    {"label": "A"},
    {"label": "B {n}", "id": "b", "repeat": 4},
    {"label": "C"},
    {"label": "D"},
    {"label": "E"},
    {"label": "Part", "formula": "MAX(Row4 ： B3) + count(row1:b2)"},
    {"label": "Total", "formula": "sum(row1:row5; row6) - min(b:row3)"},
]
EVERY_KIND_OF_FORMULA = {
    "ends": "max(everyone(row1:row3)) + sum(row5a10:row5c10) > row7",
    "tiebreak": ["row1", "sum(row5b10:row5b11) - sum(row6a:row6c)"],
    "rows": [
        {"label": "A", "check": "sum(row1:row3) < row6b"},
        {"label": "B", "repeat": 3, "start": 10},
        {"label": "C", "symbols": {"X": "row1 + 1"}, "only_if": "row1"},
        {"label": "D", "repeat": 3, "start": 10, "check": "sum(row2:row4) + sum(row1:row3)"},
        {
            "repeat": 3,
            "start": 10,
            "check": "sum(row5a:row5c) = n",
            "only_if": "row1 + 2",
            "parts": [
                {"check": "next(row5a) + row5c"},
                {"symbols": {"/": "10 - row5a"}},
                {"only_if": "row5b - row3"},
                {"formula": "previous(row5d) + sum(row5a:row5b)"},
            ],
        },
        {"parts": [{}, {}, {}]},
        {"label": "Total", "formula": "sum(row5d) + sum(row1:row4) + max(row6b:row6c)"},
    ],
}
BUILT_ALIKE = [
    {"label": "Plain"},
    {"parts": [{}, {}]},
    {"parts": [{}, {}], "repeat": 2},
    {"heading": "More"},
    {"parts": [{}, {}]},
    {"label": "A"},
    {"label": "B"},
    {"label": "C"},
    {"formula": "last(row6:row8) + last(row2a:row2b) + last(row1, row2b:row5b)"},
    {"formula": "sum(row2a:row5a) - max(row3b2:row5b)"},
]
PADS = {
    "built alike": {"game": "scorepad", "rows": BUILT_ALIKE},
    **{name: name for name in ("yacht", "categories", "golf", "bowling")},
    **{name: ROOT / "examples" / f"{name}.toml" for name in ("mini-golf", "orchard", "tricks")},
    "without ids": {"game": "scorepad", "rows": WITHOUT_IDS},
    "every kind": {"game": "scorepad", **EVERY_KIND_OF_FORMULA},
}


def keys_of(layout):
    return as_data(rollsheet.load(layout))


def with_hints(pad):
    """A hint of its own tells each row and part apart, wherever it moves."""
    for index, row in enumerate(pad["rows"]):
        for part, keys in enumerate([row, *row.get("parts", [])]):
            keys["hint"] = f"{index} {part}"
    return pad


def played(pad, runs):
    shutil.copytree(ROOT / "src/rollsheet/editor/static/controls", "editor", dirs_exist_ok=True)
    Path("package.json").write_text('{"type": "module"}')
    Path("play.js").write_text(PLAY)
    given = json.dumps({"pad": pad, "runs": runs}).encode()
    done = subprocess.run([need("node"), "play.js"], input=given, capture_output=True, check=True)
    return json.loads(done.stdout)


def after(pad, steps):
    return played(pad, [steps])["runs"][0]


def meanings(layout):
    """Work out every formula, where each cell holds a number that follows from its hint."""
    pad = pad_of(layout)
    names = [(cell.hint or pad.lines[cell.line].hint, cell.round) for cell in pad.cells]
    columns = [
        [filled(random.Random(f"{player}{name}").randrange(1, 999)) for name in names]
        for player in range(2)
    ]
    trees = {"ends": pad.ends, **dict(enumerate(pad.tiebreaks))}
    for name, cell in zip(names, pad.cells, strict=True):
        if not name[0].startswith("new"):
            own = {"formula": cell.formula, "only_if": cell.only_if, **cell.symbols}
            trees |= {(name, key): tree for key, tree in own.items()}
    for check in pad.checks:
        about = {names[place] for place in check.places if not names[place][0].startswith("new")}
        trees[frozenset(about), check.message] = check.test
    # A test gives only 0 or 1, so the two sides of a comparison are worked out as well.
    return {
        name: [evaluate(each, columns[0], columns).number for each in (tree, *sides_of(tree))]
        for name, tree in trees.items()
        if tree is not None
    }


def filled(number):
    return Value(Fraction(number), is_used=True, is_filled=True)


def sides_of(tree):
    return tree.operands if hasattr(tree, "operators") else ()


def random_steps(pad, seed):
    """An odd seed also adds rows and parts. An even one takes all of its moves back."""
    chance, steps = random.Random(seed), []
    parts = [len(row.get("parts", [])) for row in pad["rows"]]
    for _ in range(6):
        row, adds = chance.randrange(len(parts) - 1), seed % 2 and chance.random() < 0.3
        if parts[row] > 1 and chance.random() < 0.7:
            place = chance.randrange(parts[row] - 1)
            steps.append(["part", row, place] if adds else ["part", row, place, place + 1])
            parts[row] += bool(adds)
        elif adds:
            steps.append([row])
            parts.insert(row, 0)
        else:
            steps.append([row, row + 1])
            parts.insert(row + 1, parts.pop(row))
    return steps if seed % 2 else steps + steps[::-1]


@pytest.mark.parametrize("name", PADS)
def test_no_formula_changes_its_meaning_and_moving_back_gives_the_pad_as_it_was(name):
    pad = with_hints(keys_of(PADS[name]))
    right, checked = meanings(rollsheet.load(pad)), 0
    seeds = range(30 if isinstance(PADS[name], dict) else 4)
    for seed, states in enumerate(played(pad, [random_steps(pad, n) for n in seeds])["runs"]):
        for state in states[:6]:
            try:
                layout = rollsheet.load(state)
            except rollsheet.RollsheetError as error:
                # A formula that stands above one of its rows is a fault, and works out nothing.
                faults = str(error).splitlines()
                assert all("is a row below this one" in x or "limit" in x for x in faults), state
                continue
            assert meanings(layout) == right, (seed, state)
            checked += 1
        assert seed % 2 or states[-1] == pad
    assert checked >= len(seeds)


def test_the_made_up_ids_are_those_of_python():
    rows = [
        {"repeat": 3},
        {"heading": "Then"},
        {"parts": [{}, {"id": "row3a"}, {}], "repeat": 2, "start": 0},
        {"id": "row3c0"},
        {"id": "row12"},
        {},
    ]
    ids = played({"rows": rows}, [])["ids"]
    layout = rollsheet.load({"game": "scorepad", "rows": rows})
    assert ids == [each.id for each in Ids(layout.rows).series]
    assert ids == ["row1_", "row3a_", "row3a", "row3c_", "row3c0", "row12", "row6"]


def test_every_kind_of_formula_follows_a_new_id():
    pad = with_hints(keys_of(PADS["every kind"]))
    renames = [["rename", ["rows", 0], "first"], ["rename", ["rows", 4, "parts", 0], "bid"]]
    renamed = after(pad, renames)[-1]
    assert "row1" not in str(renamed)
    assert "row5a" not in str(renamed)
    assert meanings(rollsheet.load(renamed)) == meanings(rollsheet.load(pad))


def test_a_row_that_is_split_into_parts_stays_in_its_ranges():
    pad = after({"game": "scorepad", "rows": WITHOUT_IDS}, [["split", 2]])[-1]
    assert pad["rows"][2] == {"label": "C", "parts": [{"id": "row3", "label": ""}, {}]}
    assert pad["rows"][-1]["formula"] == "sum(row1:b, row3, row4:row5; row6) - min(b, row3)"
    assert rollsheet.check(pad).ok


@pytest.mark.parametrize(
    ("rows", "step", "name"),
    [
        ([{}, {}, {"formula": "2 * row1"}], [0, DELETED], "row1"),
        ([{"parts": [{}, {}, {"formula": "2 * row1a"}]}], ["part", 0, 0, DELETED], "row1a"),
    ],
)
def test_the_next_row_never_stands_in_for_a_deleted_one(rows, step, name):
    (fault,) = rollsheet.check(after({"game": "scorepad", "rows": rows}, [step])[-1]).problems
    assert f'there is no row with the id "{name}"' in fault.message


@pytest.mark.parametrize(
    ("steps", "subtotal", "total"),
    [
        ([[n, n + 1] for n in range(7, 14)], "sum(ones:sixes)", "sum(full_house:yacht)"),
        (
            [[n, n - 1] for n in range(13, 6, -1)],
            "sum(ones:fives, sixes)",
            "sum(choice, full_house:yacht)",
        ),
        ([[7], [16]], "sum(ones:sixes)", "sum(full_house:yacht)"),
        ([[3]], "sum(ones:twos, threes:sixes)", "sum(full_house:yacht)"),
        ([[6, 7], [7, 6]], "sum(ones:sixes)", "sum(full_house:yacht)"),
    ],
    ids=["subtotal down", "choice up", "below a range", "within a range", "sixes down and up"],
)
def test_in_yacht(steps, subtotal, total):
    rows = after(keys_of("yacht"), steps)[-1]["rows"]
    formulas = [row["formula"] for row in rows if "formula" in row]
    assert formulas == [subtotal, f"numbers + {total}"]
