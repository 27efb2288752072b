"""Random pads that use every key and every function, and random entries for them."""

from fractions import Fraction

from rollsheet.formulas.tree import COMPARISONS, ROUNDINGS
from rollsheet.games.scorepad.layout import pad_of
from rollsheet.layout.messages import FaultsError
from rollsheet.pads.assemble import assemble
from rollsheet.pads.entries import written
from rollsheet.pads.pad import name_fields
from rollsheet.pads.rows import Row
from tests.support.layouts import pad

_PLAIN = pad("a")
_SIGNS = ["X", "/", "nil", "N", "-", "?", "Ж"]
_ODD_ENTRIES = ["x", "-", "0", "lots", "2.345", "1,200", "v", "/", "−3", "9999999", "0,5"]


class _Formulas:
    """Writes formulas from the names that a row sees. Some of them have faults."""

    def __init__(self, chance, numbers, lists, boxes=(), own=()):
        """`own` has the ids in a repeated row, and `boxes` those of them that `next` takes."""
        self._chance, self._numbers, self._lists = chance, numbers, lists
        self._boxes, self._own = boxes, own

    def number(self, depth=2):
        chance = self._chance
        if depth <= 0:
            return self._plain()
        name = chance.choice

        def part():
            return self.number(depth - chance.randint(1, 2))

        kinds = [
            *[lambda: f"{part()} {name('++-*')} {part()}"] * 4,
            lambda: f"({part()} / {part()})",
            lambda: f"(({part()}) ^ {name([2, 3, -1, 70, f'floor({part()})'])})",
            lambda: f"(-({part()}))",
            lambda: f"({self.test(depth - 1)})",
            lambda: f"{name(ROUNDINGS)}({part()} / {part()} {name('+*/')} {part()})",
            lambda: f"round({part()} / {part()}, {name([-2, -1, 0, 1, 2])})",
            lambda: f"if({self.test(depth - 1)}, {part()}, {part()})",
            lambda: f"{name(['abs', 'rank', 'ties'])}({part()})",
            lambda: f"mod({part()}, {part()})",
            lambda: f"lookup({part()}, {{-2, 1, 2.5, 7}}, {{{part()}, 4, -1, {part()}}})",
            lambda: f"count({name([self._list(), f'everyone({self._list()})'])})",
            lambda: f"{name(['sum', 'min', 'max', 'last'])}({self._list()})",
            lambda: f"{name(['size', 'full', 'distinct', 'straight', 'alike'])}({self._list()})",
            lambda: f"{name(['countif', 'alike'])}({{{self._list()}, {part()}}}, {part()})",
            lambda: f"sum(each({{1, 2, 5}}, it * {part()}))",
            lambda: f"{name(['sum', 'min', 'max'])}({part()}, {{{part()}, 2}})",
            lambda: f"{name(['sum', 'min', 'max'])}(everyone({name([part, self._list])()}))",
        ]
        return name(kinds)()

    def test(self, depth=1):
        chance = self._chance
        kind = chance.choice(["and", "or", "not", *[None] * 6]) if depth > 0 else None
        if kind == "not":
            return f"not({self.test(depth - 1)})"
        if kind:
            return f"{kind}({self.test(depth - 1)}, {self.test(depth - 1)})"
        return f"{self.number(depth)} {chance.choice(COMPARISONS)} {self.number(0)}"

    def _plain(self):
        chance = self._chance
        constant = chance.choice([*"0123" * 3, "17", "0.5", "999999", "999999999", "players"])
        names = [constant, *self._numbers[-4:], *chance.choices(self._numbers or "1", k=2)]
        if self._own:
            distance = chance.choice(["", "", ", 2"])
            names += ["n", f"previous({chance.choice(self._own)}{distance})"]
            names += [f"next({box}{distance})" for box in self._boxes[:1]]
        return chance.choice(names)

    def _list(self):
        return self._chance.choice(self._lists or ["missing"])


def some_pad(chance):
    rows, numbers, lists = [], [], []
    for letter in "abc"[: chance.choice([1, 1, 2, 2, 3])]:
        row, ids = _until_sound(rows, _some_row, chance, letter, numbers, lists)
        rows.append(row)
        if "repeat" in row:
            first = row.get("start", 1)
            numbers += [f"{name}{first + chance.randrange(row['repeat'])}" for name in ids]
            lists += [*ids, f"{ids[0]}{first}:{ids[0]}{first + row['repeat'] - 1}"]
        else:
            numbers += ids
            lists += ids
    formulas = _Formulas(chance, numbers, lists)
    while True:
        total = [_some_total(chance, formulas, lists)] * (chance.random() < 0.9)
        keys = _perhaps(chance, 0.4, ends=formulas.test(chance.randint(0, 1)))
        keys |= _perhaps(chance, 0.4, tiebreak=[formulas.number(1), formulas.number(0)])
        if _is_sound(rows + total, keys.get("ends"), keys.get("tiebreak", ())):
            break
    keys |= _perhaps(chance, 0.3, team_size=chance.randint(2, 4))
    keys |= _perhaps(chance, 0.3, winner="lowest")
    keys["players"] = chance.choice([1, *[2, 2, 3] * 4, 8])
    # These keys are checked already, and to check them again would take a third of the time.
    return _PLAIN.model_copy(update={"rows": [Row(**row) for row in rows + total], **keys})


