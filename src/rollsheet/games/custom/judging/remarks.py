"""What `score` has to say about a custom game's spaces, turns and dice."""

from collections.abc import Iterator

from rollsheet.dice.cup import TURNS
from rollsheet.games.custom import words
from rollsheet.games.custom.areas import Space
from rollsheet.games.custom.design import Design
from rollsheet.games.custom.entries import entry_in, is_blank
from rollsheet.games.custom.judging.ending import last_turn, moves_made, was_played_on
from rollsheet.games.custom.judging.order_search import verdict_on
from rollsheet.games.custom.judging.replay import can_be_replayed, replayed
from rollsheet.games.custom.names import MOST_TURNS
from rollsheet.games.custom.position import Position
from rollsheet.games.interface import Context
from rollsheet.locale.language import ENGLISH, message
from rollsheet.pads import words as pad_words
from rollsheet.pads.remarks import Sentences
from rollsheet.playing.values import UNCHECKED_DICE, Remark, Values, wrong_dice

SENTENCES = Sentences(
    # Translators: {row} is a place on a sheet. {rule} is a sentence, such as "Only 25 goes here."
    bad_value=message('{row} holds "{text}". {rule}'),
    # Translators: in a report. {text} is what the player wrote, and {value} is right.
    wrong_result=message('The sheet says "{text}" for {row}; it is {value}.'),
    too_large=message("{row} is too large to show."),
)
STILL_BLANK = message("This box is still blank.")
_PLAYED_ON = message("The game was over before its last entry was made.")
# Translators: {area} is the name of a part of the sheet.
_UNDECIDED = message("{area}: it could not be checked that each entry was allowed when made.")
_WRONG_TURNS = message('The sheet says "{text}" for {TURNS}, which doesn\'t fit its game.')
_NEVER_CHECKED = message("In this game, a sheet can't be checked against dice series {number}.")
_NOT_CHECKED = message("This sheet could not be checked against dice series {number}.")


class Inspection:
    """Reads a sheet's spaces and turns into `position`, and finds its `problems` and `notes`."""

    def __init__(self, design: Design, context: Context, values: Values) -> None:
        self._design, self._values, self._language = design, values, context.language
        self.position = Position(design)
        self.notes: list[Remark] = []
        self.problems = [*self._read_spaces(), *self._read_turns()]
        self.problems = self.problems or self._broken_rules()
        if context.dice is not None and not self.problems and moves_made(self.position):
            self._check_dice(context.dice)

    @property
    def tells_its_turns(self) -> bool:
        """A script that counts them leaves the box blank until the first is over."""
        is_doubted = any(TURNS in note.cells for note in self.notes)
        return bool(self._values.text(TURNS) or self._values.text("state")) and not is_doubted

    def _place(self, space: Space) -> str:
        return words.place_of(self._design.area_of(space), space, self._language)

    def _bad_value(self, field: str, place: str, rule: str) -> Remark:
        typed = self._values.shown(field)
        text = self._language.say(SENTENCES.bad_value, row=place, text=typed, rule=rule)
        return Remark("bad-value", [field], text)

    def _read_spaces(self) -> Iterator[Remark]:
        for space in self._design.open_spaces:
            area, text = self._design.area_of(space), self._values.text(space.field)
            if not text:
                self._values.require(space.field, words.place_of(area, space, ENGLISH))
                continue
            self.position.entries[space.index] = entry_in(text, area, space)
            if not self.position.has(space.index) and not is_blank(text, area, space):
                rule = words.entries_taken(area, self._language)
                yield self._bad_value(space.field, self._place(space), rule)

    def _read_turns(self) -> Iterator[Remark]:
        """Where no script counted, the box may be blank or wrong. The entries tell the least."""
        design, values, say = self._design, self._values, self._language.say
        if not design.counts_turns:
            return
        values.require(TURNS, "the turns")
        label, count, moves = (
            self._language.labels.get("TURNS", TURNS),
            values.tally(TURNS),
            len(moves_made(self.position)),
        )
        least = 0 if design.cup.is_loose else moves // design.cup.moves
        most = last_turn(design) or MOST_TURNS
        self.position.turns = min(max(count or 0, least), most)
        if not values.text(TURNS):
            if least or (moves and not values.text("state")):
                text = say(pad_words.STATUS["refused"], row=label, rule=say(STILL_BLANK))
                self.notes.append(Remark("blank-box", [TURNS], text))
        elif count is None:
            rule = pad_words.whole_numbers_taken(range(most + 1), self._language)
            yield self._bad_value(TURNS, label, rule)
        elif count != self.position.turns:
            self._note_wrong_turns()

    def _note_wrong_turns(self) -> None:
        text = self._language.say(_WRONG_TURNS, text=self._values.shown(TURNS))
        self.notes.append(Remark("wrong-total", [TURNS], text))

    def _broken_rules(self) -> list[Remark]:
        say, problems = self._language.say, []
        breaches, undecided = verdict_on(self.position)
        for space, rule in breaches:
            why = words.rule_of(rule, self._design.area_of(space), self._language)
            text = say(pad_words.STATUS["refused"], row=self._place(space), rule=why)
            problems.append(Remark("broken-rule", [space.field], text))
        for area in undecided:
            self.notes.append(Remark("unchecked-rule", [], say(_UNDECIDED, area=area.label)))
        if not problems and was_played_on(self.position):
            problems.append(Remark("broken-rule", [], say(_PLAYED_ON)))
        return problems

    def _check_dice(self, series: int) -> None:
        """A miscounted turn is no wrong roll. So without the count, the sheet gets another try."""
        design, turns, in_time = self._design, self.position.turns, None
        if design.counts_turns and self._values.tally(TURNS) == turns:
            in_time = replayed(self.position, series, turns).answer
        if in_time == "possible":
            return
        answer, roll = replayed(self.position, series)
        if answer == "impossible":
            self.problems = wrong_dice(roll, series, self._language)
        elif answer == "possible" and in_time == "impossible":
            self._note_wrong_turns()
        elif answer == "undecided":
            why = _NOT_CHECKED if can_be_replayed(design) else _NEVER_CHECKED
            self.notes.append(Remark(UNCHECKED_DICE, [], self._language.say(why, number=series)))
