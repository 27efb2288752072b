// One board of a smart PDF: what stands on it, and how it got there. ES5, for older readers.
//
// Script variables are gone when a saved file is opened again, so a Board is made afresh for each
// event, from the JSON in the hidden field "state". The visible fields only show it. It has:
//
//   entries   what moves have written, by field name: the spaces, the dice and the game's "marks"
//   memory    what no field shows: that the dice were "thrown" by the sheet, or "typed" since the
//             last move; the "roll" as it fell, while the boxes show another pair; that a series of
//             dice was "restarted", which `score` reads in saved games; and the game's own
//   history   for each move that Undo can take back, the memory and the changed entries before it
//   results   what the game works out from the entries; never stored

var Rollsheet = { games: {} };

Rollsheet.Board = function (table, words, stored) {
  var state;
  try {
    state = JSON.parse(stored) || {};
  } catch (emptyOrDamaged) {
    state = {};
  }
  this.table = table;
  this.words = words;
  this.entries = state.entries || {};
  this.memory = state.memory || {};
  this.history = state.history || [];
  this.asked = state.asked; // "new" or "roll", while that button waits for its second click
  this.changes = 0; // to the entries, so that a game can tell what it need not read again
  this.results = {};
  this.names = {};
  this.status = null; // the status line, once this event has changed it
  this.byKeys = false;
};

Rollsheet.Board.prototype = {
  entryNames: function () {
    return this.table.spaces.concat(this.table.dice, this.table.marks);
  },

  text: function (name) {
    return this.entries[name] || this.results[name] || "";
  },

  number: function (name) {
    return name in this.entries ? Rollsheet.numberIn(this.entries[name]) : null;
  },

  has: function (name) {
    return name in this.entries;
  },

  lacks: function (name) {
    return !this.has(name);
  },

  set: function (name, value) {
    this.changes++;
    if (value === "") delete this.entries[name];
    else this.entries[name] = String(value);
  },

  showResult: function (name, value) {
    this.results[name] = String(value);
  },

  isBlank: function () {
    return !Object.keys(this.entries).length;
  },

  clearDice: function () {
    this.table.dice.forEach(function (die) {
      this.set(die, "");
    }, this);
    delete this.memory.thrown;
    delete this.memory.typed;
    delete this.memory.roll;
  },

  snapshot: function () {
    return JSON.parse(JSON.stringify({ entries: this.entries, memory: this.memory }));
  },

  // Note the way back to a snapshot. Typing the dice is no move, so every step notes them.
  remember: function (before) {
    var step = { entries: {}, memory: before.memory };
    this.entryNames().forEach(function (name) {
      var old = before.entries[name] || "";
      if (old !== this.text(name) || this.table.dice.indexOf(name) >= 0) step.entries[name] = old;
    }, this);
    delete step.memory.typed;
    this.history.push(step);
    return step;
  },

  takeBack: function () {
    var step = this.history.pop();
    Object.keys(step.entries).forEach(function (name) {
      this.set(name, step.entries[name]);
    }, this);
    this.memory = step.memory;
    return step;
  },

  stored: function () {
    if (this.isBlank() && !this.history.length && !this.memory.restarted) return "";
    return JSON.stringify({
      entries: this.entries,
      memory: this.memory,
      history: this.history,
      asked: this.asked
    });
  },

  say: function (key, values) {
    var words = (this.byKeys && this.words[key + "_by_keys"]) || this.words[key];
    return Rollsheet.say(words, values);
  }
};
