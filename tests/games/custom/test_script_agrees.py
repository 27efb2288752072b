"""The scripts against Python, on random custom games with moves that are legal and illegal."""

import json
import random
import re
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from rollsheet.dice.takes import offers
from rollsheet.formulas.tree import ACROSS_PLAYERS, ACROSS_ROUNDS, FUNCTIONS
from rollsheet.games.custom import rules, words
from rollsheet.games.custom.entries import entry_in, is_blank, text_of
from rollsheet.games.custom.judging.order import proven_breaches
from rollsheet.games.custom.layout import design_of
from rollsheet.games.custom.playtest.referee import Referee
from rollsheet.games.custom.playtest.turns import Hold, Pass, Play, Throw, seeded_dice
from rollsheet.games.custom.position import Position
from rollsheet.games.custom.script import script_of
from rollsheet.games.registry import GAMES
from rollsheet.locale.language import ENGLISH
from rollsheet.pads.entries import written
from rollsheet.playing.values import Values
from rollsheet.runtime import words as runtime_words
from rollsheet.runtime.script import DocumentScript
from tests.games.custom.seeded_games import RULES, some_game
from tests.support.custom_games import hillside
from tests.support.engines import Node
from tests.support.layouts import for_a_game
from tests.support.programs import need

GAMES_IN_NODE, GAMES_IN_MUPDF = 150, 6
MOST_LOOKS, FILLED_SHEETS = 15, 3  # in one game

KEYS = ["numbers", "min", "max", "takes", "free", "allow", "allow_message", "given", "region"]
KEYS += ["number", "symbol", "faces", "rerolls", "moves", "use_up", "may_pass", "ends"]
WORDS = [name for name in FUNCTIONS if name not in (*ACROSS_PLAYERS, *ACROSS_ROUNDS)]
WORDS += ["turns", "value", "number", "neighbors", "row", "column", "region"]
WORDS += ["row_number", "column_number"]
KINDS = ["hex", "square", "hole", "number entry", "tick entry", "symbol entry", "no dice", "loose"]
OUTCOMES = [
    *(f"refused by {rule}" for rule in (*RULES, "allow", "the area", "the roll")),
    # Any filled sheet can have been written in order.
    *(f"broken by {rule}" for rule in (*RULES, "allow", "the area") if rule != "in-order"),
    *("accepted", "held", "passed", "fits nowhere", "dice used up", "several choices"),
    *("ended", "no space left", "finished", "corrected", "not corrected", "free entry"),
]


class EnoughError(Exception):
    pass


