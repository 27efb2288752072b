"""Remakes the ready-made files in examples/ready-made: `make examples`.

The result is the same on any computer. Rollsheet's functions ignore ROLLSHEET_PAPER and
ROLLSHEET_LANG, its files have no date, and these sheets use only the fonts that come with it.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import rollsheet

FOLDER = Path(__file__).parents[1] / "examples" / "ready-made"

MAZES = ["domidice-easy", "domidice-medium", "domidice-twin", "domidice-hard"]
CUSTOM_GAMES = ["switchback", "star-quilt", "contours"]
SCORE_PADS = [
    "yacht",
    "yatzy",
    "farkle",
    "hearts",
    "spades",
    "oh-hell",
    "bowling",
    "golf",
    "rounds",
    "categories",
]
BOOK_SEED = 1


def starter_pack(path: Path, paper: str) -> None:
    rollsheet.build(None, path, paper=paper)


def score_pads(path: Path, paper: str) -> None:
    rollsheet.build(SCORE_PADS, path, rules=True, paper=paper)


def custom_games(path: Path, paper: str) -> None:
    rollsheet.build(CUSTOM_GAMES, path, rules=True, paper=paper)


def maze_book(path: Path, paper: str) -> None:
    """The book is not folded, so that it suits any printer and can be played on screen."""
    rollsheet.build_book(None, path, easy=4, medium=4, hard=4, seed=BOOK_SEED, paper=paper)


def phone_page(path: Path) -> None:
    rollsheet.build(["dicolumns", *MAZES, *SCORE_PADS], path)


class ReadyMade(NamedTuple):
    name: str  # of the file in FOLDER
    paper: str | None  # a web page has none
    build: Callable[..., None]


READY_MADE = [
    ReadyMade("starter-pack-letter.pdf", "letter", starter_pack),
    ReadyMade("starter-pack-a4.pdf", "a4", starter_pack),
    ReadyMade("score-pads-letter.pdf", "letter", score_pads),
    ReadyMade("score-pads-a4.pdf", "a4", score_pads),
    ReadyMade("three-games-letter.pdf", "letter", custom_games),
    ReadyMade("three-games-a4.pdf", "a4", custom_games),
    ReadyMade("maze-book-letter.pdf", "letter", maze_book),
    ReadyMade("maze-book-a4.pdf", "a4", maze_book),
    ReadyMade("games-for-phones.html", None, phone_page),
]


def make(file: ReadyMade, folder: Path) -> Path:
    path = folder / file.name
    if file.paper:
        file.build(path, paper=file.paper)
    else:
        file.build(path)
    return path


def files_in_folder() -> list[Path]:
    """List what is in FOLDER, but for hidden files, such as those that a file manager leaves."""
    return sorted(path for path in FOLDER.glob("*") if not path.name.startswith("."))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    made = [make(file, FOLDER) for file in READY_MADE]
    for path in made:
        print(f"Wrote {path}")
    # Such a file may be somebody's own, so it is not deleted.
    for path in files_in_folder():
        if path not in made:
            print(f"{path} is not in READY_MADE. Move it or delete it.")


if __name__ == "__main__":
    main()
