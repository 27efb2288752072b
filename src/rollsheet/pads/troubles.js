// @ts-check
// Saying what is wrong with a pad, in the room that its status line has.

/**
 * What runtime/board.js makes.
 * @typedef {{
 *   text: (name: string) => string, set: (name: string, value: string) => void,
 *   say: (key: string, values?: object) => string
 * }} PadBoard
 */

var PadTroubles = (function () {
  var words = /** @type {{widthOf: (text: string) => number}} */ (/** @type {unknown} */ (Rollsheet));
  var LEAST_KEPT = 16; // letters. With fewer, the advice would seem to be about another sentence

  /** @param {PadTable} table @param {PadCell} cell */
  function nameOf(table, cell) {
    return table.lines[cell.line].name + (cell.label ? ", " + cell.label : "");
  }

  /** @param {PadBoard} board @param {PadTable} table @param {PadCell} cell @param {boolean} isClosed */
  function refusal(board, table, cell, isClosed) {
    return board.say("refused", { row: nameOf(table, cell), rule: isClosed ? board.say("closed") : table.rules[Number(cell.rule)] });
  }

  /** @param {PadBoard} board @param {PadTable} table @param {PadTrouble} trouble */
  function whatIsWrong(board, table, trouble) {
    if (trouble.check) return board.say("refused", { row: table.lines[trouble.check.line].name, rule: table.rules[trouble.check.rule] });
    return refusal(board, table, table.cells[trouble.places[0]], trouble.kind === "closed-box");
  }

  /**
   * Join what is wrong to the first advice that fits beside it, or else leave the advice out. Only
   * if that is too wide as well is it cut short, and then the last advice shows that it matters.
   * @param {string} what @param {string[]} advice @param {number} room
   */
  function fitted(what, advice, room) {
    var lines = advice.map(function (sentence) { return what + " " + sentence; }).concat(what);
    var whole = lines.filter(function (line) { return words.widthOf(line) <= room; })[0];
    if (whole) return whole;
    var end = "... " + advice[advice.length - 1], start = what;
    while (start && words.widthOf(start + end) > room) start = start.slice(0, -1);
    if (start.length < LEAST_KEPT) return what;
    // Cutting may leave half of a character that takes two places.
    return start.replace(/[\s\ud800-\udbff]+$/, "") + end;
  }

  return { nameOf: nameOf, refusal: refusal, whatIsWrong: whatIsWrong, fitted: fitted };
})();
