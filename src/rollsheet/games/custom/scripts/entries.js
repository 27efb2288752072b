// @ts-check
// What players write in an area's spaces. entries.py does the same.

var CustomEntries = (function () {
  var typed = /** @type {TypedNumbers} */ (/** @type {unknown} */ (Rollsheet));

  /**
   * Read what was typed into a space. Give null if no roll and no player can put it there.
   * @param {CustomTable} table @param {CustomSpace} space @param {string} text @returns {?number}
   */
  function read(table, space, text) {
    var area = space.area, number = typed.numberIn(text);
    if (area.entry === "tick") return PadEntries.isTickSign(text, table.pad) || number === space.worth ? space.worth : null;
    if (area.entry === "symbol") {
      var face = faceMeantBy(text, area.symbols);
      number = face && face[1];
    }
    return number !== null && area.values.indexOf(number) >= 0 ? number : null;
  }

  /**
   * People put a dash in a space that they skip, or a 0 where they don't tick.
   * @param {CustomTable} table @param {CustomSpace} space @param {string} text
   */
  function isBlank(table, space, text) {
    if (!text) return true;
    if (read(table, space, text) !== null) return false;
    return typed.isDash(text) || (space.area.entry === "tick" && typed.numberIn(text) === 0);
  }

  /** @param {CustomTable} table @param {CustomArea} area @param {number} entry */
  function textOf(table, area, entry) {
    if (area.entry === "tick") return table.pad.ticks[0];
    var symbol = area.symbols.filter(function (face) { return face[1] === entry; })[0];
    return symbol ? symbol[0] : String(entry);
  }

  return { read: read, isBlank: isBlank, textOf: textOf };
})();
