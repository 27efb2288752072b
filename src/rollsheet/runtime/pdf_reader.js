// Between a PDF reader and the game: fields' actions come in, and the board is shown in the fields.
//
// Readers differ in which events they send and in what they let a script do meanwhile. So the
// fields are never trusted to be right: after each event, all that differ from the board are set.
// Reading a field is slow, so one that was right is read again only after it has had an event.
//
// A game whose spaces can be corrected also registers these:
//
//   spelled(table, name, text)       the text as the game would have written it
//   toggled(table, name, text)       what a click leaves in a box to tick, or null for another field
//   isTickKey(table, name, key)      whether the key counts as a click there
//   takesKey(table, name, key, isTyping)  whether the key is text there, and no shortcut
//   takesOneKey(table, name)         whether any one key is a whole entry there
//   afterTab(board, from, arrived)   where to go on if Tab has ended an entry, or null to stay

(function () {
  // In milliseconds. Systems allow a double click half a second, and start to repeat a key later.
  var DOUBLE_CLICK = 500, FIRST_REPEAT = 750, NEXT_REPEAT = 250;

  var doc, data;
  var busy = false; // readers run a field's actions when a script sets its value or focus
  var timer, opening; // Acrobat cancels a timer that nothing refers to
  var stored = {}; // each board's state as last written
  var written = {}; // what its field got for that; any other text was saved, or edited elsewhere
  var known = {}; // by board and then by field, the text that it was last seen to hold
  var centers = {}; // by full name

  // Each of these is a field's full name, or null.
  var typing = null; // it holds keys that are not entered yet
  var stale = null; // it may show something else than its value says
  var focus = null; // it has the focus, or had it last
  var wanted = null; // it should get the focus
  var unless = null; // but not if the player has gone here
  var arrived = null; // the reader last gave it the focus
  var lit = null; // its light was clicked, and has the focus in its place
  var entered = null; // the latest entry was made in it

  var keyed = ""; // what the keys so far have made of the text in the field `typing`
  var hasLeft = false; // the focus is no longer in the field `focus`
  var byMouse = false; // the latest thing done was a click
  var edits = "none"; // to Chromium, a script's changes are "unnoticed" until "noticed"
  var entersAtOnce = false; // each key is a whole number
  var isHidden = false; // the field `focus` was set, which Acrobat shows only once it is left
  var pressed = null; // the latest press of Roll or New: { fullName, state, lastsUntil }

  function isChromium() {
    return app.viewerType === "pdfium";
  }

  // Or any reader that passes for it.
  function isAcrobat() {
    return !isChromium() && app.viewerType !== "PDF.js";
  }

  function isMuPdf() {
    return !app.setTimeOut;
  }

  // Chromium sets curly quotes and dashes in a Chinese font. MuPDF has a dot for each Polish letter.
  function showable(text) {
    var lacking = isChromium() ? "\u2013\u2014\u2018\u2019\u201a\u201c\u201d\u201e" : "", instead = "--'''\"\"\"";
    if (isMuPdf()) {
      lacking = "\u0105\u0107\u0119\u0142\u0144\u015b\u017a\u017c\u0104\u0106\u0118\u0141\u0143\u015a\u0179\u017b";
      instead = "acelnszzACELNSZZ";
    }
    return text.replace(/[\u0100-\u201e]/g, function (character) {
      return instead.charAt(lacking.indexOf(character)) || character;
    });
  }

  function boardOf(fullName) {
    return fullName.split(".")[0];
  }

  function ownName(fullName) {
    return fullName.split(".")[1];
  }

  // `value` turns text into a number where it can. Firefox makes NaN of a lone space.
  function read(fullName) {
    var field = doc.getField(fullName), value = field.value;
    if (typeof value === "number" && isNaN(value)) return " ";
    return isChromium() ? field.valueAsString : String(value);
  }

  // Readers that turn text into a number give 1.5 for "1,50".
  function holds(fullName, text) {
    var found = read(fullName);
    if (found === text || !/^-?\d*[.,]\d+$/.test(text) || isChromium()) return found === text;
    return doc.getField(fullName).value === Number(text.replace(",", "."));
  }

  // The field's text, which is spelled as expected if it can be that.
  function readExpecting(fullName, text) {
    return holds(fullName, text) ? text : read(fullName);
  }

  function forget(fullName) {
    if (fullName && known[boardOf(fullName)]) delete known[boardOf(fullName)][ownName(fullName)];
  }

  function write(fullName, text) {
    if (fullName === focus && isAcrobat() && !holds(fullName, text)) isHidden = true;
    forget(fullName);
    doc.getField(fullName).value = text;
  }

  // Where the fields of this one's board are. Readers that don't tell can't move the focus either.
  function centersBeside(fullName) {
    return function (name) {
      var other = boardOf(fullName) + "." + name;
      if (!centers[other]) {
        var edges = doc.getField(other).rect || [0, 0, 0, 0];
        centers[other] = [(edges[0] + edges[2]) / 2, (edges[1] + edges[3]) / 2];
      }
      return centers[other];
    };
  }

  function sourceOf(prefix) {
    var source = data.tables[data.boards[prefix.slice(1) - 1]];
    source.table = source.table || JSON.parse(source.json);
    return source;
  }

  function open(prefix) {
    var source = sourceOf(prefix), game = Rollsheet.games[source.game], found = read(prefix + ".state");
    var isAsWritten = written[prefix] === found, state = isAsWritten ? stored[prefix] : found;
    if (game.enter && !isAsWritten) {
      state = ShortState.restored(found, source.table, function (name) {
        return game.spelled(source.table, name, read(prefix + "." + name).trim());
      });
    }
    var board = new Rollsheet.Board(source.table, data.words[source.words], state);
    board.table.names.forEach(function (name) {
      board.names[name] = read(prefix + "." + name);
    });
    var moves = new Rollsheet.Moves(board, game);
    if (!isAsWritten) {
      known[prefix] = {};
      moves.adopt(function (name) {
        return prefix + "." + name === typing ? board.text(name) : readExpecting(prefix + "." + name, board.text(name));
      });
      if (game.enter && found && ShortState.hasLostEntries(state)) moves.announce("");
    }
    return moves;
  }

  // Where a light can't hand the focus on to its space, those that another reader left on only go out.
  function showLights(prefix, moves) {
    if (!moves.board.table.lights) return;
    var spaces = doc.getField(prefix + ".status").setFocus ? moves.game.fitting(moves.board) : [];
    PdfLights.show(doc, prefix, moves.board.table, spaces);
  }

  function show(prefix, moves, inUse) {
    var board = moves.board;
    [typing, stale, focus, inUse].forEach(forget);
    board.entryNames().concat(board.table.results).forEach(function (name) {
      var text = board.text(name);
      if (known[prefix][name] === text) return;
      var fullName = prefix + "." + name;
      if (fullName === typing) return;
      if (fullName !== stale && holds(fullName, text)) known[prefix][name] = text;
      else if (fullName === inUse) stale = fullName;
      else write(fullName, text);
    });
    showLights(prefix, moves);
    var state = board.stored();
    if (state !== stored[prefix]) written[prefix] = moves.game.enter ? ShortState.shortened(state, board.table) : state;
    stored[prefix] = state;
    if (written[prefix] !== read(prefix + ".state")) write(prefix + ".state", written[prefix]);
    if (board.status === null) return;
    if (edits === "none") edits = "unnoticed";
    // Okular, which has no setFocus, doesn't count a script's changes as edits either. But it turns
    // a no-break space into a plain one, and counts that, so that it offers to save.
    write(prefix + ".status", showable(board.status) + (doc.getField(prefix + ".status").setFocus ? "" : "\xa0"));
  }

  // Do something on a field's board. The field `inUse` can't be set until its reader is done with it.
  function play(fullName, act, inUse) {
    var prefix = boardOf(fullName), moves = open(prefix);
    if (act) act(moves, ownName(fullName));
    show(prefix, moves, inUse);
    return moves;
  }

  function now() {
    return new Date().getTime();
  }

  // Like play, but a double click or a held key presses Roll or New only once. A press repeats the
  // one before if it comes within `pause` of it, and nothing has changed on the board meanwhile.
  function playOnce(fullName, pause, act, inUse) {
    var prefix = boardOf(fullName), button = null, isRepeat = false;
    var moves = play(fullName, function (moves, name) {
      moves.click = function (clicked) {
        if (clicked === "roll" || clicked === "new") button = prefix + "." + clicked;
        isRepeat = Boolean(pressed) && pressed.fullName === button &&
          pressed.state === moves.board.stored() && now() < pressed.lastsUntil;
        if (!isRepeat) Rollsheet.Moves.prototype.click.call(moves, clicked);
      };
      act(moves, name);
    }, inUse);
    // The time counts from here, as a slow reader keeps the second click waiting.
    if (isRepeat) pressed.lastsUntil = Math.max(pressed.lastsUntil, now() + NEXT_REPEAT);
    else pressed = button && { fullName: button, state: stored[prefix], lastsUntil: now() + pause };
    return moves;
  }

  // Firefox can be saved, and left, without entering what was typed.
  function enterTyping() {
    if (!typing) return;
    play(typing, function (moves, name) {
      // Chromium never does, unless Escape has cancelled the typing.
      var text = isChromium() ? moves.board.text(name) : readExpecting(typing, keyed);
      stale = typing;
      typing = null;
      moves.type(name, text);
    });
  }

  function mendStale() {
    if (stale && stale !== typing) play(stale);
    stale = null;
  }

  function neighborOfFocus() {
    var prefix = boardOf(focus), board = open(prefix).board;
    var nearest = Rollsheet.keys.nearest(board, ownName(focus), centersBeside(focus));
    return prefix + "." + (nearest || board.table.names[0]); // a board may have only one space
  }

  // Chromium keeps a copy of the focused field's text, which hides the field's value and replaces
  // it later, and after Enter it ignores keys. Both end when the focus goes away and comes back.
  //
  // It also offers to save "With your changes" only if such a copy has replaced a value. So the
  // field that the focus visits gets another value meanwhile, and has its own put back by Chromium.
  function visitAnotherField() {
    var other = neighborOfFocus();
    doc.getField(other).setFocus();
    mendStale();
    if (edits === "unnoticed") {
      write(other, read(other) + " ");
      edits = "noticed";
    }
    doc.getField(focus).setFocus();
  }

  // Enter in a field whose copy is unchanged sends no event, and Chromium then ignores all keys.
  function makeEnterCount() {
    write(focus, open(boardOf(focus)).board.text(ownName(focus)) + " ");
  }

  function settleSoon() {
    if (!isMuPdf()) timer = app.setTimeOut("Rollsheet.settle()", 1);
  }

  // Acrobat may move the focus only when the script has ended, so the way back is a second step.
  function leaveAndComeBack() {
    wanted = focus;
    unless = null;
    doc.getField(neighborOfFocus()).setFocus();
    settleSoon();
  }

  // Finish with other fields, before an event in this one.
  function turnTo(fullName) {
    if (typing !== fullName) enterTyping();
    if (stale !== fullName) mendStale();
    [focus, fullName].forEach(forget);
    focus = fullName;
    hasLeft = false;
  }

  function goOnFrom(fullName, moves) {
    wanted = moves.next ? boardOf(fullName) + "." + moves.next : null;
    unless = moves.back ? boardOf(fullName) + "." + moves.back : null;
    arrived = entered = null;
  }

  // The reader has moved the focus since an entry, so that ended with Tab or with Shift+Tab.
  function goOnAfterTab() {
    var prefix = boardOf(entered), game = Rollsheet.games[sourceOf(prefix).game];
    if (!game.afterTab) return;
    var next = boardOf(arrived) === prefix && game.afterTab(open(prefix).board, ownName(entered), ownName(arrived));
    wanted = next ? prefix + "." + next : null;
  }

  // Whether a click on this field has ticked or unticked it.
  function toggle(moves, name) {
    var text = moves.game.toggled ? moves.game.toggled(moves.board.table, name, moves.board.text(name)) : null;
    if (text !== null) moves.type(name, text);
    moves.next = null;
    return text !== null;
  }

  // Whether a key does something else in this field than to type.
  function isCommand(fullName, key) {
    var source = sourceOf(boardOf(fullName)), game = Rollsheet.games[source.game], name = ownName(fullName);
    if (!game.takesKey) return Rollsheet.keys.isKey(key);
    if (game.isTickKey(source.table, name, key)) return true;
    return Rollsheet.keys.isKey(key) && !game.takesKey(source.table, name, key, typing === fullName);
  }

  function command(moves, fullName, key) {
    var name = ownName(fullName);
    if (moves.game.isTickKey && moves.game.isTickKey(moves.board.table, name, key)) toggle(moves, name);
    else Rollsheet.keys.press(moves, name, key, centersBeside(fullName));
  }

  function pressKey(fullName, event) {
    var wasTyping = typing === fullName;
    event.rc = false; // Chromium lets the letter in all the same
    var moves = playOnce(fullName, FIRST_REPEAT, function (moves, name) {
      typing = null;
      if (wasTyping) moves.type(name, String(event.value));
      command(moves, fullName, event.change);
    }, isChromium() ? fullName : null);
    goOnFrom(fullName, moves);
    stale = fullName;
  }

  function edit(fullName, event) {
    var before = String(event.value);
    keyed = before.slice(0, event.selStart) + event.change + before.slice(event.selEnd);
    if (typing === fullName) return;
    // Anything filled in elsewhere is taken over before it can be typed over.
    var moves = play(fullName, null, fullName);
    // Okular 22 tells no selection, and enters nothing before the field is left, even on saving.
    var table = moves.board.table, takesOneKey = moves.game.takesOneKey;
    entersAtOnce = event.selStart === undefined && (takesOneKey ? takesOneKey(table, ownName(fullName)) : table.most < 10);
    // After Enter, Firefox sends an edit that changes nothing but brings a refused number back.
    if (event.change || event.selStart === undefined || event.selStart !== event.selEnd) typing = fullName;
    else stale = fullName;
  }

  function enter(fullName, event) {
    var isLeftOver = stale === fullName && typing !== fullName;
    typing = fullName;
    var moves = play(fullName, function (moves, name) {
      typing = null;
      if (!isLeftOver) moves.type(name, String(event.value));
    }, fullName);
    // Chromium ignores this, and doesn't tell whether a key or a click ended the typing.
    event.value = moves.board.text(ownName(fullName));
    if (isChromium() || event.commitKey > 1) goOnFrom(fullName, moves);
    if (moves.next) entered = fullName;
    stale = fullName;
    edits = "noticed";
  }

  // Joining files can rename a board, as in "b1+1". It is then a plain form.
  function isOurs(fullName) {
    var parts = /^b(\d+)\.\w+$/.exec(fullName);
    return Boolean(parts) && parts[1] <= data.boards.length;
  }

  var handlers = {
    // MuPDF and Okular give a click no event.target, or an old one, so the action holds the name.
    click: function (fullName) {
      var isRenamed = typeof event === "object" && event && /\+/.test(event.targetName);
      if (!isOurs(fullName) || isRenamed || fullName === typing) return;
      turnTo(fullName);
      byMouse = true;
      playOnce(fullName, DOUBLE_CLICK, function (moves, name) {
        if (!toggle(moves, name)) moves.click(name);
      });
      settleSoon();
    },

    clickLight: function (fullName) {
      if (!isOurs(fullName)) return;
      enterTyping();
      handlers.click(fullName);
      lit = fullName;
    },

    // Firefox saves a light as it found it, whether or not it has gone out since.
    mendLights: function () {
      data.boards.forEach(function (table, index) {
        var prefix = "b" + (index + 1), isLit = table !== null && data.tables[table].hasLights;
        if (isLit && doc.getField(prefix + ".state") && read(prefix + ".state")) showLights(prefix, open(prefix));
      });
    },

    // All readers send this before each key, and with willCommit once the text is entered.
    keystroke: function (event) {
      var fullName = event.target.name;
      if (!isOurs(fullName) || isMuPdf()) return;
      turnTo(fullName);
      if (!event.willCommit) byMouse = false;
      if (event.willCommit) enter(fullName, event);
      else if (isCommand(fullName, event.change)) pressKey(fullName, event);
      else edit(fullName, event);
      settleSoon();
    },

    // MuPDF drops what a keystroke script sets. It takes a whole text at a time, in a dialog.
    validate: function (event) {
      var fullName = event.target.name, text = String(event.value);
      if (!isOurs(fullName) || !isMuPdf()) return;
      event.value = play(fullName, function (moves, name) {
        // Its dialog offers a ticked box's X, so an X must leave the tick as it is.
        if (Rollsheet.keys.isKey(text) && isCommand(fullName, text)) command(moves, fullName, text);
        else moves.type(name, text);
      }).board.text(ownName(fullName));
      forget(fullName);
    },

    mouseDown: function () {
      byMouse = true;
    },

    focus: function (event) {
      arrived = event.target && event.target.name;
      if (!isChromium() || !isOurs(event.target.name)) return;
      focus = event.target.name;
      hasLeft = false;
    },

    blur: function (event) {
      enterTyping();
      mendStale();
      hasLeft = true;
      // In a saved game, Firefox goes back to showing what the field held when it was opened.
      // Chromium may still have the space from makeEnterCount.
      var fullName = event.target && event.target.name;
      if (isOurs(fullName) && (isChromium() || !holds(fullName, String(event.value)))) stale = fullName;
      mendStale();
      if (isChromium() && edits === "unnoticed") settleSoon();
    },

    // The status line names the players.
    rename: function (event) {
      var fullName = event.target && event.target.name;
      // Okular tells of a new name only on leaving the field; Chromium, before it takes the name.
      if (!isOurs(fullName) || (isChromium() && String(event.value) === read(fullName))) return;
      enterTyping();
      play(fullName, function (moves, name) {
        moves.board.names[name] = String(event.value);
        if (!moves.board.isBlank()) moves.announce("");
      });
    },

    // The file is about to be saved or printed.
    finish: function () {
      enterTyping();
      mendStale();
    },

    // What has to wait until the reader is done with its own event.
    settle: function () {
      if (lit && doc.getField(lit).setFocus) doc.getField(lit).setFocus();
      lit = null;
      if (entersAtOnce) enterTyping();
      if (wanted && entered && arrived && arrived !== entered) goOnAfterTab();
      entered = null;
      if ((isChromium() && (byMouse || hasLeft)) || (unless && arrived === unless)) wanted = null;
      if (isChromium() && !typing && (edits === "unnoticed" || (stale === focus && !hasLeft))) {
        visitAnotherField();
      }
      mendStale();
      var mustLeave = isHidden && !typing && !hasLeft && (!wanted || wanted === focus);
      isHidden = false;
      if (mustLeave && doc.getField(focus).setFocus) return leaveAndComeBack();
      if (wanted && doc.getField(wanted).setFocus) doc.getField((focus = wanted)).setFocus();
      wanted = null;
      if (isChromium() && !typing && !byMouse && !hasLeft) makeEnterCount();
    }
  };

  Object.keys(handlers).forEach(function (key) {
    Rollsheet[key] = function (subject) {
      if (busy) return;
      busy = true;
      try {
        handlers[key](subject);
      } finally {
        busy = false;
      }
    };
  });

  Rollsheet.start = function (document, tables) {
    doc = document;
    data = tables;
    if (typeof PdfLights === "object" && !isAcrobat()) opening = app.setTimeOut("Rollsheet.mendLights()", 1);
  };
})();
