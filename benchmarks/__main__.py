"""`make bench`, or `python -m benchmarks [GROUP]...`. docs/benchmarks.md explains the figures."""

import contextlib
import sys
import tempfile

from benchmarks import (
    classes,
    coach,
    custom_games,
    editing,
    mazes,
    pads,
    phones,
    playing,
    printing,
    rooms,
    scoring,
    website,
)
from benchmarks.measuring import MissingProgramError

GROUPS = {
    "printing": printing.rows,
    "largest": printing.largest_book_rows,
    "mazes": mazes.speed_rows,
    "books": mazes.book_rows,
    "levels": mazes.level_rows,
    "par": mazes.par_rows,
    "seeds": mazes.seed_rows,
    "coach": coach.rows,
    "scoring": scoring.rows,
    "names": classes.name_rows,
    "league": classes.league_rows,
    "crowd": classes.crowd_rows,
    "playing": playing.rows,
    "phones": phones.rows,
    "rooms": rooms.rows,
    "pads": pads.rows,
    "custom": custom_games.command_rows,
    "custom-moves": custom_games.move_rows,
    "editing": editing.rows,
    "website": website.rows,
}


def main(names: list[str]) -> int:
    if unknown := set(names) - GROUPS.keys():
        sys.exit(f"No such group: {', '.join(unknown)}. Choose from {', '.join(GROUPS)}.")
    print("| Work | Against | Measured | Target | Met |\n|---|---|---|---|---|")
    all_met = True
    for name in names or GROUPS:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            try:
                for row in GROUPS[name]():
                    print(row, flush=True)
                    all_met &= row.is_met
            except MissingProgramError as error:
                print(f"| {name} | | not measured: {error} | | no |")
                all_met = False
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
