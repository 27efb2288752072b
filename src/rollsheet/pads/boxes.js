// @ts-check
// What a key or a click means in a pad's box, and which box comes next.

var PadBoxes = (function () {
  var typed = /** @type {TypedNumbers} */ (/** @type {unknown} */ (Rollsheet));
  var OF_A_PLAYER = /^p(\d)_/;

  /** @param {PadTable} table @param {string} field @returns {PadCell | undefined} */
  function cellOf(table, field) {
    var id = field.replace(OF_A_PLAYER, "");
    return table.cells.filter(function (cell) { return cell.id === id; })[0];
  }

  /** @param {PadTable} table @param {string} field */
  function isTick(table, field) {
    var cell = cellOf(table, field);
    return Boolean(cell && cell.isTick);
  }

  /**
   * Spell a box's text as the pad does, unless the box doesn't take it.
   * @param {PadTable} table @param {string} field @param {string} text
   */
  function spelled(table, field, text) {
    var cell = text && cellOf(table, field), entry = cell && PadEntries.read(text, cell, table);
    return entry ? entry.text : text;
  }

  /**
   * Put what was typed into a box, or say why that can't be done.
   * @param {PadBoard} board @param {PadTable} table @param {string[]} closed @param {string} field @param {string} text
   * @returns {{refused?: string}}
   */
  function enter(board, table, closed, field, text) {
    var cell = /** @type {PadCell} */ (cellOf(table, field)), entry = text ? PadEntries.read(text, cell, table) : { text: "" };
    var isClosed = closed.indexOf(field) >= 0, isShut = text && isClosed && !PadEntries.isNothing(text, cell, table);
    if (!entry || isShut) return { refused: PadTroubles.refusal(board, table, cell, isClosed) };
    if (entry.text === board.text(field)) return { refused: "" };
    board.set(field, entry.text);
    return {};
  }

  /**
   * A letter of one of the box's symbols is text there, and no shortcut.
   * @param {PadTable} table @param {string} field @param {string} key
   */
  function takesKey(table, field, key) {
    var cell = cellOf(table, field), letter = typed.plainSign(key);
    return letter !== "" && ((cell && cell.symbols) || []).some(function (pair) {
      return typed.plainSign(pair[0]).indexOf(letter) >= 0;
    });
  }

  /** @param {PadTable} table @param {string} field @param {string} key */
  function isTickKey(table, field, key) {
    return (key === " " || PadEntries.isTickSign(key, table)) && isTick(table, field);
  }

  /**
   * Give the text that a click leaves in a box to tick, or null for any other field.
   * @param {PadTable} table @param {string} field @param {string} text
   */
  function toggled(table, field, text) {
    var cell = cellOf(table, field);
    if (!cell || !cell.isTick) return null;
    var entry = PadEntries.read(text, cell, table);
    return entry && entry.worth === 1 ? "" : table.ticks[0];
  }

  /**
   * Enter follows the order of play. It passes over ticks, as most of them stay blank, and over the
   * players who are absent, who would get another's points.
   * @param {PadTable} table @param {string[]} closed @param {number[]} absent @param {string} from
   * @returns {?string}
   */
  function afterEnter(table, closed, absent, from) {
    for (var index = table.spaces.indexOf(from) + 1; index < table.spaces.length; index++) {
      var field = table.spaces[index], owner = OF_A_PLAYER.exec(field);
      var isAbsent = owner && absent.indexOf(Number(owner[1])) >= 0;
      if (!isAbsent && closed.indexOf(field) < 0 && !isTick(table, field)) return field;
    }
    return null;
  }

  /**
   * Tab goes along the line, and a reader has already moved it. If it has come to a result or a
   * closed box, give the next open box. Give null to stay, as after Shift+Tab.
   * @param {PadTable} table @param {string[]} closed @param {string} from @param {string} arrived
   * @returns {?string}
   */
  function afterTab(table, closed, from, arrived) {
    var start = cellOf(table, from), reached = cellOf(table, arrived);
    if (!start || !reached || (reached.formula === undefined && closed.indexOf(arrived) < 0)) return null;
    var fields = fieldsAlong(table, start.line).concat(fieldsAlong(table, start.line + 1));
    if (fields.indexOf(arrived) < fields.indexOf(from)) return null;
    for (var line = start.line; line < table.lines.length; line++) {
      var along = fieldsAlong(table, line);
      var open = along.slice(along.indexOf(from) + 1).filter(function (field) {
        return table.spaces.indexOf(field) >= 0 && closed.indexOf(field) < 0;
      });
      if (open.length) return open[0];
    }
    return null;
  }

  /**
   * List a line's fields: the shared ones, and then each player's.
   * @param {PadTable} table @param {number} line
   */
  function fieldsAlong(table, line) {
    var cells = table.cells.filter(function (cell) { return cell.line === line; });
    var fields = cells.filter(function (cell) { return cell.isShared; }).map(function (cell) { return cell.id; });
    table.teams.forEach(function (team, index) {
      cells.forEach(function (cell) {
        if (!cell.isShared) fields.push(padField(cell, index + 1));
      });
    });
    return fields;
  }

  return {
    cellOf: cellOf,
    spelled: spelled,
    enter: enter,
    takesKey: takesKey,
    isTickKey: isTickKey,
    toggled: toggled,
    afterEnter: afterEnter,
    afterTab: afterTab
  };
})();
