// Stand-ins for four PDF readers, each with the order of events and the quirks that it was seen to
// have. tests/browsers and tests/desktop hold the real ones to the same behavior.
// A fifth stands in for Acrobat, which was never seen: it follows Adobe's documentation.

var fields; // by name: { actions, rect, isButton, isHidden }, in the order of the page's annotations
var stored; // each field's value, as scripts read it and as it is saved
var asOpened, reader, dice = [], timers = [], inTimer = false, event = null;
var focused = null;
var text = "", caret = [0, 0]; // what the focused field shows, and the selection in it

var app = {
  setTimeOut: function (code) { timers.push(code); }
};

function getField(name) {
  return fields[name] ? fields[name].handle || (fields[name].handle = makeHandle(name)) : null;
}

function makeHandle(name) {
  var handle = {
    name: name,
    get value() {
      var isNumber = !reader.keepsText && /^(\d+|-?\d*[.,]\d+)$/.test(stored[name]);
      return isNumber ? Number(stored[name].replace(",", ".")) : stored[name];
    },
    get display() { return reader.tellsNoDisplay ? 0 : fields[name].isHidden ? 1 : 2; },
    set display(display) {
      if (display !== 1 && display !== 2) throw new Error(name + " would print");
      fields[name].isHidden = display === 1;
    },
    get valueAsString() { return stored[name]; },
    set value(value) {
      stored[name] = String(value);
      if (reader.wasSet) reader.wasSet(name);
    }
  };
  if (reader.setFocus) {
    handle.rect = fields[name].rect;
    handle.setFocus = function () { reader.setFocus(name); };
  }
  return handle;
}

Math.random = (function (random) {
  return function () { return dice.length ? dice.shift() : random(); };
})(function () {
  throw new Error("the test gave no dice");
});

// Time passes only while the player waits.
var clock = 1e12;
Date.prototype.getTime = function () { return clock; };

var compiled = {};
function run(code) {
  (compiled[code] = compiled[code] || new Function(code))();
}

function fire(name, trigger, details) {
  var outer = event, made = details || {};
  made.rc = true;
  if (!("target" in made)) made.target = getField(name);
  event = made;
  if (fields[name].actions[trigger]) run(fields[name].actions[trigger]);
  if (!reader.keepsEvent) event = outer;
  return made;
}

function runTimers() {
  inTimer = true;
  while (timers.length) run(timers.shift());
  inTimer = false;
}

function show(value) {
  text = value;
  caret = [value.length, value.length];
}

function keystroke(key) {
  var from = key === "\b" && caret[0] === caret[1] ? Math.max(caret[0] - 1, 0) : caret[0];
  return { value: text, change: key === "\b" ? "" : key, selStart: from, selEnd: caret[1], willCommit: false };
}

function merged(stroke) {
  return String(stroke.value).slice(0, stroke.selStart) + stroke.change + String(stroke.value).slice(stroke.selEnd);
}

function isText(name) {
  return name !== null && !fields[name].isButton;
}

function after(order) {
  return order[(order.indexOf(focused) + 1) % order.length];
}

function tabStops() {
  return Object.keys(fields).filter(function (name) { return !fields[name].isHidden && !/\.status$/.test(name); });
}

