"""Checking a custom game: its figures from simulated play, and notes."""

from dataclasses import dataclass

from rollsheet.games.custom.layout import CustomLayout, design_of
from rollsheet.games.custom.playtest.figures import PlayerFigures, figures_of, unused_spaces
from rollsheet.games.custom.playtest.games import playtest
from rollsheet.games.custom.playtest.notes import notes_from_play
from rollsheet.games.custom.playtest.summary import summary
from rollsheet.games.custom.reading.slips import slips
from rollsheet.games.custom.rules_page import untold
from rollsheet.games.interface import Analysis, Watch


@dataclass(frozen=True)
class CheckDetails:
    games: int  # that each player played
    # These four describe the greedy player's scores. They are None if it has none.
    mean: float | None
    p10: float | None
    par: float | None
    p90: float | None
    greedy: PlayerFigures
    random: PlayerFigures
    unused_spaces: list[str]  # the fields that neither player ever wrote in


def check(
    layout: CustomLayout, games: int | None, seed: int, watch: Watch
) -> Analysis[CheckDetails]:
    design = design_of(layout)
    test = playtest(design, games, seed, watch)
    greedy, random = figures_of(test.greedy, design), figures_of(test.random, design)
    score = greedy["score"]
    details = CheckDetails(
        games=test.games,
        mean=score["mean"] if score else None,
        p10=score["p10"] if score else None,
        par=score["median"] if score else None,
        p90=score["p90"] if score else None,
        greedy=greedy,
        random=random,
        unused_spaces=[space.field for space in unused_spaces(test)],
    )
    use = {name: (share + random["use"][name]) / 2 for name, share in greedy["use"].items()}
    notes = [*slips(layout), *notes_from_play(test), *untold(layout)]
    return Analysis(details, list(summary(test, games is None)), notes, {"use": use})
