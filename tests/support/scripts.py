"""The script of a built PDF, run in Duktape, an ES5 engine, behind a stand-in for a reader."""

import dukpy

from tests.support.pdfs import built, reader, script_of, widgets

_READER = """
var stored, actions, dice = [], touched;
var doc = {
  getField: function (name) {
    if (!(name in stored)) return null;
    return {
      name: name,
      // Like real readers, it hands digits back as numbers.
      get value() { return /^\\d+$/.test(stored[name]) ? Number(stored[name]) : stored[name]; },
      set value(text) { stored[name] = touched[name] = String(text); }
    };
  }
};
Math.random = function () { return dice.shift(); };
function fire(name, trigger, value) {
  var event = { target: doc.getField(name), value: value };
  if (actions[name][trigger]) new Function("event", actions[name][trigger])(event);
  return event.value;
}
function act(name, typed) {
  touched = {};
  if (typed === null) fire(name, "/U");
  else doc.getField(name).value = fire(name, "/V", typed);
  fire(name, "/Bl");
  return touched;
}
"""


class ScriptedBoard:
    """One board of a two-board PDF. The other's fields must never change."""

    def __init__(self, layout, board=1, **options):
        pdf = built(layout, boards=2, paper="a3", **options)
        fields = widgets(reader(pdf))
        self._prefix = f"b{board}."
        self._script = script_of(pdf)
        self._actions = {
            name: {trigger: str(action["/JS"]) for trigger, action in each["/AA"].items()}
            if "/AA" in each
            else {}
            for name, each in fields.items()
        }
        self._blank = {name: str(each.get("/V", "")) for name, each in fields.items()}
        self._stored = dict(self._blank)
        self.reopen()

    def reopen(self):
        """As after saving and opening again: the fields stay and the script starts afresh."""
        self._engine = dukpy.JSInterpreter()
        self._engine.evaljs(
            _READER + "stored = dukpy.stored; actions = dukpy.actions; null",
            stored=self._stored,
            actions=self._actions,
        )
        # A reader runs the script at the top level, with the document as `this`.
        self._engine.evaljs(f"var getField = doc.getField;\n{self._script}\nnull")

    def __getitem__(self, name):
        return self._stored[self._prefix + name]

    @property
    def is_blank(self):
        return self._stored == self._blank

    def clear(self):
        while not self.is_blank:
            self.click("new")

    def play_through(self, game):
        """Step the game to its end and once past it, now and then saving and reopening."""
        while not game.is_over:
            game.step()
            if game.random.random() < 0.004:
                self.reopen()
        game.step()
        self.clear()

    def click(self, name):
        self._act(name, None)

    def type(self, name, text):
        self._act(name, str(text))

    def roll(self, *dice, sides=6):
        self._act("roll", None, [(die - 0.5) / sides for die in dice])

    def _act(self, name, typed, dice=()):
        changed = self._engine.evaljs(
            "dice = dukpy.dice; act(dukpy.name, dukpy.typed)",
            name=self._prefix + name,
            typed=typed,
            dice=list(dice),
        )
        assert all(each.startswith(self._prefix) for each in changed)
        self._stored |= changed
        assert self["status"]
        assert not any(junk in self["status"] for junk in ("undefined", "NaN", "null", "{"))