var READERS = {
  chromium: {
    viewerType: "pdfium",
    wasSet: function (name) { fire(name, "/V", { value: stored[name] }); },
    setFocus: function (name) { if (inTimer) this.focus(name); },
    // The focused field has its own copy of the text, and only a changed copy counts as an edit.
    commit: function () {
      var name = focused;
      if (text === stored[name]) return;
      fire(name, "/K", { value: text, change: "", willCommit: true, commitKey: 0 });
      fire(name, "/V", { value: text });
      stored[name] = text;
      this.isEdited = true;
    },
    focus: function (name) {
      if (name === focused) return;
      if (isText(focused) && this.takesKeys) this.commit();
      if (focused) fire(focused, "/Bl", { value: stored[focused] });
      focused = name;
      this.takesKeys = true;
      if (name) fire(name, "/Fo", { value: stored[name] });
      if (name) show(stored[name]);
    },
    click: function (name) {
      fire(name, "/D");
      if (name === focused && !this.takesKeys) show(stored[name]);
      this.focus(name);
      this.takesKeys = true;
      var before = stored[name];
      fire(name, fields[name].actions["/U"] ? "/U" : "/A", { targetName: name });
      if (stored[name] !== before) show(stored[name]);
    },
    press: function (key) {
      if (key === "\t") return this.focus(after(tabStops()));
      if (!isText(focused)) return;
      if (key === "\n" && (this.takesKeys = !this.takesKeys) === false) return this.commit();
      if (key === "\n") show(stored[focused]);
      if (!this.takesKeys) return;
      var stroke = keystroke(key === "\n" ? "" : key), result = merged(stroke);
      fire(focused, "/K", stroke); // whatever the script answers, the key goes in
      show(result);
    },
    save: function () {
      this.focus(null);
      runTimers();
      return this.isEdited ? stored : asOpened;
    }
  },

  firefox: {
    viewerType: "PDF.js",
    tellsNoDisplay: true,
    wasSet: function (name) {
      delete this.shownInstead[name];
      if (name === focused) show(stored[name]);
    },
    setFocus: function (name) { timers.push("reader.focus(" + JSON.stringify(name) + ")"); },
    open: function () {
      this.shownInstead = {};
      this.appearance = JSON.parse(JSON.stringify(stored));
    },
    commit: function (commitKey) {
      var name = focused;
      if (text === this.lastCommitted) return;
      this.lastCommitted = text;
      var value = fire(name, "/K", { value: text, change: "", willCommit: true, commitKey: commitKey }).value;
      getField(name).value = fire(name, "/V", { value: value }).value;
      delete this.appearance[name];
    },
    focus: function (name, commitKey) {
      if (name === focused) return;
      var left = focused;
      if (isText(left)) {
        this.commit(commitKey || 1);
        focused = null;
        if (this.appearance[left]) this.shownInstead[left] = this.appearance[left];
        fire(left, "/Bl", { value: this.shownInstead[left] || stored[left] });
      }
      focused = name;
      if (!isText(name)) return;
      show((this.lastCommitted = stored[name] || this.shownInstead[name] || ""));
      fire(name, "/Fo", { value: text });
    },
    click: function (name) {
      if (isText(name)) fire(name, "/D");
      this.focus(name);
      fire(name, isText(name) ? "/U" : "/A", { targetName: name });
    },
    press: function (key) {
      if (key === "\t") {
        this.focus(after(tabStops().sort(function (a, b) {
          return Math.round(fields[b].rect[3] - fields[a].rect[3]) || fields[a].rect[0] - fields[b].rect[0];
        })), 3);
        caret = [0, text.length];
        return;
      }
      if (!isText(focused)) return focused && key === "\n" && fire(focused, "/A", { targetName: focused });
      // The edit that Enter sends is made before the answer to its commit comes back.
      var stroke = keystroke(key === "\n" ? "" : key), before = text;
      if (key === "\n") this.commit(2);
      if (!fields[focused].actions["/K"]) return key === "\n" || (getField(focused).value = merged(stroke));
      this.lastCommitted = null;
      if (fire(focused, "/K", stroke).rc) getField(focused).value = merged(stroke);
      else show(before);
    },
    save: function () { // by Ctrl+S, which leaves the focus where it is
      run(beforeSaving);
      return stored;
    }
  },

  okular: {
    viewerType: "Reader",
    keepsText: true,
    wasSet: function (name) {
      if (name === focused) show(stored[name]);
      if (/\.status$/.test(name) && /\xa0/.test(stored[name])) this.isEdited = true;
    },
    focus: function (name) {
      if (name === focused) return;
      if (isText(focused)) fire(focused, "/K", { value: stored[focused], change: "", willCommit: true });
      if (isText(focused)) fire(focused, "/Bl", { value: stored[focused] });
      focused = name;
      if (isText(name)) fire(name, "/Fo", { value: stored[name] });
      if (name) show(stored[name]);
    },
    click: function (name) {
      this.focus(name);
      fire(name, "/D", { target: undefined });
      fire(name, "/A", { target: undefined });
    },
    press: function (key) {
      if (key === "\t") return this.focus(after(tabStops()));
      if (!isText(focused) || key === "\n") return;
      var stroke = keystroke(key), result = merged(stroke);
      this.isEdited = true;
      if (fire(focused, "/K", { value: text, change: stroke.change, willCommit: false }).rc) {
        getField(focused).value = result;
      }
    },
    save: function () {
      return this.isEdited ? stored : asOpened;
    }
  },

  // A value that is set shows only once the focus has left its field. The documentation doesn't say
  // when setFocus acts, so here it acts last, and only the latest call counts.
  acrobat: {
    viewerType: "Reader",
    takesKeys: true,
    setFocus: function (name) {
      if (!this.asked) timers.unshift("reader.followScript()");
      this.asked = name;
    },
    followScript: function () {
      var name = this.asked;
      this.asked = null;
      this.focus(name);
    },
    focus: function (name, commitKey) {
      var left = focused;
      if (name === left) return;
      if (isText(left) && this.isTypedIn) {
        var value = fire(left, "/K", { value: text, change: "", willCommit: true, commitKey: commitKey || 1 }).value;
        stored[left] = String(fire(left, "/V", { value: value }).value);
      }
      this.isTypedIn = false;
      focused = null;
      if (left) fire(left, "/Bl", { value: stored[left] });
      focused = name;
      if (name) fire(name, "/Fo", { value: stored[name] });
      if (name) show(stored[name]);
    },
    click: function (name) {
      fire(name, "/D");
      this.focus(name);
      fire(name, "/A", { targetName: name });
    },
    press: function (key) {
      if (key === "\t") return this.focus(after(tabStops()), 3);
      if (!isText(focused)) return;
      if (key === "\n") return this.focus(null, 2);
      var stroke = keystroke(key), result = merged(stroke);
      if (!fire(focused, "/K", stroke).rc) return;
      this.isTypedIn = true;
      show(result);
    },
    save: function () {
      this.focus(null);
      run(beforeSaving);
      return stored;
    }
  },

  // Typing goes into a dialog, which Enter closes. Mouse events find the last event still in place.
  mupdf: {
    viewerType: "Reader",
    keepsEvent: true,
    open: function () { delete app.setTimeOut; },
    wasSet: function (name) { fire(name, "/V", { value: stored[name] }); },
    staleEvent: function (name, trigger) {
      fire(name, trigger, { target: event ? event.target : undefined, value: event ? event.value : undefined });
    },
    focus: function (name) {
      if (focused && name !== focused) this.staleEvent(focused, "/Bl");
      if (name && name !== focused) this.staleEvent(name, "/Fo");
      focused = name;
      if (name) show(stored[name]);
    },
    click: function (name) {
      this.staleEvent(name, "/D");
      this.focus(name);
      this.staleEvent(name, "/A");
      show(stored[name]);
    },
    press: function (key) {
      if (!isText(focused) || key === "\t") return;
      if (key !== "\n") return show(merged(keystroke(key)));
      var old = stored[focused], before = JSON.stringify(stored);
      var stroke = fire(focused, "/K", { value: old, change: text, selStart: 0, selEnd: old.length, willCommit: false });
      if (stroke.rc) {
        var value = fire(focused, "/K", { value: stroke.change, change: "", selStart: -1, selEnd: -1, willCommit: true }).value;
      }
      stored = JSON.parse(before); // its viewer drops what a keystroke script has set
      if (stroke.rc) stored[focused] = String(fire(focused, "/V", { value: value }).value);
      show(stored[focused]);
    },
    save: function () {
      return stored;
    }
  }
};

