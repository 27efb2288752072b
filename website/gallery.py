"""The ready-made files that the site opens on."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import rollsheet
from rollsheet.games.interface import Puzzle
from rollsheet.games.registry import GAMES
from rollsheet.system.resources import built_in_layouts

_PAPERS = {"letter": "Letter", "a4": "A4"}
_EXAMPLES = Path(__file__).parents[1] / "examples" / "ready-made"
# These are copied from the examples, as a PDF for each paper.
_COLLECTIONS = {
    "starter-pack": ("The starter pack", "DiColumns, four mazes and the rules."),
    "maze-book": ("A small puzzle book", "Mazes from easy to hard, with their answers."),
}
_SHELVES = {
    "Roll-and-write games": ("dicolumns", "custom"),
    "DomiDice mazes": ("domidice",),
    "Score pads": ("scorepad",),
}


@dataclass(frozen=True)
class Pdf:
    file: str
    paper: str  # as an option
    paper_name: str


@dataclass(frozen=True)
class Card:
    name: str
    title: str
    about: str

    @property
    def pdfs(self) -> list[Pdf]:
        return [Pdf(f"{self.name}-{paper}.pdf", paper, name) for paper, name in _PAPERS.items()]


@dataclass(frozen=True)
class Gallery:
    collections: list[Card]
    shelves: dict[str, list[Card]]  # the built-in layouts, under their headings

    def built_in_pdfs(self) -> list[str]:
        return [pdf.file for cards in self.shelves.values() for card in cards for pdf in card.pdfs]


def write_gallery(folder: Path) -> Gallery:
    folder.mkdir()
    collections = [Card(name, *words) for name, words in _COLLECTIONS.items()]
    for card in collections:
        for pdf in card.pdfs:
            shutil.copy(_EXAMPLES / pdf.file, folder)

    by_game: dict[str, list[Card]] = {game: [] for game in GAMES}
    for name in built_in_layouts():
        layout = rollsheet.load(name)
        card = _card(name, layout)
        by_game[layout.game].append(card)
        rollsheet.build(name, folder / f"{name}.html")
        for pdf in card.pdfs:
            rollsheet.build(name, folder / pdf.file, paper=pdf.paper, rules=True)
    shelves = {
        heading: [card for game in games for card in by_game[game]]
        for heading, games in _SHELVES.items()
    }
    return Gallery(collections, shelves)


def _card(name: str, layout: rollsheet.Layout) -> Card:
    game = GAMES[layout.game]
    if isinstance(game, Puzzle):  # All mazes have the same title.
        return Card(name, layout.subtitle, f"Level: {game.level(layout)}.")
    return Card(name, layout.title, layout.subtitle)