def _until_sound(rows, make, *arguments):
    while True:
        row, ids = make(*arguments)
        if _is_sound([*rows, row]):
            return row, ids


def _is_sound(rows, *ends_and_tiebreak):
    try:
        assemble([Row(**row) for row in rows], *ends_and_tiebreak)
    except FaultsError:
        return False
    return True


def _some_total(chance, formulas, lists):
    plain = f"sum({chance.choice(lists)})"
    row = {"id": "total", "formula": chance.choice([plain, f"{plain} > 3", formulas.number(3)])}
    return row | _perhaps(chance, 0.2, decimals=2)


def _some_row(chance, letter, numbers, lists):
    row = _perhaps(chance, 0.5, repeat=chance.randint(1, 3))
    if row:
        row |= _perhaps(chance, 0.3, start=chance.choice([0, 10]))
    ids = [letter + part for part in "xyz"[: chance.choice([1, 1, 2, 3])]]
    boxes = [name for name in ids if name == "ax" or chance.random() < 0.5]

    def seeing(names):
        in_rounds = (boxes, ids) if "repeat" in row else ()
        return _Formulas(chance, numbers + names, lists + names, *in_rounds)

    parts = []
    for index, name in enumerate(ids):
        formulas = seeing(ids[:index])
        part = {"id": name} | _perhaps(chance, 0.25, decimals=chance.randint(1, 2))
        if name in boxes:
            part = _some_box(chance, part, formulas)
        else:
            part["formula"] = formulas.number(chance.randint(0, 3))
        part |= _perhaps(chance, 0 if name == "ax" else 0.15, shared=True)
        part |= _perhaps(chance, 0.2, only_if=formulas.test(chance.randint(0, 1)))
        parts.append(part | _perhaps(chance, 0.08, check=seeing(ids).test()))
    if len(parts) == 1:
        return row | parts[0], ids
    row |= _perhaps(chance, 0.1, only_if=seeing([]).test())
    across = f"sum(everyone({ids[0]})) <> {chance.randint(0, 4)}"
    row |= _perhaps(chance, 0.2, check=chance.choice([seeing(ids).test(), across]))
    return row | {"parts": parts}, ids


def _some_box(chance, part, formulas):
    if chance.random() < 0.2:
        return {"id": part["id"], "tick": True}
    half = 0.5 if "decimals" in part else 5
    part = part | chance.choice([{}, {"min": 0, "max": 4}, {"min": -3}, {"values": [half, 1, -2]}])
    part |= _perhaps(chance, 0.15, optional=True)
    worths = [10, 0, formulas.number(1)]
    symbols = {sign: chance.choice(worths) for sign in chance.sample(_SIGNS, 2)}
    return part | _perhaps(chance, 0.3, symbols=symbols)


def _perhaps(chance, likelihood, **keys):
    return keys if chance.random() < likelihood else {}


def some_states(chance, layout, count):
    """Yield what the pad's names and boxes hold, again and again, as a game goes on."""
    played, typed = pad_of(layout), {}
    players = range(1, layout.players + 1)
    in_game = chance.sample(players, chance.randint(1, len(players)))
    boxes = {
        cell.field(player): cell
        for cell in played.cells
        for player in in_game
        if cell.is_box and cell.has_field
    }
    names = [name for player in players for name in name_fields(player, layout.team_size)]
    for _ in range(count):
        blank = [field for field in boxes if not typed.get(field)]
        kind = chance.choice(["some", "some", "all", "one", "one", "odd", "blank", "name"])
        field = chance.choice(list(boxes))
        if kind == "name":
            typed[chance.choice(names)] = chance.choice(["Ann", "Bo", ""])
        elif kind in ("odd", "blank"):
            typed[field] = chance.choice(_ODD_ENTRIES) if kind == "odd" else ""
        else:
            fields = {"some": blank[: chance.randint(1, 2 * len(in_game))], "all": blank}
            typed |= {each: _some_entry(chance, boxes[each]) for each in fields.get(kind, [field])}
        yield {field: text for field, text in typed.items() if text}


def _some_entry(chance, cell):
    if cell.is_tick:
        return chance.choice(["X", "v", "", "-"])
    if cell.symbols and chance.random() < 0.4:
        return chance.choice([str.upper, str.lower])(chance.choice(list(cell.symbols)))
    size = chance.choice([2, 4, 4, 400, 999_999])
    number = Fraction(chance.randint(-size // 2, size), 10 ** chance.randint(0, cell.decimals))
    number = chance.choice(cell.values or [max(cell.least, min(number, cell.most))])
    return written(number, cell.decimals, chance.choice(".,"))
