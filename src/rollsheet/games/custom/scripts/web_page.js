// @ts-check
// What only a web page asks of a custom game. runtime/browser/entry_view.js lists these handlers.

(function () {
  var game = /** @type {{games: Object<string, any>}} */ (Rollsheet).games.custom;
  var LOOKS = ["label", "hint", "heading", "color", "text", "icon", "allow_message", "check_message"];
  var MOST_BUTTONS = 21; // so many fill three rows on a phone
  var sheetOf = CustomSheets.of;

  /** @param {CustomBoard} board @param {CustomSpace} space @returns {EntryOffer} */
  function offerInSpace(board, space) {
    var area = space.area, isWritten = board.has(space.field);
    if (isWritten && !area.isFree && !board.table.cup.isLoose) return { refused: board.say("written") };
    var texts = isWritten ? area.values.map(CustomEntries.textOf.bind(null, board.table, area)) : game.choices(board, space.field);
    // With nothing to write, `place` only says why.
    if (!isWritten && !texts.length) return game.place(board, space.field);
    return texts.length > MOST_BUTTONS ? { choices: [], hasDigits: true, hint: area.taken } : { choices: texts };
  }

  /** List the hundredths that a box takes, or none if they are too many for buttons. @param {PadCell} cell */
  function shortRange(cell) {
    var step = Math.pow(10, 2 - (cell.decimals || 0)), range = cell.range || [0, 0], numbers = [];
    if ((range[1] - range[0]) / step >= MOST_BUTTONS) return [];
    for (var number = range[0]; number <= range[1]; number += step) numbers.push(number);
    return numbers;
  }

  /** @param {CustomBoard} board @param {PadCell} cell @param {string} field @returns {EntryOffer} */
  function offerInBox(board, cell, field) {
    var pad = board.table.pad, title = PadTroubles.nameOf(pad, cell);
    // What was written before a box closed can still be erased.
    if (game.closedFields(board).indexOf(field) >= 0) {
      return board.has(field) ? { title: title, choices: [], hint: board.say("closed") } : { refused: PadTroubles.refusal(board, pad, cell, true) };
    }
    var numbers = (cell.values || shortRange(cell)).map(function (hundredths) {
      return PadEntries.written(Formulas.fraction(hundredths, 100), cell, pad);
    });
    var signs = (cell.symbols || []).map(function (pair) { return pair[0]; });
    if (numbers.length) return { title: title, choices: numbers.concat(signs) };
    return { title: title, choices: signs, hasDigits: true, point: cell.decimals ? pad.point : "", hint: pad.rules[Number(cell.rule)] };
  }

  /** @param {CustomBoard} board @param {string} field @returns {EntryOffer} */
  game.offer = function (board, field) {
    if (board.table.marks.indexOf(field) >= 0) {
      var isCounted = board.memory.hasRolled || "series" in board.table;
      return isCounted ? { refused: board.say("worked_out") } : { choices: [], hasDigits: true };
    }
    var space = CustomSheets.spaceAt(board.table, field);
    return space ? offerInSpace(board, space) : offerInBox(board, /** @type {PadCell} */ (PadBoxes.cellOf(board.table.pad, field)), field);
  };

  /** @param {CustomBoard} board */
  game.closedFields = function (board) {
    return sheetOf(board).tally(board).closedFields;
  };

  /** @param {CustomBoard} board */
  game.troubledFields = function (board) {
    return sheetOf(board).tally(board).troubles.reduce(function (fields, trouble) {
      return fields.concat(trouble.places.map(function (place) { return padField(board.table.pad.cells[place], 1); }));
    }, /** @type {string[]} */ ([]));
  };

  /** @param {CustomBoard} board */
  game.standing = function (board) {
    var total = board.table.pad.total !== null && sheetOf(board).total(board);
    return total ? board.say("score", { total: total.text }) : "";
  };

  /**
   * Take the words and colors out of a layout, at any depth. A legend may then be gone altogether.
   * @param {any} value @returns {unknown}
   */
  game.withoutLooks = function (value) {
    if (Array.isArray(value)) return value.map(game.withoutLooks);
    if (!value || typeof value !== "object") return value;
    var kept = /** @type {Object<string, unknown>} */ ({});
    Object.keys(value).sort().forEach(function (key) {
      var inner = game.withoutLooks(value[key]);
      if (LOOKS.indexOf(key) < 0 && JSON.stringify(inner) !== "{}") kept[key] = inner;
    });
    return kept;
  };
})();
