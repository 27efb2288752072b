// @ts-check
// What players write in a pad's boxes, and how a pad writes its numbers, as in entries.py.

/**
 * What a box holds: its text at its plainest, and what that is worth.
 * @typedef {{text: string, worth: Formula}} PadEntry
 *
 * What runtime/typed_numbers.js adds to Rollsheet.
 * @typedef {{
 *   numberIn: (text: string) => ?number, hundredthsIn: (text: string) => ?number,
 *   isDash: (text: string) => boolean, isCross: (text: string) => boolean,
 *   plainSign: (text: string) => string
 * }} TypedNumbers
 */

var PadEntries = (function () {
  var typed = /** @type {TypedNumbers} */ (/** @type {unknown} */ (Rollsheet));

  /** @param {string} text @param {PadCell} cell @returns {?number} */
  function hundredthsIn(text, cell) {
    if (typed.isDash(text) || typed.isCross(text)) return 0;
    if (cell.decimals) return typed.hundredthsIn(text);
    var number = typed.numberIn(text);
    return number === null ? null : number * 100;
  }

  /** @param {number} hundredths @param {PadCell} cell */
  function isAllowed(hundredths, cell) {
    var range = cell.range || [0, 0];
    if (hundredths % Math.pow(10, 2 - (cell.decimals || 0)) !== 0) return false;
    if (cell.values) return cell.values.indexOf(hundredths) >= 0;
    return hundredths >= range[0] && hundredths <= range[1];
  }

  /** @param {string} text @param {PadTable} table */
  function isTickSign(text, table) {
    return table.ticks.map(typed.plainSign).indexOf(typed.plainSign(text)) >= 0;
  }

  /**
   * Read what was typed into a box. Give null if the box doesn't take it.
   * @param {string} text @param {PadCell} cell @param {PadTable} table
   * @returns {?PadEntry}
   */
  function read(text, cell, table) {
    var plain = typed.plainSign(text);
    var symbol = (cell.symbols || []).filter(function (pair) {
      return typed.plainSign(pair[0]) === plain;
    })[0];
    if (symbol) return { text: symbol[0], worth: symbol[1] };
    var isTicked = cell.isTick && isTickSign(text, table);
    var hundredths = isTicked ? 100 : hundredthsIn(text, cell);
    if (hundredths === null || !isAllowed(hundredths, cell)) return null;
    if (cell.isTick && hundredths) return { text: table.ticks[0], worth: 1 };
    if (plain === "-" || plain === "x") return { text: plain, worth: 0 };
    return {
      text: written(Formulas.fraction(hundredths, 100), cell, table),
      worth: hundredths % 100 ? { operators: ["/"], operands: [hundredths, 100] } : hundredths / 100
    };
  }

  /**
   * People put a dash or a 0 in a box that is closed, and mean no harm.
   * @param {string} text @param {PadCell} cell @param {PadTable} table
   */
  function isNothing(text, cell, table) {
    var entry = read(text, cell, table);
    return (entry ? entry.worth : hundredthsIn(text, cell)) === 0;
  }

  /** @param {?Fraction} number @param {PadCell} cell @param {PadTable} table */
  function written(number, cell, table) {
    if (!number) return table.tooLarge;
    var scale = Math.pow(10, cell.decimals || 0), size = Math.abs(number.top) * scale / number.bottom;
    var whole = (number.top < 0 ? "-" : "") + Math.floor(size / scale);
    return cell.decimals ? whole + table.point + String(scale + (size % scale)).slice(1) : whole;
  }

  return { read: read, isTickSign: isTickSign, isNothing: isNothing, written: written };
})();
