"""Make a pack for game night, and rank whatever has been played in it.

Run it once to get game-night.pdf. Play in the PDF and save it, then run this again.
"""

from pathlib import Path

import rollsheet

PACK = Path("game-night.pdf")

if not PACK.exists():
    mazes = [rollsheet.generate_maze(level=level, seed=7) for level in ("easy", "medium", "hard")]
    result = rollsheet.build([rollsheet.load("dicolumns"), *mazes], PACK, mirror=True, rules=True)
    print(f"Wrote {PACK}: {result.pages} pages")

for board in rollsheet.score(PACK).boards:
    if board.state != "empty":
        print(board.rank or "-", board.player, board.title, board.state)
