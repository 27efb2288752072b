// Keeping score on screen: what may be entered, and what the status line says. pads/tally.js adds up.

Rollsheet.games.scorepad = (function () {
  var entries = PadEntries, fieldOf = padField;
  var latest = {}; // one event asks how the pad stands several times

  function tallyOf(board) {
    var table = board.table;
    if (latest.cells !== table.cells) latest = { cells: table.cells, columns: padColumns(table) };
    if (latest.columns.update(board.entries, board.names) || !latest.tally) latest.tally = padTally(table, latest.columns);
    return latest.tally;
  }

  function cellOf(board, field) {
    return PadBoxes.cellOf(board.table, field);
  }

  // The sentence with the players' names or, if those are too long for the line, their numbers.
  function about(board, key, players, values) {
    function said(names) {
      values.player = values.players = names.join(", ");
      return board.say(key, values);
    }
    var named = said(players.map(Rollsheet.nameOf.bind(null, board)));
    return Rollsheet.widthOf(named) <= board.table.statusWidth ? named : said(players);
  }

  function sentenceOn(board, trouble, room) {
    var what = PadTroubles.whatIsWrong(board, board.table, trouble), player = trouble.player;
    var whose = player ? [Rollsheet.nameOf(board, player), player] : [];
    var advice = whose.map(function (name) { return board.say("correct", { player: name }); });
    var mayGoOn = trouble.check && tallyOf(board).mayLackPlayers ? [board.say("correct_or_go_on")] : [];
    return PadTroubles.fitted(what, player ? advice : mayGoOn.concat(board.say("correct_it")), room);
  }

  function tooLarge(board) {
    return tallyOf(board).tooLarge.slice(0, 1).map(function (result) {
      return about(board, "too_large", [result.player], { row: PadTroubles.nameOf(board.table, board.table.cells[result.place]) });
    });
  }

  function skipped(board) {
    var box = tallyOf(board).skipped, cell = box && board.table.cells[box.place];
    if (!box) return [];
    if (cell.isShared) return [board.say("refused", { row: PadTroubles.nameOf(board.table, cell), rule: board.say("still_blank") })];
    return [about(board, "skipped", [box.player], { row: PadTroubles.nameOf(board.table, cell) })];
  }

  function standing(board) {
    var tally = tallyOf(board), table = board.table, leaders = tally.leaders;
    var end = tally.isFinished ? [board.say(tally.isFull ? "full" : "over")] : [];
    if (!leaders.length && tally.tooLarge.length) return [];
    if (!leaders.length) return tally.isFinished ? end : [board.say("go_on")];
    var total = entries.written(tally.totalOf(leaders[0]), table.cells[table.total], table);
    if (tally.takingPart.length === 1) return [board.say("alone", { total: total })].concat(end);
    var keys = tally.isFinished ? ["wins", "share"] : ["leads", "tied"];
    var sentence = about(board, keys[leaders.length > 1 ? 1 : 0], leaders, { total: total });
    return leaders.length < tally.bestTotals.length ? [sentence, board.say("tiebreak")] : [sentence];
  }

  function nothing() {
    return null;
  }

  return {
    buttons: {},
    tallyOf: tallyOf,
    // A pad is the same with dice as without, so a game that was stored before it had any goes on.
    looks: ["across", "dice", "turn"],
    withoutLooks: function (layout) {
      return JSON.parse(JSON.stringify(layout), function (key, value) { return key === "takes" ? undefined : value; });
    },
    roll: nothing,
    // Nothing ever stops a pad from taking a correction.
    brokenAt: nothing,
    ending: nothing,

    isComplete: function (board) {
      return tallyOf(board).isFinished;
    },

    // The fields that only_if has closed.
    closedFields: function (board) {
      return tallyOf(board).closedFields;
    },

    // The numbers of the columns that nobody plays in, as far as is known at this field.
    absentPlayers: function (board, field) {
      return tallyOf(board).absentAt(cellOf(board, field).line);
    },

    // The fields of which one must be corrected.
    troubledFields: function (board) {
      var tally = tallyOf(board), fields = [];
      tally.troubles.forEach(function (trouble) {
        (trouble.player ? [trouble.player] : tally.takingPart).forEach(function (player) {
          trouble.places.forEach(function (place) { fields.push(fieldOf(board.table.cells[place], player)); });
        });
      });
      return fields;
    },

    enter: function (board, space, text) {
      var cell = cellOf(board, space), outcome = PadBoxes.enter(board, board.table, tallyOf(board).closedFields, space, text);
      if ("refused" in outcome) return outcome;
      if (!text) return { next: null };
      var tally = tallyOf(board);
      return { next: PadBoxes.afterEnter(board.table, tally.closedFields, tally.absentAt(cell.line), space) };
    },

    adopt: function (board) {
      Object.keys(board.entries).forEach(function (space) {
        board.set(space, PadBoxes.spelled(board.table, space, board.text(space)));
      });
    },

    afterTab: function (board, from, arrived) {
      return PadBoxes.afterTab(board.table, tallyOf(board).closedFields, from, arrived);
    },

    takesKey: PadBoxes.takesKey,
    isTickKey: PadBoxes.isTickKey,
    toggled: PadBoxes.toggled,
    spelled: PadBoxes.spelled,

    tally: function (board) {
      board.results = tallyOf(board).results;
    },

    // Why an entry was refused matters more than any of this, so nothing here is a must.
    prompt: function (board, room) {
      if (board.isBlank()) return ["", board.say("begin")];
      var trouble = tallyOf(board).troubles[0];
      return [""].concat(trouble ? sentenceOn(board, trouble, room) : tooLarge(board).concat(skipped(board), standing(board)));
    }
  };
})();
