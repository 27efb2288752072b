"""The editor's own code moves and adds rows, and Python says what the formulas then work out."""

import json
import random
import subprocess

import pytest

import rollsheet
from rollsheet.games.scorepad.formula.evaluate import Cell
from rollsheet.games.scorepad.pad import pad_of
from rollsheet.games.scorepad.rules import worked_out
from rollsheet.system.resources import built_in_layouts
from tests.support.layouts import pad
from tests.support.programs import ROOT, need

pytestmark = pytest.mark.slow

IDS = (ROOT / "src/rollsheet/games/scorepad/editor/ids.js").read_text("utf-8")
# A step is [from, to] for a row's button, or [place] for a new row. Gives the rows after each.
PLAY = """
let { rows, steps } = JSON.parse(process.argv.at(-1));
console.log(JSON.stringify(steps.map(([from, to], number) => {
  const order = [...rows.keys()];
  const wanted = to === undefined
    ? order.toSpliced(from, 0, { label: `New ${number}` })
    : order.with(from, to).with(to, from);
  return (rows = rearranged(rows, wanted));
})));
"""
# Debian's Node is older than any browser that the editor runs in.
FOR_OLD_NODE = """
Array.prototype.with ??= function (at, value) { return Object.assign([...this], { [at]: value }); };
Array.prototype.toSpliced ??= function (...all) {
  const copy = [...this];
  copy.splice(...all);
  return copy;
};
"""
PADS = {
    **{name: name for name in built_in_layouts() if rollsheet.load(name).game == "scorepad"},
    **{name: ROOT / "examples" / f"{name}.toml" for name in ("mini-golf", "orchard", "tricks")},
    "without ids": pad(
        {"label": "A"},
        {"label": "B {n}", "id": "b", "repeat": 4},
        {"label": "C"},
        {"label": "D"},
        {"label": "E"},
        {"label": "Part", "formula": "MAX(Row4 ： B3) + count(row1:b2)"},
        {"label": "Total", "formula": "sum(row1:row5; row6) - min(b:row3)"},
    ),
}


def rows_of(layout):
    return rollsheet.load(layout).model_dump(exclude_none=True)["rows"]


def after(rows, steps):
    given = json.dumps({"rows": rows, "steps": steps})
    command = [need("node"), "--input-type=module", "-e", FOR_OLD_NODE + IDS + PLAY, given]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def results(rows):
    """Each formula's, where each box holds a number that follows from its row's hint and label."""
    lines = pad_of(pad(*rows).rows).lines
    boxes = {x.id: Cell(random.Random(x.hint + x.label).randrange(1, 999), True) for x in lines}
    cells = zip(lines, worked_out(lines, boxes), strict=True)
    return {(x.hint, x.label): cell.value for x, cell in cells if x.formula is not None}


@pytest.mark.parametrize("name", PADS)
def test_no_total_changes_and_moving_back_gives_the_pad_as_it_was(name):
    rows = [row | {"hint": str(place)} for place, row in enumerate(rows_of(PADS[name]))]
    right, checked = results(rows), 0
    for seed in range(25):
        chance, steps, count = random.Random(seed), [], len(rows)
        for _ in range(12):
            place = chance.randrange(count - 1)
            steps.append([place] if seed % 2 and chance.random() < 0.3 else [place, place + 1])
            count += len(steps[-1]) == 1
        back = [] if seed % 2 else steps[::-1]
        states = after(rows, steps + back)
        for state in states:
            checking = rollsheet.check({"game": "scorepad", "rows": state})
            # A formula that stands above one of its rows is a fault, and works out nothing.
            assert all("is a row below this one" in each.message for each in checking.problems)
            if checking.ok:
                assert results(state) == right, (seed, state)
                checked += 1
        assert seed % 2 or states[-1] == rows
    assert checked > 50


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
    formulas = [row["formula"] for row in after(rows_of("yacht"), steps)[-1] if "formula" in row]
    assert formulas == [subtotal, f"numbers + {total}"]
