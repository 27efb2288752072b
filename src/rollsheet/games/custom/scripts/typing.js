// @ts-check
// What a key, a click or a text means in a custom sheet's field, whatever stands on the sheet.

var CustomTyping = (function () {
  var typed = /** @type {TypedNumbers} */ (/** @type {unknown} */ (Rollsheet));
  var spaceAt = CustomSheets.spaceAt;

  /**
   * A row may have the id of a button or a die, so only its whole name tells its box.
   * @param {CustomTable} table @param {string} field
   */
  function isBox(table, field) {
    return table.pad.spaces.indexOf(field) >= 0;
  }

  /** @param {CustomTable} table @param {string} field @param {string} text */
  function spelled(table, field, text) {
    var space = text && spaceAt(table, field);
    if (!space) return isBox(table, field) ? PadBoxes.spelled(table.pad, field, text) : text;
    var value = CustomEntries.read(table, space, text);
    if (value !== null) return CustomEntries.textOf(table, space.area, value);
    return CustomEntries.isBlank(table, space, text) ? "" : text;
  }

  /** @param {CustomTable} table @param {string} field @param {string} text */
  function toggled(table, field, text) {
    var space = spaceAt(table, field);
    if (!space) return isBox(table, field) ? PadBoxes.toggled(table.pad, field, text) : null;
    return space.area.entry === "tick" ? (text ? "" : table.pad.ticks[0]) : null;
  }

  /** @param {CustomTable} table @param {string} field @param {string} key */
  function isTickKey(table, field, key) {
    var space = spaceAt(table, field);
    if (!space) return isBox(table, field) && PadBoxes.isTickKey(table.pad, field, key);
    return space.area.entry === "tick" && (key === " " || PadEntries.isTickSign(key, table.pad));
  }

  /**
   * List the first letters of the symbols that a space or a die takes.
   * @param {CustomTable} table @param {string} field
   */
  function initials(table, field) {
    var space = spaceAt(table, field), die = table.cup.dice[table.dice.indexOf(field)];
    var faces = space ? (space.area.entry === "symbol" ? space.area.symbols : []) : die ? die.faces : [];
    var symbols = faces.filter(function (face) { return typed.numberIn(face[0]) === null; });
    var letters = symbols.map(function (face) { return typed.plainSign(face[0]).charAt(0); });
    return letters.filter(function (letter, index) { return letters.indexOf(letter) === index; });
  }

  /**
   * A symbol's first letter is text, and no shortcut. So is all that follows, or a slip would roll.
   * @param {CustomTable} table @param {string} field @param {string} key @param {boolean} [isTyping]
   */
  function takesKey(table, field, key, isTyping) {
    if (isBox(table, field)) return PadBoxes.takesKey(table.pad, field, key);
    var letters = initials(table, field);
    return isTyping ? letters.length > 0 : letters.indexOf(typed.plainSign(key)) >= 0;
  }

  /**
   * Say whether each entry in a field is one digit, and never typed over.
   * @param {CustomTable} table @param {string} field
   */
  function takesOneKey(table, field) {
    var space = spaceAt(table, field);
    if (!space || space.area.entry !== "number" || space.area.isFree || table.cup.isLoose) return false;
    return space.area.values.every(function (value) { return value >= 0 && value < 10; });
  }

  return { spelled: spelled, toggled: toggled, isTickKey: isTickKey, initials: initials, takesKey: takesKey, takesOneKey: takesOneKey };
})();
