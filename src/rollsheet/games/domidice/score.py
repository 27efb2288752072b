"""Scoring a played DomiDice board."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import Paint, Rect, Shape, figure
from rollsheet.game import Contest, Context, Score, Standing, State
from rollsheet.games.domidice import rules
from rollsheet.games.domidice.draw import owner_name
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.notation import maze_of, mirror
from rollsheet.grid import cell_names
from rollsheet.phrases import counted, listed
from rollsheet.values import Remark, Values


@dataclass(frozen=True)
class ScoreDetails:
    dominoes: int
    passes: int
    turns: int
    par: int | None
    route: list[str] | None  # the spaces of a shortest finished chain


@dataclass(frozen=True)
class SharedPageDetails(ScoreDetails):
    """Players are counted from 1."""

    players: list[str | None]
    tolls: list[int] | None
    winner: int | None
    toll_winners: list[int] | None


def score(layout: DomiDiceLayout, context: Context, values: Values) -> Score[ScoreDetails]:
    maze, players = maze_of(layout.map), context.players
    places = {half.name: half.place for half in sorted(maze.domino_at)}
    numbers, problems = values.spaces(places, rules.NUMBERS)
    written = {half: numbers[half.name] for half in maze.domino_at if half.name in numbers}
    problems += _broken_rules(maze, written)
    route = None if problems else rules.finished_route(maze, written)
    state = _state(maze, written, bool(problems), bool(route))

    dominoes = sum(rules.is_written(maze, written, index) for index in range(len(maze.dominoes)))
    passes, notes = _passes(values, dominoes)
    notes += _unearned_zeros(values, written, passes)
    turns = dominoes + passes
    tally = {"dominoes": ("the dominoes", dominoes), "turns": ("the turns", turns)}
    chain = cell_names(maze.spaces_along(route)) if route else None
    details = ScoreDetails(dominoes, passes, turns, layout.par, chain)
    explanation = [f"Dominoes {dominoes} + passes {passes} = {counted(turns, 'turn')}"]
    explanation += [f"Route: {' '.join(chain)}"] if chain else []
    if players == 1:
        against_par = Fraction(turns, layout.par or 1) if route else None
        standings = [Standing(values.text("name") or None, against_par)]
        result = "" if problems else _turns_against_par(turns, layout.par, bool(route))
    else:
        details = shared = _with_tolls(details, maze, written if route else {}, players, values)
        paid = enumerate(shared.tolls or [], 1)
        tally |= {f"tolls{n}": (f"the tolls of player {n}", toll) for n, toll in paid}
        standings = [Standing(name) for name in shared.players]
        result = _shared_result(shared) if route else ""
    return Score(
        state=state,
        contest=_contest(layout, players),
        standings=standings,
        details=details,
        result=result,
        explanation=explanation,
        problems=problems,
        notes=_half_filled(maze, values) + notes + values.wrong_totals({} if problems else tally),
        totals={"passes": passes} | {name: value for name, (_, value) in tally.items()},
    )


def highlights(details: ScoreDetails, boxes: Mapping[str, Box]) -> list[Shape]:
    route = [boxes[name] for name in details.route or []]
    # Half by half, so that outlines, center lines and owners still show.
    marks = [Rect(box.inset(box.width / 16), box.width / 8, Paint.HIGHLIGHT) for box in route]
    chain = counted(len(route) // 2, "domino", "dominoes")
    return [figure(f"The finished chain of {chain} is highlighted.", *marks)] if route else []


def _state(maze: Maze, written: rules.Written, invalid: bool, finished: bool) -> State:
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
            cell_names((half, other)),
            f"The {written[half]} at {half.place} touches a {written[other]} at {other.place}.",
        )
        for half, other in rules.mismatches(maze, written)
    ]
    for domino in maze.dominoes:
        first, second = (written.get(half) for half in domino.halves)
        if domino.double and None not in (first, second) and first != second:
            message = f"The heavy domino at {domino.place} holds {first}-{second}, not a double."
            problems.append(Remark("not-a-double", cell_names(domino.halves), message))
    return problems


def _half_filled(maze: Maze, values: Values) -> list[Remark]:
    return [
        Remark(
            "half-filled",
            cell_names(each.halves),
            f"The domino at {each.place} has only one number.",
        )
        for each in maze.dominoes
        if sum(bool(values.text(half.name)) for half in each.halves) == 1
    ]


def _passes(values: Values, dominoes: int) -> tuple[int, list[Remark]]:
    """The box's number; failing that, the typed turns less the dominoes."""
    if (typed := values.number("passes")) is not None:
        return typed, []
    if re.fullmatch(r"[|/Il ]+", values.text("passes")):  # tally marks, as on paper
        return len(values.text("passes").replace(" ", "")), []
    passes = max((values.number("turns") or 0) - dominoes, 0)
    if not values.text("passes"):
        return passes, []
    message = f"The passes box holds {values.shown('passes')}, not a number; {passes} were counted."
    return passes, [Remark("wrong-total", [], message)]


def _unearned_zeros(values: Values, written: rules.Written, passes: int) -> list[Remark]:
    """Each 0 takes a pass of its own, since writing a domino ends the run."""
    zeros = sum(number == 0 for number in written.values())
    if zeros <= passes or not (values.text("passes") or values.text("turns")):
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


def _with_tolls(
    details: ScoreDetails, maze: Maze, written: rules.Written, players: int, values: Values
) -> SharedPageDetails:
    everyone = range(1, players + 1)

    def player_in(name: str) -> int | None:
        return values.number(name) if values.number(name) in everyone else None

    marked = {index: player_in(owner_name(maze, index)) for index in range(len(maze.dominoes))}
    owners = {index: owner for index, owner in marked.items() if owner}
    winner = player_in("winner") if written else None
    # Tolls are unknown until there is a chain on which every domino has an owner.
    owned = {half: n for half, n in written.items() if maze.domino_at[half] in owners}
    paid = {n: toll for n in everyone if (toll := rules.tolls(maze, owned, owners, n)) is not None}
    return SharedPageDetails(
        **vars(details),
        players=[values.text(f"player{number}") or None for number in everyone],
        tolls=list(paid.values()) or None,
        winner=winner,
        toll_winners=rules.toll_winners(paid, winner) if paid else None,
    )


def _shared_result(details: SharedPageDetails) -> str:
    def name(number: int) -> str:
        return details.players[number - 1] or f"player {number}"

    winner = details.winner
    first = f"{name(winner)} completed the chain" if winner else "the Winner box names no player"
    if not details.tolls:
        return f"{first}; tolls unknown, as a domino on the chain has no owner"
    tolls = ", ".join(f"{name(number)} {toll}" for number, toll in enumerate(details.tolls, 1))
    fewest = listed([name(number) for number in details.toll_winners or []])
    return f"{first}; {fewest} won on tolls ({tolls})"
