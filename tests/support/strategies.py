"""Hypothesis strategies for layouts and sheet options."""

import operator

from hypothesis import strategies as st

from rollsheet.drawing.paper import PAPERS
from rollsheet.drawing.theme import THEMES
from rollsheet.games.registry import GAMES
from rollsheet.layout.keys import defaults
from tests.support.layouts import FORK, LOOP, SAMPLES, layout

_LETTERS = "WMiljgÅÉЩΩß0 .()\\<>\"'#="
words = st.text(_LETTERS, max_size=20) | st.text(_LETTERS, min_size=150, max_size=200)


def _common(game):
    labels = st.sampled_from(list(defaults(GAMES[game].model)["labels"]))
    return {
        **dict.fromkeys(("title", "subtitle", "author"), words),
        "accent": st.integers(0, 0xFFFFFF).map("#{:06x}".format),
        "labels": st.dictionaries(labels, words, max_size=6),
    }


_columns = st.fixed_dictionaries(
    {
        "game": st.just("dicolumns"),
        "board": st.fixed_dictionaries(
            {
                "columns": st.integers(1, 12),
                "rows": st.integers(1, 16),
                "rerolls": st.integers(0, 9),
                "die": st.integers(2, 20),
            }
        ),
        "scoring": st.dictionaries(st.integers(2, 16).map(str), st.integers(0, 99_999), min_size=1),
    },
    optional=_common("dicolumns"),
)


@st.composite
def _mazes(draw):
    rows = draw(st.sampled_from(["S<>F", "S\nn\nu\nF", FORK, LOOP, *SAMPLES.values()])).split()
    width, height = len(rows[0]) + draw(st.integers(0, 20)), len(rows) + draw(st.integers(0, 20))
    rows = [row.ljust(width, ".") for row in rows] + ["." * width] * (height - len(rows))
    optional = {
        **_common("domidice"),
        "level": st.sampled_from(list(SAMPLES)),
        "par": st.integers(1, 99_999),
        "seed": st.integers(0, 2**53 - 1),
    }
    keys = draw(st.fixed_dictionaries({}, optional=optional))
    for mask in ("shape", "tint"):
        if draw(st.booleans()):
            chance = draw(st.randoms(use_true_random=True))
            cells = ["#", *chance.choices("##.", k=width * height - 1)]
            keys[mask] = "\n".join("".join(cells[n * width :][:width]) for n in range(height))
    return keys | {"game": "domidice", "map": "\n".join(rows)}


_hinted = {"hint": words, "color": st.just("#b01e36")}
_checked = {"check": st.just("a >= 0"), "check_message": words}
_signs = st.sampled_from(["X", "/", "-", "½", "Max", "a.b", '"', "\\", "#"])
_symbols = st.dictionaries(_signs, st.integers(-9, 9) | st.just("a + 1"), max_size=3)
_in_any_cell = {"label": words, "only_if": st.just("a > 0"), **_hinted}
_cell = st.one_of(
    st.fixed_dictionaries({"formula": st.just("a * a")}, optional=_in_any_cell),
    st.fixed_dictionaries({}, optional={"max": st.just(9), "symbols": _symbols, **_in_any_cell}),
    st.fixed_dictionaries({"tick": st.just(True)}, optional=_in_any_cell),
    st.fixed_dictionaries({"shared": st.just(True)}, optional=_hinted),
    st.fixed_dictionaries({"decimals": st.just(2), "min": st.just(-0.25), **_checked}),
)
_parts = st.fixed_dictionaries(
    {"parts": st.lists(_cell, min_size=1, max_size=3)}, optional=_in_any_cell
).filter(lambda row: "only_if" not in row or not any("shared" in part for part in row["parts"]))
_rounds = st.just({}) | st.fixed_dictionaries(
    {"repeat": st.integers(1, 7)}, optional={"start": st.integers(0, 999)}
)
_row = st.one_of(
    st.fixed_dictionaries({"heading": words}, optional=_hinted),
    st.builds(operator.or_, _cell | _parts, _rounds),
)
_pads = st.fixed_dictionaries(
    {
        "game": st.just("scorepad"),
        "rows": st.lists(_row, max_size=8).map(lambda rows: [{"id": "a"}, *rows]),
    },
    optional={
        **_common("scorepad"),
        "team_size": st.integers(1, 4),
        "across": st.booleans(),
        "ends": st.just("max(everyone(a)) >= 100"),
        "tiebreak": st.lists(st.sampled_from(["a", "-a"]), max_size=2),
        "rules": st.lists(st.fixed_dictionaries({"heading": words, "text": words}), max_size=3),
    },
)

_legend = st.fixed_dictionaries(
    {},
    optional={
        "color": st.sampled_from(["red", "#fa0"]),
        "text": words,
        "icon": st.just("star"),
        "number": st.integers(-99, 999),
        "region": st.just(False),
    },
)
_map_rows = st.lists(st.text("##.aé", min_size=1, max_size=9), max_size=6)
_grid = st.fixed_dictionaries(
    {"map": _map_rows.map(lambda rows: "\n".join([*rows, "aé#"]))},
    optional={
        "cells": st.sampled_from(["square", "hex"]),
        "legend": st.dictionaries(st.sampled_from("aé#"), _legend),
        "entry": st.sampled_from(["number", "tick", ["tree", "Ω #", "\\"]]),
        "rules": st.lists(st.sampled_from(["touching", "in-order"]), max_size=2),
    },
)
_track = st.fixed_dictionaries(
    {
        "numbers": st.lists(st.integers(-99, 999) | st.just("moon"), max_size=20).map(
            lambda numbers: [1, *numbers]
        )
    },
    optional={"entry": st.just("tick"), "takes": st.just("dice")},
)
_area = st.builds(
    operator.or_, _grid | _track, st.fixed_dictionaries({}, optional={"label": words, **_hinted})
)
_dice = st.fixed_dictionaries(
    {}, optional={"count": st.integers(1, 10), "label": words, "faces": st.just([1, 1, "moon"])}
)


@st.composite
def _custom_games(draw):
    areas = draw(st.lists(_area, min_size=1, max_size=4))
    ids = [f"a{index}" for index in range(len(areas))]
    optional = {
        **_common("custom"),
        "turn": st.fixed_dictionaries({}, optional={"rerolls": st.integers(0, 9)}),
        "ends": st.just("turns >= 9"),
        "arrangement": st.sampled_from(" \n").map(lambda gap: gap.join([*ids, "rows"])),
        "rules": st.lists(st.fixed_dictionaries({"heading": words, "text": words}), max_size=3),
    }
    return draw(st.fixed_dictionaries({}, optional=optional)) | {
        "game": "custom",
        "dice": [draw(_dice)],
        "areas": [{"id": name, **area} for name, area in zip(ids, areas, strict=True)],
        "rows": [{"label": draw(words)}, {"formula": "count(a0) + row1"}],
    }


layouts = (_columns | _mazes() | _pads | _custom_games()).map(lambda keys: layout(**keys))

sheet_options = st.fixed_dictionaries(
    {
        "paper": st.sampled_from(list(PAPERS))
        | st.builds("{}x{}mm".format, st.integers(60, 700), st.integers(60, 700)),
        "per_page": st.sampled_from([None, 1, 2, 4]),
        "mirror": st.booleans(),
        "players": st.integers(1, 4),
        "rules": st.booleans(),
        "form": st.sampled_from(["smart", "plain", "none"]),
        "theme": st.sampled_from(THEMES),
    }
)
