"""Scoring a filled-in pad. Every result is worked out again from the boxes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product

from rollsheet.games.interface import Contest, Context, Score, Standing, State
from rollsheet.games.scorepad import words
from rollsheet.games.scorepad.layout import ScorePadLayout, has_teams, tally_of
from rollsheet.locale.language import Plural, message
from rollsheet.pads import words as pad_words
from rollsheet.pads.pad import Line
from rollsheet.pads.remarks import Remarks, Sentences, for_python
from rollsheet.pads.tally import Tally
from rollsheet.playing.values import Remark, Values
from rollsheet.wording.phrases import shown

_LONGEST_NAME = 24
_LONGEST_CAPTION = 8
_SENTENCES = Sentences(
    # Translators: {rule} is a sentence, such as "Only 25 goes here."
    bad_value=message('{player} has "{text}" for {row}. {rule}'),
    # Translators: in a report. {text} is what was written, and {value} is right.
    wrong_result=message('{player} has "{text}" for {row}; it is {value}.'),
    too_large=words.STATUS["too_large"],
    after_a_check=words.STATUS["correct"],
)


@dataclass(frozen=True)
class ScoreDetails:
    """Players are counted from 1."""

    players: list[str | None]
    totals: list[int | float | None]
    winners: list[int]  # until the pad is finished, those who lead


def score(layout: ScorePadLayout, context: Context, values: Values) -> Score[ScoreDetails]:
    tally, language = tally_of(layout, context.players, values), context.language
    pad, told = tally.pad, _Telling(layout, context, tally, values)
    told.rows.require_boxes()
    state: State = "empty" if tally.is_blank else "playing"
    if tally.troubles:
        state = "invalid"
    elif tally.is_finished:
        state = "finished"

    names = [words.BETWEEN_PARTNERS.join(tally.names[player]) or None for player in tally.players]
    decimals = pad.total.decimals if pad.total else 0
    totals = [for_python(tally.total(player), decimals) for player in tally.players]
    # Translators: the heading over the results of some score pads.
    heading = language.say("{title}, not ranked", title=layout.title or language.say(words.TITLE))
    return Score(
        state=state,
        contest=Contest((layout.game, layout.title), heading, is_ranked=False),
        standings=[Standing(name) for name in names],
        details=ScoreDetails(names, totals, tally.leaders),
        result=told.result(),
        explanation=told.table(),
        problems=told.rows.problems(),
        notes=list(told.notes()),
        totals=told.rows.results(),
        csv_cells={"totals": told.totals(), "winners": ", ".join(map(told.name, tally.leaders))},
    )


def _with_captions(lines: list[Line]) -> Iterator[tuple[bool, Line]]:
    """Yield each line. Where the parts change, yield it first as a caption, for their labels."""
    captions: list[str] = []
    for line in lines:
        labels = [cell.label for cell in line.cells]
        if any(labels) and labels != captions:
            yield True, line
            captions = labels
        yield False, line


class _Telling:
    """Puts a tally into words."""

    def __init__(
        self, layout: ScorePadLayout, context: Context, tally: Tally, values: Values
    ) -> None:
        self._tally, self._pad, self._values = tally, tally.pad, values
        self._language, self._point = context.language, pad_words.decimal_point(context.language)
        self._layout, self._has_teams = layout, has_teams(layout)
        self.rows = Remarks(tally, values, context.language, _SENTENCES, self.name)

    def name(self, player: int) -> str:
        names = [shown(name, _LONGEST_NAME) for name in self._tally.names[player]]
        unnamed = self._language.say(words.TEAM if self._has_teams else words.PLAYER, number=player)
        return words.BETWEEN_PARTNERS.join(names) or unnamed

    def totals(self) -> str:
        total, tally = self._pad.total, self._tally
        if total is None:
            return ""
        known = [player for player in tally.scoring if tally.total(player) is not None]
        between = "; " if total.decimals and self._point == "," else ", "
        return between.join(f"{self.name(n)} {self.rows.number(total, n)}" for n in known)

    def result(self) -> str:
        tally, language = self._tally, self._language
        if not tally.leaders or len(tally.taking_part) < 2:
            return self.totals()
        # Translators: counted by the players, of any gender. {totals} is such as "Ann 12, Ben 9".
        won = Plural("{players} wins ({totals})", "{players} share the win ({totals})")
        # Translators: the same, before the end of the game.
        leading = Plural("{players} leads ({totals})", "{players} share the lead ({totals})")
        if self._has_teams:
            # Translators: counted by the teams. A team is such as "Ann & Bo" or "Team 1".
            won = Plural("A win for {players} ({totals})", "A shared win: {players} ({totals})")
            # Translators: the same, before the end of the game.
            leading = Plural("In the lead: {players} ({totals})", "Tied: {players} ({totals})")
        text = language.say(
            won if tally.is_finished else leading,
            count=len(tally.leaders),
            players=language.listed([self.name(player) for player in tally.leaders]),
            totals=self.totals(),
        )
        if tally.leaders == tally.best_totals:
            return text
        return f"{text}. {language.say(words.STATUS['tiebreak'])}"

    def notes(self) -> Iterator[Remark]:
        yield from self._skipped()
        yield from self._played_on()
        yield from self.rows.wrong_results()

    def _skipped(self) -> Iterator[Remark]:
        if self._tally.skipped is None:
            return
        say, (cell, player) = self._language.say, self._tally.skipped
        row = pad_words.name_of(self._pad, cell, self._language)
        text = say(words.STATUS["skipped"], row=row, player=self.name(player))
        if cell.is_shared:
            text = say(words.STATUS["refused"], row=row, rule=say(words.STATUS["still_blank"]))
        yield Remark("blank-box", [cell.field(player)], text)

    def _played_on(self) -> Iterator[Remark]:
        """Take back round after round, for as long as the game would still be over."""
        if self._pad.ends is None:
            return
        typed, last = self._values.typed(), None
        rounds = [self._pad.lines[index] for index in sorted(self._tally.begun_lines)]
        rounds = [line for line in rounds if line.round is not None]
        for line, before in pairwise(reversed(rounds)):
            later = [cell for cell in self._pad.cells if cell.line >= line.number - 1]
            for cell, player in product(later, self._tally.players):
                typed.pop(cell.field(player), None)
            earlier = tally_of(self._layout, len(self._tally.players), Values(typed))
            if line.source != before.source or not earlier.is_finished:
                break
            last = before
        if last:
            # Translators: in a report. {row} is such as "Hand 5".
            text = self._language.say(
                "The game was over after {row}. The later rounds are counted too.",
                row=pad_words.name_of_line(last, self._language),
            )
            yield Remark("played-on", [], text)

    def table(self) -> list[str]:
        """Lay out the pad as lines of text, for the terminal. A line's parts stand side by side."""
        labels, lines = [""], []
        for is_caption, line in _with_captions(self._pad.lines):
            labels.append("" if is_caption else shown(line.label, 28))
            lines.append((is_caption, line))
        columns = [[label.ljust(max(map(len, labels))) for label in labels]]
        if any(cell.is_shared for cell in self._pad.cells):
            columns.append(self._column("", lines, player=None))
        longest = 25 if self._has_teams else 12
        for player in self._tally.taking_part:
            columns.append(self._column(shown(self.name(player), longest), lines, player))
        between = " | " if any(line.has_parts for line in self._pad.lines) else "  "
        return [between.join(row).rstrip(" |") for row in zip(*columns, strict=True)]

    def _column(self, head: str, lines: list[tuple[bool, Line]], player: int | None) -> list[str]:
        """Write a player's cells, or else the shared ones."""
        texts = []
        for is_caption, line in lines:
            cells = [cell for cell in line.cells if cell.is_shared == (player is None)]
            if is_caption:
                texts.append([shown(cell.label, _LONGEST_CAPTION) for cell in cells])
            else:
                texts.append([self.rows.text(cell, player or 1) for cell in cells])
        widest = max((len(text) for line in texts if len(line) > 1 for text in line), default=0)
        column = [head, *(" ".join(text.rjust(widest) for text in line) for line in texts)]
        return [text.rjust(max(map(len, column))) for text in column]