var beforeSaving, lights;
function open(name, form, values, lastScript) {
  reader = Object.create(READERS[name]);
  app.viewerType = reader.viewerType;
  fields = form;
  lights = Object.keys(form).filter(function (name) { return /_light$/.test(name); });
  stored = values;
  asOpened = JSON.parse(JSON.stringify(values));
  beforeSaving = lastScript;
  if (reader.open) reader.open();
}

var hands = {
  click: function (name) { if (!fields[name].isHidden) reader.click(name); },
  goTo: function (name) { if (!name || !fields[name].isHidden) reader.focus(name); }, // by Tab
  press: function (key) { reader.press(key); },
  selectAll: function () { caret = [0, text.length]; },
  wait: function (milliseconds) {
    runTimers();
    clock += milliseconds || 1000;
  }
};

// Do these things, and tell what the fields then hold, and what a player would see instead.
function act(steps) {
  steps.forEach(function (step) { hands[step[0]](step[1]); });
  var seen = stored;
  if (reader.takesKeys && isText(focused) && text !== stored[focused]) {
    seen = JSON.parse(JSON.stringify(stored));
    seen[focused] = text;
  }
  var lit = lights.filter(function (name) { return !fields[name].isHidden; });
  return { stored: seen, shownInstead: reader.shownInstead || {}, focused: focused, lit: lit };
}
