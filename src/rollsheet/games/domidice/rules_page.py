"""The DomiDice rules page."""

from functools import partial

from rollsheet.drawing import parts
from rollsheet.drawing.geometry import Box
from rollsheet.drawing.shapes import BOLD_LINE, HAIRLINE, Paint, Rect, Shape, Text, figure, tagged
from rollsheet.games.domidice import art
from rollsheet.games.domidice.layout import DomiDiceLabels, DomiDiceLayout
from rollsheet.games.domidice.maze.notation import maze_of
from rollsheet.games.domidice.rules import offers
from rollsheet.games.domidice.words import DIAGRAMS, LADDER, RULES, RULES_SUBTITLE, WAYS
from rollsheet.games.interface import Card, Diagram, Rules
from rollsheet.layout.picture import characters
from rollsheet.locale.language import Language

_ROLL = (3, 5)
_LETTER_WIDTH = 1.85  # at most, on average, in the name of a way to play
# Each diagram is a map, and the numbers written on it.
_CHAIN = "S<><><>F"
_CHAIN_NUMBERS = ".622335."
_CROSSING = "..^...\n..v...\n<>[]<>\n...^..\n...v.."
_CROSSING_NUMBERS = "..1...\n..4...\n244446\n...4..\n...3.."


def rules(layout: DomiDiceLayout, language: Language) -> Rules:
    labels, say = layout.labels, language.say
    diagrams: dict[str, Diagram] = {
        "goal": partial(_either_way_round, language),
        "match": partial(_played, _CHAIN, _CHAIN_NUMBERS, start=labels.start, finish=labels.finish),
        "doubles": partial(_played, _CROSSING, _CROSSING_NUMBERS),
        "passes": partial(_ladder, language),
        "turns": partial(_tally, labels),
    }
    cards = []
    for key, diagram in diagrams.items():
        heading, text = RULES[key]
        cards.append(Card(say(heading), say(text), partial(_figure, say(DIAGRAMS[key]), diagram)))
    heading, text = RULES["ways"]
    cards.append(Card(say(heading), say(text), partial(_ways_to_play, language), lines=2))
    return Rules(say(RULES_SUBTITLE), cards, (labels.dominoes, labels.turns), dice=(6, 4))


def _figure(description: str, diagram: Diagram, box: Box) -> list[Shape]:
    return [figure(description, *diagram(box))]


def _played(
    drawing: str, numbers: str, box: Box, largest: float = 12, start: str = "", finish: str = ""
) -> list[Shape]:
    maze = maze_of(drawing)
    grid = art.Grid.fitted(box, maze, largest)
    written = [parts.number(grid.space(cell), digit) for cell, digit in characters(numbers.split())]
    return [*art.maze_shapes(grid, maze, start, finish), *written]


def _strip(box: Box) -> Rect:
    return Rect(box, 2, Paint.PAPER, Paint.SOFT_ACCENT, HAIRLINE)


def _either_way_round(language: Language, box: Box) -> list[Shape]:
    # Translators: between two dominoes, in a diagram.
    either = language.say("or")
    dice, dominoes = box.centered(box.width - 4, 34).cut_top(17, gap=4)
    first, second = _ROLL
    return [
        *parts.tumbling_dice(dice.centered(35, 17).columns(2, gap=1), _ROLL),
        *_played("<>.<>", f"{first}{second}.{second}{first}", dominoes, largest=10),
        Text(dominoes.centered(9, dominoes.height), either, 9, Paint.MUTED, "bold", "center"),
    ]


def _ladder(language: Language, box: Box) -> list[Shape]:
    shapes: list[Shape] = []
    for passes, (rung, words) in enumerate(zip(box.rows(3, 1.2), LADDER, strict=True)):
        caption, rest = rung.inset(2, 0.6).cut_left(16, gap=1)
        shapes += [_strip(rung), Text(caption, language.say(words), 8, face="bold")]
        for (first, second), slot in zip(offers(_ROLL, passes), rest.columns(4), strict=False):
            shapes += _played("<>", f"{first}{second}", slot, largest=10)
    return shapes


def _tally(labels: DomiDiceLabels, box: Box) -> list[Shape]:
    row = box.centered(box.width - 4, 19)
    shapes: list[Shape] = []
    sums = [(labels.dominoes, "27", "+"), (labels.passes, "4", "="), (labels.turns, "31", "")]
    for (label, number, operator), slot in zip(sums, row.columns(3, 6), strict=True):
        caption, blank = slot.cut_top(5, gap=0.5)
        after = blank._replace(x=blank.right, width=6)
        stroke, weight = (Paint.FAINT, HAIRLINE) if operator else (Paint.ACCENT, BOLD_LINE)
        shapes += [
            Text(caption, label, 8.5, face="bold", align="center"),
            Rect(blank, 1.8, Paint.PAPER, stroke, weight),
            parts.number(blank.inset(1.5), number),
            Text(after, operator, 12, Paint.MUTED, "bold", "center"),
        ]
    return shapes


def _ways_to_play(language: Language, box: Box) -> list[Shape]:
    rows = []
    shares = (2, 2, 2, 3)  # of the height; the last way takes the most words
    unit = (box.height - 3) / sum(shares)
    ways = [(language.say(name), language.say(words)) for name, words in WAYS]
    longest = max(len(word) for name, _ in ways for word in name.split())
    name_width = min(max(longest * _LETTER_WIDTH, 17), box.width * 0.4)
    for (name, words), share in zip(ways, shares, strict=True):
        row, box = box.cut_top(unit * share, gap=1)
        left, right = row.inset(2, 0.4).cut_left(name_width, gap=1)
        heading = tagged("TH", Text(left, name, 8, Paint.ACCENT, "bold"))
        rows.append(tagged("TR", _strip(row), heading, tagged("TD", Text(right, words, 8))))
    return [tagged("Table", *rows)]
