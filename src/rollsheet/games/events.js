// What clicks and typing do in every game. A game registers these in Rollsheet.games:
//
//   ending(board)            how the game ended, or "" while it goes on
//   roll(board)              the roll that waits to be placed, or null
//   rolled(board)            the dice have just been thrown or typed
//   place(board, space)      a space was clicked while a roll waits
//   write(board, space, n)   a number was typed into an empty space
//   tally(board)             bring the results up to date
//   prompt(board)            what to do next
//   buttons, tallies         handlers for its own buttons and boxes, by field name
//
// Handlers return what the status line should say first. place and write return
// { refused: why } instead if they changed nothing.

(function () {
  var doc, data;
  var busy = false; // some readers run a field's actions when a script sets its value
  var correction = null; // what the field last typed in has to show instead
  var timer; // Acrobat cancels a timer that nothing refers to

  function handle(event, typed, act) {
    var name = /^(b(\d+))\.(\w+)$/.exec(event.target.name);
    var source = name && data && data.tables[data.boards[name[2] - 1]];
    if (busy || !source) return;
    Rollsheet.leave();
    busy = true;
    try {
      source.table = source.table || JSON.parse(source.json);
      var board = new Rollsheet.Board(doc, name[1], source.table, data.words[source.game]);
      act(board, Rollsheet.games[source.game], name[3]);
      board.save(typed ? name[3] : null);
      if (typed) correct(event, board.text(name[3]));
    } finally {
      busy = false;
    }
  }

  // Firefox takes the value from the event. Chromium takes it only once the typing is over.
  function correct(event, value) {
    if (String(event.value) === value) return;
    event.value = value;
    correction = { name: event.target.name, value: value };
    if (typeof app !== "undefined" && app.setTimeOut) timer = app.setTimeOut("Rollsheet.leave()", 1);
  }

  function announce(board, game, news) {
    var ending = game.ending(board);
    var next = ending ? ending + " " + board.say("again") : game.prompt(board);
    delete board.state.confirming;
    board.set("status", news ? news + " " + next : next);
  }

  function move(board, game, make) {
    if (game.ending(board)) return "";
    var earlier = board.state.undo;
    delete board.state.undo;
    delete board.state.confirming;
    var state = JSON.stringify(board.state);
    var outcome = make();
    if (outcome.refused) {
      board.state.undo = earlier;
      return outcome.refused;
    }
    board.clear(board.table.dice);
    delete board.state.thrown;
    game.tally(board);
    var fields = board.changes();
    // A domino typed one half at a time is one move.
    if (earlier && outcome.completes in earlier.fields) fields[outcome.completes] = "";
    board.state.undo = { fields: fields, state: state };
    return outcome.news;
  }

  function hasBegun(board) {
    var table = board.table;
    return table.spaces.concat(table.dice, table.results).some(function (name) {
      return board.text(name) !== "";
    });
  }

  var buttons = {
    roll: function (board, game) {
      if (game.ending(board)) return announce(board, game);
      if (game.roll(board)) return announce(board, game, board.say("waiting"));
      board.table.dice.forEach(function (die) {
        board.set(die, 1 + Math.floor(Math.random() * board.table.sides));
      });
      delete board.state.undo;
      board.state.thrown = true;
      announce(board, game, game.rolled(board));
    },

    undo: function (board, game) {
      var last = board.state.undo;
      if (!last) return announce(board, game, board.say("nothing_to_undo"));
      Object.keys(last.fields).forEach(function (name) {
        board.set(name, last.fields[name]);
      });
      board.state = JSON.parse(last.state);
      game.tally(board);
      announce(board, game, board.say("undone"));
    },

    "new": function (board) {
      if (hasBegun(board) && !board.state.confirming) {
        board.state.confirming = true;
        return board.set("status", board.say("confirm_new"));
      }
      board.clear(board.table.spaces.concat(board.table.dice, board.table.results));
      board.state = {};
      board.set("status", board.say("first"));
    }
  };

  function typeDie(board, game, name, text) {
    var number = Rollsheet.numberIn(text), sides = board.table.sides;
    if (game.ending(board)) return "";
    if (board.state.thrown && game.roll(board)) return board.say("rolled");
    if (text !== "" && !(number >= 1 && number <= sides)) {
      return board.say("bad_number", { least: 1, most: sides });
    }
    // Correcting one die leaves the other as it fell, even if a 0 stands in for it.
    (game.roll(board) || []).forEach(function (fell, index) {
      board.set(board.table.dice[index], fell);
    });
    board.set(name, text === "" ? "" : number);
    delete board.state.undo;
    delete board.state.thrown;
    return game.rolled(board);
  }

  function typeInSpace(board, game, name, text) {
    var number = Rollsheet.numberIn(text), table = board.table;
    if (board.has(name)) return board.say("written");
    if (text === "") return board.set(name, "");
    if (number === null || number < table.least || number > table.sides) {
      return board.say("bad_number", { least: table.least, most: table.sides });
    }
    return move(board, game, function () {
      return game.write(board, name, number);
    });
  }

  Rollsheet.start = function (document, tables) {
    doc = document;
    data = tables;
  };

  Rollsheet.click = function (event) {
    handle(event, false, function (board, game, name) {
      if (buttons[name]) return buttons[name](board, game);
      if (game.buttons[name]) return announce(board, game, game.buttons[name](board));
      // With no roll waiting a click only starts typing, and the status line must stay readable.
      if (!game.roll(board)) return;
      announce(board, game, move(board, game, function () {
        return game.place(board, name);
      }));
    });
  };

  // Runs as the field's validation: the field still has its old value, the event has the new one.
  Rollsheet.commit = function (event) {
    handle(event, true, function (board, game, name) {
      var text = String(event.value).replace(/^\s+|\s+$/g, "");
      if (text === board.text(name)) return;
      var typing = board.table.dice.indexOf(name) >= 0 ? typeDie : typeInSpace;
      announce(board, game, game.tallies[name] ? game.tallies[name](board, text) : typing(board, game, name, text));
    });
  };

  Rollsheet.leave = function () {
    if (busy || !correction) return;
    busy = true;
    try {
      doc.getField(correction.name).value = correction.value;
    } finally {
      correction = null;
      busy = false;
    }
  };
})();
