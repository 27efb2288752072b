"""The table from which play.js referees a DomiDice board."""

from rollsheet.drawing.geometry import Size
from rollsheet.game import Referee
from rollsheet.games.domidice.draw import owner_name, plan
from rollsheet.games.domidice.layout import DomiDiceLayout
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.domidice.rules import SIDES
from rollsheet.games.domidice.words import ZERO_TIP
from rollsheet.phrases import shortened
from rollsheet.runtime.words import BUTTON_TIPS
from rollsheet.values import names


def referee(layout: DomiDiceLayout, players: int, room: Size) -> Referee:
    maze = maze_of(layout.map)
    spaces = names(maze.domino_at)
    marks, results, player_names, owners = ["passes"], ["dominoes", "turns"], [], {}
    if players > 1:
        owners = {owner_name(maze, n): each.halves[0].name for n, each in enumerate(maze.dominoes)}
        marks += [*owners, "winner"]
        results += [f"tolls{number}" for number in range(1, players + 1)]
        player_names = [f"player{number}" for number in range(1, players + 1)]
    tips = {"zero": ZERO_TIP, **BUTTON_TIPS}
    return Referee(
        frame=plan(layout, players, room).frame,
        buttons={name: (getattr(layout.labels, name), tip) for name, tip in tips.items()},
        targets=[],
        table={
            "dice": ["die1", "die2"],
            "sides": SIDES,
            "least": 0,
            # Domino n has the halves spaces[2 * n] and spaces[2 * n + 1].
            "spaces": spaces,
            "marks": marks,
            "results": results,
            "names": player_names,
            "standsFor": owners,
            "touching": {half.name: names(others) for half, others in maze.touching.items()},
            "doubles": [int(domino.double) for domino in maze.dominoes],
            "neighbors": maze.neighbors,
            "atStart": maze.at_start,
            "atFinish": maze.at_finish,
            "par": layout.par,
            "players": players,
            "zero": shortened(layout.labels.zero),  # for the status line
        },
    )
