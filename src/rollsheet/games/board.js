// One board of a smart PDF, as its fields hold it. ES5, for the sake of older readers.
//
// Script variables are gone when a saved file is opened again, so a Board is read afresh for each
// event. What the visible fields don't show lives, as JSON, in the hidden field "state".

var Rollsheet = { games: {} };

Rollsheet.Board = function (doc, prefix, table, words) {
  this.doc = doc;
  this.prefix = prefix;
  this.table = table;
  this.words = words;
  this.before = {};
  this.now = {};
  try {
    this.state = JSON.parse(this.text("state") || "{}") || {};
  } catch (damaged) {
    this.state = {};
  }
};

// A whole number, or null. Readers hand digits back as numbers, and 0 == "" in JavaScript.
Rollsheet.numberIn = function (value) {
  var text = String(value).replace(/[\uff10-\uff19]/g, function (fullWidth) {
    return String(fullWidth.charCodeAt(0) - 0xff10);
  });
  return /^\s*\d{1,9}\s*$/.test(text) ? parseInt(text, 10) : null;
};

Rollsheet.Board.prototype = {
  field: function (name) {
    return this.doc.getField(this.prefix + "." + name);
  },

  text: function (name) {
    if (!(name in this.now)) {
      this.before[name] = this.now[name] = String(this.field(name).value);
    }
    return this.now[name];
  },

  number: function (name) {
    return Rollsheet.numberIn(this.text(name));
  },

  has: function (name) {
    return this.number(name) !== null;
  },

  set: function (name, value) {
    this.text(name);
    this.now[name] = String(value);
  },

  clear: function (names) {
    names.forEach(function (name) {
      this.set(name, "");
    }, this);
  },

  // What each field that has changed during this event held before.
  changes: function () {
    var old = {};
    Object.keys(this.now).forEach(function (name) {
      if (this.now[name] !== this.before[name]) old[name] = this.before[name];
    }, this);
    return old;
  },

  say: function (key, values) {
    return this.words[key].replace(/\{(\w+)\}/g, function (placeholder, name) {
      return values[name];
    });
  },

  // Write the changes to the form, but not to the field being typed in: its reader owns it now.
  save: function (typedIn) {
    var state = JSON.stringify(this.state);
    this.set("state", state === "{}" ? "" : state);
    Object.keys(this.changes()).forEach(function (name) {
      if (name !== typedIn) this.field(name).value = this.now[name];
    }, this);
  }
};
