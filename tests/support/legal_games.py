"""Games by the rules alone, with any legal move as likely as another, as fields' values."""

from rollsheet.games.dicolumns.layout import reroll_names
from rollsheet.games.dicolumns.rules import open_spaces
from rollsheet.games.domidice import rules
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.registry import GAMES
from rollsheet.playing.values import Values
from tests.support.layouts import for_a_game


def legal_game(layout, series, random, players=1, turns=100_000):
    rolls = GAMES[layout.game].rolls(layout).endless(series)
    play = _columns if layout.game == "dicolumns" else _maze
    values = play(layout, zip(range(turns), rolls, strict=False), random, players)
    return {name: str(value) for name, value in values.items()}


def judged(layout, series, values, players=1):
    layout, context = for_a_game(layout, players)
    return GAMES[layout.game].score(layout, context._replace(dice=series), Values(values))


def _columns(layout, rolls, random, players):
    columns, rows, filled = layout.board.columns, layout.board.rows, set()
    values = {f"r{r + 1}c{c + 1}": "" for r in range(rows) for c in range(columns)}
    values |= dict.fromkeys(reroll_names(layout), "")
    for _, (die,) in rolls:
        if not (cells := open_spaces(filled, columns, rows)):
            break
        place = random.choice([*cells, *(x for x in reroll_names(layout) if not values[x])])
        filled |= {place} & {*cells}
        values[getattr(place, "name", place)] = die
    return values


def _maze(layout, rolls, random, players):
    maze, written, runs, passes = maze_of(layout.map), {}, [0] * players, 0
    for turn, roll in rolls:
        player = turn % players
        if not (moves := [*rules.moves(maze, written, rules.offers(roll, runs[player]))]):
            runs[player], passes = runs[player] + 1, passes + 1
            continue
        index, pair = random.choice(moves)
        written.update(zip(maze.dominoes[index].halves, pair, strict=True))
        runs[player] = 0
        if rules.finished_route(maze, written) or rules.is_blocked(maze, written):
            break
    return {half.name: written.get(half, "") for half in maze.domino_at} | {"passes": passes}
