"""A layout's dice as they are played, and what formulas call them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rollsheet.dice.keys import USUAL_FACES, Dice, Turn
from rollsheet.dice.symbols import number_of
from rollsheet.formulas.evaluate import Entries, Supply, no_supply
from rollsheet.formulas.tree import IT, Supplied
from rollsheet.layout.messages import Finding
from rollsheet.playing.dice_series import Roll

TURNS = "turns"  # in formulas and as a field, how many turns are over


class Face(NamedTuple):
    text: str
    number: int  # by which formulas know it


class Die(NamedTuple):
    field: str
    kind: int  # the index of its [[dice]]
    name: str  # in formulas, such as white2
    label: str  # empty unless the layout gives one
    color: str  # the same
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class Cup:
    """All the dice of a game, and its turn. A `Roll` has the number of each die's face."""

    dice: tuple[Die, ...]
    kinds: tuple[str, ...]  # their ids
    throws: int  # the most in one turn
    moves: int
    may_pass: bool
    uses_up: bool
    is_loose: bool  # nothing ties the entries to the dice, which are only rolled

    @cached_property
    def names(self) -> dict[str, tuple[int, ...]]:
        """Give the places of the dice that each name stands for."""
        names: dict[str, tuple[int, ...]] = {}
        for kind, name in enumerate(self.kinds):
            names[name] = tuple(place for place, die in enumerate(self.dice) if die.kind == kind)
        return names | {die.name: (place,) for place, die in enumerate(self.dice)}

    @cached_property
    def supplied(self) -> dict[str, Supplied]:
        supplied = {}
        for name, places in self.names.items():
            numbers, size = [face.number for face in self.dice[places[0]].faces], len(places)
            supplied[name] = Supplied(
                name, "list" if size > 1 else "number", min(numbers), max(numbers), size, size
            )
        return supplied

    def name_of_kind(self, kind: int) -> str:
        """Say what players call these dice. Without a label, only several kinds need a name."""
        label = next(die.label for die in self.dice if die.kind == kind)
        from_id = self.kinds[kind].replace("_", " ").capitalize()
        return label or (from_id if len(self.kinds) > 1 else "")

    def supply(self, roll: Roll, other: Supply = no_supply) -> Supply:
        """Let formulas see this roll, beside what `other` gives them."""

        def supply(name: str) -> Sequence[Entries]:
            places = self.names.get(name)
            return other(name) if places is None else [[roll[place] for place in places]]

        return supply


def faces_of(kind: Dice) -> Sequence[int | str]:
    return kind.faces or USUAL_FACES


def cup_of(
    kinds: Sequence[Dice], turn: Turn | None, symbols: Mapping[str, int], has_takes: bool
) -> Cup:
    turn, dice = turn or Turn.model_validate({}), list[Die]()
    for index, kind in enumerate(kinds):
        faces = tuple(Face(str(face), number_of(face, symbols)) for face in faces_of(kind))
        for number in range(1, kind.count + 1):
            field, name = f"die{len(dice) + 1}", f"{kind.id}{number}"
            dice.append(Die(field, index, name, kind.label or "", kind.color or "", faces))
    return Cup(
        dice=tuple(dice),
        kinds=tuple(kind.id for kind in kinds),
        throws=1 + turn.rerolls,
        moves=turn.moves or 1,
        may_pass=turn.may_pass,
        uses_up=bool(turn.use_up),
        is_loose=not dice or (not has_takes and turn.moves is None),
    )


def faults_of_dice(kinds: Sequence[Dice], turn: Turn | None) -> Iterator[Finding]:
    """The faults' keys start at the top of the layout."""
    if turn is not None and not kinds:
        yield Finding("a turn needs dice. Add [[dice]], or remove [turn].", ("turn",))
    taken = {IT, TURNS}
    for index, kind in enumerate(kinds):
        own = [kind.id, *(f"{kind.id}{number}" for number in range(1, kind.count + 1))]
        if name := next((name for name in own if name in taken), None):
            problem = f"the id {name} already stands for something else in formulas"
            yield Finding(f"{problem}. Give these dice another id.", ("dice", index, "id"))
        taken.update(own)
