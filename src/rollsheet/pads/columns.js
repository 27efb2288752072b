// @ts-check
// What each player's cells and checks come to. An entry changes few of them, so the rest are kept.

/**
 * A cell as it stands for one player. `fault` says what is wrong with a box's text.
 * @typedef {CellValue & {isClosed?: boolean, fault?: string, written?: string}} PadValue
 */

/** @param {PadCell} cell @param {number} player */
function padField(cell, player) {
  return cell.isShared ? cell.id : "p" + player + "_" + cell.id;
}

/**
 * Players are counted from 1. In a column, the results of the checks follow those of the cells.
 * @param {PadTable} table @param {Supply} [supply]
 */
function padColumns(table, supply) {
  var ZERO = Formulas.ZERO, cells = table.cells;
  var players = table.teams.map(function (team, index) { return index + 1; });
  var boxes = cells.map(function (cell, place) { return place; }).filter(function (place) {
    return cells[place].formula === undefined && !cells[place].isLeftOut;
  });
  var order = table.order.concat(table.checks.map(function (check, index) { return cells.length + index; }));
  var fields = players.map(function (player) {
    return cells.map(function (cell) { return padField(cell, player); });
  });
  /** @type {string[][]} */
  var texts = players.map(function () { return cells.map(function () { return ""; }); });
  /** @type {PadValue[][]} */
  var values = players.map(function () { return []; });
  /** @type {boolean[][]} by place and then by column, whether it must be worked out again */
  var outdated = [];
  /** @type {number[][]} for each cell, the places of the cells and checks that name it */
  var users = order.map(function () { return []; });
  /** @type {boolean[]} by place, whether it sees the other players' columns */
  var looksAcross = [];
  /** @type {boolean[]} by place, whether it names something that the game supplies */
  var needsSupply = [];
  /** @type {PadValue[][]} */
  var everyone = [];

  var pad = {
    players: players,
    boxes: boxes,
    fields: fields,
    texts: texts,
    values: values,
    writers: table.standsAlone ? [] : players, // beside a game, only that can tell
    takingPart: /** @type {number[]} */ ([]),
    begunLines: /** @type {number[]} */ ([]),
    hasNames: false,
    isWrittenIn: isWrittenIn,
    workedOut: workedOut,
    update: update,
    outdateSupplied: outdateSupplied
  };

  order.forEach(noteUses);
  order.forEach(outdateAll);
  workOutAgain();

  /** @param {number} place @returns {(Formula | undefined)[]} */
  function formulasAt(place) {
    var cell = cells[place];
    if (!cell) return [table.checks[place - cells.length].test];
    return [cell.formula, cell.onlyIf].concat((cell.symbols || []).map(function (pair) { return pair[1]; }));
  }

  /** @param {number} user */
  function noteUses(user) {
    var trees = formulasAt(user);
    /** @param {number} place */
    function note(place) {
      if (users[place].indexOf(user) < 0) users[place].push(user);
    }
    while (trees.length) {
      var tree = trees.pop();
      if (Array.isArray(tree)) {
        tree.forEach(note);
      } else if (typeof tree === "string") {
        needsSupply[user] = true;
      } else if (typeof tree === "object") {
        if (/^(everyone|rank|ties|players)$/.test(String(tree.name))) looksAcross[user] = true;
        trees = trees.concat(tree.operands);
      }
    }
  }

  /**
   * Take in the boxes and the names, which are given by field. Say whether anything has changed.
   * @param {Object<string, string>} entries @param {Object<string, string>} names
   */
  function update(entries, names) {
    var hasNewTexts = takeTexts(entries);
    if (hasNewTexts) noteWhatIsBegun();
    var named = players.filter(function (player) {
      return table.teams[player - 1].some(function (field) { return (names[field] || "").trim(); });
    });
    var takingPart = players.filter(function (player) {
      return pad.writers.indexOf(player) >= 0 || named.indexOf(player) >= 0;
    });
    var hasNewPlayers = takingPart.join() !== pad.takingPart.join() || pad.hasNames !== named.length > 0;
    pad.hasNames = named.length > 0;
    if (hasNewPlayers) {
      pad.takingPart = takingPart;
      everyone = takingPart.map(function (player) { return values[player - 1]; });
      order.filter(function (place) { return looksAcross[place]; }).forEach(outdateAll);
    }
    workOutAgain();
    return hasNewTexts || hasNewPlayers;
  }

  /** What the game supplies has changed. The next update works it in. */
  function outdateSupplied() {
    order.filter(function (place) { return needsSupply[place]; }).forEach(outdateAll);
  }

  /** @param {Object<string, string>} entries */
  function takeTexts(entries) {
    var hasChanged = false;
    texts.forEach(function (own, column) {
      boxes.forEach(function (place) {
        var text = entries[fields[column][place]] || "";
        if (text === own[place]) return;
        own[place] = text;
        outdate(place, column);
        hasChanged = true;
      });
    });
    return hasChanged;
  }

  function noteWhatIsBegun() {
    var ownBoxes = boxes.filter(function (place) { return !cells[place].isShared; });
    var lines = ownBoxes.filter(isWrittenIn).map(function (place) { return cells[place].line; });
    var begunLines = lines.filter(function (line, index) { return line !== lines[index - 1]; });
    if (begunLines.join() !== pad.begunLines.join()) {
      boxes.filter(function (place) { return cells[place].mayStayBlank; }).forEach(outdateAll);
    }
    pad.begunLines = begunLines;
    pad.writers = players.filter(function (player) {
      return !table.standsAlone || ownBoxes.some(function (place) { return texts[player - 1][place]; });
    });
  }

  /** @param {number} place */
  function isWrittenIn(place) {
    return texts.some(function (own) { return own[place]; });
  }

  /** @param {number} place @param {number} column */
  function outdate(place, column) {
    outdated[place] = outdated[place] || [];
    outdated[place][column] = true;
  }

  /** @param {number} place */
  function outdateAll(place) {
    outdated[place] = players.map(function () { return true; });
  }

  function workOutAgain() {
    order.forEach(function (place) {
      (outdated[place] || []).forEach(function (isOutdated, column) {
        var old = values[column][place], value = valueOf(place, column + 1);
        values[column][place] = value;
        if (old && countsTheSame(old, value)) return;
        users[place].forEach(function (user) {
          if (looksAcross[user]) outdateAll(user);
          else outdate(user, column);
        });
      });
    });
    outdated = [];
  }

  /** @param {CellValue} a @param {CellValue} b */
  function countsTheSame(a, b) {
    if (Boolean(a.waits) !== Boolean(b.waits) || Boolean(a.isUsed) !== Boolean(b.isUsed)) return false;
    if (Boolean(a.isFilled) !== Boolean(b.isFilled)) return false;
    if (!a.number || !b.number) return a.number === b.number;
    return a.number.top === b.number.top && a.number.bottom === b.number.bottom;
  }

  /** @param {Formula} formula @param {number} player @param {number} [decimals] */
  function workedOut(formula, player, decimals) {
    return Formulas.evaluate(formula, values[player - 1], everyone, decimals, supply);
  }

  /** @param {number} place @param {number} player @returns {PadValue} */
  function valueOf(place, player) {
    var cell = cells[place], text = texts[player - 1][place];
    if (!cell) return workedOut(table.checks[place - cells.length].test, player);
    var carried = cell.carries === undefined ? { number: ZERO, waits: false } : values[player - 1][cell.carries];
    if (cell.isLeftOut) return { number: carried.number, waits: carried.waits };
    var test = cell.onlyIf === undefined ? { number: null } : workedOut(cell.onlyIf, player);
    if (test.number && test.number.top === 0) {
      var isWrong = text && !PadEntries.isNothing(text, cell, table);
      return { number: carried.number, waits: carried.waits || test.waits, isClosed: true, fault: isWrong ? "closed-box" : "" };
    }
    if (cell.formula !== undefined) {
      var result = workedOut(cell.formula, player, cell.decimals || 0), waits = result.waits || test.waits;
      return waits && cell.isInRound ? { number: ZERO, waits: true } : { number: result.number, waits: waits, isFilled: true };
    }
    if (!text) return { number: ZERO, waits: !cell.mayStayBlank || isStillToCome(cell) };
    var entry = PadEntries.read(text, cell, table);
    if (!entry) return { number: null, isUsed: true, isFilled: true, fault: "bad-value" };
    var value = workedOut(entry.worth, player, cell.decimals || 0);
    return { number: value.number, waits: value.waits, isUsed: true, isFilled: true };
  }

  /**
   * A box that may stay blank counts as 0, once somebody has written in its round or in a later one.
   * @param {PadCell} cell
   */
  function isStillToCome(cell) {
    if (!cell.isInRound && !table.isAllOptional) return false;
    return !pad.begunLines.some(function (line) {
      return line >= cell.line && (!cell.isInRound || table.lines[line].source === table.lines[cell.line].source);
    });
  }

  return pad;
}