class Match:
    """Steps for the script, each with what Python says must then hold."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.layout = some_game(self.chance)
        self.design = design_of(self.layout)
        self.steps, self.right, self.outcomes = [], [], set()
        self._told = self._looks = 0
        self._play(seed)
        self.last_played = len(self.steps) - 1
        for _ in range(FILLED_SHEETS):
            self._fill_in_elsewhere()

    def _expect(self, *step, **right):
        self.steps.append(step)
        self.right.append(right)

    def _play(self, seed):
        self.play = play = Play(Referee(self.design), seeded_dice(self.design.cup, seed))
        try:
            play.to_the_end(self._player)
        except EnoughError:
            return
        self._tell_steps()
        self._expect("look", **self._standing(play.position), fitting=[])
        is_ended = rules.has_ended(play.position, play.position.tally())
        self.outcomes.add("ended" if is_ended else "no space left")

    def _player(self, play):
        self._tell_steps()
        chance, cup = self.chance, self.design.cup
        moves = list(rules.moves_for(play.position, play.roll, play.spent))
        fitting = [] if cup.is_loose else [*dict.fromkeys(move.space.field for move in moves)]
        self._expect("look", **self._standing(play.position), fitting=fitting)
        self._looks += 1
        if self._looks > MOST_LOOKS:
            raise EnoughError
        for _ in range(3):
            self._try_any_entry(play, moves)
        if len(moves) < len(list(rules.moves_for(play.position, play.roll))):
            self.outcomes.add("dice used up")
        if play.may_throw_again and chance.random() < 0.5:
            return Hold(chance.randrange((1 << len(cup.dice)) - 1))
        if not moves or (play.may_pass and chance.random() < 0.2):
            self.outcomes.add("passed" if moves else "fits nowhere")
            return Pass()
        if not cup.is_loose and not play.may_pass:
            self._expect("click", "end_turn", fitting=fitting)
        return chance.choice(moves)

    def _tell_steps(self):
        cup = self.design.cup
        for step in self.play.steps[self._told :]:
            if isinstance(step, Throw):
                chances = [
                    ([face.number for face in die.faces].index(number) + 0.5) / len(die.faces)
                    for die, number in zip(cup.dice, step.roll, strict=True)
                ]
                self._expect(
                    "roll", chances, [bool(step.held >> n & 1) for n in range(len(chances))]
                )
                self.outcomes.update(["held"] * bool(step.held))
            elif isinstance(step, Pass):
                self._expect("click", "end_turn")
            else:
                text = text_of(step.value, self.design.area_of(step.space))
                self._expect("type", step.space.field, text, refusal="")
                if cup.is_loose and cup.dice:  # a simulated player makes one entry in a turn
                    self._expect("click", "end_turn")
        self._told = len(self.play.steps)

    def _standing(self, position, typed=None):
        tally, shown = position.tally(Values(typed or {})), {}
        if position.written() or position.turns:
            cells = [cell for cell in self.design.pad.cells if tally.is_shown(cell, 1)]
            shown = {cell.field(1): written(tally.number(cell, 1), cell.decimals) for cell in cells}
        return {"results": shown, "broken": None, "isOver": rules.is_over(position, tally)}

    def _some_text(self, area):
        texts = [text_of(value, area) for value in area.values[:9] or [1]]
        texts += [text[:2].upper() for text in texts if not text[-1].isdigit()]
        return self.chance.choice(texts * 4 + ["q", "77", "3", "+2"])

    def _try_any_entry(self, play, moves):
        """If it is accepted, Undo takes it back."""
        position, design = play.position, self.design
        empty = [space for space in design.open_spaces if not position.has(space.index)]
        space = self.chance.choice(empty)
        area = design.area_of(space)
        text = self._some_text(area)
        if area.is_free:
            moves = list(rules.moves_in(position, area, None))
        values = sorted(move.value for move in moves if move.space is space)
        choices, value = [text_of(each, area) for each in values], entry_in(text, area, space)
        if value in values:
            self._expect("type", space.field, text, refusal="", choices=choices, wrote=True)
            self._expect("click", "undo")
            self.outcomes.add("free entry" if area.is_free else "accepted")
            self.outcomes.update(["several choices"] * (len(values) > 1))
            return
        if value is None:
            rule, sentence = "the area", words.entries_taken(area, ENGLISH)
        elif not self._is_offered(play, space, value):
            rule, sentence = "the roll", "The roll doesn't give that here."
        else:
            rule = rules.broken_rule(position, space, value)
            sentence = words.rule_of(rule, area, ENGLISH)
        refusal = f"{area.label}: {sentence}"
        self._expect("type", space.field, text, refusal=refusal, choices=choices, wrote=False)
        self.outcomes.add(f"refused by {rule}")

    def _is_offered(self, play, space, value):
        area = self.design.area_of(space)
        if area.takes is None:
            return True
        supply = self.design.cup.supply(play.roll, play.position.supply)
        numbers = {offer.number for offer in offers(area.takes, supply, play.spent)}
        if area.entry != "tick":
            return value in numbers
        return bool(numbers - {0}) if space.wanted is None else space.wanted in numbers

    def _position_of(self, typed):
        design, position = self.design, Position(self.design)
        for space in design.open_spaces:
            text = typed.get(space.field, "")
            position.entries[space.index] = entry_in(text, design.area_of(space), space)
        moves = sum(not design.area_of(space).is_free for space in position.written())
        position.turns = 0 if design.cup.is_loose else moves // design.cup.moves
        return position

    def _first_breach(self, typed):
        position = self._position_of(typed)
        for space in self.design.open_spaces:
            text, area = typed.get(space.field, ""), self.design.area_of(space)
            if not position.has(space.index) and not is_blank(text, area, space):
                return space, "the area"
        return next(iter(proven_breaches(position)), None)

    def _fill_in_elsewhere(self):
        design, share = self.design, self.chance.choice([0.15, 0.3, 0.9])
        spaces = [space for space in design.open_spaces if self.chance.random() < share]
        typed = {space.field: self._some_text(design.area_of(space)) for space in spaces}
        if breach := self._first_breach(typed):
            self._expect("open", typed, broken=breach[0].field, results={}, fitting=[])
            self.outcomes.add(f"broken by {breach[1]}")
            return
        self._expect("open", typed, **self._standing(self._position_of(typed)))
        for space in spaces[:1]:
            area = design.area_of(space)
            may_change = area.is_free or design.cup.is_loose
            is_deleted = may_change and not self._first_breach(typed | {space.field: ""})
            self._expect("type", space.field, "", wrote=not is_deleted)
            self.outcomes.add("corrected" if is_deleted else "not corrected")

    def given(self):
        layout, context = for_a_game(self.layout)
        script, design = script_of(layout, context.language), self.design
        said = runtime_words.STATUS | runtime_words.DICE_STATUS | dict(script.words)
        table = {
            **script.data,
            "dice": [die.field for die in design.cup.dice],
            "marks": ["turns"] * design.counts_turns,
            "standsFor": {},
            "statusWidth": 200,
        }
        return {"table": table, "words": context.language.for_script(said), "steps": self.steps}

    def compare(self, answers):
        for number, (step, right, answer) in enumerate(
            zip(self.steps, self.right, answers, strict=True)
        ):
            answer["wrote"] = step[0] == "type" and step[1] in answer["entries"]
            assert {key: answer[key] for key in right} == right, self.steps[: number + 1][-4:]
        self._compare_score(answers[self.last_played])

    def _compare_score(self, last):
        layout, context = for_a_game(self.layout)
        blank = dict.fromkeys([*(space.field for space in self.design.open_spaces), "turns"], "")
        values = Values(blank | last["entries"] | {"p1_bonus": "0"})
        score = GAMES["custom"].score(layout, context, values)
        assert (score.problems, score.state == "finished") == ([], last["isOver"])
        assert last["results"].items() <= score.totals.items()
        self.outcomes.add(score.state)

    def features(self):
        text, design = self.layout.model_dump_json(exclude_defaults=True), self.design
        formulas = " ".join(re.findall(r'"(?:formula|takes|allow|ends)":"((?:\\.|[^"])*)"', text))
        found = [key for key in KEYS if f'"{key}":' in text]
        found += [f"{word}()" for word in re.findall(r"\w+", formulas)]
        for area in design.areas:
            found += ["hex" if area.is_hex else "square", f"{area.entry} entry"]
            found += ["hole"] * (len(area.spaces) < area.width * area.height)
        found += ["no dice"] if not design.cup.dice else ["loose"] * design.cup.is_loose
        return {*found, *self.outcomes}


def code_of_the_rules():
    files = [*script_of(hillside(), ENGLISH).files, Path(__file__).with_name("driver.js")]
    return "\n".join([DocumentScript().code(), *(file.read_text() for file in files)])


@pytest.mark.slow
def test_they_agree_on_random_games():
    seen, node = Counter(), Node()
    node.run(f"{code_of_the_rules()}\nnull")
    for seed in range(GAMES_IN_NODE):
        print("seed", seed)
        match = Match(seed)
        match.compare(
            node.run("Rollsheet.drive(given.table, given.words, given.steps)", **match.given())
        )
        seen.update(match.features())
    wanted = KEYS + [f"{word}()" for word in WORDS] + KINDS + OUTCOMES
    assert [each for each in wanted if not seen[each]] == []


@pytest.mark.slow
def test_they_agree_in_the_engine_of_mupdf():
    """It knows only ES5, and has faults of its own."""
    matches = [Match(seed) for seed in range(GAMES_IN_NODE, GAMES_IN_NODE + GAMES_IN_MUPDF)]
    lines = [code_of_the_rules()]
    for match in matches:
        given = json.dumps(json.dumps(list(match.given().values())))
        lines.append(f"print(JSON.stringify(Rollsheet.drive.apply(null, JSON.parse({given}))));")
    Path("games.js").write_text("\n".join(lines))
    printed = subprocess.check_output([need("mutool"), "run", "games.js"], text=True)
    for match, line in zip(matches, printed.splitlines(), strict=True):
        match.compare(json.loads(line))
