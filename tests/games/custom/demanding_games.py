"""Custom games that ask much of the sheet."""

import rollsheet
from tests.support.custom_games import custom, hillside

TWO_DICE = [{"id": "die", "count": 2}]
COLORS = {"r": "#d1342f", "y": "#f2c511", "g": "#3c9a3f", "b": "#2468c4", "o": "#f07f1a"}
NAMES = {"r": "Red", "y": "Yellow", "g": "Green", "b": "Blue", "o": "Orange"}


def grid(columns, rows, **keys):
    return {"id": "grid", "map": "\n".join(["#" * columns] * rows), **keys}


def total(formula):
    return {"id": "total", "label": "Total", "formula": formula}


def large_grid():
    return custom(grid(20, 20, takes="die"), dice=TWO_DICE, rows=[total("sum(grid)")])


def hexes_with_holes():
    picture = ".aabbb.\naa.bcc#\nad..c##\nddsx.ee\n.dtt#ee\n..aa.e."
    legend = {
        "s": {"given": 4, "icon": "flag", "region": False},
        "x": {"number": 7, "icon": "gem", "text": "x2", "region": False},
        "t": {"text": "Counts twice at the end", "color": "#8460c4"},
    }
    area = {"id": "isle", "cells": "hex", "map": picture, "legend": legend, "rules": ["touching"]}
    return custom(area | {"takes": "die"}, dice=TWO_DICE, rows=[total("sum(isle)")])


def five_colors():
    picture = """
        gggyyyygbbbsyyy
        ogygyysorbboogg
        btrggggrrryyogg
        brrgoobbggyyorb
        roooorbbooorrrr
        ruurrrryyvrbbbo
        yybbbbryyygggoo
    """
    legend = {letter: {"color": color} for letter, color in COLORS.items()}
    stars = {"s": "o", "t": "g", "u": "b", "v": "y"}
    legend |= {star: {"icon": "star", "region": region} for star, region in stars.items()}
    area = {"id": "wall", "map": "\n".join(picture.split()), "entry": "tick", "legend": legend}
    rows = [
        {"label": NAMES[letter], "color": color, "formula": f"5 * full(wall_{letter})"}
        for letter, color in COLORS.items()
    ]
    return custom(area | {"rules": ["touching"]}, rows=[*rows, total("sum(row1:row5)")])


def four_tracks():
    areas, rows = [], []
    for letter in "rygb":
        name, color = NAMES[letter].lower(), COLORS[letter]
        numbers = list(range(2, 13) if letter in "ry" else range(12, 1, -1))
        track = {"id": name, "numbers": numbers, "entry": "tick", "rules": ["in-order"]}
        areas.append(track | {"color": color, "takes": "sum(die)"})
        rows.append({"label": NAMES[letter], "color": color, "formula": f"count({name})"})
    rows += [{"label": "Misses", "hint": "-5 each", "max": 4}, total("sum(row1:row4) - 5 * row5")]
    return custom(*areas, dice=TWO_DICE, rows=rows)


def twelve_areas():
    kinds = [
        {"map": "###\n###"},
        {"map": "####", "rules": ["ascending"]},
        {"map": ".#.\n###", "rules": ["stacked"]},
        {"map": "##\n##", "cells": "hex"},
        {"numbers": [1, 2, 3], "entry": "tick"},
        {"map": "ab\nab"},
    ]
    areas = [{"id": f"yard_{name}", **kinds[n % 6]} for n, name in enumerate("abcdefghijkl")]
    return custom(*areas, rows=[total("sum(yard_a)")])


def long_track():
    numbers = [*range(1, 28), "star", "moon", "go"]
    road = {"id": "road", "numbers": numbers, "entry": "tick", "rules": ["no-skipping"]}
    legend = {"g": {"given": "tree", "region": False}, "n": {"number": 12, "region": False}}
    town = {"id": "town", "map": "g##n\n####", "entry": ["tree", "house", "marketplaces"]}
    return custom(road, town | {"legend": legend}, rows=[total("count(road)")])


def every_kind_of_row():
    parts = [
        {"id": "bid", "label": "Bid", "max": 9},
        {"id": "made", "label": "Made", "tick": True, "color": COLORS["g"]},
        {"id": "won", "label": "Points", "formula": "bid * made"},
    ]
    rows = [
        {"heading": "Rounds", "hint": "Bid before you roll", "color": COLORS["b"]},
        {"label": "Round {n}", "repeat": 4, "parts": parts},
        {"heading": "Afterward"},
        {"heading": "At the end"},
        {"id": "first", "label": "First to finish", "tick": True},
        {"id": "bonus", "label": "Bonus", "hint": "0, 5 or 10", "values": [0, 5, 10]},
        total("sum(won) + bonus + 3 * first + sum(grid)"),
    ]
    return custom(grid(5, 5), dice=TWO_DICE, rows=rows, ends="turns >= 20")


def long_words():
    hint = "Записывайте числа так, чтобы соседние клетки никогда не совпадали. " * 2
    label = "Donaudampfschifffahrt und ihre Häfen"
    rows = [{"label": label, "hint": "Σύνολο όλων των αριθμών στο λιμάνι", "formula": "sum(grid)"}]
    docks = {"id": "docks", "label": "Причалы", "map": "aabbccdd", "color": "#ffffcc"}
    return custom(grid(4, 4, label=label, hint=hint.strip()), docks, rows=[*rows, total("row1")])


SHEETS = {
    "hillside": hillside,
    **{
        name: lambda name=name: rollsheet.load(name)
        for name in ("switchback", "star-quilt", "contours")
    },
    **{
        make.__name__: make
        for make in (
            *(large_grid, hexes_with_holes, five_colors, four_tracks, twelve_areas),
            *(long_track, every_kind_of_row, long_words),
        )
    },
}
