"""The script of a built PDF, run behind a stand-in for a reader."""

import json
from itertools import pairwise, product
from pathlib import Path

import networkx

from tests.support.engines import Duktape, Node
from tests.support.pdfs import built, reader, script_of, widgets

READERS = ("chromium", "firefox", "okular", "mupdf")

_STAND_INS = Path(__file__).with_name("stand_in_readers.js").read_text()


def _described(widget):
    actions = {**widget.get("/AA", {}), **({"/A": widget["/A"]} if "/A" in widget else {})}
    return {
        "actions": {trigger: str(action["/JS"]) for trigger, action in actions.items()},
        "rect": [float(edge) for edge in widget["/Rect"]],
        "isButton": widget["/FT"] == "/Btn",
        "isHidden": bool(widget.get("/F", 0) & 2),
    }


class ScriptedBoard:
    """The last board of a PDF. Those before it must never change."""

    junk = ("undefined", "NaN", "null", "{")  # in a status line, these betray a fault

    def __init__(self, layout, reader_name="chromium", boards=1, paper="a3", **options):
        pdf = built(layout, boards=boards, paper=paper, **options)
        document = reader(pdf)
        fields = widgets(document)
        self.reader = reader_name
        self._prefix = list(fields)[-1].partition(".")[0] + "."
        self._script = script_of(pdf)
        self._before_saving = str(document.root_object["/AA"]["/WS"]["/JS"])
        self._fields = {name: _described(each) for name, each in fields.items()}
        self._blank = {name: str(each.get("/V", "")) for name, each in fields.items()}
        self._others = {k: v for k, v in self._blank.items() if not k.startswith(self._prefix)}
        self._engine = Duktape()
        self.open()

    def seeds(self, count):
        """For so many random games, each on a fresh sheet. Node plays all but the first few."""
        for seed in range(count):
            if seed == count // 20 + 1:
                self._engine = Node()
            self.open()
            yield seed

    def open(self, **filled_in):
        """The sheet as it was built, but for these values."""
        self._open(self._blank | {self._prefix + k: str(v) for k, v in filled_in.items()}, [])

    def reopen(self, **filled_in):
        """Save, change these values where no script runs, and open the file again."""
        values = self._saved() | {self._prefix + k: str(v) for k, v in filled_in.items()}
        # Firefox saves a light as it found it.
        self._open(values, self._lit_at_first if self.reader == "firefox" else self._lit)

    def _open(self, values, lit):
        self._stored, self.focus = values, None
        self._lit = self._lit_at_first = lit
        self._engine.start_afresh()
        self._engine.run(
            _STAND_INS + "open(given.reader, given.fields, given.values, given.last); null",
            reader=self.reader,
            fields=self._fields | {name: self._fields[name] | {"isHidden": False} for name in lit},
            values=values,
            last=self._before_saving,
        )
        # A reader runs the script at the top level, with the document as `this`.
        self._engine.run(f"{self._script}\nnull")
        self._lit = self._engine.run("act([['wait']]).lit")

    def _saved(self):
        saved = self._engine.run("reader.save()")
        self.do()
        return saved

    def save(self):
        """What the saved file holds of this board, which must be what is on the screen."""
        saved = self._saved()
        assert saved == self._stored
        return {k.removeprefix(self._prefix): v for k, v in saved.items() if k not in self._others}

    def __getitem__(self, name):
        return self._stored[self._prefix + name]

    @property
    def lit(self):
        """The spaces whose lights are on."""
        return {name.removeprefix(self._prefix).removesuffix("_light") for name in self._lit}

    @property
    def names(self):
        return [name.removeprefix(self._prefix) for name in self._blank if name not in self._others]

    def script_data(self):
        return json.loads(self._script.rpartition("Rollsheet.start(this, ")[2].rstrip(");\n"))

    def width_of(self, text):
        return self._engine.run("Rollsheet.widthOf(given.text)", text=text)

    def key_paths(self):
        """The fewest of W, A, S and D from each die box or space to each that they reach.

        Where one of those letters begins a symbol, Tab takes its place.
        """
        table = json.loads(self.script_data()["tables"][-1]["json"])
        stops = table["dice"] + table["spaces"]
        graph, initials = networkx.DiGraph(), {}
        if "areas" in table:
            code = "given.stops.map(CustomTyping.initials.bind(null, given.table))"
            initials = dict(
                zip(stops, self._engine.run(code, table=table, stops=stops), strict=True)
            )
        for name, letter in product(stops, "wasd"):
            key = "\t" if letter in initials.get(name, ()) else letter
            self.do(("goTo", name), ("press", key), ("wait",))
            if key == letter or self.focus in stops:
                graph.add_edge(name, self.focus, key=key)
        return {
            (start, end): "".join(graph.edges[step]["key"] for step in pairwise(path))
            for start, paths in networkx.all_pairs_shortest_path(graph)
            for end, path in paths.items()
        }

    def play_through(self, game):
        """Step the game to its end and once past it, now and then saving and reopening."""
        while not game.is_over:
            game.step()
            if game.random.random() < 0.004:
                self.reopen()
        game.step()

    def click(self, name):
        self.do(("click", name), ("wait",))

    def press(self, keys, *dice, sides=6):
        steps = (step for key in keys for step in (("press", key), ("wait",)))
        self.do(*steps, dice=[(die - 0.5) / sides for die in dice])

    def type(self, name, text):
        """Tab to the field, replace what it holds, press Enter, and leave."""
        keys = [step for key in str(text) or "\b" for step in (("press", key), ("wait",))]
        enter = [("press", "\n"), ("wait",), ("goTo", None), ("wait",)]
        self.do(("goTo", name), ("selectAll",), *keys, *enter)

    def roll(self, *dice, sides=6):
        self.do(("click", "roll"), ("wait",), dice=[(die - 0.5) / sides for die in dice])

    def roll_and_confirm(self, *dice, sides=6):
        """Returns whether the sheet asked first."""
        self.roll(*dice, sides=sides)
        has_asked = "again to roll" in self["status"]
        if has_asked:
            self.roll(*dice, sides=sides)
        return has_asked

    def do(self, *steps, dice=()):
        """Steps of `hands` in stand_in_readers.js."""
        steps = [
            [verb, self._prefix + rest[0]]
            if verb in ("click", "goTo") and rest[0]
            else [verb, *rest]
            for verb, *rest in steps
        ]
        seen = self._engine.run("dice = given.dice; act(given.steps)", steps=steps, dice=list(dice))
        self._stored, self._lit = seen["stored"], seen["lit"]
        self.focus = seen["focused"] and seen["focused"].removeprefix(self._prefix)
        assert self._others.items() <= self._stored.items()
        assert all(self._stored[name] == shown for name, shown in seen["shownInstead"].items())
        assert self["status"]
        assert not any(junk in self["status"] for junk in self.junk)
