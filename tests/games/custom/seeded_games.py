"""Random custom games that use every key, rule and function."""

from typing import get_args

import rollsheet
from rollsheet.games.custom.keys import RuleName

SYMBOLS = ["tree", "house", "Tower", "żółw", "big rock", "constructor", "__proto__", "★"]
RULES = get_args(RuleName)
OF_NUMBERS = ("ascending", "descending")


def some_game(chance):
    """Many a random layout has a fault, so this tries until one has none."""
    while True:
        try:
            return rollsheet.load(_keys(chance))
        except rollsheet.RollsheetError:
            continue


def _keys(chance):
    symbols = chance.sample(SYMBOLS, chance.randint(2, 3))
    dice = _dice(chance, symbols) if chance.random() < 0.85 else []
    areas = [_area(chance, name, dice, symbols) for name in "fgh"[: chance.randint(1, 3)]]
    rows = [{"id": f"s{n}", "formula": _formula(chance, areas, dice)} for n in range(3)]
    if chance.random() < 0.2:
        rows.append({"id": "bonus", "label": "Bonus"})
    rows.append({"id": "total", "formula": " + ".join(row["id"] for row in rows)})
    keys = {"game": "custom", "areas": areas, "rows": rows}
    if dice:
        turn = {"rerolls": chance.choice([0, 0, 1, 2]), "may_pass": chance.random() < 0.3}
        if chance.random() < 0.4:
            turn |= {"moves": chance.randint(2, 3), "use_up": chance.random() < 0.6}
        keys |= {"dice": dice, "turn": turn}
    if chance.random() < 0.4:
        ends = ["full(f)", "count(f) >= 3", "total > 15", *["turns >= 6"] * 2 * bool(dice)]
        keys["ends"] = chance.choice(ends)
    return keys


def _dice(chance, symbols):
    faces = chance.choice([[1, 2, 3], [1, 2, 3, 4], [-1, 0, 2, 2, 3]])
    dice = [{"id": "white", "count": chance.randint(2, 3), "faces": faces}]
    if chance.random() < 0.4:
        dice.append({"id": "red", "count": 1, "label": "Red"})
    if chance.random() < 0.4:
        dice.append({"id": "sign", "count": chance.randint(1, 2), "faces": symbols})
    return dice


def _area(chance, name, dice, symbols):
    kinds, pick = {each["id"] for each in dice}, chance.choice
    entry = pick(["number", "number", "tick", symbols])
    width, height = chance.randint(2, 4), chance.randint(1, 4)
    height = width if chance.random() < 0.3 else height
    lines = ["".join(chance.choices("###aabbc.", k=width)) for _ in range(height)]
    area = {"id": name, "entry": entry, "map": "\n".join(lines), "cells": pick(["square", "hex"])}
    if entry == "tick" and chance.random() < 0.5:
        area["numbers"] = chance.choices([1, 2, 3, 4], k=len("".join(lines).replace(".", "")))
        if chance.random() < 0.3:
            del area["map"]
    elif "c" in area["map"]:
        area["legend"] = {"c": _legend(chance, entry, symbols, "sign" in kinds)}
    if entry == "number" and chance.random() < 0.7:
        area |= {"min": pick([-2, 0, 1]), "max": pick([4, 6, 9])}
    takes = _takes(entry, kinds)
    if name != "f" and chance.random() < 0.25:
        area["free"] = True
    elif takes and chance.random() < 0.8:
        area["takes"] = pick(takes)
    suitable = [rule for rule in RULES if entry == "number" or rule not in OF_NUMBERS]
    suitable = [rule for rule in suitable if entry != "tick" or "different" not in rule]
    area["rules"] = chance.sample(suitable, pick([0, 1, 1, 2]))
    if chance.random() < 0.3:
        area["allow"] = pick(_allows(name, entry))
        if chance.random() < 0.5:
            area["allow_message"] = f'Not so in "{name}", {{row}} </script>.'
    return area


def _legend(chance, entry, symbols, has_signs):
    given = True if entry == "tick" else 2 if entry == "number" else symbols[0]
    choices = [{"given": given}, {"given": given}, {"region": False}, {"region": "a"}]
    if entry == "tick":
        choices += [{"number": 3}, *[{"symbol": symbols[1]}] * 2 * has_signs]
    return chance.choice(choices)


def _takes(entry, kinds):
    if not kinds:
        return []
    signs = ["sign"] * ("sign" in kinds)
    if isinstance(entry, list):
        return signs
    takes = ["sum(white)", "white", "white", "{white1 + white2, white1 - white2}", "max(white)"]
    takes += ["white1 + mod(count(f), 2)", "alike(white)", "straight(white)", "white1 + turns"]
    takes += ["{white1 + red, white2 + red}", "red"] * ("red" in kinds)
    return takes + (["white1 > 1", *signs * 3] if entry == "tick" else [])


def _allows(name, entry):
    allows = ["count(neighbors) < 2", "count(row) <= count(column)", "count(region) < 2"]
    allows.append("or(column_number = 1, count(neighbors) >= row_number)")
    allows += ["count(f) < 4", f"max(each(groups({name}), size(it))) < 3"]
    if entry == "tick":
        return [*allows, "number <> 2"]
    allows.append("countif(neighbors, value) = 0")
    return allows + ["value >= max(neighbors)", "sum(row) + value < 9"] * (entry == "number")


def _formula(chance, areas, dice):
    area, pick = chance.choice(areas), chance.choice
    name, has_symbols = area["id"], isinstance(area["entry"], list)
    one = f'"{area["entry"][0]}"' if has_symbols else "2"

    def figure(spaces):
        figures = [f"{each}({spaces})" for each in ("count", "size", "full", "distinct", "alike")]
        figures += [f"countif({spaces}, {one})", f"alike({spaces}, 2)", f"(last({spaces}) = {one})"]
        figures += [f"sum(each({spaces}, it = {one}))"]
        if not has_symbols:
            figures += [f"{each}({spaces})" for each in ("sum", "min", "max", "last", "straight")]
        return pick(figures)

    lists = pick(["rows", "columns", "diagonals", "regions", "groups", "runs"])
    over_lists = f"{pick(['sum', 'max', 'min', 'count'])}(each({lists}({name}), {figure('it')}))"
    part = figure(name + pick(["", "", "", "_a", "_r1", "_c2"]))
    a, b = pick([over_lists, over_lists, part]), pick([part, f"count({name}_r1c1)"])
    formulas = [a, a, f"{a} - 2 * {b}", f"if(and({a} > 1, not({b})), 5, abs({b}))"]
    formulas += [f"lookup({a}, {{1, 2, 4}}, {{1, 3, 7}})", f"or({a}, {b}) + mod({a}, 3)"]
    formulas += [f"{pick(['floor', 'ceil', 'round'])}({a} / 2)", *[f"{a} - turns"] * bool(dice)]
    return pick(formulas)
