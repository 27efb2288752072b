"""Scoring a played DomiDice board."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import Paint, Rect, Shape, figure
from rollsheet.errors import RollsheetError
from rollsheet.games.domidice import rules
from rollsheet.games.domidice.draw import owner_name
from rollsheet.games.domidice.layout import DomiDiceLayout, maze_key
from rollsheet.games.domidice.maze.model import Maze
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.domidice.series import PlayedMaze
from rollsheet.games.interface import BLOCKED, Contest, Context, PaperResult, Score, Standing, State
from rollsheet.locale.language import Language, Plural, message
from rollsheet.playing.grid import cell_names
from rollsheet.playing.values import Remark, Total, Values, places_of, wrong_dice
from rollsheet.wording.phrases import counted

# Translators: in a report. {text} is what the player wrote, and {value} is right.
_WRONG_DOMINOES = message('The sheet says "{text}" for {DOMINOES}; it is {value}.')
_WRONG_TURNS = message('The sheet says "{text}" for {TURNS}; it is {value}.')
_WRONG_TOLLS = message('The sheet says "{text}" for the {TOLLS} of player {number}; it is {value}.')
_NO_RANK = message("The game gets no rank until that is corrected.")


@dataclass(frozen=True)
class ScoreDetails:
    dominoes: int | None  # these two are unknown for a game on paper
    passes: int | None
    turns: int | None  # unknown for a game that was blocked on paper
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
    maze, players, language = maze_of(layout.map), context.players, context.language
    places = places_of(sorted(maze.domino_at), language)
    numbers, problems = values.spaces(places, rules.NUMBERS, language)
    written = {half: numbers[half.name] for half in maze.domino_at if half.name in numbers}
    problems += _broken_rules(maze, written, language)
    route = None if problems else rules.finished_route(maze, written)

    dominoes = sum(rules.is_written(maze, written, index) for index in range(len(maze.dominoes)))
    passes, notes = _passes(values, dominoes, language)
    turns = dominoes + passes
    # Passes may be left uncounted until they decide a rank.
    is_counted = values.text("passes") or values.text("turns") or (route and players == 1)
    if is_counted:
        notes += _unearned_zeros(written, passes, language)
    if context.dice is not None and written and not problems:
        played = PlayedMaze(maze, written, players, turns if is_counted else None, bool(route))
        problems = wrong_dice(played.impossible_roll(context.dice), context.dice, language)
        route = None if problems else route

    tally = {"dominoes": Total(dominoes, _WRONG_DOMINOES), "turns": Total(turns, _WRONG_TURNS)}
    chain = cell_names(maze.spaces_along(route)) if route else None
    details = ScoreDetails(dominoes, passes, turns, layout.par, chain)
    explanation = [f"Dominoes {dominoes} + passes {passes} = {counted(turns, 'turn')}"]
    if chain:
        explanation.append(f"Route: {' '.join(chain)}")
    if players == 1:
        # The only notes so far say that the passes, which decide the rank, can't be right.
        against_par = Fraction(turns, layout.par or 1) if route and not notes else None
        if route and notes:
            notes[-1] = replace(notes[-1], message=f"{notes[-1].message} {language.say(_NO_RANK)}")
        standings = [Standing(values.text("name") or None, against_par, layout.par)]
        par = layout.par if route else None
        result = "" if problems else _solo_result(turns, par, language)
        short_result = "" if problems else _solo_result(turns, None, language)
    else:
        details = _with_tolls(details, maze, written if route else {}, players, values)
        for number, toll in enumerate(details.tolls or [], 1):
            tally[f"tolls{number}"] = Total(toll, _WRONG_TOLLS, {"number": number})
        standings = [Standing(name) for name in details.players]
        result = short_result = _shared_result(details, language) if route else ""
    if not problems:
        notes += values.wrong_totals(tally, language)
    return Score(
        state=_state(maze, written, invalid=bool(problems), finished=bool(route)),
        contest=_contest(layout, players, language),
        standings=standings,
        details=details,
        result=result,
        short_result=short_result,
        explanation=explanation,
        problems=problems,
        notes=_half_filled(maze, values, language) + notes,
        totals={"passes": passes} | {name: total.value for name, total in tally.items()},
    )


def score_on_paper(
    layout: DomiDiceLayout, context: Context, result: PaperResult
) -> Score[ScoreDetails]:
    contest = _contest(layout, 1, context.language)
    details = ScoreDetails(dominoes=None, passes=None, turns=None, par=layout.par, route=None)
    if result == BLOCKED:
        return Score(BLOCKED, contest, [Standing(None)], details)
    assert isinstance(result, int)
    fewest = len(rules.shortest_route(maze_of(layout.map)) or [])
    if result < fewest:
        raise RollsheetError(
            f"this maze can't be finished in {counted(result, 'turn')}, as its shortest route "
            f"takes {fewest}. Correct it, or type {BLOCKED} if the maze was blocked."
        )
    return Score(
        state="finished",
        contest=contest,
        standings=[Standing(None, Fraction(result, layout.par or 1), layout.par)],
        details=replace(details, turns=result),
        result=_solo_result(result, layout.par, context.language),
    )


def note_on_par(target: int, language: Language) -> Remark:
    text = message("Another game on this maze has par {par}, so this one is ranked by that too.")
    return Remark("other-par", [], language.say(text, par=target))


def highlights(
    layout: DomiDiceLayout, language: Language, details: ScoreDetails, boxes: Mapping[str, Box]
) -> list[Shape]:
    route = [boxes[name] for name in details.route or []]
    # Each half is marked by itself, so that outlines, center lines and owners still show.
    marks = [Rect(box.inset(box.width / 16), box.width / 8, Paint.HIGHLIGHT) for box in route]
    chain = Plural(
        "The finished chain of {count} domino is highlighted.",
        "The finished chain of {count} dominoes is highlighted.",
    )
    return [figure(language.say(chain, count=len(route) // 2), *marks)] if route else []


def _state(maze: Maze, written: rules.Written, invalid: bool, finished: bool) -> State:
    if invalid:
        return "invalid"
    if finished:
        return "finished"
    if not written:
        return "empty"
    return "blocked" if rules.is_blocked(maze, written) else "playing"


def _broken_rules(maze: Maze, written: rules.Written, language: Language) -> list[Remark]:
    problems = []
    for half, other in rules.mismatches(maze, written):
        text = language.say(
            "The {first} at row {row}, column {column} touches a {second} "
            "at row {other_row}, column {other_column}.",
            first=written[half],
            second=written[other],
            **half.from_one,
            other_row=other.row + 1,
            other_column=other.column + 1,
        )
        problems.append(Remark("mismatch", cell_names((half, other)), text))
    for domino in maze.dominoes:
        first, second = (written.get(half) for half in domino.halves)
        if domino.double and None not in (first, second) and first != second:
            text = language.say(
                "The heavy domino at row {row}, column {column} holds {first}-{second}, "
                "not a double.",
                first=first,
                second=second,
                **domino.halves[0].from_one,
            )
            problems.append(Remark("not-a-double", cell_names(domino.halves), text))
    return problems


def _half_filled(maze: Maze, values: Values, language: Language) -> list[Remark]:
    note = message("The domino at row {row}, column {column} has only one number.")
    notes = []
    for domino in maze.dominoes:
        first, second = domino.halves
        if bool(values.text(first.name)) != bool(values.text(second.name)):
            text = language.say(note, **first.from_one)
            notes.append(Remark("half-filled", cell_names(domino.halves), text))
    return notes


def _passes(values: Values, dominoes: int, language: Language) -> tuple[int, list[Remark]]:
    """Read the passes from their box. Failing that, take the dominoes from the typed turns."""
    typed = values.tally("passes")
    if typed is not None:
        return typed, []
    if re.fullmatch(r"[|/Il ]+", values.text("passes")):  # tally marks, as on paper
        return len(values.text("passes").replace(" ", "")), []
    passes = max((values.number("turns") or 0) - dominoes, 0)
    if not values.text("passes"):
        return passes, []
    note = Plural(
        'The {PASSES} box holds "{text}", not a number; {count} was counted.',
        'The {PASSES} box holds "{text}", not a number; {count} were counted.',
    )
    text = language.say(note, text=values.shown("passes"), count=passes)
    return passes, [Remark("wrong-total", [], text)]


def _unearned_zeros(written: rules.Written, passes: int, language: Language) -> list[Remark]:
    """Each 0 takes a pass of its own, since writing a domino ends the run."""
    zeros = sum(number == 0 for number in written.values())
    if zeros <= passes:
        return []
    note = Plural(
        "The zeros take at least {count} pass; the sheet has {passes}.",
        "The zeros take at least {count} passes; the sheet has {passes}.",
    )
    return [Remark("wrong-total", [], language.say(note, count=zeros, passes=passes))]


def _solo_result(turns: int, par: int | None, language: Language) -> str:
    result = language.say(Plural("{count} turn", "{count} turns"), count=turns)
    if par is None:
        return result
    if turns < par:
        # Translators: a result in a ranking. {turns} is such as "31 turns", and {margin} a number.
        text = message("{turns}, {margin} under par {par} ({percent}%)")
    elif turns > par:
        text = message("{turns}, {margin} over par {par} ({percent}%)")
    else:
        text = message("{turns}, on par {par} ({percent}%)")
    percent = f"{turns / par * 100:.0f}"
    return language.say(text, turns=result, margin=abs(turns - par), par=par, percent=percent)


def _contest(layout: DomiDiceLayout, players: int, language: Language) -> Contest:
    if players > 1:
        # Translators: this and the next two are the headings of rankings.
        heading = language.say("DomiDice shared pages, not ranked")
        return Contest("domidice shared", heading, is_ranked=False)
    if layout.par:
        return Contest("domidice by par", language.say("DomiDice, by turns against par"))
    name = ": ".join(filter(None, [layout.title, layout.subtitle]))
    heading = language.say("{maze}, by turns", maze=name)
    return Contest(("domidice", maze_key(layout)), heading)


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
    tolls = {player: rules.tolls(maze, owned, owners, player) for player in everyone}
    paid = {player: toll for player, toll in tolls.items() if toll is not None}
    return SharedPageDetails(
        **vars(details),
        players=[values.text(f"player{number}") or None for number in everyone],
        tolls=list(paid.values()) or None,
        winner=winner,
        toll_winners=rules.toll_winners(paid, winner) if paid else None,
    )


def _shared_result(details: SharedPageDetails, language: Language) -> str:
    say = language.say

    def name(number: int) -> str:
        return details.players[number - 1] or say("player {number}", number=number)

    first = say("the {WINNER} box names no player")
    if details.winner:
        # Translators: a shared page's result has two parts, joined by a semicolon. Any gender.
        first = say("{player} completed the chain", player=name(details.winner))
    if not details.tolls:
        return f"{first}; {say('tolls unknown, as a domino on the chain has no owner')}"
    fewest = [name(number) for number in details.toll_winners or []]
    # Translators: counted by the winners. {tolls} is such as "Ann 2, Ben 0".
    won = Plural("{players} won on tolls ({tolls})", "{players} won on tolls ({tolls})")
    tolls = ", ".join(f"{name(number)} {toll}" for number, toll in enumerate(details.tolls, 1))
    return f"{first}; {say(won, count=len(fewest), players=language.listed(fewest), tolls=tolls)}"
