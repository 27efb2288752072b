"""Scoring a played DomiDice board."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import Paint, Rect, Shape
from rollsheet.games.domidice import rules
from rollsheet.games.domidice.draw import owner_name
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.notation import maze_of, mirror
from rollsheet.phrases import counted, listed
from rollsheet.values import Contest, Remark, Values, Verdict, names


def judge(layout: DomiDiceLayout, players: int, entries: Values) -> Verdict:
    maze = maze_of(layout.map)
    places = {half.name: half.place for half in sorted(maze.domino_at)}
    numbers, problems = entries.spaces(places, rules.NUMBERS)
    written = {half: numbers[half.name] for half in maze.domino_at if half.name in numbers}
    problems += _broken_rules(maze, written)
    route = None if problems else rules.finished_route(maze, written)
    state = _state(maze, written, bool(problems), bool(route))

    dominoes = sum(rules.is_written(maze, written, index) for index in range(len(maze.dominoes)))
    passes, notes = _passes(entries, dominoes)
    notes += _unearned_zeros(entries, written, passes)
    turns = dominoes + passes
    tally = {"dominoes": ("the dominoes", dominoes), "turns": ("the turns", turns)}
    figures: dict[str, Any] = {
        "dominoes": dominoes,
        "passes": passes,
        "turns": turns,
        "par": layout.par,
        "route": route and names(maze.spaces_along(route)),
    }
    result = "" if problems else _turns_against_par(turns, layout.par, bool(route))
    details = [f"Dominoes {dominoes} + passes {passes} = {counted(turns, 'turn')}"]
    details += [f"Route: {' '.join(figures['route'])}"] if route else []
    if players > 1:
        figures |= _shared_figures(maze, written if route else {}, players, entries)
        paid = enumerate(figures["tolls"] or [], 1)
        tally |= {f"tolls{n}": (f"the tolls of player {n}", toll) for n, toll in paid}
        result = _shared_result(figures) if route else ""
    return Verdict(
        state=state,
        problems=problems,
        notes=_half_filled(maze, entries) + notes + entries.wrong_totals({} if problems else tally),
        figures=figures,
        contest=_contest(layout, players),
        standing=Fraction(turns, layout.par or 1) if route and players == 1 else None,
        result=result,
        details=details,
        worked_out={"passes": passes} | {name: value for name, (_, value) in tally.items()},
    )


def marks(verdict: Verdict, boxes: Mapping[str, Box]) -> list[Shape]:
    route = [boxes[name] for name in verdict.figures["route"] or []]
    # Half by half, so that outlines, center lines and owners still show.
    return [Rect(box.inset(box.width / 16), box.width / 8, Paint.HIGHLIGHT) for box in route]


def _state(maze: Maze, written: rules.Written, invalid: bool, finished: bool) -> str:
    if invalid:
        return "invalid"
    if finished:
        return "finished"
    if not written:
        return "empty"
    return "blocked" if rules.is_blocked(maze, written) else "playing"


def _broken_rules(maze: Maze, written: rules.Written) -> list[Remark]:
    problems = [
        Remark(
            "mismatch",
            names((half, other)),
            f"The {written[half]} at {half.place} touches a {written[other]} at {other.place}.",
        )
        for half, other in rules.mismatches(maze, written)
    ]
    for domino in maze.dominoes:
        first, second = (written.get(half) for half in domino.halves)
        if domino.double and None not in (first, second) and first != second:
            message = f"The heavy domino at {domino.place} holds {first}-{second}, not a double."
            problems.append(Remark("not-a-double", names(domino.halves), message))
    return problems


def _half_filled(maze: Maze, entries: Values) -> list[Remark]:
    return [
        Remark(
            "half-filled", names(each.halves), f"The domino at {each.place} has only one number."
        )
        for each in maze.dominoes
        if sum(bool(entries.text(half.name)) for half in each.halves) == 1
    ]


def _passes(entries: Values, dominoes: int) -> tuple[int, list[Remark]]:
    """The box's number; failing that, the typed turns less the dominoes."""
    if (typed := entries.number("passes")) is not None:
        return typed, []
    if re.fullmatch(r"[|/Il ]+", entries.text("passes")):  # tally marks, as on paper
        return len(entries.text("passes").replace(" ", "")), []
    passes = max((entries.number("turns") or 0) - dominoes, 0)
    if not entries.text("passes"):
        return passes, []
    message = (
        f"The passes box holds {entries.shown('passes')}, not a number; {passes} were counted."
    )
    return passes, [Remark("wrong-total", [], message)]


def _unearned_zeros(entries: Values, written: rules.Written, passes: int) -> list[Remark]:
    """Each 0 takes a pass of its own, since writing a domino ends the run."""
    zeros = sum(number == 0 for number in written.values())
    if zeros <= passes or not (entries.text("passes") or entries.text("turns")):
        return []
    message = f"The zeros take at least {counted(zeros, 'pass', 'passes')}; the sheet has {passes}."
    return [Remark("wrong-total", [], message)]


def _turns_against_par(turns: int, par: int | None, finished: bool) -> str:
    result = counted(turns, "turn")
    if par is None or not finished:
        return result
    margin = f"{abs(turns - par)} {'under' if turns < par else 'over'}" if turns != par else "on"
    return f"{result}, {margin} par {par} ({turns / par:.0%})"


def _contest(layout: DomiDiceLayout, players: int) -> Contest:
    if players > 1:
        return Contest("domidice shared", "DomiDice shared pages, not ranked")
    if layout.par:
        return Contest("domidice by par", "DomiDice, by turns against par")
    name = ": ".join(filter(None, [layout.title, layout.subtitle]))
    return Contest(("domidice", min(layout.map, mirror(layout.map))), f"{name}, by turns")


def _shared_figures(
    maze: Maze, written: rules.Written, players: int, entries: Values
) -> dict[str, Any]:
    everyone = range(1, players + 1)

    def player_in(name: str) -> int | None:
        return entries.number(name) if entries.number(name) in everyone else None

    marked = {index: player_in(owner_name(maze, index)) for index in range(len(maze.dominoes))}
    owners = {index: owner for index, owner in marked.items() if owner}
    winner = player_in("winner") if written else None
    # Tolls are unknown until there is a chain on which every domino has an owner.
    owned = {half: n for half, n in written.items() if maze.domino_at[half] in owners}
    paid = {n: toll for n in everyone if (toll := rules.tolls(maze, owned, owners, n)) is not None}
    return {
        "players": [entries.text(f"player{number}") or None for number in everyone],
        "tolls": list(paid.values()) or None,
        "winner": winner,
        "toll_winners": rules.toll_winners(paid, winner) if paid else None,
    }


def _shared_result(figures: Mapping[str, Any]) -> str:
    def name(number: int) -> str:
        return str(figures["players"][number - 1] or f"player {number}")

    winner = figures["winner"]
    first = f"{name(winner)} completed the chain" if winner else "the Winner box names no player"
    if not figures["tolls"]:
        return f"{first}; tolls unknown, as a domino on the chain has no owner"
    tolls = ", ".join(f"{name(number)} {toll}" for number, toll in enumerate(figures["tolls"], 1))
    fewest = listed([name(number) for number in figures["toll_winners"]])
    return f"{first}; {fewest} won on tolls ({tolls})"
