// What a player can do in every game, whatever the reader. A game registers in Rollsheet.games:
//
//   ending(board)              how the game ended, or "" while it goes on
//   brokenAt(board)            a space whose number breaks a rule, if there is one
//   blockers(board)            if it can be blocked: the spaces that block it, or none
//   roll(board)                the roll that waits to be placed, or null
//   turns(board)               how many rolls are used up, which is the place in a series of dice
//   afterRoll(board)           the dice have changed; it may give news, such as that they fit nowhere
//   place(board, space)        a space was clicked while a roll waits
//   takesRoll(board, space)    whether the roll that waits can go there; a web page lights those up
//   scoringLines(board)        if it has any: the spaces of each line that a web page strikes through
//   isComplete(board)          whether it was played to a proper end, for a web page to cheer
//   write(board, space, n)     a number was typed into an empty space
//   enter(board, space, text)  in place of write, if any space can be corrected: whatever was typed
//   mark(board, name, text)    one of its "marks" was typed in
//   whyBroken(board)           if it can say more than where: sentences on the entry at brokenAt
//   fitting(board)             in place of takesRoll: all the spaces where the roll can go
//   choices(board, space)      if a roll can leave a choice: the texts that the space takes now
//   adopt(board, typed)        tidy what was filled in without scripts; typed(name) reads a field
//   afterAdopting(board)       if that changed the board: note what the entries tell of the game
//   tally(board)               work out the results
//   prompt(board, room)        sentences: what the player must know, or "", and then any hints
//   keyHelp(board, name)       if the keys depend on the board or the field: sentences on them
//   refusalsComeFirst          whether a refusal is said even if nothing else fits beside it
//   buttons                    handlers for its own buttons, by field name
//   looks                      if it has any: its layout's keys that don't change how it is played
//   withoutLooks(layout)       if some of those lie deeper: a copy of the layout without them
//
// place, write, enter and mark return { refused: why } if they changed nothing. Otherwise they may
// give "news" for the status line, the "next" space to type in unless the player has gone "back" to
// the one before, and the spaces that they "completed". The script's data gives the "sides" of any
// dice, the number of any "series" that they follow and, for write, the "least" and "most" that a
// space takes. Dice that a layout describes come as a "cup" instead, and dice/cup.js plays those.

Rollsheet.Moves = function (board, game) {
  this.board = board;
  this.game = game;
  this.next = null; // the field where typing should go on
  this.back = null; // the field that Shift+Tab leads to
  this.refusal = undefined; // why the latest change was not made
  this.tally();
};

