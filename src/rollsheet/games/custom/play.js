// @ts-check
// Playing a custom game on screen: what a click or an entry does, and what the status line says.

/** @type {{games: Object<string, object>}} */ (Rollsheet).games.custom = (function () {
  var typed = /** @type {TypedNumbers} */ (/** @type {unknown} */ (Rollsheet));
  var MOST_LISTED = 12;
  var latest = /** @type {?ReturnType<typeof customSheet>} */ (null);

  /** @param {CustomTable} table */
  function sheetFor(table) {
    if (!latest || latest.design.table.places !== table.places) latest = customSheet(table);
    return latest;
  }

  /** @param {CustomBoard} board */
  function sheetOf(board) {
    var sheet = sheetFor(board.table);
    sheet.readSpaces(board);
    sheet.setTurns(DiceCup.turns(board, { movesMade: sheet.movesMade }));
    return sheet;
  }

  /** @param {CustomTable} table @param {string} field @returns {CustomSpace | undefined} */
  function spaceAt(table, field) {
    return sheetFor(table).design.byField[field];
  }

  /** @param {CustomBoard} board */
  function hasDice(board) {
    return board.table.dice.length > 0;
  }

  /** @param {CustomBoard} board */
  function totalOf(board) {
    var pad = board.table.pad, number = pad.total === null ? null : sheetOf(board).tally(board).totalOf(1);
    return number && { number: number.top / number.bottom, text: PadEntries.written(number, pad.cells[Number(pad.total)], pad) };
  }

  /** @param {CustomBoard} board @param {CustomSpace} space @param {string} sentence */
  function refused(board, space, sentence) {
    return { refused: board.say("refused", { row: space.area.name, rule: sentence }) };
  }

  /**
   * Say why nothing can be written in an area now, if that is so.
   * @param {CustomBoard} board @param {CustomArea} area @returns {?{refused: string}}
   */
  function whyShut(board, area) {
    if (area.isFree) return null;
    if (sheetOf(board).isOver(board)) return { refused: "" };
    return DiceCup.needsRoll(board) ? { refused: board.say("roll_first") } : null;
  }

  /** @param {CustomBoard} board @param {CustomMove} move */
  function make(board, move) {
    var before = totalOf(board);
    sheetOf(board).write(board, move);
    if (!move.space.area.isFree) DiceCup.afterMove(board, game, move.taken);
    var after = totalOf(board), gain = before && after ? after.number - before.number : 0;
    return { news: gain > 0 && gain % 1 === 0 ? board.say("scored", { count: gain }) : "" };
  }

  /** @param {CustomBoard} board @param {CustomSpace} space @param {number} value */
  function write(board, space, value) {
    var shut = whyShut(board, space.area), sheet = sheetOf(board);
    if (shut) return shut;
    var move = CustomRules.wanted(space, sheet.offersIn(board, space.area)).filter(function (each) { return each.value === value; })[0];
    if (!move) return refused(board, space, board.say("not_the_roll"));
    var rule = CustomRules.brokenRule(sheet.position, space, value);
    return rule ? refused(board, space, space.area.refusals[rule]) : make(board, move);
  }

  /**
   * An entry can be changed where no roll was spent on it, unless others have come to depend on it.
   * @param {CustomBoard} board @param {CustomSpace} space @param {string} text
   */
  function correct(board, space, text) {
    var old = board.text(space.field), wasBroken = Boolean(sheetOf(board).breach());
    if (!wasBroken && !space.area.isFree && !board.table.cup.isLoose) return { refused: board.say("written") };
    board.set(space.field, text);
    var breach = wasBroken ? null : sheetOf(board).breach();
    if (!breach) return {};
    board.set(space.field, old);
    return refused(board, breach.space, breach.space.area.refusals[breach.rule]);
  }

  /** @param {CustomBoard} board @param {string} field @param {string} text */
  function enter(board, field, text) {
    var table = board.table, space = spaceAt(table, field);
    if (!space) return PadBoxes.enter(board, table.pad, sheetOf(board).tally(board).closedFields, field, text);
    var value = CustomEntries.read(table, space, text);
    if (value === null && !CustomEntries.isBlank(table, space, text)) return refused(board, space, space.area.taken);
    var spelling = value === null ? "" : CustomEntries.textOf(table, space.area, value);
    if (spelling === board.text(field)) return { refused: "" };
    if (value === null || board.has(field) || sheetOf(board).breach()) return correct(board, space, spelling);
    return write(board, space, value);
  }

  /**
   * List the texts that can be written in an empty space now.
   * @param {CustomBoard} board @param {string} field @returns {string[]}
   */
  function choices(board, field) {
    var space = spaceAt(board.table, field), sheet = sheetOf(board);
    if (!space || whyShut(board, space.area)) return [];
    return CustomRules.movesAt(sheet.position, space, sheet.offersIn(board, space.area)).map(function (move) {
      return CustomEntries.textOf(board.table, move.space.area, move.value);
    });
  }

  /**
   * A click writes the roll if only one entry fits. Otherwise it says which do, or why none does.
   * @param {CustomBoard} board @param {string} field
   */
  function place(board, field) {
    var space = spaceAt(board.table, field), sheet = sheetOf(board);
    if (!space || board.has(field)) return { refused: "" };
    var texts = choices(board, field), offered = sheet.offersIn(board, space.area);
    if (texts.length === 1 && offered) return enter(board, field, texts[0]);
    if (texts.length > MOST_LISTED) return refused(board, space, space.area.taken);
    if (texts.length) return { refused: board.say("choose", { values: texts.join(", ") }) };
    var wanted = CustomRules.wanted(space, offered)[0];
    return wanted ? write(board, space, wanted.value) : refused(board, space, board.say("not_the_roll"));
  }

  /**
   * Go through the spaces where the roll that waits can be written, until `isEnough` says so.
   * @param {CustomBoard} board @param {(space: CustomSpace) => unknown} isEnough
   */
  function someFitting(board, isEnough) {
    var sheet = sheetOf(board);
    return sheet.design.areas.some(function (area) {
      var offered = sheet.offersIn(board, area);
      return !area.isFree && area.spaces.some(function (space) {
        return CustomRules.hasMoveAt(sheet.position, space, offered) && isEnough(space);
      });
    });
  }

  /** @param {CustomBoard} board */
  function isComplete(board) {
    var sheet = sheetOf(board);
    return sheet.isOver(board) && sheet.tally(board).isFull && !sheet.tally(board).troubles.length;
  }

  /** @param {CustomBoard} board */
  function troubleWithRows(board) {
    return sheetOf(board).tally(board).troubles.slice(0, 1).map(function (trouble) {
      return PadTroubles.whatIsWrong(board, board.table.pad, trouble);
    });
  }

  /** @param {CustomBoard} board */
  function isBegun(board) {
    return board.table.spaces.some(board.has, board) || sheetOf(board).position.turns > 0;
  }

  /** @param {CustomTable} table @param {string} field @param {string} text */
  function spelled(table, field, text) {
    var space = text && spaceAt(table, field);
    if (!space) return PadBoxes.spelled(table.pad, field, text);
    var value = CustomEntries.read(table, space, text);
    if (value !== null) return CustomEntries.textOf(table, space.area, value);
    return CustomEntries.isBlank(table, space, text) ? "" : text;
  }

  var game = {
    buttons: { end_turn: /** @param {CustomBoard} board @returns {string} */ function (board) { return DiceCup.pass(board, game); } },
    looks: ["arrangement"],
    roll: DiceCup.roll,
    enter: enter,
    place: place,
    choices: choices,
    spelled: spelled,
    isComplete: isComplete,

    /** @param {CustomBoard} board */
    fits: function (board) {
      return someFitting(board, Boolean);
    },

    /** @param {CustomBoard} board */
    fitting: function (board) {
      var fields = /** @type {string[]} */ ([]);
      if (!board.table.cup.isLoose) someFitting(board, function (space) { fields.push(space.field); });
      return fields;
    },

    /** @param {CustomBoard} board */
    movesMade: function (board) {
      return sheetOf(board).movesMade();
    },

    /** @param {CustomBoard} board */
    turns: function (board) {
      return hasDice(board) ? sheetOf(board).position.turns : sheetOf(board).movesMade();
    },

    /** @param {CustomBoard} board @param {string} field @param {string} text */
    mark: function (board, field, text) {
      var count = text ? typed.numberIn(text) : 0;
      if (board.memory.hasRolled || count === null || count < 0) return { refused: board.say("worked_out") };
      board.set(field, count || "");
      return {};
    },

    /** @param {CustomBoard} board */
    adopt: function (board) {
      board.table.spaces.filter(board.has, board).forEach(function (field) {
        board.set(field, spelled(board.table, field, board.text(field)));
      });
    },

    /** @param {CustomBoard} board */
    brokenAt: function (board) {
      var breach = sheetOf(board).breach();
      return breach ? breach.space.field : null;
    },

    /** @param {CustomBoard} board */
    whyBroken: function (board) {
      var breach = /** @type {CustomBreach} */ (sheetOf(board).breach()), space = breach.space, area = space.area;
      var where = board.say(area.height > 1 ? "place" : "place_on_track", { area: area.name, row: space.row + 1, column: space.column + 1 });
      return [board.say("broken_entry", { place: where }), area.refusals[breach.rule] || area.taken];
    },

    /** @param {CustomBoard} board @returns {string} */
    ending: function (board) {
      if (!sheetOf(board).isOver(board)) return "";
      var total = totalOf(board);
      if (!isComplete(board)) return board.say("over") + " " + (troubleWithRows(board)[0] || board.say("fill_in"));
      if (total && total.number % 1 === 0) return board.say("finished", { count: total.number });
      return board.say("over") + (total ? " " + board.say("score", { total: total.text }) : "");
    },

    /** @param {CustomBoard} board */
    tally: function (board) {
      if (isBegun(board)) board.results = sheetOf(board).tally(board).results;
    },

    /** @param {CustomBoard} board @returns {string[]} */
    prompt: function (board) {
      var total = isBegun(board) && totalOf(board), score = total ? [board.say("score", { total: total.text })] : [];
      var hints = hasDice(board) ? DiceCup.prompt(board, game, board.say("placing")) : [board.say("begin")];
      return [""].concat(troubleWithRows(board), DiceCup.faces(board) ? hints.concat(score) : score.concat(hints));
    },

    /** @param {CustomTable} table @param {string} field @param {string} text */
    toggled: function (table, field, text) {
      var space = spaceAt(table, field);
      if (!space) return PadBoxes.toggled(table.pad, field, text);
      return space.area.entry === "tick" ? (text ? "" : table.pad.ticks[0]) : null;
    },

    /** @param {CustomTable} table @param {string} field @param {string} key */
    isTickKey: function (table, field, key) {
      var space = spaceAt(table, field);
      if (!space) return PadBoxes.isTickKey(table.pad, field, key);
      return space.area.entry === "tick" && (key === " " || PadEntries.isTickSign(key, table.pad));
    },

    /**
     * A letter of a symbol is text where that symbol goes, and no shortcut.
     * @param {CustomTable} table @param {string} field @param {string} key
     */
    takesKey: function (table, field, key) {
      var space = spaceAt(table, field), die = table.cup.dice[table.dice.indexOf(field)];
      if (!space && !die) return PadBoxes.takesKey(table.pad, field, key);
      return isPartOfAFace(key, space ? space.area.symbols : die.faces);
    }
  };
  return game;
})();
