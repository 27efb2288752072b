"""Advice from simulated games. A change is advised only after it has been tried and has helped."""

from collections.abc import Collection, Iterator
from itertools import islice

from rollsheet.games.domidice.advice.flaws import Flaw, find_flaws, remedies
from rollsheet.games.domidice.generate.improve import FAIR_WIN_RATE, describe, improve, looks_full
from rollsheet.games.domidice.generate.levels import LEVELS, level_of
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.model import Maze, covered, room_of, thick_spot
from rollsheet.games.domidice.maze.notation import cells_inside, maze_of
from rollsheet.games.domidice.maze.routes import find_routes
from rollsheet.games.domidice.simulation.games import Outcome, simulate
from rollsheet.games.interface import Watch
from rollsheet.layout.messages import Finding
from rollsheet.playing.grid import Cell, pieces
from rollsheet.wording.phrases import percent

_PAR_TOLERANCE = 0.2
_WEAKER_PLAYER = 1.6  # the pars of release 1.0.0 are up to so many times today's
_TRIAL_GAMES = 2000
_CLEAR_GAIN = 0.03  # in the win rate; less could be chance
_LARGEST_TRIED = 200  # dominoes; trials on a larger maze would take minutes
_FLAWS_TRIED, _REMEDIES_TRIED = 4, 4


def advise_from_play(layout: DomiDiceLayout, played: Outcome, watch: Watch) -> list[Finding]:
    maze, shape = maze_of(layout.map), cells_inside(layout.shape or "")
    flaws = find_flaws(maze, shape)
    if thick_spot(maze.domino_at):
        return [flaw.message() for flaw in flaws]
    tried = flaws[:_FLAWS_TRIED] if len(maze.dominoes) <= _LARGEST_TRIED else []
    advice = list(_advice_on_adding(maze, shape, played, watch))
    advice += _advice_on_par_and_level(layout, room_of(maze, shape), played.percentile(50))
    for flaw in flaws:
        remedy = _remedy(maze, flaw, watch) if flaw in tried else ""
        advice.append(flaw.message(remedy))
    return advice


def _advice_on_adding(
    maze: Maze, shape: Collection[Cell], played: Outcome, watch: Watch
) -> Iterator[Finding]:
    spaces = room_of(maze, shape)
    is_unfair = played.win_rate < FAIR_WIN_RATE
    if is_unfair:
        problem = f"only {percent(played.win_rate)} of games can be won."
    elif not looks_full(maze, spaces):
        cover = len(covered(maze)) / spaces
        problem = f"the maze covers only {percent(cover)} of its area, and looks empty."
    else:
        return
    if len(maze.dominoes) <= _LARGEST_TRIED:
        before, after = improve(maze, shape, 0, watch)
        gain = after.played.win_rate - before.played.win_rate
        if after.additions and (gain > _CLEAR_GAIN or not is_unfair):
            wins = percent(after.played.win_rate)
            offer = f"can add {describe(before, after)}. Then {wins} of games can be won."
            on_page = f"{problem} “Add to it” {offer}"
            yield Finding(f"{problem} `rollsheet maze --from` {offer}", ("map",), on_page=on_page)
            return
    if is_unfair:
        yield Finding(problem, ("map",))


def _advice_on_par_and_level(
    layout: DomiDiceLayout, spaces: int, par: int | None
) -> Iterator[Finding]:
    if not par:
        return
    if layout.par and abs(layout.par - par) > par * _PAR_TOLERANCE:
        problem = f"par is given as {layout.par}, but it plays as {par}."
        if par < layout.par <= par * _WEAKER_PLAYER:
            problem += " If it is from release 1.0.0, a weaker simulated player set it."
        on_page = f"{problem} To change it, click “Print par {par} instead”."
        yield Finding(f"{problem} Set par to {par}.", ("par",), on_page=on_page)
    if layout.level:
        name = level_of(par, spaces, LEVELS[layout.level]).name
        if name != layout.level:
            message = f"with par {par} it plays as {name}. Set the level to {name}."
            yield Finding(message, ("level",))


def _remedy(maze: Maze, flaw: Flaw, watch: Watch) -> str:
    """Name the edit that mends the flaw and wins most often. Say nothing if it loses games."""

    def win_rate(tried: Maze) -> float:
        played = simulate(tried, find_routes(tried), _TRIAL_GAMES, "advice", lambda _: watch(0))
        return played.win_rate

    flaws, routes = len(find_flaws(maze)), len(find_routes(maze))
    parts = len(pieces(covered(maze)))

    def is_sound(edited: Maze) -> bool:
        """A sound edit leaves fewer flaws, and loses no route and no part."""
        return (
            len(find_flaws(edited)) < flaws
            and len(pieces(covered(edited))) <= parts
            and len(find_routes(edited)) >= routes
        )

    mended = ((text, edited) for text, edited in remedies(maze, flaw) if is_sound(edited))
    trials = [(win_rate(edited), text) for text, edited in islice(mended, _REMEDIES_TRIED)]
    if not trials:
        return ""
    before = win_rate(maze)
    after, text = max(trials, key=lambda trial: trial[0])
    if after > before + _CLEAR_GAIN:
        return f"{text}: then {percent(after)} of games can be won."
    return f"{text}." if after >= max(before, FAIR_WIN_RATE) else ""
