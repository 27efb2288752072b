"""A toy third game, as unlike the others as can be: no dice, [[rows]], and seven cards of rules.

Each row takes a digit, which counts so many times. The lowest sum wins.
"""

from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Literal

import pydantic

from rollsheet.drawing import parts
from rollsheet.drawing.fields import Role
from rollsheet.drawing.frame import FrameWords, plan_frame
from rollsheet.drawing.shapes import Text
from rollsheet.drawing.sheet import Script
from rollsheet.games.interface import Analysis, Board, Card, Contest, Game, Rules, Score, Standing
from rollsheet.layout.keys import AnyCase, Table, Words
from rollsheet.layout.model import Labels, Layout
from rollsheet.runtime.controls import controls

DIGITS = range(10)
WORDS = {"prompt": "Type a digit in each row.", "finished": "That makes {sum}."}


class Row(Table):
    label: Words = pydantic.Field(description="Printed beside the box")
    times: int = pydantic.Field(1, ge=1, le=9)
    examples: list[int] | None = None


class ToyLayout(Layout):
    game: Annotated[Literal["toy"], AnyCase]
    title: Words = "Toy"
    rows: list[Row] = pydantic.Field(min_length=1, max_length=60, description="Top to bottom")
    labels: Labels = pydantic.Field(default_factory=Labels)


@dataclass(frozen=True)
class ScoreDetails:
    score: int


@dataclass(frozen=True)
class CheckDetails:
    max_score: int


def weights(layout):
    return {f"r{number}c1": row.times for number, row in enumerate(layout.rows, 1)}


def slots(layout, frame):
    return frame.body.rows(len(layout.rows) + 1, gap=1)


class Toy(Game[ToyLayout]):
    title = "Toy"
    credit = "Unofficial sheet. The toy game is only a test."
    model = ToyLayout
    most_players = 1
    check_details = CheckDetails

    def frame(self, layout, context):
        words = FrameWords(layout.title, layout.subtitle, "", self.credit, layout.author)
        return plan_frame(context.room, words, context.style)

    def space_mm(self, layout, context):
        frame = self.frame(layout, context)
        return frame.printed_mm(min(slots(layout, frame)[0].height, 12))

    def draw(self, layout, context):
        frame = self.frame(layout, context)
        sheet = frame.new_sheet(layout.accent, [])
        parts.add_name_and_date(sheet, frame.names, layout.labels.name, layout.labels.date)
        *rows, last = (slot.columns(2) for slot in slots(layout, frame))
        for name, row, (left, right) in zip(weights(layout), layout.rows, rows, strict=True):
            sheet.draw(Text(left, f"{row.label} × {row.times}", 12))
            parts.add_box(sheet, right, name, row.label, Role.SPACE, 1)
        parts.add_box(sheet, last[1], "sum", "The sum", Role.RESULT, 3, stands_out=True)
        frame.add_credit(sheet)
        data = {"least": DIGITS[0], "most": DIGITS[-1], "weights": weights(layout)}
        script = Script("toy", (Path(__file__).with_name("play.js"),), WORDS, data)
        return Board(sheet, frame.reminder, controls(frame, layout.labels, "Keep it low."), script)

    def score(self, layout, context, values):
        places = {name: f"Row {number}" for number, name in enumerate(weights(layout), 1)}
        digits, problems = values.spaces(places, DIGITS, context.language)
        total = sum(digit * weights(layout)[name] for name, digit in digits.items())
        state = "finished" if len(digits) == len(places) else "playing" if digits else "empty"
        standing = Fraction(total) if state == "finished" else None
        return Score(
            state="invalid" if problems else state,
            contest=Contest("toy", "Toy, by sum"),
            standings=[Standing(values.text("name") or None, standing)],
            details=ScoreDetails(total),
            result=f"{total} in all",
            problems=problems,
            totals={"sum": total},
        )

    def check(self, layout, games, seed, watch):
        worst = DIGITS[-1] * sum(weights(layout).values())
        return Analysis(CheckDetails(worst), [f"The worst sum is {worst}"])

    def rules(self, layout, language):
        cards = [Card(f"Step {n}", "Keep it low.", lambda box: []) for n in range(1, 8)]
        return Rules("How to play", cards)


GAME = Toy()