Rollsheet.Moves.prototype = {
  click: function (name) {
    var board = this.board, game = this.game, space = board.table.standsFor[name] || name;
    if (name === "roll") return this.roll();
    if (name === "undo") return this.announce(this.undo());
    if (name === "new") return this.clear();
    if (game.buttons[name]) return this.announce(game.buttons[name](board));
    var isDie = board.table.cup && board.table.dice.indexOf(name) >= 0;
    if (isDie && DiceCup.hold(board, name)) return this.announce("");
    // With no roll waiting a click only starts typing, and the status line must stay readable.
    if (board.table.spaces.indexOf(space) < 0 || !game.roll(board)) return;
    this.announce(this.move(game.place.bind(game, board, space)));
  },

  type: function (name, typed) {
    var board = this.board, table = board.table;
    var number = Rollsheet.numberIn(typed), text = number === null ? typed.trim() : String(number);
    // Where a box takes decimals, only the game can tell what 1.200 is.
    if (this.game.enter) text = typed.trim();
    if (text === board.text(name)) return;
    if (table.dice.indexOf(name) >= 0) return this.announce(this.typeDie(name, text));
    if (table.spaces.indexOf(name) >= 0) return this.announce(this.typeInSpace(name, text));
    if (table.marks.indexOf(name) < 0) return this.announce(board.say("worked_out"));
    this.announce(this.record(this.game.mark.bind(this.game, board, name, text)));
  },

  // Take over what was filled in where no script ran. It is kept even if it breaks a rule.
  adopt: function (typed) {
    var board = this.board, before = board.snapshot().entries;
    board.entryNames().forEach(function (name) {
      var number = this.game.enter ? null : Rollsheet.numberIn(typed(name));
      board.set(name, number === null ? typed(name).trim() : number);
    }, this);
    this.game.adopt(board, typed);
    var isChanged = board.entryNames().some(function (name) {
      return board.entries[name] !== before[name];
    });
    if (!isChanged) return;
    board.history = [];
    board.memory = { restarted: board.memory.restarted };
    if (this.isStopped() || !this.game.roll(board)) board.clearDice();
    if (this.game.afterAdopting) this.game.afterAdopting(board);
    this.announce("");
  },

  // The sheet's dice end all earlier Undo, so someone who has played with their own is asked first.
  roll: function () {
    var board = this.board, last = board.history[board.history.length - 1];
    var usedOwnDice = last && !last.cleared && !last.memory.thrown && !board.memory.hasRolled;
    if (usedOwnDice && !this.isStopped() && !this.game.roll(board) && !this.isConfirmed("roll")) return;
    this.announce(this.throwDice());
  },

  // Whether this is the button's second click. The first one only asks.
  isConfirmed: function (button) {
    var board = this.board;
    if (board.asked === button) return true;
    board.asked = button;
    board.status = board.say("confirm_" + button);
    return false;
  },

  throwDice: function () {
    var board = this.board;
    if (this.isStopped()) return "";
    if (board.table.cup) return DiceCup.throwDice(board, this.game);
    if (this.game.roll(board)) return board.say("waiting");
    board.clearDice();
    var due = this.dueRoll();
    board.table.dice.forEach(function (die, index) {
      board.set(die, due ? due[index] : 1 + Math.floor(Math.random() * board.table.sides));
    });
    // Going back past this roll would give a fresh one or, in a series, a look ahead.
    board.history = [];
    board.memory.thrown = true;
    return this.game.afterRoll(board);
  },

  hasSeries: function () {
    return "series" in this.board.table;
  },

  dueRoll: function () {
    return this.hasSeries() ? Rollsheet.rollOfSeries(this.board.table, this.game.turns(this.board)) : null;
  },

  // Whether dice that were called out, and typed in any order, are those of the series.
  mayFall: function (typed) {
    var left = this.dueRoll();
    return !left || typed.every(function (die) {
      var place = left.indexOf(Number(die));
      return die === "" || (place >= 0 && left.splice(place, 1));
    });
  },

  typeDie: function (name, text) {
    var board = this.board, dice = board.table.dice, range = { least: 1, most: board.table.sides };
    if (this.isStopped()) return "";
    if (board.table.cup) {
      var refusal = DiceCup.typeDie(board, this.game, name, text);
      this.next = !refusal && text && dice.filter(board.lacks, board)[0];
      return refusal;
    }
    if (board.memory.thrown) return board.say("rolled");
    if (text !== "" && !this.isInRange(text, range)) return board.say("bad_number", range);
    // Correcting one die leaves the other as it fell, even if a 0 stands in for it.
    var fell = (this.game.roll(board) || dice.map(board.text, board)).slice();
    fell[dice.indexOf(name)] = text;
    if (!this.mayFall(fell)) return board.say("not_in_series");
    board.clearDice();
    var before = board.snapshot();
    dice.forEach(function (die, index) {
      board.set(die, fell[index]);
    });
    board.memory.typed = dice.some(board.has, board);
    var news = this.game.afterRoll(board);
    if (news) board.remember(before);
    this.next = text && dice.filter(board.lacks, board)[0];
    return news;
  },

  typeInSpace: function (name, text) {
    var board = this.board, isBroken = this.brokenAt();
    if (this.game.enter) return this.record(this.game.enter.bind(this.game, board, name, text));
    if (board.has(name) && !isBroken) return board.say("written");
    if (text !== "" && !this.isInRange(text, board.table)) return board.say("bad_number", board.table);
    // A number that was called out is held against the series, after any passes that come first.
    while (this.hasSeries() && !this.isStopped() && !this.game.roll(board)) this.throwDice();
    if (!isBroken) return this.move(this.game.write.bind(this.game, board, name, Number(text)));
    // Only the player knows which of the numbers is the wrong one.
    return this.record(function () {
      board.set(name, text);
      return {};
    });
  },

  move: function (make) {
    return this.isStopped() ? "" : this.record(make);
  },

  // Make a change that Undo can take back.
  record: function (make) {
    var board = this.board, before = board.snapshot(), outcome = make();
    this.refusal = outcome.refused;
    if ("refused" in outcome) return outcome.refused;
    if (!board.table.cup) board.clearDice();
    // A move that is typed one space at a time is still one move.
    var last = board.history[board.history.length - 1];
    if (last && (outcome.completed || []).indexOf(last.next) >= 0) {
      board.history.pop();
      outcome.completed.forEach(function (space) {
        delete before.entries[space];
      });
    }
    var step = board.remember(before);
    this.next = outcome.next;
    // A long history makes each move slow, and on a pad any entry can be typed over.
    if (this.game.enter) board.history = board.history.slice(-50);
    else step.next = outcome.next;
    this.back = outcome.back;
    return outcome.news;
  },

  undo: function () {
    var board = this.board, memory = board.memory;
    var hasRealDice = !memory.thrown && board.table.dice.some(board.has, board);
    if (hasRealDice && (memory.typed || !board.history.length)) {
      board.clearDice();
      return board.say("dice_cleared");
    }
    if (!board.history.length) return board.say("nothing_to_undo");
    return board.say(board.takeBack().cleared ? "restored" : "undone");
  },

  clear: function () {
    var board = this.board, before = board.snapshot();
    if (board.isBlank()) return this.announce("");
    if (!this.isConfirmed("new")) return;
    // Undo reaches the start of the game just cleared, and no further, or the file would only grow.
    board.history = board.history.slice(1 + board.history.map(function (step) {
      return Boolean(step.cleared);
    }).lastIndexOf(true));
    board.entries = {};
    board.memory = this.hasSeries() ? { restarted: true } : {};
    board.remember(before).cleared = true;
    this.announce("");
  },

  announce: function (news) {
    var board = this.board, last = board.history[board.history.length - 1];
    delete board.asked;
    this.tally();
    if (!news && board.isBlank() && last && last.cleared) news = board.say("cleared");
    var mustBeSaid = this.game.refusalsComeFirst && news === this.refusal && news;
    // Nothing else matters more than the end of the game.
    board.status = this.fitted(news) || mustBeSaid || (this.isStopped() && this.fitted(""));
    if (board.status) return;
    board.names = {}; // so that players go by their numbers
    board.status = this.fitted(news) || this.situation()[0] || news;
  },

  listKeys: function (name) {
    var board = this.board, help = this.game.keyHelp ? this.game.keyHelp(board, name) : [board.say("keys")];
    while (help.length > 1 && Rollsheet.widthOf(help.join(" ")) > board.table.statusWidth) help.pop();
    board.status = help.join(" ");
  },

  // The news and how the game stands, with as many hints as the status line has room for.
  fitted: function (news) {
    var room = this.board.table.statusWidth - Rollsheet.widthOf(news ? news + " " : "");
    for (var sentences = this.situation(room); sentences.length; sentences.pop()) {
      var line = [news].concat(sentences).filter(Boolean).join(" ");
      if (Rollsheet.widthOf(line) <= this.board.table.statusWidth) return line;
    }
    return "";
  },

  situation: function (room) {
    var board = this.board, broken = this.brokenAt();
    if (broken && this.game.whyBroken) return this.game.whyBroken(board);
    if (broken) {
      var place = Rollsheet.placeOf(broken);
      return [place ? board.say("broken", place) : board.say("broken_box")];
    }
    var ending = this.game.ending(board);
    if (!ending) return this.game.prompt(board, room === undefined ? Infinity : room);
    // A web page has no such words, as it says for itself what to do next.
    if (!board.words.again) return [ending];
    return [ending, board.say(this.canUnblock() ? "unblock" : "again")];
  },

  blockers: function () {
    return this.game.blockers ? this.game.blockers(this.board) : [];
  },

  canUnblock: function () {
    return this.board.history.length > 0 && this.blockers().length > 0;
  },

  tally: function () {
    this.board.results = {};
    if (!this.brokenAt()) this.game.tally(this.board);
  },

  brokenAt: function () {
    var board = this.board;
    return board.table.spaces.filter(function (space) {
      return this.game.write && board.has(space) && !this.isInRange(board.text(space), board.table);
    }, this)[0] || this.game.brokenAt(board);
  },

  isStopped: function () {
    return Boolean(this.brokenAt() || this.game.ending(this.board));
  },

  isInRange: function (text, range) {
    var number = Rollsheet.numberIn(text);
    return number !== null && number >= range.least && number <= range.most;
  }
};
